"""Pairs quotation marks and brackets."""

import re
from bisect import bisect_right

from serifu.regexes import pattern

QUOTES = {"「": "」", "『": "』", '"': '"', "'": "'", "〝": "〟", "《": "》", "〈": "〉", "`": "`"}


def paired(text: str, marks: dict[str, str]) -> list[tuple[int, int]]:
    """The span of each pair, marks included, ordered by start. A mark with no partner is ignored."""
    spans: list[tuple[int, int]] = []
    waiting: dict[str, list[int]] = {closer: [] for closer in marks.values()}
    every_mark = re.escape("".join([*marks, *marks.values()]))
    for found in pattern(f"[{every_mark}\n]").finditer(text):
        mark, at = found[0], found.start()
        if mark == "\n":
            # A straight quote can't show which way it faces, so a stray one spoils only its own line.
            for opener, closer in marks.items():
                if opener == closer:
                    waiting[closer].clear()
        elif waiting.get(mark) and not (mark == "'" and _is_latin(text[at + 1 : at + 2])):
            spans.append((waiting[mark].pop(), at + 1))
        elif mark in marks and not (mark == "'" and _is_latin(text[at - 1 : at])):
            waiting[marks[mark]].append(at)
    return sorted(spans)


def _is_latin(letter: str) -> bool:
    return letter.isascii() and letter.isalnum()


class Quotations:
    """The quotations of one text."""

    def __init__(self, text: str) -> None:
        self.spans = paired(text, QUOTES)

    def around(self, start: int, end: int) -> list[tuple[int, int]]:
        """The quotations that hold this span, innermost first."""
        last = bisect_right(self.spans, (start, 0))
        # Looking a bounded way back keeps a reply of many quotations linear.
        return [span for span in reversed(self.spans[max(0, last - 30) : last]) if span[1] > end]
