"""Finds where each value stands in YAML text that is known to be sound."""

import sys
from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

from serifu.model.base import KeyPath
from serifu.suites.read.yaml_text import StandIns

_ENDS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


def events_of(text: str) -> Iterator[Any]:
    return iter(yaml.CBaseLoader(text).get_event, None)


class Spot(Struct, gc=False):
    """Where one value stands. A mapping's children are pairs of key and value."""

    line: int
    column: int
    unquoted: bool = False
    items: "list[Spot] | None" = None
    entries: "dict[str, tuple[Spot, Spot]] | None" = None

    def descend(self, path: KeyPath, *, key: bool = False) -> "Spot":
        spot = key_spot = self
        for step in path:
            if spot.entries is not None and isinstance(step, str) and step in spot.entries:
                key_spot, spot = spot.entries[step]
            elif spot.items is not None and isinstance(step, int) and step < len(spot.items):
                key_spot = spot = spot.items[step]
            elif step != 0:  # A single value may stand for a list of one.
                return spot
        return key_spot if key else spot


class Outline:
    """The places of a document's values.

    `repeats` lists each key that a mapping has twice, with both of its places.
    `ending_at` maps those of the given `ends`, as line and column from 0, where an unquoted value ends, to that value.
    """

    def __init__(self, stand_ins: StandIns, ends: frozenset[tuple[int, int]]) -> None:
        self.repeats: list[tuple[KeyPath, Spot, Spot]] = []
        self.ending_at: dict[tuple[int, int], tuple[KeyPath, str]] = {}
        self._stand_ins = stand_ins
        self._ends = ends
        self._events = events_of(stand_ins.text)
        self._anchors: dict[str, tuple[Spot, str]] = {}
        first = next(event for event in self._events if isinstance(event, yaml.NodeEvent))
        self.root, _ = self._read(first, ())
        del self._events

    def _read(self, event: Any, path: KeyPath) -> tuple[Spot, str]:
        """The value that starts with this event, and its text if it is a scalar."""
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._anchors[event.anchor]
        spot = Spot(event.start_mark.line + 1, event.start_mark.column + 1)
        text = ""
        if kind is yaml.ScalarEvent:
            text = self._stand_ins.restore(event)
            spot.unquoted = event.style not in ("'", '"')
            if self._ends and not event.style:
                self._note_end(event, path, text)
        elif kind is yaml.SequenceStartEvent:
            spot.items = [self._read(item, (*path, index))[0] for index, item in enumerate(self._children())]
        else:
            spot.entries = self._read_entries(path)
        if event.anchor:
            self._anchors[event.anchor] = spot, text
        return spot, text

    def _children(self) -> Iterator[Any]:
        for event in self._events:
            if isinstance(event, _ENDS):
                return
            yield event

    def _read_entries(self, path: KeyPath) -> dict[str, tuple[Spot, Spot]]:
        entries: dict[str, tuple[Spot, Spot]] = {}
        for event in self._children():
            key_spot, key = self._read(event, path)
            key = sys.intern(key)
            value_spot, _ = self._read(next(self._events), (*path, key))
            if key in entries:
                self.repeats.append(((*path, key), entries[key][0], key_spot))
            else:
                entries[key] = key_spot, value_spot
        if "<<" in entries and entries["<<"][0].unquoted:
            merged = entries["<<"][1]
            for source in merged.items or [merged]:
                entries = (source.entries or {}) | entries
        return entries

    def _note_end(self, scalar: Any, path: KeyPath, text: str) -> None:
        end = scalar.end_mark.line, scalar.end_mark.column
        if end in self._ends:
            self.ending_at[end] = path, text
