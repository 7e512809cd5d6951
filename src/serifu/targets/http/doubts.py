"""Tells a path that rightly finds nothing from one with a typo, which would let a forbidding condition pass."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from serifu.model.tool_names import last_name_of, letters_of, may_be_same_tool
from serifu.targets.base import Fault
from serifu.targets.http.paths import search

NAME_KEYS = ("name", "tool", "tool_name", "toolName")
ARGUMENT_KEYS = ("arguments", "args", "input", "parameters")

_KEY_OF_A_NAME = re.compile(r"(?i)(?:tool|function|func|fn|action|call)(?:_?call)?(?:_?(?:name|used|called))?|name")
_KEY_OF_AN_OFFER = re.compile("(?i)available|offered|allowed|enabled|suggest|definition|intent")
_KEY_OF_CALLS = re.compile("(?i)call|tool|function|action|step|invo")
_LONGEST_NAME = 200
_LEADING_KEYS = re.compile(r"\w+(?:\.\w+)*(?=\[|\Z)", re.ASCII)
_KEY_OF_A_TEXT = re.compile("(?i)answer|text|content|message|reply|response|utterance")
_READS_AS_WORDS = re.compile(r"[^!-~]")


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
        elif isinstance(value, str) and path.endswith("[]") and _names_one_of(tools, value):
            if is_beside_found or _holds_calls(path):
                yield Sighting(value, None, path, is_beside_found)
        elif isinstance(value, dict):
            arguments_key = next(filter(_is_key_of_arguments, value), None)
            name_key = _key_of_name(value)
            if arguments_key and not name_key:
                name_key = next(
                    (key for key in value if key != arguments_key and _names_one_of(tools, value[key])), None
                )
            if _holds_calls(path) and not path.endswith("[]"):
                named = (key for key in value if _names_one_of(tools, key))
                yield from (Sighting(key, None, f"keys({path})", is_beside_found) for key in named)
            if name_key and _names_one_of(tools, value[name_key]) and not _is_definition(value):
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


def _called(item: object) -> object:
    if not isinstance(item, dict):
        return item
    fields = item["function"] if isinstance(item.get("function"), dict) else item
    return fields.get(_key_of_name(fields))


def _is_definition(holder: dict[str, Any]) -> bool:
    schema = holder.get("parameters") or holder.get("input_schema") or holder.get("inputSchema")
    return isinstance(schema, dict) and schema.get("type") == "object"


def _names_one_of(tools: Collection[str], text: object) -> bool:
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


def missed_tool(path: str, data: object, *, tools: Collection[str], spoken: object) -> str | None:
    """One of the tools, if the data names it although the path found no call.

    `spoken` is the text that the data gave, since a token of a stream may be a tool's name.
    """
    keys = _LEADING_KEYS.match(path)
    if keys and search(keys[0], data) == []:
        return None  # The list is where the path expects it, and is empty.
    for key, value in _values(data):
        if _names_one_of(tools, key):
            return key
        if value != spoken and _names_one_of(tools, value):
            return str(value)
    return None


def missed_text(path: str, data: object, *, calls: Collection[str], known: Collection[str]) -> str | None:
    """Words in the data that are no part of the calls and none of the known texts, although the path found no text."""
    if _leads_to_null(path, data):
        return None
    for key, value in _values(data, without_holders_of=calls):
        if not isinstance(value, str) or not value.strip() or value in calls:
            continue
        if any(value in text for text in known):
            continue
        if _KEY_OF_A_TEXT.fullmatch(key) or _READS_AS_WORDS.search(value):
            return value
    return None


def _leads_to_null(path: str, data: object) -> bool:
    """A path gives null both for a key that is null and for one that is absent, and only the first proves it right."""
    try:
        return search(path, _without_nulls(data)) in ("", [""])
    except Fault:
        return False


def _without_nulls(data: object) -> object:
    if isinstance(data, dict):
        return {key: _without_nulls(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_without_nulls(item) for item in data]
    return "" if data is None else data


def _values(data: object, *, without_holders_of: Collection[str] = ()) -> Iterator[tuple[str, Any]]:
    """Every value with its key, apart from those in an inner object that holds one of the given names."""
    waiting: list[tuple[str, Any]] = [("", data)]
    while waiting:
        key, value = waiting.pop()
        yield key, value
        if isinstance(value, list):
            waiting += [(key, item) for item in value]
        elif isinstance(value, dict):
            is_left_out = value is not data and any(name in value.values() for name in without_holders_of)
            if not is_left_out:
                waiting += value.items()
