"""Cuts a document into parts that a model can read closely."""

from collections.abc import Iterator

LONGEST_PART = 4000
_BEST_CUTS = ("\n#", "\n\n", "\n", "。", ". ", " ")


def parts_of(text: str) -> Iterator[str]:
    start = 0
    while len(text) - start > LONGEST_PART:
        end = _cut_in(text, start + LONGEST_PART // 2, start + LONGEST_PART)
        yield text[start:end]
        start = end
    yield text[start:]


def _cut_in(text: str, earliest: int, latest: int) -> int:
    for mark in _BEST_CUTS:
        found = text.rfind(mark, earliest, latest)
        if found >= 0:
            return found + 1
    return latest
