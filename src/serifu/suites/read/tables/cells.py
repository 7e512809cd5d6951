"""What the text of a cell stands for, by its column."""

from collections.abc import Iterator
from typing import Any

from serifu.regexes import pattern
from serifu.suites.read.document import Bare
from serifu.suites.read.switches import as_switch
from serifu.suites.read.tables.columns import LIST_KEYS
from serifu.suites.read.yaml_text import typed
from serifu.text.folding import nfkc

_NUMBERS = ("repeat", "min_pass_rate", "length.min", "length.max", "max_seconds")
_SWITCHES = ("json", "no_personal_data", "must_not_repeat")


def lines_of(cell: str) -> Iterator[str]:
    return filter(None, map(str.strip, cell.splitlines()))


def value_of(key: str, cells: list[str], indexes: list[int]) -> Any:
    if key in LIST_KEYS:
        items = [line for index in indexes for line in lines_of(cells[index])]
        if key == "tags":
            items = [tag.strip() for line in items for tag in pattern("[,、，]").split(line) if tag.strip()]
        return items or None
    filled = [cells[index] for index in indexes if cells[index].strip()]
    if len(filled) != 1:
        return filled or None
    if key in ("input", "reply"):
        return filled[0]
    text = filled[0].strip()
    plain = nfkc(text).lower()
    if key in _NUMBERS:
        return typed(plain) or text
    if key in (*_SWITCHES, "skip") and (switch := as_switch(text)) is not None:
        # An unticked box in the skip column is no reason to skip.
        return (text if key == "skip" else Bare(text, True)) if switch else None
    return plain if key in ("match", "language", "length.unit") else text
