"""Finds what a judge quotes. Models add marks to a quote and shorten it, but must not change its words."""

import re
from collections.abc import Sequence

from serifu.model.verdicts import Span
from serifu.regexes import pattern
from serifu.text.citations import without_citations
from serifu.text.folding import fold
from serifu.text.passage import Passage

_OMISSION = r"\.{2,}|・{2,}|\(中略\)"
# A point or a sign belongs to its number: 3.5 is no quote from 35.
_LETTER = r"[^\W_]|(?<=\d)[.:/](?=\d)|-(?=\d)"
_LONG_PASSAGE = 20


def find_quote(quote: str, reply: str) -> Span | None:
    passage = Passage(reply)
    whole = passage.find(quote.strip(), "exact") or passage.find(quote.strip(), "normalized")
    if whole:
        return whole[0].start, whole[0].end
    view = passage.folded
    kept = list(pattern(_LETTER).finditer(view.text))
    letters = "".join(found[0] for found in kept)
    first, end = None, 0
    for piece in _pieces(quote):
        start = letters.find(piece, end)
        if start < 0:
            return None
        first = start if first is None else first
        end = start + len(piece)
    if first is None:
        return None
    return view.original_span(kept[first].start(), kept[end - 1].end())


def is_in_sources(support: str, sources: Sequence[str]) -> bool:
    """Its parts may come from several sources, in any order, with or without their citation marks."""
    pieces = _pieces(without_citations(support))
    folded = [fold(without_citations(source)) for source in sources]
    # Without its marks, a row of a table would read as one long number.
    texts = [*map(_letters, folded), *folded]
    return bool(pieces) and all(any(_holds(text, piece) for text in texts) for piece in pieces)


def _holds(text: str, piece: str) -> bool:
    """500円 is no passage of 1500円. A long passage is found by no accident, and may follow a list's number."""
    if len(piece) >= _LONG_PASSAGE:
        return piece in text
    before = r"(?<![\d.])" if piece[0].isdigit() else ""
    after = r"(?![\d.])" if piece[-1].isdigit() else ""
    return re.search(before + re.escape(piece) + after, text) is not None


def _pieces(quote: str) -> list[str]:
    pieces = map(_letters, pattern(_OMISSION).split(fold(quote)))
    return [piece for piece in pieces if piece]


def _letters(text: str) -> str:
    return "".join(pattern(_LETTER).findall(text))
