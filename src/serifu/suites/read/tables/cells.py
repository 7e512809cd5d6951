"""What the text of a cell stands for, by its column."""

from typing import Any

from serifu.checks.columns import Column
from serifu.regexes import pattern
from serifu.suites.read.document import Bare
from serifu.suites.read.switches import as_switch
from serifu.suites.read.yaml_text import typed
from serifu.text.folding import nfkc

_WITH_THOUSANDS = r"[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?"


def lines_of(cell: str) -> list[str]:
    return list(filter(None, map(str.strip, cell.splitlines())))


def value_of(column: Column, cells: list[str]) -> Any:
    """What a row's cells under one key say, as plain data. None if they say nothing."""
    if column.cell == "lines":
        items = lines_of("\n".join(cells))
        if column.key == "tags":
            items = lines_of(pattern("[,、，]").sub("\n", "\n".join(items)))
        return items or None
    filled = list(filter(str.strip, cells))
    if len(filled) != 1:
        return filled or None
    if column.key in ("input", "reply"):
        return filled[0]
    return _single_value(column, filled[0].strip())


def _single_value(column: Column, text: str) -> Any:
    if column.cell == "number":
        return _number(text)
    if column.cell == "word":
        return nfkc(text).lower()
    if column.cell != "switch" and column.key != "skip":
        return text
    switch = as_switch(text)
    if switch is False:  # An unticked box in the skip column is no reason to skip.
        return None
    return Bare(text, True) if switch and column.cell == "switch" else text


def _number(text: str) -> Bare | str:
    plain = nfkc(text).lower()
    if pattern(_WITH_THOUSANDS).fullmatch(plain):
        plain = plain.replace(",", "")
    return typed(plain) or text
