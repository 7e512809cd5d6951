"""Applies a change to every text that a user or a bot wrote, and to nothing that gives data its structure."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from serifu.messages import Message
from serifu.model.results import Judgement

T = TypeVar("T")
_STRUCTURE = frozenset((
    "status", "check", "label", "rule", "verdict", "role", "match", "unit", "kinds", "language", "register", "command",
    "input_hash", "grading_hash", "content_hash", "conversation", "key", "started", "finished", "serifu", "dictionary",
    "git_commit", "finish_reason", "function", "api_key_env", "kind",
))  # fmt: skip


def rewritten(value: T, change: Callable[[str], str], *, free: bool = False) -> T:
    """`free` is set inside free-form data, where a number may be a card number and a key an address."""
    result: Any = value
    if isinstance(value, str):
        result = change(value)
    elif isinstance(value, Message):
        result = value.changed(change)
    elif isinstance(value, Struct):
        names = (name for name in value.__struct_fields__ if name not in _STRUCTURE and getattr(value, name))
        result = replace(value, **{name: _field(name, getattr(value, name), change) for name in names})
        if isinstance(value, Judgement):
            # A quotation may be any part of a value, and the verdict's span still marks it.
            result = replace(result, quote="")
    elif isinstance(value, dict):
        result = {change(key): rewritten(item, change, free=True) for key, item in value.items()}
    elif isinstance(value, list | tuple):
        result = type(value)(rewritten(item, change, free=free) for item in value)
    elif free and type(value) is int and (changed := change(str(value))) != str(value):
        result = changed
    return result  # type: ignore[no-any-return]


def _field(name: str, value: Any, change: Callable[[str], str]) -> object:
    if name == "python":
        # A function's name must still import, but its arguments are the user's text.
        return tuple(check if isinstance(check, str) else rewritten(check, change) for check in value)
    return rewritten(value, change)
