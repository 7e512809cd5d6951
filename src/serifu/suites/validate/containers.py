"""The shapes of lists, mappings and choices among them, and which shape each type of the model has."""

from functools import cache
from typing import Any

from msgspec import inspect as info

from serifu.messages import Words, message
from serifu.model.base import KeyPath
from serifu.problems import did_you_mean, nearest, shorten
from serifu.suites.read.document import text_of
from serifu.suites.validate.scalars import (
    BAD,
    Building,
    ChoiceShape,
    NumberShape,
    Shape,
    SwitchShape,
    TextShape,
    name_of,
)

# Exports write null for these where there is none, and nothing is checked any less for it.
MAY_BE_NULL = ("reply", "description", "metadata")
_SEVERAL: dict[KeyPath, Words] = {
    ("character",): message("shape.advise_characters"),
    ("target",): message("shape.advise_targets"),
    ("targets",): message("shape.advise_targets"),
}
_TEXT = frozenset((str,))
_STRUCTS: dict[type, Shape] = {}


@cache
def shape_of(annotation: Any) -> Shape:
    return _shape(info.type_info(annotation))


def _shape(kind: info.Type) -> Shape:
    match kind:
        case info.Metadata():
            return _shape(kind.type)
        case info.StrType():
            return TextShape(kind)
        case info.LiteralType():
            return ChoiceShape(kind)
        case info.BoolType():
            return SwitchShape()
        case info.IntType() | info.FloatType():
            return NumberShape(kind)
        case info.VarTupleType():
            return _Items(kind)
        case info.ListType():
            return _FreeList()
        case info.DictType():
            return _Named(kind)
        case info.StructType():
            if kind.cls not in _STRUCTS:
                _STRUCTS[kind.cls] = _Struct(kind)
            return _STRUCTS[kind.cls]
        case info.UnionType():
            options = [_shape(option) for option in kind.types if not isinstance(option, info.NoneType)]
            return options[0] if len(options) == 1 else _Either(options)
        case info.AnyType():
            return _Free()
    raise TypeError(f"no shape for {kind}")


class _Free(Shape):
    wanted = message("shape.anything")

    def build(self, value: Any, path: KeyPath, building: Building) -> Any:
        return building.free(value, path)


class _List(Shape):
    wanted = message("shape.list")
    placeholder = ()

    def advice(self, value: object, path: KeyPath, building: Building) -> Words:
        return message("shape.advise_list") if building.document.is_indented else message("shape.advise_brackets")


class _FreeList(_List):
    def build(self, value: Any, path: KeyPath, building: Building) -> Any:
        return building.free(value, path) if isinstance(value, list) else self.refuse(value, path, building)


class _Items(_List):
    def __init__(self, kind: info.VarTupleType) -> None:
        self._item = _shape(kind.item_type)
        self._may_be_empty = not kind.min_length
        self._most = kind.max_length
        # One phrase or tag may be written without its brackets. Turns and messages may not.
        self._may_be_bare = not isinstance(self._item, _Struct)

    def build(self, value: Any, path: KeyPath, building: Building) -> Any:
        if not isinstance(value, list):
            if value is None or building.version == 1 or not self._may_be_bare:
                return self.refuse(value, path, building)
            value = [value]
        if not value and not self._may_be_empty:
            return building.defect(path, message("shape.empty_list", name=name_of(path)))
        if self._most is not None and len(value) > self._most:
            return building.defect(path, message("shape.long_list", name=name_of(path), limit=self._most))
        items = []
        is_sound = True
        for index, item in enumerate(value):
            built = self._item.build(item, (*path, index), building)
            if built is BAD:
                is_sound = False
            items.append(built)
        if not is_sound:
            return BAD
        whole = tuple(items)
        return building.lists.setdefault(whole, whole) if _TEXT.issuperset(map(type, whole)) else whole


class _Mapping(Shape):
    wanted = message("shape.mapping")

    def advice(self, value: object, path: KeyPath, building: Building) -> Words:
        if not isinstance(value, list):
            return ""
        if path in _SEVERAL:
            return _SEVERAL[path]
        has_dashes = building.document.is_indented and value and all(isinstance(item, dict) for item in value)
        return message("shape.advise_no_dashes") if has_dashes else ""


class _Named(_Mapping):
    """A mapping whose keys are the user's own."""

    def __init__(self, kind: info.DictType) -> None:
        self._value = _shape(kind.value_type)

    def build(self, value: Any, path: KeyPath, building: Building) -> Any:
        if not isinstance(value, dict):
            return self.refuse(value, path, building)
        if isinstance(self._value, _Free):
            return building.free(value, path)
        built = {key: self._value.build(item, (*path, key), building) for key, item in value.items()}
        return {key: item for key, item in built.items() if item is not BAD}


class _Struct(_Mapping):
    def __init__(self, kind: info.StructType) -> None:
        self.tag = str(kind.tag)
        self._class = kind.cls
        self._fields = {field.name: _shape(field.type) for field in kind.fields}
        self._required = [field.name for field in kind.fields if field.required]
        self.placeholder = kind.cls(**{name: self._fields[name].placeholder for name in self._required})

    def build(self, value: Any, path: KeyPath, building: Building) -> Any:
        if not isinstance(value, dict):
            return self.refuse(value, path, building)
        if not building.document.shares_values:
            return self._from_keys(value, path, building)
        known = building.structs.get((id(value), self._class))
        if known:
            return known[0]
        struct = self._from_keys(value, path, building)
        building.structs[id(value), self._class] = struct, value
        return struct

    def advice(self, value: object, path: KeyPath, building: Building) -> Words:
        return super().advice(value, path, building) or message("keys.choices", keys=tuple(self._fields))

    def _from_keys(self, mapping: dict[str, object], path: KeyPath, building: Building) -> Any:
        fields = {}
        mistyped = []
        for key, item in mapping.items():
            shape = self._fields.get(key)
            if shape is None:
                mistyped.append(self._refuse_key(key, path, building))
                continue
            if item is None and key in MAY_BE_NULL and key not in self._required:
                continue
            built = shape.build(item, (*path, key), building)
            if built is not BAD:
                fields[key] = built
        for key in self._required:
            if key in fields:
                continue
            if key not in mapping and key not in mistyped:
                building.defect(path, message("shape.missing_key", key=key, wanted=self._fields[key].wanted))
            fields[key] = self._fields[key].placeholder
        return self._class(**fields)

    def _refuse_key(self, key: str, path: KeyPath, building: Building) -> str | None:
        """Gives the key that was probably meant."""
        from serifu.suites.validate.key_advice import advice_for_unknown

        is_indented = building.document.is_indented
        ending, meant = advice_for_unknown(key, self._class, version=building.version, is_indented=is_indented)
        building.defect((*path, key), message("keys.unknown", key=shorten(key), advice=ending), key=True)
        return meant


class _Tagged(_Mapping):
    """One of several structs, chosen by its `type`."""

    def __init__(self, options: list[_Struct]) -> None:
        self._by_tag = {option.tag: option for option in options}

    def advice(self, value: object, path: KeyPath, building: Building) -> Words:
        if isinstance(value, str) and value.endswith((".yaml", ".yml", ".json")):
            return message("shape.target_file")
        return super().advice(value, path, building)

    def build(self, value: Any, path: KeyPath, building: Building) -> Any:
        choices = message("shape.choose_from", choices=tuple(self._by_tag))
        if "type" not in value:
            typo = nearest("type", value)
            if typo:
                what = message("keys.unknown", key=typo, advice=message("common.did_you_mean", guess="type"))
                return building.defect((*path, typo), what, key=True)
            return building.defect(path, message("shape.missing_type", advice=choices))
        tag = text_of(value["type"]) or ""
        if tag not in self._by_tag:
            what = message("shape.unknown_type", type=shorten(tag), advice=did_you_mean(tag, self._by_tag, choices))
            return building.defect((*path, "type"), what)
        return self._by_tag[tag].build({key: item for key, item in value.items() if key != "type"}, path, building)


class _Either(Shape):
    """A value that may be a mapping, a list or a single value, with a shape for each that is allowed."""

    def __init__(self, options: list[Shape]) -> None:
        self._first = options[0]
        self._mapping = next((option for option in options if isinstance(option, _Mapping)), None)
        self._list = next((option for option in options if isinstance(option, _List)), None)
        self._single = next((option for option in options if not isinstance(option, _Mapping | _List)), None)
        structs = [option for option in options if isinstance(option, _Struct)]
        if len(structs) > 1:
            self._first = self._mapping = _Tagged(structs)
        self.wanted = message("shape.either", choices=tuple(dict.fromkeys(option.wanted for option in options)))

    def build(self, value: Any, path: KeyPath, building: Building) -> Any:
        # One item may stand for a list of one.
        shape = self._single or self._list
        if isinstance(value, dict):
            shape = self._mapping
        elif isinstance(value, list):
            shape = self._list
        if shape is None or value is None:
            return self.refuse(value, path, building)
        return shape.build(value, path, building)

    def advice(self, value: object, path: KeyPath, building: Building) -> Words:
        return self._first.advice(value, path, building)
