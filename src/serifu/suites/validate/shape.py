"""Turns plain data into the model's structs, and lists every place where it has the wrong shape."""

import math
from functools import cache
from typing import Any, cast

from msgspec import inspect as info

from serifu.messages import Words
from serifu.model.base import KeyPath
from serifu.problems import did_you_mean, nearest, shorten
from serifu.suites.read.document import Bare, Document, text_of
from serifu.suites.read.source import MAX_DEPTH, TOO_DEEP
from serifu.suites.validate.key_advice import advice_for_unknown

_BAD = object()
# Exports write null for these where there is none, and nothing is checked any less for it.
MAY_BE_NULL = ("reply", "description", "metadata")

type_info = cache(info.type_info)


class Shaper:
    """Builds what it can: a bad optional value is left out, so that later rules still see the rest."""

    def __init__(self, document: Document, *, version: int = 2) -> None:
        self.document = document
        self.version = version
        self._built: dict[tuple[int, type], tuple[object, object]] = {}
        self._free: dict[int, object] = {}
        self._fields: dict[type, dict[str, info.Field]] = {}

    def build(self, value: object, kind: Any, path: KeyPath = ()) -> Any:
        """A value of this type, or None."""
        built = self._build(value, type_info(kind), path)
        return None if built is _BAD else built

    def _defect(self, path: KeyPath, message: Words, *, key: bool = False) -> object:
        self.document.problems.append(self.document.problem(path, message, key=key))
        return _BAD

    def _build(self, value: object, kind: info.Type, path: KeyPath) -> Any:
        kind = _bare(kind)
        if isinstance(kind, info.AnyType):
            return self.free(value, path)
        if value is None:
            advice = f"give {_describe(kind)}{', or remove it' * (self.version > 1)}"
            return self._defect(path, f"{_name(path)} has no value; {advice}", key=True)
        if isinstance(kind, info.UnionType):
            return self._choose(value, kind, path)
        if isinstance(kind, info.VarTupleType):
            return self._tuple(value, kind, path)
        if isinstance(kind, info.StructType) and isinstance(value, dict):
            # Aliases share one value among many cases. Holding it keeps its id from being used again.
            if (key := (id(value), kind.cls)) not in self._built:
                self._built[key] = self._struct(value, kind, path), value
            return self._built[key][0]
        if isinstance(kind, info.DictType) and isinstance(value, dict):
            return self._dict(value, kind, path)
        if isinstance(kind, info.ListType) and isinstance(value, list):
            return self.free(value, path)
        if isinstance(value, dict | list) or isinstance(kind, info.StructType | info.DictType | info.ListType):
            return self._mismatch(value, kind, path)
        return self._scalar(value, kind, path)

    def _mismatch(self, value: object, kind: info.Type, path: KeyPath) -> object:
        found = "a mapping" if isinstance(value, dict) else "a list" if isinstance(value, list) else "a single value"
        wanted, advice = _describe(kind), "check the indentation"
        if wanted.startswith("text"):
            advice = 'put text that holds ": " or starts with a bracket in quotes'
        elif wanted == "a list":
            advice = 'put it in [brackets], or start each item with "- "'
        return self._defect(path, f"{_name(path)} must be {wanted}, not {found}; {advice}")

    def _choose(self, value: object, union: info.UnionType, path: KeyPath) -> Any:
        options = [_bare(option) for option in union.types if not isinstance(option, info.NoneType)]
        fitting: list[info.Type]
        if isinstance(value, dict):
            fitting = [option for option in options if isinstance(option, info.StructType | info.DictType)]
            if len(fitting) > 1:
                return self._tagged(value, cast("list[info.StructType]", fitting), path)
        elif isinstance(value, list):
            fitting = [option for option in options if isinstance(option, info.VarTupleType | info.ListType)]
        else:
            containers = info.StructType | info.DictType | info.VarTupleType | info.ListType
            fitting = [option for option in options if not isinstance(option, containers)]
        return self._build(value, fitting[0], path) if fitting else self._mismatch(value, union, path)

    def _tagged(self, value: dict[str, object], options: list[info.StructType], path: KeyPath) -> Any:
        by_tag = {str(option.tag): option for option in options}
        choices = f"choose from {', '.join(by_tag)}"
        if "type" not in value:
            typo = nearest("type", value)
            if typo:
                return self._defect((*path, typo), f'unknown key "{typo}"; did you mean "type"?', key=True)
            return self._defect(path, f'missing key "type"; {choices}')
        tag = text_of(value["type"]) or ""
        if tag not in by_tag:
            return self._defect((*path, "type"), f'unknown type "{shorten(tag)}"{did_you_mean(tag, by_tag, choices)}')
        return self._struct({key: item for key, item in value.items() if key != "type"}, by_tag[tag], path)

    def _struct(self, value: dict[str, object], kind: info.StructType, path: KeyPath) -> Any:
        if (fields := self._fields.get(kind.cls)) is None:
            fields = self._fields[kind.cls] = {field.name: field for field in kind.fields}
        built, meant = {}, set()
        for key, item in value.items():
            if key not in fields:
                advice, guess = advice_for_unknown(key, kind.cls, tuple(fields), version=self.version)
                self._defect((*path, key), f'unknown key "{shorten(key)}"{advice}', key=True)
                meant.add(guess)
            elif item is None and key in MAY_BE_NULL and not fields[key].required:
                continue
            elif (result := self._build(item, fields[key].type, (*path, key))) is not _BAD:
                built[key] = result
        for name, field in fields.items():
            if field.required and name not in built:
                if name not in value and name not in meant:
                    self._defect(path, f'missing key "{name}"; add it, as {_describe(field.type)}')
                built[name] = _placeholder(field.type)
        return kind.cls(**built)

    def _tuple(self, value: object, kind: info.VarTupleType, path: KeyPath) -> Any:
        if not isinstance(value, list):
            if self.version == 1 or not _stands_for_list(kind):
                return self._mismatch(value, kind, path)
            value = [value]
        if kind.min_length and not value:
            return self._defect(path, f"{_name(path)} is empty; give at least one item")
        items = tuple(self._build(item, kind.item_type, (*path, index)) for index, item in enumerate(value))
        return _BAD if any(item is _BAD for item in items) else items

    def _dict(self, value: dict[str, object], kind: info.DictType, path: KeyPath) -> Any:
        if isinstance(kind.value_type, info.AnyType):
            return self.free(value, path)
        built = {key: self._build(item, kind.value_type, (*path, key)) for key, item in value.items()}
        return {key: item for key, item in built.items() if item is not _BAD}

    def _scalar(self, value: object, kind: info.Type, path: KeyPath) -> Any:
        text = text_of(value) or ""
        actual = value.value if isinstance(value, Bare) else value
        if isinstance(kind, info.StrType):
            empty = kind.min_length and not text
            return self._defect(path, f"{_name(path)} is empty; give some text") if empty else text
        advice = ""
        if isinstance(kind, info.LiteralType):
            if actual in kind.values and not isinstance(actual, bool):
                return kind.values[kind.values.index(actual)]
            advice = str(did_you_mean(text, map(str, kind.values)))
        elif isinstance(kind, info.BoolType):
            if isinstance(actual, bool):
                return actual
        elif isinstance(kind, info.IntType | info.FloatType) and type(actual) in (int, float):
            number = cast("float", actual)
            whole = isinstance(kind, info.IntType)
            if _within(number, kind) and (not whole or number == int(number)):
                return int(number) if whole else float(number)
        quoted = isinstance(value, str) and text.lower().lstrip("0123456789.") in ("", "true")
        if quoted and not isinstance(kind, info.LiteralType):
            advice = "; write it without quotes"
        return self._defect(path, f'{_name(path)} must be {_describe(kind)}, not "{shorten(text, 40)}"{advice}')

    def free(self, value: object, path: KeyPath) -> object:
        """A free-form value as JSON data. Aliased parts are converted once."""
        if isinstance(value, Bare):
            return value.value
        if not isinstance(value, dict | list):
            return value
        if len(path) >= MAX_DEPTH:
            self._defect(path, TOO_DEEP)
            return None
        if id(value) not in self._free:
            if isinstance(value, list):
                self._free[id(value)] = [self.free(item, (*path, index)) for index, item in enumerate(value)]
            else:
                for key in value:
                    if key.startswith(("\u3000", "\xa0")):
                        self._defect((*path, key), f"a key starts with a wide space (U+{ord(key[0]):04X})", key=True)
                self._free[id(value)] = {key: self.free(item, (*path, key)) for key, item in value.items()}
        return self._free[id(value)]


def _stands_for_list(kind: info.VarTupleType) -> bool:
    """Whether one item may be written without its brackets. Turns and messages may not."""
    return not isinstance(_bare(kind.item_type), info.StructType)


def _bare(kind: info.Type) -> info.Type:
    return _bare(kind.type) if isinstance(kind, info.Metadata) else kind


def _placeholder(kind: info.Type) -> object:
    kind = _bare(kind)
    if isinstance(kind, info.StructType):
        return kind.cls(**{field.name: _placeholder(field.type) for field in kind.fields if field.required})
    return () if isinstance(kind, info.VarTupleType) else ""


def _within(number: float, kind: info.IntType | info.FloatType) -> bool:
    above = (kind.gt is None or number > kind.gt) and (kind.ge is None or number >= kind.ge)
    return above and number <= (kind.le or 1e15) and math.isfinite(number)


def _name(path: KeyPath) -> str:
    if not path:
        return "the file"
    return f'"{path[-1]}"' if isinstance(path[-1], str) else f"item {path[-1] + 1} of {_name(path[:-1])}"


def _describe(kind: info.Type) -> str:
    kind = _bare(kind)
    if isinstance(kind, info.UnionType):
        return " or ".join(
            dict.fromkeys(_describe(option) for option in kind.types if not isinstance(option, info.NoneType))
        )
    if isinstance(kind, info.LiteralType):
        return "one of " * (len(kind.values) > 1) + ", ".join(map(str, kind.values))
    if isinstance(kind, info.IntType | info.FloatType):
        bounds = (("above", kind.gt), ("from", kind.ge), ("up to", kind.le))
        noun = "a whole number" if isinstance(kind, info.IntType) else "a number"
        return " ".join([noun, *(f"{word} {bound:g}" for word, bound in bounds if bound is not None)])
    if isinstance(kind, info.VarTupleType | info.ListType):
        return "a list"
    return {info.StrType: "text", info.BoolType: "true or false"}.get(type(kind), "a mapping")
