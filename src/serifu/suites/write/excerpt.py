"""The part of a YAML text that yamltrip is shown.

It fails on blocks that go past line 32,768, and takes the comments after a value for a part of that value.
"""

import re
from collections.abc import Callable

import yaml
import yamltrip
from yamltrip import FeatureKind

from serifu.model.base import KeyPath

ROOM = "serifu0makes0room0here"
"""Stands where a value is yet to be written."""
BLANKS = " \t\n"
"""A full-width space is a letter to YAML."""
_FLOW = (FeatureKind.FlowMapping, FeatureKind.FlowSequence)
_WITHOUT_TEXT = (yaml.BlockEndToken, yaml.StreamEndToken)
Step = Callable[[yamltrip.Document, KeyPath], yamltrip.Document]


class Excerpt:
    """Offsets count the letters of `text`, and paths are those of the whole."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._item: KeyPath = ()
        self._gap = 0
        self._earlier = self._later = ""

    @property
    def whole(self) -> str:
        return self.text[: self._gap] + self._earlier + self.text[self._gap :] + self._later

    def narrow(self, item: KeyPath, *, first: int, own: int, following: int | None) -> None:
        """Leaves out the other items of a list, if they start with dashes on these lines, counted from 0."""
        lines = self.text.split("\n")
        starts = (first, own) if following is None else (first, own, following)
        if not all(lines[start].lstrip().startswith("- ") for start in starts):
            return
        lines = [line + "\n" for line in lines[:-1]] + lines[-1:]
        head = "".join(lines[:first])
        self.text = head + "".join(lines[own:following])
        self._item, self._gap = item, len(head)
        self._earlier = "".join(lines[first:own])
        self._later = "" if following is None else "".join(lines[following:])

    def has(self, path: KeyPath) -> bool:
        return self._route(path) in yamltrip.Document(self.text)

    def is_flow(self, path: KeyPath) -> bool:
        return self._feature(path).kind in _FLOW

    def span(self, path: KeyPath) -> tuple[int, int]:
        place, encoded = self._feature(path).location, self.text.encode()
        return len(encoded[: place.start].decode()), len(encoded[: place.end].decode().rstrip(BLANKS))

    def line_before(self, offset: int) -> str:
        return self.text[self.text.rfind("\n", 0, offset) + 1 : offset]

    def splice(self, start: int, end: int, written: str) -> None:
        self.text = self.text[:start] + written + self.text[end:]

    def change(self, path: KeyPath, step: Step) -> None:
        self.text = step(yamltrip.Document(self.text), self._route(path)).source

    def cut_out(self, path: KeyPath) -> None:
        """Removes an entry of a block, with its own lines."""
        end = self._end_of_lines(path)
        self.text = yamltrip.Document(self.text[:end]).remove(*self._route(path)).source + self.text[end:]

    def extend(self, path: KeyPath, step: Step) -> None:
        """Adds an entry for `ROOM` to a block, after any comments that are indented as a part of its last one."""
        self.text = self.text.removesuffix("\n") + "\n"
        end = self._end_of_lines(path)
        extended = step(yamltrip.Document(self.text[:end].rstrip("\n") + "\n"), self._route(path)).source
        entry = extended.partition(ROOM)[0].rpartition("\n")[2] + ROOM
        depth = len(entry) - len(entry.lstrip())
        comments = re.match(rf"(?: {{{depth + 1},}}#.*\n)*", self.text[end:])
        end += comments.end() if comments else 0
        self.splice(end, end, entry + "\n")

    def _end_of_lines(self, path: KeyPath) -> int:
        start, end = self.span(path)
        line_start = start - len(self.line_before(start))
        own = " " * (start - line_start) + self.text[start:end]
        last = [token for token in yaml.scan(own) if not isinstance(token, _WITHOUT_TEXT)][-1]
        end = line_start + len(own[: last.end_mark.index].rstrip(BLANKS))
        return self.text.find("\n", end) + 1 or len(self.text)

    def _feature(self, path: KeyPath) -> yamltrip.Feature:
        return yamltrip.Document(self.text).query(*self._route(path))

    def _route(self, path: KeyPath) -> KeyPath:
        depth = len(self._item)
        return (*path[: depth - 1], 0, *path[depth:]) if depth and path[:depth] == self._item else path
