"""Tells a path that rightly finds nothing from one with a typo, which would let a forbidding condition pass."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from serifu.targets.base import Fault
from serifu.targets.http.paths import search
from serifu.targets.http.sightings import names_one_of

_LEADING_KEYS = re.compile(r"\w+(?:\.\w+)*(?=\[|\Z)", re.ASCII)
_KEY_OF_A_TEXT = re.compile("(?i)answer|text|content|message|reply|response|utterance")
_KEY_OF_A_TOKEN = re.compile("(?i)delta|token|reasoning.*|thought|thinking")
_READS_AS_WORDS = re.compile(r"[^!-~]")


def missed_tool(path: str, data: object, *, tools: Collection[str], spoken: object) -> str | None:
    """One of the tools, if the data names it although the path found no call.

    `spoken` is the text that the data gave, since a token of a reply or of a thought may be a tool's name.
    """
    keys = _LEADING_KEYS.match(path)
    if keys and search(keys[0], data) == []:
        return None  # The list is where the path expects it, and is empty.
    for key, value in _values(data):
        if names_one_of(tools, key):
            return key
        if value != spoken and not _KEY_OF_A_TOKEN.fullmatch(key) and names_one_of(tools, value):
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
