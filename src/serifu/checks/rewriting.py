"""Changes the users' text in a block of conditions, and nothing that gives the block its meaning."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from serifu.checks.registry import checks_in
from serifu.model.character import Character
from serifu.model.expect import Expect
from serifu.model.lorebook import Lorebook
from serifu.privacy.rewriting import rewritten

AnyBlock = TypeVar("AnyBlock", Expect, Character)


def rewritten_block(block: AnyBlock, change: Callable[[str], str]) -> AnyBlock:
    """A character's name, description and greeting are changed too."""
    kept = {check.key: check.not_users_text for check in checks_in(block)}
    return replace(
        block, **{key: _changed(key, value, kept.get(key, ()), change) for key, value in asdict(block).items()}
    )


def _changed(field: str, value: Any, kept: tuple[str, ...], change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return value if field in kept else change(value)
    if isinstance(value, tuple):
        return tuple(_changed(field, item, kept, change) for item in value)
    if isinstance(value, Struct) and not isinstance(value, Lorebook):
        return replace(value, **{name: _changed(name, inner, kept, change) for name, inner in asdict(value).items()})
    return rewritten(value, change)
