"""Finds where a value stands in JSON text that is known to be sound.

Only the containers on the way to the value are opened. Everything else is passed over by the decoder.
"""

import json
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

from serifu.model.base import KeyPath
from serifu.problems import Location, Problem, SuiteError
from serifu.regexes import pattern
from serifu.suites.read.source import MAX_DEPTH, TOO_DEEP

# A mapping is only passed over, and building a whole suite again would take as much memory as loading it.
_read_value = json.JSONDecoder(object_pairs_hook=len).raw_decode

Member = tuple[str | int, int, int]
"""A key or list position, the offset of the key, and the offset of its value."""


class JsonPlaces:
    def __init__(self, file: str, text: str) -> None:
        self._file = file
        self._text = text
        self._skip_gap: Any = pattern(r"[ \t\r\n,:]*").match
        # Places are asked for case by case, so few containers are open at a time.
        self._open = lru_cache(maxsize=64)(self._by_step)

    def locate(self, start: int, path: KeyPath, *, key: bool = False) -> Location:
        """The place of `path` within the value at the offset `start`."""
        key_at = value_at = start
        for step in path:
            members = self._open(value_at)
            if step in members:
                _, key_at, value_at = members[step]
            elif step != 0:  # A single value may stand for a list of one.
                return self._place(value_at)
        return self._place(key_at if key else value_at)

    def repeated_keys(self, start: int, path: KeyPath) -> Iterator[tuple[KeyPath, Location, Location]]:
        """Each key that a mapping has twice, with its first and its second place."""
        if len(path) > MAX_DEPTH:
            raise SuiteError(Problem(TOO_DEEP, self._place(start)))
        seen: dict[str | int, int] = {}
        for step, key_at, value_at in self._members(start):
            if step in seen:
                yield (*path, step), self._place(seen[step]), self._place(key_at)
            seen.setdefault(step, key_at)
            yield from self.repeated_keys(value_at, (*path, step))

    def _by_step(self, start: int) -> dict[str | int, Member]:
        return {member[0]: member for member in self._members(start)}

    def _members(self, start: int) -> list[Member]:
        text, skip_gap = self._text, self._skip_gap
        members: list[Member] = []
        if text[start] not in "{[":
            return members
        has_keys = text[start] == "{"
        at = skip_gap(text, start + 1).end()
        while text[at] not in "}]":
            step, key_at = len(members), at
            if has_keys:
                step, end = _read_value(text, at)
                at = skip_gap(text, end).end()
            members.append((step, key_at, at))
            _, end = _read_value(text, at)
            at = skip_gap(text, end).end()
        return members

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in pattern("\n").finditer(self._text))]

    def _place(self, offset: int) -> Location:
        line = bisect_right(self._line_starts, offset)
        return Location(self._file, line, offset - self._line_starts[line - 1] + 1)
