"""Writes docs/reference.md from the command line's parsers and the suite's structs. Run by `make reference`."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from msgspec import inspect

from serifu.checks.registry import check_for
from serifu.cli.parser import COMMANDS, command_parser
from serifu.messages import in_language
from serifu.model.character import RULES, Character
from serifu.model.expect import Expect
from serifu.model.suite import SuiteFile

PAGE = Path(__file__).parent.parent / "docs/reference.md"
OPENING = """\
# Reference of flags and keys

This page lists every command with its flags, and every key of a version 2 suite. It is generated from the code by
`make reference`. [Commands](commands.md) and [Suite format](suites.md) explain how they are used.

`RUN` stands for the [record](records.md) of a run. A key with an empty Default is optional. Where a list of texts is
expected, a single text may stand without the brackets.
"""
# The structs that people know by another name than the class's.
TITLES = {
    "SuiteFile": "Suite",
    "Expect": "Conditions",
    "CountedPhrase": "Required phrase",
    "HistoryMessage": "History line",
    "JsonShape": "JSON condition",
    "PersonalData": "Personal data options",
    "ScriptedAnswer": "Scripted answer",
    "ToolCall": "Recorded tool call",
    "Call": "Forbidden tool call",
    "CountedCall": "Required tool call",
    "EndingShare": "Share of endings",
    "Limits": "Limits for a tag",
    "LoreEntry": "Lorebook entry",
    "UsagePaths": "Usage paths",
}
PLAIN_TYPES = {
    inspect.StrType: "text",
    inspect.IntType: "whole number",
    inspect.FloatType: "number",
    inspect.BoolType: "true or false",
    inspect.AnyType: "anything",
}


def page() -> str:
    with in_language("en"):
        return "\n".join([OPENING, "## Commands\n", *commands(), "## Keys\n", *keys()]).rstrip() + "\n"


def row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:].rstrip(".") + "." if text else ""


def commands() -> Iterator[str]:
    for name, command in COMMANDS.items():
        yield f"### serifu {name}\n\n{sentence(str(command.summary))}\n\n| Argument | Meaning |\n|---|---|"
        actions = command_parser(name)._actions
        for action in sorted(actions, key=lambda action: bool(action.option_strings)):
            yield row(f"`{usage_of(action)}`", sentence(action.help or ""))
        yield ""


def usage_of(action: argparse.Action) -> str:
    value = "|".join(action.choices) if action.choices else str(action.metavar or action.dest.upper())
    if not action.option_strings:
        return value
    flags = ", ".join(action.option_strings)
    return flags if action.nargs == 0 else f"{flags} {value}"


def keys() -> Iterator[str]:
    """One table for each struct, in the order in which a reader of a suite meets them."""
    structs = [inspect.type_info(SuiteFile)]
    for struct in structs:
        yield f"### {title_of(struct)}\n\n{struct.cls.__doc__.splitlines()[0]}\n"
        yield "| Key | Value | Default | Meaning |\n|---|---|---|---|"
        if struct.tag:
            yield row("`type`", f"`{struct.tag}`", "required", "Chooses this kind of target.")
        for field in sorted(struct.fields, key=lambda field: not field.required):
            yield row(f"`{field.name}`", value_of(field.type, structs), default_of(field), meaning_of(struct, field))
        yield ""


def title_of(struct: inspect.StructType) -> str:
    return f"Target {struct.tag}" if struct.tag else TITLES.get(struct.cls.__name__, struct.cls.__name__)


def value_of(kind: inspect.Type, structs: list[inspect.StructType]) -> str:
    """A struct that is named for the first time is added to `structs`."""
    if isinstance(kind, inspect.Metadata):
        return value_of(kind.type, structs)
    if isinstance(kind, inspect.UnionType):
        choices = [value_of(each, structs) for each in kind.types if not isinstance(each, inspect.NoneType)]
        are_targets = all(choice.startswith("[Target") for choice in choices)
        return "a [target](#target-openai) of any type" if are_targets else " or ".join(choices)
    if isinstance(kind, inspect.StructType):
        if all(known.cls is not kind.cls for known in structs):
            structs.append(kind)
        return f"[{title_of(kind)}](#{title_of(kind).lower().replace(' ', '-')})"
    if isinstance(kind, inspect.LiteralType):
        return " or ".join(f"`{value}`" for value in kind.values)
    if isinstance(kind, inspect.VarTupleType | inspect.ListType):
        return f"list of ({value_of(kind.item_type, structs)})"
    if isinstance(kind, inspect.DictType):
        return f"mapping to {value_of(kind.value_type, structs)}"
    return PLAIN_TYPES[type(kind)]


def default_of(field: inspect.Field) -> str:
    if field.required:
        return "required"
    is_plain = isinstance(field.default, str | int | float) and field.default != ""
    return f"`{json.dumps(field.default).strip(chr(34))}`" if is_plain else ""


def meaning_of(struct: inspect.StructType, field: inspect.Field) -> str:
    if struct.cls is Expect or (struct.cls is Character and field.name in RULES):
        return f"Holds when {check_for(field.name).summary}.".replace("](#", "](checks.md#")
    return description_of(field.type)


def description_of(kind: inspect.Type) -> str:
    if isinstance(kind, inspect.UnionType):
        return next(filter(None, map(description_of, kind.types)), "")
    if isinstance(kind, inspect.Metadata):
        return str((kind.extra_json_schema or {}).get("description", "")) or description_of(kind.type)
    return ""


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
