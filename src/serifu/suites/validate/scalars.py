"""The shapes of single values. Each shape builds a value, or says what is wrong with it."""

from abc import ABC, abstractmethod
from typing import Any

from msgspec import inspect as info

from serifu.messages import Message, Words, message
from serifu.model.base import KeyPath
from serifu.problems import did_you_mean, shorten
from serifu.suites.read.document import Bare, Document, text_of
from serifu.suites.validate.buried import find_key_in_text

BAD = object()
"""Stands for a value whose defect has been reported."""
_LARGEST_NUMBER = 1e15


class Building(ABC):
    """One document on its way into structs."""

    def __init__(self, document: Document, version: int) -> None:
        self.document = document
        self.version = version
        # Aliases share one mapping among many cases. Holding it keeps its id from being used again.
        self.structs: dict[tuple[int, type], tuple[object, object]] = {}
        # Many cases have the same list of phrases or tags, and one copy of it does for all.
        self.lists: dict[tuple[str, ...], tuple[str, ...]] = {}

    def defect(self, path: KeyPath, what: Words, *, key: bool = False) -> object:
        self.document.problems.append(self.document.problem(path, what, key=key))
        return BAD

    @abstractmethod
    def free(self, value: object, path: KeyPath) -> object:
        """A free-form value as JSON data."""


class Shape(ABC):
    """What a type of the model asks of plain data. It is worked out once, so that a value costs one call."""

    wanted: Words
    placeholder: object = ""
    """Takes the place of a required value that is missing or bad."""

    @abstractmethod
    def build(self, value: Any, path: KeyPath, building: Building) -> Any:
        """The value, or BAD."""

    def advice(self, value: object, path: KeyPath, building: Building) -> Words:
        """What to do about a value of another shape, if anything is sure to be true."""
        return ""

    def refuse(self, value: object, path: KeyPath, building: Building) -> object:
        name = name_of(path)
        if value is None and building.version == 1:
            return building.defect(path, message("shape.no_value", name=name, wanted=self.wanted), key=True)
        if value is None:
            return building.defect(path, message("shape.no_value_optional", name=name, wanted=self.wanted), key=True)
        advice = self.advice(value, path, building)
        ending = message("common.advice", advice=advice) if advice else ""
        what = message("shape.mismatch", name=name, wanted=self.wanted, found=_kind_of(value), advice=ending)
        return building.defect(path, what)


class TextShape(Shape):
    wanted = message("shape.text")

    def __init__(self, kind: info.StrType) -> None:
        self._may_be_empty = not kind.min_length

    def build(self, value: Any, path: KeyPath, building: Building) -> Any:
        text = value if type(value) is str else text_of(value)
        if text is None:
            return self.refuse(value, path, building)
        if not text and not self._may_be_empty:
            return building.defect(path, message("shape.empty_text", name=name_of(path)))
        if ":" in text:
            find_key_in_text(text, path, building.document, building.version)
        return text

    def advice(self, value: object, path: KeyPath, building: Building) -> Words:
        return message("shape.advise_quotes") if building.document.is_indented else ""


class _TypedShape(Shape):
    """A single value that is not just any text."""

    def build(self, value: Any, path: KeyPath, building: Building) -> Any:
        if value is None or isinstance(value, dict | list):
            return self.refuse(value, path, building)
        built = self._convert(value.value if type(value) is Bare else value)
        if built is not BAD:
            return built
        found = shorten(text_of(value) or "", 40)
        what = message("shape.wrong", name=name_of(path), wanted=self.wanted, found=found, advice=self._ending(value))
        return building.defect(path, what)

    @abstractmethod
    def _convert(self, value: object) -> object: ...

    def _ending(self, value: object) -> Words:
        is_quoted = isinstance(value, str) and value.lower().lstrip("0123456789.") in ("", "true")
        return message("common.advice", advice=message("shape.advise_no_quotes")) if is_quoted else ""


class ChoiceShape(_TypedShape):
    def __init__(self, kind: info.LiteralType) -> None:
        self._values = kind.values
        self._names = tuple(map(str, kind.values))
        self.wanted = message("shape.one_of", choices=self._names) if len(self._names) > 1 else self._names[0]

    def _convert(self, value: object) -> object:
        if value not in self._values or isinstance(value, bool):
            return BAD
        return self._values[self._values.index(value)]

    def _ending(self, value: object) -> Words:
        return did_you_mean(text_of(value) or "", self._names)


class SwitchShape(_TypedShape):
    wanted = message("shape.switch")

    def _convert(self, value: object) -> object:
        return value if isinstance(value, bool) else BAD


class NumberShape(_TypedShape):
    def __init__(self, kind: info.IntType | info.FloatType) -> None:
        self._kind = kind
        self._is_whole = isinstance(kind, info.IntType)
        self.wanted = _number_wanted(kind)

    def _convert(self, value: object) -> object:
        kind = self._kind
        if not isinstance(value, int | float) or isinstance(value, bool):
            return BAD
        if not -_LARGEST_NUMBER <= value <= (kind.le or _LARGEST_NUMBER):
            return BAD
        if (kind.gt is not None and value <= kind.gt) or (kind.ge is not None and value < kind.ge):
            return BAD
        if not self._is_whole:
            return float(value)
        return int(value) if value == int(value) else BAD


def name_of(path: KeyPath) -> Message:
    if not path:
        return message("shape.the_file")
    if isinstance(path[-1], str):
        return message("shape.key", key=path[-1])
    return message("shape.item", number=path[-1] + 1, list=name_of(path[:-1]))


def _kind_of(value: object) -> Message:
    if isinstance(value, dict):
        return message("shape.mapping")
    if isinstance(value, list):
        return message("shape.list")
    return message("shape.single_value")


def _number_wanted(kind: info.IntType | info.FloatType) -> Message:
    wanted = message("shape.whole_number") if isinstance(kind, info.IntType) else message("shape.number")
    if kind.gt is not None and kind.le is not None:
        return message("shape.above_up_to", number=wanted, low=kind.gt, high=kind.le)
    if kind.ge is not None and kind.le is not None:
        return message("shape.from_up_to", number=wanted, low=kind.ge, high=kind.le)
    if kind.gt is not None:
        return message("shape.above", number=wanted, low=kind.gt)
    if kind.ge is not None:
        return message("shape.from", number=wanted, low=kind.ge)
    return wanted
