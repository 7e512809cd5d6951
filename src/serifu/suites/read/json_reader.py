"""Reads JSON and JSON Lines."""

import json
import math
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache

import msgspec

from serifu.model.base import KeyPath
from serifu.problems import Location, Problem, SuiteError, refusal
from serifu.regexes import pattern
from serifu.suites.read.document import Bare, Document, Outline, Token, repeated_key
from serifu.suites.read.source import MAX_DEPTH, TOO_DEEP, decode_file

_TOKEN = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[\[\]{}\n]|[^\s,:\[\]{}"]+'
_decode = msgspec.json.Decoder(
    float_hook=lambda text: Bare(text, float(text)) if math.isfinite(float(text)) else text
).decode


class JsonDocument(Document):
    """With `as_cases`, a list at the top is read as the cases of a version 2 suite."""

    def __init__(self, file: str, *, as_cases: bool = False) -> None:
        super().__init__(file)
        self._text = decode_file(file, is_unicode=True).text
        self.data = _parse(self._text, file, 1)
        self._prefix: KeyPath = ("cases",) if as_cases and isinstance(self.data, list) else ()
        lost_keys = _may_have_lost_keys(self._text, self.data, file)
        if self._prefix:
            self.data = {"version": 2, "cases": self.data}
        for path, first, second in self._outline.repeats if lost_keys else ():
            self.problems.append(repeated_key((*self._prefix, *path), first, second, self))

    @cached_property
    def _outline(self) -> Outline:
        return Outline(_tokens(self._text, self.file, 1))

    def locate(self, path: KeyPath, *, key: bool = False) -> Location:
        spot = self._outline.root.descend(path[len(self._prefix) :], key=key)
        return Location(self.file, spot.line, spot.column)


class LinesDocument(Document):
    """One value to a line, presented as the cases of a version 2 suite. `shortcut` may give them ready-made."""

    def __init__(self, file: str, shortcut: Callable[[str], object] | None = None) -> None:
        super().__init__(file)
        text = decode_file(file, is_unicode=True).text
        self._text = text = text if "\n" in text else text.replace("\r", "\n")
        self._outline = lru_cache(maxsize=4)(self._read_outline)
        if shortcut and (cases := shortcut(text)):
            self.data = {"version": 2, "cases": cases}
            return
        lines = [line for line in text.split("\n") if line and not line.isspace()]
        try:
            values = list(map(_decode, lines))
        except (ValueError, RecursionError):
            values = self._parse_each()
        del lines
        self.data = {"version": 2, "cases": values}
        if _may_have_lost_keys(text, values, file):
            for index, (value, (_, line)) in enumerate(zip(values, self._lines, strict=True)):
                repeats = self._outline(index).repeats if _may_have_lost_keys(line, value, file) else ()
                for path, first, second in repeats:
                    self.problems.append(repeated_key(("cases", index, *path), first, second, self))

    @cached_property
    def _lines(self) -> list[tuple[int, str]]:
        return [(number, line) for number, line in enumerate(self._text.split("\n"), 1) if line.strip()]

    def _parse_each(self) -> list[object]:
        values = []
        problems: list[Problem] = []
        if self._lines[0][1].strip() in ("{", "["):
            raise refusal("JSON Lines holds one whole value on each line; name this file .json", self.file, 1, 1)
        for number, line in self._lines:
            try:
                values.append(_parse(line, self.file, number))
            except SuiteError as error:
                problems += error.problems
        if problems:
            raise SuiteError(*problems)
        return values

    def _read_outline(self, index: int) -> Outline:
        number, line = self._lines[index]
        return Outline(_tokens(line, self.file, number))

    def locate(self, path: KeyPath, *, key: bool = False) -> Location:
        if len(path) < 2 or not isinstance(path[1], int):
            return Location(self.file, 1, 1)
        spot = self._outline(path[1]).root.descend(path[2:], key=key)
        return Location(self.file, spot.line, spot.column)


def _parse(text: str, file: str, first_line: int) -> object:
    try:
        return _decode(text)
    except RecursionError:
        raise refusal(TOO_DEEP, file, first_line) from None
    except ValueError as error:
        cause, line, column = str(error).removeprefix("JSON is malformed: "), first_line, 1
    # The standard library is slower, but it knows the line and column.
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        cause, line, column = error.msg.lower(), first_line + error.lineno - 1, error.colno
    except (ValueError, RecursionError):
        pass
    if text.split("\n")[line - first_line][column - 1 :].startswith(("/", "#", "`")):
        cause = "JSON has no comments or code fences; remove this"
    raise refusal(f"JSON syntax error: {cause}", file, line, column)


def _may_have_lost_keys(text: str, data: object, file: str) -> bool:
    """The decoder keeps only the last of two equal keys. If it dropped one, the data has fewer colons than the text."""
    try:
        return "\\u003" in text or msgspec.json.encode(data).count(b":") != text.count(":")
    except RecursionError:
        raise refusal(TOO_DEEP, file) from None


def _tokens(text: str, file: str, line: int) -> Iterator[Token]:
    line_start = depth = 0
    for found in pattern(_TOKEN).finditer(text):
        token, column = found[0], found.start() - line_start + 1
        if token == "\n":
            line, line_start = line + 1, found.end()
        elif token in "[{":
            if (depth := depth + 1) > MAX_DEPTH:
                raise refusal(TOO_DEEP, file, line, column)
            yield Token("list" if token == "[" else "mapping", line, column)
        elif token in "]}":
            depth -= 1
            yield Token("end", line, column)
        else:
            yield Token("scalar", line, column, json.loads(token) if "\\" in token else token.strip('"'))
