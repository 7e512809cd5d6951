"""Reads JSON and JSON Lines."""

import json
import math
from collections.abc import Sequence
from functools import cached_property
from typing import NoReturn

import msgspec

from serifu.messages import message, term
from serifu.model.base import KeyPath
from serifu.problems import Location, Problem, SuiteError, refusal
from serifu.regexes import pattern
from serifu.suites.read.document import Bare, Document, Shortcut
from serifu.suites.read.json_places import JsonPlaces
from serifu.suites.read.source import TOO_DEEP, decode_file, error_at, place_of

_BATCH = 500
_SURROGATE = r"\\u[dD][89a-fA-F]"
_ODD_NUMBER = r'"(?:[^"\\]++|\\.)*+"|(?P<odd>NaN|-?Infinity|-?[0-9]{640})'
_ESCAPE = rf"\\u[dD][89abAB]..\\u[dD][c-fC-F]|(?P<lone>{_SURROGATE})|\\."


class JsonDocument(Document):
    """With `as_cases`, a list at the top is read as the cases of a version 2 suite."""

    def __init__(self, file: str, encoding: str | None, *, as_cases: bool = False) -> None:
        super().__init__(file, encoding)
        text = decode_file(file, encoding, is_unicode=True).text
        parser = _Parser(file)
        self.data = parser.parse(text, first_line=1)
        _refuse_lone_surrogates(self.data, text, file)
        self._places = JsonPlaces(file, text)
        self._start = len(text) - len(text.lstrip())
        self._prefix: KeyPath = ()
        if as_cases and isinstance(self.data, list):
            self._prefix = ("cases",)
            self.present_as_suite(self.data)
        if parser.saw_repeated_key:
            for path, first, second in self._places.repeated_keys(self._start, self._prefix):
                self.problems.append(self.repeated_key(path, first, second))

    def locate(self, path: KeyPath, *, key: bool = False) -> Location:
        return self._places.locate(self._start, path[len(self._prefix) :], key=key)


class LinesDocument(Document):
    """One value to a line, presented as the cases of a version 2 suite.

    `shortcut` is offered the values in batches, so that a large file is never held as dicts and as cases at once.
    """

    def __init__(self, file: str, encoding: str | None, shortcut: Shortcut | None = None) -> None:
        super().__init__(file, encoding)
        text = decode_file(file, encoding, is_unicode=True).text
        self._text = text if "\n" in text else text.replace("\r", "\n")
        self._places = JsonPlaces(file, self._text)
        values, with_repeats = self._parse_lines(shortcut)
        _refuse_lone_surrogates(values, self._text, file)
        self.present_as_suite(values)
        for index in with_repeats:
            for path, first, second in self._places.repeated_keys(self._starts[index], ("cases", index)):
                self.problems.append(self.repeated_key(path, first, second))

    def _parse_lines(self, shortcut: Shortcut | None) -> tuple[list[object], list[int]]:
        """The values, and the positions of those that have a key twice."""
        parser = _Parser(self.file)
        values: list[object] = []
        with_repeats = []
        problems: list[Problem] = []
        lines = self._text.split("\n")
        for start in range(0, len(lines), _BATCH):
            batch = lines[start : start + _BATCH]
            cases = _by_shortcut(batch, shortcut) if shortcut and len(batch) == _BATCH else None
            if cases:
                values += cases
                continue
            for number, line in enumerate(batch, start + 1):
                if not line or line.isspace():
                    continue
                try:
                    values.append(parser.parse(line, first_line=number))
                except SuiteError as error:
                    if not values and not problems and line.strip() in ("{", "["):
                        raise refusal(message("syntax.json_on_many_lines"), self.file, 1, 1) from None
                    problems += error.problems
                if parser.saw_repeated_key:
                    with_repeats.append(len(values) - 1)
        if problems:
            raise SuiteError(*problems)
        return values, with_repeats

    @cached_property
    def _starts(self) -> list[int]:
        return [found.start() for found in pattern(r"\S.*").finditer(self._text)]

    def locate(self, path: KeyPath, *, key: bool = False) -> Location:
        if len(path) < 2 or not isinstance(path[1], int):
            return Location(self.file, 1, 1)
        return self._places.locate(self._starts[path[1]], path[2:], key=key)


def _by_shortcut(lines: list[str], shortcut: Shortcut) -> Sequence[object] | None:
    """Reads with msgspec's decoder, which is quicker. None if anything is amiss, for `_Parser` to say what."""
    try:
        values = list(map(msgspec.json.decode, filter(str.strip, lines)))
    except (msgspec.DecodeError, RecursionError):
        return None
    cases = shortcut(values)
    if not cases:
        return None
    # This decoder drops a repeated key without a word. That shows as lost quotation marks, unless an escape adds some.
    text = "".join(lines)
    if "\\u0022" in text or text.count('"') != msgspec.json.encode(values).count(b'"'):
        return None
    return cases


class _Parser:
    """The standard library's decoder, which alone shows every pair of a mapping and gives an error's place."""

    def __init__(self, file: str) -> None:
        self.saw_repeated_key = False
        self._file = file
        self._decoder = json.JSONDecoder(
            object_pairs_hook=self._mapping, parse_float=_as_typed, parse_constant=_no_constant
        )

    def parse(self, text: str, first_line: int) -> object:
        self.saw_repeated_key = False
        try:
            # This is what `decode` does, at half the cost for a short line that is sound.
            value, end = self._decoder.raw_decode(text, len(text) - len(text.lstrip()))
            return value if end == len(text.rstrip()) else self._decoder.decode(text)
        except json.JSONDecodeError as error:
            at = error.pos
            cause = term("parser_error", error.msg.lower())
            if text.startswith(("/", "#", "`"), at):
                cause = message("syntax.json_comment")
        except RecursionError:
            raise refusal(TOO_DEEP, self._file, first_line) from None
        except ValueError:
            at = next((found.start() for found in pattern(_ODD_NUMBER).finditer(text) if found["odd"]), 0)
            cause = message("syntax.json_number")
        place = place_of(self._file, text, at)
        raise refusal(message("syntax.json", cause=cause), self._file, first_line + place.line - 1, place.column)

    def _mapping(self, pairs: list[tuple[str, object]]) -> dict[str, object]:
        mapping = dict(pairs)
        if len(mapping) < len(pairs):
            self.saw_repeated_key = True
        return mapping


def _as_typed(text: str) -> Bare | str:
    number = float(text)
    return Bare(text, number) if math.isfinite(number) else text


def _no_constant(name: str) -> NoReturn:
    """Python's decoder would take NaN and Infinity, which JSON does not have."""
    raise ValueError(name)


def _refuse_lone_surrogates(data: object, text: str, file: str) -> None:
    """Half of an escaped emoji is no letter, and could not be written to a record or a report."""
    if not pattern(_SURROGATE).search(text):
        return
    try:
        msgspec.json.encode(data)
    except RecursionError:
        raise refusal(TOO_DEEP, file) from None
    except UnicodeEncodeError:
        at = next(found.start() for found in pattern(_ESCAPE).finditer(text) if found["lone"])
        raise error_at(message("syntax.json", cause=message("syntax.lone_surrogate")), file, text, at) from None
