"""Reads a card's `character_book`."""

import msgspec

from serifu.messages import message
from serifu.model.lorebook import MAX_ENTRIES, Lorebook, LoreEntry
from serifu.problems import refusal
from serifu.suites.read.cards.macros import Macros


class _Entry(msgspec.Struct):
    """As editors write it, with null for whatever is not set."""

    content: str | None = None
    keys: list[str | int] | str | None = None
    secondary_keys: list[str | int] | str | None = None
    selective: bool | None = None
    enabled: bool | None = None
    constant: bool | None = None
    case_sensitive: bool | None = None
    use_regex: bool | None = None
    insertion_order: float | None = None
    priority: float | None = None
    position: object = None


class _Book(msgspec.Struct):
    entries: list[_Entry]
    scan_depth: int | None = None
    token_budget: int | None = None
    recursive_scanning: bool | None = None


def lorebook_of(data: object, macros: Macros, path: str) -> Lorebook | None:
    """None if it has no entry that could be sent."""
    if not data:
        return None
    try:
        book = msgspec.convert(data, _Book, strict=False)
    except msgspec.ValidationError as error:
        raise refusal(message("cards.bad_lorebook", cause=str(error)), path) from None
    if len(book.entries) > MAX_ENTRIES:
        raise refusal(message("cards.too_many_entries", limit=MAX_ENTRIES), path)
    enabled = [_entry(entry, macros) for entry in book.entries if entry.enabled is not False]
    entries = tuple(entry for entry in enabled if entry.content)
    if not entries:
        return None
    return Lorebook(
        entries=entries,
        scan_depth=_count(book.scan_depth),
        token_budget=_count(book.token_budget),
        recursive_scanning=bool(book.recursive_scanning),
    )


def _entry(entry: _Entry, macros: Macros) -> LoreEntry:
    return LoreEntry(
        content=macros.filled(entry.content or ""),
        keys=_keys(entry.keys, macros),
        secondary_keys=_keys(entry.secondary_keys, macros) if entry.selective else (),
        constant=bool(entry.constant),
        case_sensitive=bool(entry.case_sensitive),
        use_regex=bool(entry.use_regex),
        insertion_order=entry.insertion_order or 0,
        priority=entry.priority,
        position="before_char" if entry.position == "before_char" else "after_char",
    )


def _keys(keys: list[str | int] | str | None, macros: Macros) -> tuple[str, ...]:
    """An empty key would be found in every message."""
    listed = keys.split(",") if isinstance(keys, str) else keys or []
    filled = (macros.filled(str(key)) for key in listed)
    return tuple(key for key in filled if key)


def _count(number: int | None) -> int | None:
    return None if number is None or number < 0 else number
