"""A case's own conditions, one at a time, and a person's changes to them."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, get_args

import msgspec

from serifu.messages import message
from serifu.model.base import KeyPath
from serifu.model.results import CaseResult
from serifu.model.suite import DRAFT, Case
from serifu.page.workbench import BoundsKey, ConditionField, Editing, SwitchKey, TextKey, Writing, WrittenCondition
from serifu.privacy.finding import MASK
from serifu.problems import refusal, shorten
from serifu.records.hashes import digest
from serifu.reports.masking import Masks
from serifu.suites.read.document import text_of
from serifu.suites.write.as_written import as_written
from serifu.suites.write.editing import YamlEdit
from serifu.text.folding import is_blank

_TEXT_OPTIONS = ("text", "any_of", "criterion")
_BOUNDS = ("min", "max")


class Field(NamedTuple):
    """`path` leads to it from its condition, and is empty where the condition is one text."""

    id: str
    path: KeyPath
    text: str


class Written(NamedTuple):
    """One item of a list of conditions, or a condition that is no list."""

    turn: int | None
    key: str
    position: int
    value: object

    @property
    def id(self) -> str:
        return digest(self.turn, self.key, self.value)[:12]

    def view(self) -> WrittenCondition:
        value = msgspec.to_builtins(self.value)
        text = "" if value is True else _readable(value)
        fields = [ConditionField(each.id, str(each.path[0]) if each.path else "", each.text) for each in self.fields()]
        rest = "" if fields else text
        if fields and isinstance(value, dict):
            rest = _readable({key: item for key, item in value.items() if key not in (*_TEXT_OPTIONS, *_BOUNDS)})
        return WrittenCondition(id=self.id, key=self.key, text=text, fields=fields, rest=rest, turn=self.turn)

    def fields(self) -> Iterator[Field]:
        if self.key not in (*get_args(TextKey), *get_args(BoundsKey)):
            return
        if isinstance(self.value, str):
            yield Field(self.id, (), self.value)
            return
        for option, value in msgspec.to_builtins(self.value).items():
            if option == "any_of":
                yield from (Field(f"{self.id}.{place}", (option, place), text) for place, text in enumerate(value))
            elif option in (*_TEXT_OPTIONS, *_BOUNDS):
                yield Field(f"{self.id}.{option}", (option,), str(value))


def _readable(value: object) -> str:
    if isinstance(value, dict):
        parts = (
            _readable(item) if key in _TEXT_OPTIONS else f"{key}: {_readable(item)}" for key, item in value.items()
        )
        return ", ".join(parts)
    return " / ".join(map(_readable, value)) if isinstance(value, list | tuple) else str(value)


def conditions_of(case: Case) -> Iterator[Written]:
    for turn, block in ((None, case.expect), *enumerate(each.expect for each in case.turns)):
        for key in block.keys():  # noqa: SIM118
            value = getattr(block, key)
            for position, item in enumerate(value if isinstance(value, tuple) else (value,)):
                yield Written(turn, key, position, item)


def value_of(writing: Writing) -> object:
    """As a suite must hold it to mean just what was typed."""
    if writing.key in get_args(SwitchKey):
        return True
    if is_blank(writing.text):
        raise refusal(message("workbench.blank_condition"))
    return as_written({writing.key: [writing.text]})[writing.key][0]


def change_case(edit: YamlEdit, cases: KeyPath, case: Case, given: Editing) -> None:
    """A condition that somebody else has removed meanwhile needs no removing, and one in its place is simply added."""
    written = list(conditions_of(case))
    fields = {(each.turn, each.key, field.id): (each, field) for each in written for field in each.fields()}
    index = _position_of(edit, cases, case)
    edit.narrow(cases, index)
    at = (*cases, index)

    def path_of(turn: int | None, key: str) -> KeyPath:
        return (*at, "expect", key) if turn is None else (*at, "turns", turn, "expect", key)

    for writing in given.writings:
        if writing.turn is not None and writing.turn >= len(case.turns):
            raise refusal(message("workbench.no_such_turn", turn=writing.turn + 1))
        path = path_of(writing.turn, writing.key)
        retyped = fields.get((writing.turn, writing.key, writing.replacing))
        if retyped:
            old, field = retyped
            _retype(edit, _item(edit, path, old.position), field, writing)
        elif writing.key in get_args(SwitchKey) or (writing.key == "reference" and not edit.get(path)):
            edit.put(path, value_of(writing))
        else:
            edit.append(path, value_of(writing))
    for old in reversed(written):
        if old.id in given.removing:
            edit.remove(_item(edit, path_of(old.turn, old.key), old.position))
    if given.accept:
        for position, tag in reversed(list(enumerate(case.tags))):
            if tag.lower() == DRAFT:
                edit.remove(_item(edit, (*at, "tags"), position))


def _retype(edit: YamlEdit, condition: KeyPath, field: Field, writing: Writing) -> None:
    """A bound that is no number is written as it is, and the suite's reader then says what is wrong with it."""
    value = value_of(writing)
    if not field.path:
        edit.put(condition, value)
        return
    option, place = field.path[0], field.path[-1]
    path = (*condition, option)
    if isinstance(place, int):
        path = _item(edit, path, place)
    is_number = option in _BOUNDS and re.fullmatch(r"\s*\d{1,9}\s*", writing.text)
    edit.put(path, int(writing.text) if is_number else writing.text)


def add_case(edit: YamlEdit, cases: KeyPath, case: dict[str, Any]) -> None:
    if isinstance(edit.get(cases), list):
        edit.narrow(cases, len(edit.get(cases)) - 1)
    edit.append(cases, case)


def _position_of(edit: YamlEdit, cases: KeyPath, case: Case) -> int:
    for position, item in enumerate(edit.get(cases)):
        if isinstance(item, dict) and text_of(item.get("id")) == case.id:
            return position
    raise refusal(message("workbench.too_intricate"))


def refuse_masked(writings: Sequence[Writing], results: Sequence[CaseResult]) -> None:
    """Words that were taken from a masked text are not what the bot said, and a forbidden one would never be found."""
    if not Masks(results):
        return
    turns = [turn for result in results for attempt in result.attempts for turn in attempt.turns]
    said = [turn.reply.text for turn in turns if turn.reply]
    for writing in writings:
        if MASK in writing.text and not any(writing.text in text for text in said):
            raise refusal(message("workbench.masked", text=shorten(writing.text)))


def _item(edit: YamlEdit, path: KeyPath, position: int) -> KeyPath:
    """A single value may stand for a list of one."""
    return (*path, position) if isinstance(edit.get(path), list) else path
