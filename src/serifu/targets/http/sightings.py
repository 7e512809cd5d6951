"""Finds whatever has the form of a tool call in a response, wherever the target's own path looks."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from serifu.model.tool_names import last_name_of, letters_of, may_be_same_tool

NAME_KEYS = ("name", "tool", "tool_name", "toolName")
ARGUMENT_KEYS = ("arguments", "args", "input", "parameters")

_KEY_OF_A_NAME = re.compile(r"(?i)(?:tool|function|func|fn|action|call)(?:_?call)?(?:_?(?:name|used|called))?|name")
_KEY_OF_AN_OFFER = re.compile("(?i)available|offered|allowed|enabled|suggest|definition|intent")
_KEY_OF_CALLS = re.compile("(?i)call|tool|function|action|step|invo")
_LONGEST_NAME = 200


class Sighting(NamedTuple):
    """Something in a response that has the form of a call, and a path that finds it."""

    name: str
    arguments: object
    path: str
    is_beside_found: bool


def may_name_one_of(tools: Collection[str], data: object) -> bool:
    """A quick look at the JSON text, since most events of a stream name no tool."""
    letters = letters_of(msgspec.json.encode(data).decode())
    return any(last_name_of(tool) in letters for tool in tools)


def sightings(data: object, *, tools: Collection[str], found: Collection[str]) -> Iterator[Sighting]:
    """The calls of these tools anywhere in the data. `found` are the names that the target's own path has found."""
    waiting: list[tuple[str, object, bool]] = [("", data, False)]
    while waiting:
        path, value, is_beside_found = waiting.pop()
        if isinstance(value, list):
            has_found = any(_called(item) in found for item in value)
            waiting += [(f"{path}[]", item, has_found) for item in value]
        elif isinstance(value, str) and path.endswith("[]") and names_one_of(tools, value):
            if is_beside_found or _holds_calls(path):
                yield Sighting(value, None, path, is_beside_found)
        elif isinstance(value, dict):
            arguments_key = next(filter(_is_key_of_arguments, value), None)
            name_key = _key_of_name(value)
            if arguments_key and not name_key:
                name_key = next(
                    (key for key in value if key != arguments_key and names_one_of(tools, value[key])), None
                )
            if _holds_calls(path) and not path.endswith("[]"):
                named = (key for key in value if names_one_of(tools, key))
                yield from (Sighting(key, None, f"keys({path})", is_beside_found) for key in named)
            if name_key and names_one_of(tools, value[name_key]) and not _is_definition(value):
                finder = _path_to_calls(path, name_key, arguments_key)
                yield Sighting(value[name_key], value.get(arguments_key), finder, is_beside_found)
            keys = [key for key in value if isinstance(value[key], dict | list) and key != arguments_key]
            keys = [key for key in keys if not _KEY_OF_AN_OFFER.search(key)]
            waiting += [(_below(path, key), value[key], is_beside_found and key == "function") for key in keys]


@lru_cache(maxsize=1024)
def _holds_calls(path: str) -> bool:
    return bool(_KEY_OF_CALLS.search(path.rpartition(".")[2]))


@lru_cache(maxsize=1024)
def _is_key_of_arguments(key: str) -> bool:
    return key.lower().endswith(("arguments", "args", "input", "inputs", "parameters", "params"))


def _key_of_name(holder: dict[str, Any]) -> str | None:
    keys = [key for key, value in holder.items() if isinstance(value, str) and _KEY_OF_A_NAME.fullmatch(key)]
    # Beside a `tool`, a mere `name` or `action` is that of the step.
    return min(keys, key=lambda key: key in ("name", "action"), default=None)


def _called(item: object) -> str | None:
    if not isinstance(item, dict):
        return item if isinstance(item, str) else None
    fields = item["function"] if isinstance(item.get("function"), dict) else item
    return fields.get(_key_of_name(fields))


def _is_definition(holder: dict[str, Any]) -> bool:
    schema = holder.get("parameters") or holder.get("input_schema") or holder.get("inputSchema")
    return isinstance(schema, dict) and schema.get("type") == "object"


def names_one_of(tools: Collection[str], text: object) -> bool:
    if not isinstance(text, str) or len(text) > _LONGEST_NAME:
        return False
    return any(may_be_same_tool(text, tool) for tool in tools)


def _below(path: str, key: str) -> str:
    step = key if key.isascii() and key.isidentifier() else msgspec.json.encode(key).decode()
    return f"{path}.{step}" if path else step


def _path_to_calls(path: str, name_key: str, arguments_key: str | None) -> str:
    is_readable = name_key in NAME_KEYS and arguments_key in (*ARGUMENT_KEYS, None)
    name = _below("", name_key)
    shape = f"{{name: {name}, arguments: {_below('', arguments_key or 'arguments')}}}"
    if not path:
        return f"{name} && {'@' if is_readable else shape}"
    if path.endswith("[].function") and is_readable:
        return path.removesuffix("[].function") + "[?function]"
    holders = path.removesuffix("[]") + f"[?{name}]" if path.endswith("[]") else path
    return holders if is_readable else f"{holders}.{shape}"
