"""Reaches every text that a user or a bot wrote, and nothing that gives data its structure.

A field counts as users' text unless something says otherwise, so a new field is never overlooked.
"""

from collections.abc import Callable, Container, Iterable
from functools import cache
from operator import attrgetter
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields, replace

from serifu.messages import Message
from serifu.model.character import Character
from serifu.model.expect import Expect
from serifu.model.verdicts import Judgement

T = TypeVar("T")
Change = Callable[[str], str]
Conditions = Callable[[Any, Change], Any]

# Names and fingerprints that serifu makes or looks up, by the struct that holds them.
_OWN_NAMES = {
    "Attempt": ("input_hash", "grading_hash"),
    "End": ("finished",),
    "Header": ("started", "serifu", "dictionary", "git_commit"),
    "Judgement": ("key",),
    "Network": ("api_key_env",),
    "PlannedCase": ("input_hash", "grading_hash"),
    "Python": ("function",),
    "Reply": ("finish_reason",),
    "Review": ("conversation",),
    "SuiteInfo": ("content_hash",),
    "Tool": ("function",),
    "Verdict": ("check", "label", "rule", "conversation"),
}


def rewritten(value: T, change: Change, *, conditions: Conditions | None = None) -> T:
    """The value with each text changed, or the very same object if none changes.

    Where the result must still work as a suite, `conditions` rewrites each block, since its checks know their options.
    """
    return value if type(value) is int else _rewritten(value, change, conditions)


def _rewritten(value: T, change: Change, conditions: Conditions | None) -> T:
    result: Any = value
    if isinstance(value, str):
        result = change(value)
    elif isinstance(value, Message):
        result = value.changed(change)
    elif conditions and isinstance(value, Expect | Character):
        result = conditions(value, change)
    elif isinstance(value, Struct):
        result = _rewritten_struct(value, change, conditions)
    elif isinstance(value, tuple | list):
        result = type(value)([_rewritten(item, change, conditions) for item in value])
    elif isinstance(value, dict):
        result = _rewritten_mapping(value, change, conditions)
    elif type(value) is int:
        # Only free-form data gets here, where a number may be a card's.
        changed = change(str(value))
        result = value if changed == str(value) else changed
    return value if result == value else result


def _rewritten_struct(struct: Struct, change: Change, conditions: Conditions | None) -> Struct:
    changes = {}
    for name in _text_fields(type(struct)):
        before = getattr(struct, name)
        if before:
            changes[name] = _rewritten(before, change, conditions)
    if isinstance(struct, Judgement):
        # A quotation may hold any part of a value. The verdict's spans still mark what decided.
        return replace(struct, **changes | {"quote": "", "claims": ()})
    return replace(struct, **changes)


def _rewritten_mapping(mapping: dict[Any, Any], change: Change, conditions: Conditions | None) -> dict[Any, Any]:
    result: dict[Any, Any] = {}
    keys = DistinctNames(mapping)
    for key, item in mapping.items():
        new_key = keys.of(key, change(key)) if isinstance(key, str) else key
        result[new_key] = _rewritten(item, change, conditions)
    return result


class DistinctNames:
    """Keeps names apart that a change would make equal: the second gets ~2, and so on."""

    def __init__(self, originals: Container[str] = ()) -> None:
        self._originals = originals
        self._given: dict[str, str] = {}
        self._uses: dict[str, int] = {}

    def of(self, original: str, changed: str) -> str:
        if changed == original:
            return original
        while original not in self._given:
            number = self._uses[changed] = self._uses.get(changed, 0) + 1
            candidate = changed if number == 1 else f"{changed}~{number}"
            if candidate not in self._originals:
                self._given[original] = candidate
        return self._given[original]


def texts_in(*values: Any) -> list[str]:
    """Every text that `rewritten` would reach, in order."""
    texts: list[str] = []
    _gather(values, texts)
    return texts


def _gather(values: Iterable[Any], texts: list[str]) -> None:
    for value in values:
        if not value:
            continue
        kind: type = type(value)
        if kind is str:
            texts.append(value)
        else:
            _gather(_parts_of(kind)(value), texts)


@cache
def _parts_of(kind: type) -> Callable[[Any], Iterable[Any]]:
    """Worked out once for each type, since a large record has millions of values."""
    if issubclass(kind, tuple | list):
        return iter
    if issubclass(kind, dict):
        return _with_labelled_numbers
    if kind is int or issubclass(kind, str):
        return lambda value: [str(value)]
    if kind is Message:
        return lambda message: message.params.values()
    names = _text_fields(kind) if issubclass(kind, Struct) else ()
    if len(names) > 1:
        return attrgetter(*names)
    return lambda value: [getattr(value, name) for name in names]


def _with_labelled_numbers(mapping: dict[Any, Any]) -> list[Any]:
    """Only its key shows that a number is a phone's or a postal code, so the two are also given as one text."""
    numbers = [(key, item) for key, item in mapping.items() if type(item) in (int, str) and str(item).isdigit()]
    return [*mapping.items(), *(f"{key}: {item}" for key, item in numbers)]


@cache
def _text_fields(struct: type[Struct]) -> tuple[str, ...]:
    own_names = [name for parent in struct.__mro__ for name in _OWN_NAMES.get(parent.__name__, ())]
    return tuple(field.name for field in fields(struct) if field.name not in own_names and _can_hold_text(field.type))


def _can_hold_text(annotation: Any) -> bool:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return False
    if origin is Annotated:
        return _can_hold_text(arguments[0])
    if arguments:
        return any(map(_can_hold_text, arguments))
    return annotation not in (int, float, bool, type(None), Ellipsis)
