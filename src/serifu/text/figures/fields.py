"""Finds what labels a number that stands by itself: its key, the headings of its cell, or a caption."""

from bisect import bisect_left, bisect_right
from functools import cached_property
from typing import NamedTuple

from serifu.regexes import pattern

_KEY = r"""([^\n|{,:="']{1,40})["']? ?[:=] ?\[? ?["']?\Z"""
_AFTER_VALUE = r"""(?:[-~][0-9][0-9,.]*+)?(?:以[上下内]|未満|まで|~)?["']? ?(?:[|,}\]\n(。、※*]|\Z| [0-9])"""
_CAPTION = r"""(?:単位|\b(?:units?|currency))["']? ?[:=は] ?["']?([^\n"'()|,、。}\]]{1,20})"""
_IN_TITLE = r"(?m)^[^|\n]*\(([^\n()]{1,30})\)[ :]*$"
_REACH = 48
_OBJECT_REACH = 200
_CAPTION_REACH = 3
_MOST_BEFORE_NUMBER = 3


class _Row(NamedTuple):
    """`edges` are where the line's cells start, and `headings` are the cells of its table's first row."""

    edges: list[int]
    cells: list[str]
    headings: list[str]
    caption: str


class Labels(NamedTuple):
    """`names` are a key, or the headings of the column and the row. `caption` is a unit given apart from them."""

    names: tuple[str, ...]
    caption: str = ""


class Fields:
    """The fields of one folded text, which must be asked about in order."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._rows: dict[int, _Row] = {}
        self._last: tuple[int, Labels] | None = None

    def labels_of(self, start: int, end: int) -> Labels | None:
        """None for a number in running text."""
        if not pattern(_AFTER_VALUE).match(self._text, end):
            return None
        labels = self._of_value(start) or self._of_cell(start)
        if labels:
            self._last = end, labels
        return labels

    def _of_value(self, start: int) -> Labels | None:
        # The next number of a list or a range has the same key.
        if self._last and pattern(", ?|[-~]").fullmatch(self._text, self._last[0], start):
            return self._last[1]
        key = pattern(_KEY).search(self._text, max(0, start - _REACH), start)
        if not key:
            return None
        return Labels((key[1].strip(),), self._unit_in_object(start))

    def _unit_in_object(self, start: int) -> str:
        """As in {"value": 5, "unit": "kg"}."""
        opening = self._text.rfind("{", max(0, start - _OBJECT_REACH), start)
        closing = self._text.find("}", start, start + _OBJECT_REACH)
        return _caption_in(self._text[opening:closing]) if opening >= 0 and closing >= 0 else ""

    def _of_cell(self, start: int) -> Labels | None:
        line = bisect_right(self._line_starts, start) - 1
        if line not in self._rows:
            self._read_table(line)
        row = self._rows[line]
        column = bisect_right(row.edges, start) - 1
        if column < 0 or len(row.cells) < 2 or start - row.edges[column] > _MOST_BEFORE_NUMBER:
            return None
        if self._text[row.edges[column] : start].strip(' "約~'):
            return None
        # Headings are counted from the right, since the corner cell is often left out.
        from_right = len(row.cells) - column
        heading = row.headings[-from_right] if from_right <= len(row.headings) else ""
        if column == 0:
            return Labels((heading,))
        return Labels((heading, row.cells[0]), row.caption)

    @cached_property
    def _lines(self) -> list[str]:
        return self._text.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in pattern("\n").finditer(self._text))]

    def _read_table(self, line: int) -> None:
        """Reads the run of lines round this one that are laid out alike."""
        first = last = line
        while first and first - 1 not in self._rows and self._are_alike(first - 1, line):
            first -= 1
        while last + 1 < len(self._lines) and self._are_alike(last + 1, line):
            last += 1
        # A line of dashes marks the line above it as headings, so that it opens a table of its own.
        rules = [index for index in range(first + 1, last + 1) if pattern("[-|: ]+").fullmatch(self._lines[index])]
        headings: list[str] = []
        caption = ""
        for index in range(first, last + 1):
            edges, cells = self._cells_of(index)
            next_rule = bisect_left(rules, index + 1)
            is_heading = index == first or rules[next_rule : next_rule + 1] == [index + 1]
            if is_heading:
                above = self._lines[max(0, index - _CAPTION_REACH) : index + 1]
                near = [line for line in reversed(above) if "|" not in line or line is self._lines[index]]
                caption = _caption_in("\n".join([*near, *self._lines[last + 1 : last + 2]]))
            self._rows[index] = _Row(edges, cells, [] if is_heading else headings, caption)
            if is_heading:
                headings = cells

    def _are_alike(self, index: int, other: int) -> bool:
        line, model = self._lines[index], self._lines[other]
        if "|" in line or "|" in model:
            return "|" in line and "|" in model
        return line.strip().count(" ") == model.strip().count(" ")

    def _cells_of(self, index: int) -> tuple[list[int], list[str]]:
        line = self._lines[index].rstrip()
        cell = r"(?:^|(?<=\|))(?!^\||\Z)[^|]*+" if "|" in line else "[^ ]+"
        found = list(pattern(cell).finditer(line, len(line) - len(line.lstrip())))
        return [self._line_starts[index] + each.start() for each in found], [each[0].strip(' "') for each in found]


def _caption_in(text: str) -> str:
    found = pattern(_CAPTION).search(text) or pattern(_IN_TITLE).search(text)
    return found[1].strip() if found else ""
