"""Builds dicts and lists from libyaml's events, which alone give each scalar as it was typed."""

from itertools import islice
from typing import Any, NamedTuple

import yaml

from serifu.messages import Message, message
from serifu.problems import SuiteError, refusal
from serifu.suites.read.document import text_of
from serifu.suites.read.source import MAX_DEPTH, TOO_DEEP
from serifu.suites.read.yaml_places import events_of
from serifu.suites.read.yaml_text import NOT_TEXT_STARTS, StandIns, typed

MAX_EVENTS = 8_000_000
MAX_ALIAS_SIZE = 10_000_000
MAX_ALIAS_TOTAL = 200_000_000

_STANDARD = "tag:yaml.org,2002:"
_KNOWN_TAGS = {"!", *(_STANDARD + name for name in ("str", "int", "float", "bool", "null", "map", "seq"))}
_MERGE = object()


class _Anchored(NamedTuple):
    """A value with an anchor. An alias shares it, and counts as the characters and levels that it stands for."""

    value: object
    characters: int
    levels: int


class Builder:
    def __init__(self, file: str, stand_ins: StandIns) -> None:
        self.saw_repeated_key = False
        self.saw_alias = False
        self._file = file
        self._stand_ins = stand_ins
        # For each open collection: the items of its parent, its first event, and `_expanded` at that time.
        self._open: list[tuple[list[Any], Any, int]] = []
        # The depths of the open mappings that have a key other than text.
        self._with_odd_keys: set[int] = set()
        self._anchors: dict[str, _Anchored | None] = {}
        self._expanded = 0
        self._levels: dict[int, tuple[int, object]] = {}

    def build(self) -> object:
        # One flat loop with local names: at 100,000 cases it runs two million times.
        scalar, mapping_start, mapping_end = yaml.ScalarEvent, yaml.MappingStartEvent, yaml.MappingEndEvent
        list_start, list_end = yaml.SequenceStartEvent, yaml.SequenceEndEvent
        text, stack = self._stand_ins.text, self._open
        # Most files have no tag or anchor, and no event need be asked for one.
        is_marked = self._stand_ins.used or "!" in text or "&" in text
        items: list[Any] = []
        texts: dict[str, str] = {}
        value: Any
        for event in islice(events_of(text), MAX_EVENTS):
            kind = type(event)
            if kind is scalar:
                value = event.value
                if is_marked:
                    value = self._marked_scalar(event, items)
                elif value.isascii():
                    if value in texts:  # Mostly a key, which a large suite repeats in every case and holds once.
                        value = texts[value]
                    elif value[:1] not in NOT_TEXT_STARTS:
                        texts[value] = value
                    elif not event.style:
                        value = self._unquoted(value, items)
                items.append(value)
            elif kind is mapping_start or kind is list_start:
                if is_marked or len(stack) >= MAX_DEPTH:
                    self._start_collection(event)
                stack.append((items, event, self._expanded))
                items = []
            elif kind is mapping_end or kind is list_end:
                value = self._mapping(items) if kind is mapping_end else items
                items, start, expanded_before = stack.pop()
                if is_marked and start.anchor is not None:
                    characters = event.end_mark.index - start.start_mark.index + self._expanded - expanded_before
                    self._anchors[start.anchor] = _Anchored(value, characters, self._levels_of(value))
                items.append(value)
            elif kind is yaml.AliasEvent:
                self._note_odd_key(items)
                items.append(self._follow(event))
            elif kind is yaml.DocumentStartEvent and items:
                raise self._error(event, message("syntax.second_document"))
        if stack:
            raise refusal(message("syntax.too_many_events", limit=MAX_EVENTS), self._file)
        if not items or items[0] is None:
            raise refusal(message("syntax.only_comments"), self._file)
        return items[0]

    def _is_key(self, items: list[Any]) -> bool:
        """Whether the next of these items is a mapping's key."""
        return len(items) % 2 == 0 and bool(self._open) and type(self._open[-1][1]) is yaml.MappingStartEvent

    def _note_odd_key(self, items: list[Any]) -> None:
        if self._is_key(items):
            self._with_odd_keys.add(len(self._open))

    def _unquoted(self, text: str, items: list[Any]) -> object:
        if not self._is_key(items):
            return typed(text)
        if text != "<<":
            return text
        self._note_odd_key(items)
        return _MERGE

    def _marked_scalar(self, event: Any, items: list[Any]) -> object:
        text = self._stand_ins.restore(event)
        value: object = text
        if event.tag is not None:
            self._refuse_unknown_tag(event)
            self._note_odd_key(items)
            if event.tag not in ("!", _STANDARD + "str"):
                value = typed(text)
        elif text[:1] in NOT_TEXT_STARTS and not event.style:
            value = self._unquoted(text, items)
        if event.anchor is not None:
            self._anchors[event.anchor] = _Anchored(value, len(text), levels=0)
        return value

    def _start_collection(self, event: Any) -> None:
        if len(self._open) >= MAX_DEPTH:
            raise self._error(event, TOO_DEEP)
        if event.tag is not None:
            self._refuse_unknown_tag(event)
        if event.anchor is not None:
            self._anchors[event.anchor] = None

    def _refuse_unknown_tag(self, event: Any) -> None:
        if event.tag not in _KNOWN_TAGS:
            raise self._error(event, message("syntax.unknown_tag", tag=event.tag.replace(_STANDARD, "!!")))

    def _mapping(self, items: list[Any]) -> dict[str, object]:
        """The innermost open mapping, from its keys and values in turn."""
        if self._with_odd_keys and len(self._open) in self._with_odd_keys:
            self._with_odd_keys.remove(len(self._open))
            return self._odd_mapping(items)
        in_turn = iter(items)
        try:
            mapping = dict(zip(in_turn, in_turn))  # noqa: B905
        except TypeError:  # A key is a list or a mapping.
            return self._odd_mapping(items)
        return mapping if len(mapping) * 2 == len(items) else self._odd_mapping(items)

    def _odd_mapping(self, items: list[Any]) -> dict[str, object]:
        """A mapping with a merge, a repeated key, or a key that is not plain text."""
        _, start, _ = self._open[-1]
        mapping: dict[Any, object] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            name = key if key is _MERGE else text_of(key)
            if name is None:
                raise self._error(start, message("syntax.key_not_text"))
            if name in mapping:
                self.saw_repeated_key = True
            mapping.setdefault(name, value)
        merged = mapping.pop(_MERGE, [])
        sources = merged if isinstance(merged, list) else [merged]
        for source in sources:
            if not isinstance(source, dict):
                raise self._error(start, message("syntax.bad_merge"))
            for key, value in source.items():
                mapping.setdefault(key, value)
        return mapping

    def _follow(self, alias: Any) -> object:
        if alias.anchor not in self._anchors:
            raise self._error(alias, message("syntax.unknown_alias", name=alias.anchor))
        anchored = self._anchors[alias.anchor]
        if anchored is None:
            raise self._error(alias, message("syntax.alias_cycle", name=alias.anchor))
        self.saw_alias = True
        self._expanded += anchored.characters
        if anchored.characters > MAX_ALIAS_SIZE or self._expanded > MAX_ALIAS_TOTAL:
            raise self._error(alias, message("syntax.alias_limit", one=MAX_ALIAS_SIZE, total=MAX_ALIAS_TOTAL))
        if len(self._open) + anchored.levels > MAX_DEPTH:
            raise self._error(alias, TOO_DEEP)
        return anchored.value

    def _levels_of(self, value: object) -> int:
        if not isinstance(value, dict | list):
            return 0
        if id(value) not in self._levels:
            children = value.values() if isinstance(value, dict) else value
            # Holding the value keeps its id from being used again.
            self._levels[id(value)] = 1 + max(map(self._levels_of, children), default=0), value
        return self._levels[id(value)][0]

    def _error(self, event: Any, what: Message) -> SuiteError:
        return refusal(what, self._file, event.start_mark.line + 1, event.start_mark.column + 1)
