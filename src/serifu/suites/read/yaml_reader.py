"""Reads YAML from libyaml's events, which alone give each scalar as it was typed."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Any

import yaml

from serifu.messages import Words, verbatim
from serifu.model.base import KeyPath
from serifu.problems import Location, Problem, SuiteError, refusal
from serifu.suites.read.document import Document, Outline, Token, repeated_key, text_of
from serifu.suites.read.source import MAX_DEPTH, TOO_DEEP, decode_file, error_at
from serifu.suites.read.yaml_text import NOT_TEXT_STARTS, StandIns, syntax_advice, typed, typing_slips

MAX_EVENTS = 8_000_000
MAX_ALIAS_SIZE = 10_000_000
MAX_ALIAS_TOTAL = 200_000_000

_STANDARD = "tag:yaml.org,2002:"
_KNOWN_TAGS = {"!", *(_STANDARD + name for name in ("str", "int", "float", "bool", "null", "map", "seq"))}
_MERGE = object()


def _events(text: str) -> Iterator[Any]:
    return iter(yaml.CBaseLoader(text).get_event, None)


class YamlDocument(Document):
    def __init__(self, file: str) -> None:
        super().__init__(file)
        self._stand_ins = StandIns(decode_file(file, is_unicode=True).text)
        self._text = self._stand_ins.text
        builder = _Builder(file, self._stand_ins)
        try:
            self.data = builder.build(self._text)
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.reader.ReaderError as error:
            at = len(self._text.encode()[: error.position].decode(errors="ignore"))
            message = f"a control character (U+{ord(self._text[at]):04X}); remove it"
            raise error_at(verbatim(message), file, self._text, at) from None
        if builder.saw_repeated_key:
            self.problems += [repeated_key(*repeat, self) for repeat in self._outline.repeats]

    def locate(self, path: KeyPath, *, key: bool = False) -> Location:
        spot = self._outline.root.descend(path, key=key)
        return Location(self.file, spot.line, spot.column)

    def is_unquoted(self, path: KeyPath) -> bool:
        return self._outline.root.descend(path).unquoted

    def typing_slips(self) -> list[Problem]:
        return typing_slips(self._text, self.file)

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> SuiteError:
        mark, opened = error.problem_mark, error.context_mark
        line, column = (mark.line + 1, mark.column + 1) if mark else (0, 0)
        first = opened.line + 1 if opened else line
        if slips := [slip for slip in self.typing_slips() if slip.at and min(first, line - 1) <= slip.at.line <= line]:
            return SuiteError(*slips)
        if "nesting depth" in str(error.problem):  # libyaml looks ahead, and may meet its own limit first.
            return refusal(TOO_DEEP, self.file, line, column)
        context = f" {error.context} from line {first}" if error.context and opened else ""
        message = f"YAML syntax error: {error.problem}{context}{syntax_advice(error)}"
        return refusal(message, self.file, line, column)

    @cached_property
    def _outline(self) -> Outline:
        return Outline(self._tokens())

    def _tokens(self) -> Iterator[Token]:
        for event in _events(self._text):
            kind, line, column = type(event), event.start_mark.line + 1, event.start_mark.column + 1
            if kind is yaml.ScalarEvent:
                yield Token("scalar", line, column, self._stand_ins.restore(event), not event.style, event.anchor)
            elif kind is yaml.AliasEvent:
                yield Token("alias", line, column, event.anchor)
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                yield Token("mapping" if kind is yaml.MappingStartEvent else "list", line, column, anchor=event.anchor)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                yield Token("end", line, column)


class _Builder:
    """Builds dicts and lists. An alias shares its anchor's value, and counts as the characters it stands for."""

    def __init__(self, file: str, stand_ins: StandIns) -> None:
        self.file = file
        self.stand_ins = stand_ins
        self.saw_repeated_key = False
        self.anchors: dict[str, tuple[object, int, int] | None] = {}
        self.expanded = 0
        self.heights: dict[int, tuple[int, object]] = {}

    def build(self, text: str) -> object:
        # One flat loop with local names: at 100,000 cases it runs two million times.
        scalar, mapping_start, mapping_end = yaml.ScalarEvent, yaml.MappingStartEvent, yaml.MappingEndEvent
        list_start, list_end = yaml.SequenceStartEvent, yaml.SequenceEndEvent
        restore = self.stand_ins.restore if self.stand_ins.used else None
        # Most files have no tag or anchor, and no event need be asked for one.
        marked = "!" in text or "&" in text
        unusual = marked or restore is not None
        items: list[Any] = []
        stack: list[tuple[list[Any], Any, int, bool]] = []
        odd = False  # Whether `items` may hold anything but text in the place of a key.
        value: Any
        for event in islice(_events(text), MAX_EVENTS):
            kind = type(event)
            if kind is scalar:
                value = event.value
                if unusual or (not event.style and value[:1] in NOT_TEXT_STARTS):
                    value = restore(event) if restore else value
                    if event.tag is not None:
                        value, odd = self._tagged(event, value), True
                    elif not event.style and value[:1] in NOT_TEXT_STARTS:
                        value = _MERGE if value == "<<" and self._is_key(stack, items) else typed(value)
                        if type(value) is not str and self._is_key(stack, items):
                            value, odd = _MERGE if value is _MERGE else event.value, True
                    if event.anchor is not None:
                        self.anchors[event.anchor] = value, len(event.value), 0
                items.append(value)
            elif kind is mapping_start or kind is list_start:
                if len(stack) >= MAX_DEPTH or (marked and (event.tag is not None or event.anchor is not None)):
                    self._open(event, len(stack))
                stack.append((items, event, self.expanded, odd))
                items, odd = [], False
            elif kind is mapping_end or kind is list_end:
                value, was_odd = items, odd
                items, start, expanded, odd = stack.pop()
                if kind is mapping_end:
                    value = self._mapping(value, start, was_odd)
                if marked and start.anchor is not None:
                    size = event.end_mark.index - start.start_mark.index + self.expanded - expanded
                    self.anchors[start.anchor] = value, size, self._height(value)
                items.append(value)
            elif kind is yaml.AliasEvent:
                odd = odd or self._is_key(stack, items)
                items.append(self._follow(event, len(stack)))
            elif kind is yaml.DocumentStartEvent and items:
                raise self._error(event, 'a second YAML document starts here; remove the "---", or use two files')
        if stack:
            raise refusal(f"the file has more than the limit of {MAX_EVENTS:,} keys, values and brackets", self.file)
        if not items or items[0] is None:
            raise refusal("the file is empty, apart from comments", self.file)
        return items[0]

    @staticmethod
    def _is_key(stack: list[Any], items: list[Any]) -> bool:
        return bool(stack) and type(stack[-1][1]) is yaml.MappingStartEvent and len(items) % 2 == 0

    def _mapping(self, items: list[Any], start: Any, odd: bool) -> dict[str, object]:
        if not odd:
            pairs = iter(items)
            try:
                mapping = dict(zip(pairs, pairs))  # noqa: B905
            except TypeError:
                pass
            else:
                if len(mapping) * 2 == len(items):
                    return mapping
        mapping = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            name = key if key is _MERGE else text_of(key)
            if name is None:
                raise self._error(
                    start, "a key must be text; if this is meant as text, such as {{name}}, put it in quotes"
                )
            self.saw_repeated_key |= name in mapping
            mapping.setdefault(name, value)
        merged = mapping.pop(_MERGE, [])
        for source in merged if isinstance(merged, list) else [merged]:
            if not isinstance(source, dict):
                raise self._error(start, '"<<" merges mappings only; write <<: *name')
            mapping.update({key: value for key, value in source.items() if key not in mapping})
        return mapping

    def _tagged(self, event: Any, value: str) -> object:
        self._open(event, 0)
        return value if event.tag in ("!", _STANDARD + "str") else typed(value)

    def _open(self, event: Any, depth: int) -> None:
        if depth >= MAX_DEPTH:
            raise self._error(event, TOO_DEEP)
        if event.tag is not None and event.tag not in _KNOWN_TAGS:
            tag = event.tag.replace(_STANDARD, "!!")
            raise self._error(event, f'unknown tag "{tag}"; put text that starts with "!" in quotes')
        if event.anchor is not None:
            self.anchors[event.anchor] = None

    def _follow(self, event: Any, depth: int) -> object:
        if event.anchor not in self.anchors:
            raise self._error(event, f'unknown alias "*{event.anchor}"; put text that starts with "*" in quotes')
        if (anchored := self.anchors[event.anchor]) is None:
            raise self._error(event, f'alias cycle: "*{event.anchor}" stands inside its own anchor')
        value, size, height = anchored
        self.expanded += size
        if size > MAX_ALIAS_SIZE or self.expanded > MAX_ALIAS_TOTAL:
            limits = f"{MAX_ALIAS_SIZE:,} characters for one alias and {MAX_ALIAS_TOTAL:,} for all"
            raise self._error(event, f"alias expansion is past the limit of {limits}")
        if depth + height > MAX_DEPTH:
            raise self._error(event, TOO_DEEP)
        return value

    def _height(self, value: object) -> int:
        if not isinstance(value, dict | list):
            return 0
        if id(value) not in self.heights:
            children = value.values() if isinstance(value, dict) else value
            self.heights[id(value)] = 1 + max(map(self._height, children), default=0), value
        return self.heights[id(value)][0]

    def _error(self, event: Any, message: Words) -> SuiteError:
        return refusal(message, self.file, event.start_mark.line + 1, event.start_mark.column + 1)
