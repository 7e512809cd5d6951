"""Finds a judge's quote in a reply. Models add marks to a quote and shorten it, but must not change its words."""

from serifu.model.results import Span
from serifu.regexes import pattern
from serifu.text.folding import fold
from serifu.text.passage import Passage

_OMISSION = r"\.{2,}|・{2,}|\(中略\)"
# A point or a sign belongs to its number: 3.5 is no quote from 35.
_LETTER = r"[^\W_]|(?<=\d)[.:/](?=\d)|-(?=\d)"


def find_quote(quote: str, reply: str) -> Span | None:
    passage = Passage(reply)
    whole = passage.find(quote.strip(), "exact") or passage.find(quote.strip(), "normalized")
    if whole:
        return whole[0].start, whole[0].end
    view = passage.folded
    kept = list(pattern(_LETTER).finditer(view.text))
    letters = "".join(found[0] for found in kept)
    pieces = ["".join(pattern(_LETTER).findall(piece)) for piece in pattern(_OMISSION).split(fold(quote))]
    first, end = None, 0
    for piece in filter(None, pieces):
        start = letters.find(piece, end)
        if start < 0:
            return None
        first = start if first is None else first
        end = start + len(piece)
    if first is None:
        return None
    return view.original_span(kept[first].start(), kept[end - 1].end())
