"""Names the places that a check found, for its detail."""

from serifu.model.verdicts import Span
from serifu.problems import shorten

_MOST_NAMED = 5


def excerpts(text: str, spans: list[Span]) -> tuple[str, ...]:
    distinct = dict.fromkeys(shorten(text[start:end], 40) for start, end in spans)
    return tuple(distinct)[:_MOST_NAMED]
