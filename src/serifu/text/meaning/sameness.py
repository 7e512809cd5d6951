"""Whether a reply is its reference, apart from punctuation, the spelling of figures and courtesy."""

import unicodedata
from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.figures.values import Figure
from serifu.text.japanese.kana import KANA, KANJI
from serifu.text.meaning.findings import Span
from serifu.text.meaning.seen import Seen, addresses

_LETTER = rf"[^\W\d_{KANA}{KANJI}]"
# A number keeps its sign and the marks within it. The mark after "no" tells "No, pets are…" from "No pets are…".
_UNIT = (
    r"(?:(?<![\w.])[-.])?\d+(?:[^\w\s、。]{1,3}\d+)*|\b(?:no|not|never)[,.!:;]+(?= \w)"
    rf"|{_LETTER}+(?:['.@]{_LETTER}+)*|\S"
)
_MEANINGFUL_MARKS = "?¿%‰&#@/\\*§′″"


def same_answer(reply: Seen, reference: Seen) -> list[Span]:
    """The parts of the reply that are the reference, as it was written. There are none if it differs."""
    # A link may read like the reference and lead somewhere else.
    if reply.has_struck_text or addresses(reply.written) - addresses(reference.written):
        return []
    # A reference may be nothing but a greeting.
    if _statements(reference):
        given, wanted = _statements(reply), _statements(reference)
    else:
        given, wanted = [(0, len(reply.text))], [(0, len(reference.text))]
    mine, theirs = list(_units(reply, given)), list(_units(reference, wanted))
    if mine and len(mine) == len(theirs) and all(map(_agree, mine, theirs)):
        return [reply.original(span) for span in given]
    return []


def _statements(seen: Seen) -> list[Span]:
    """All of the text but its courtesy. Marks that stand alone are kept, since ○ and × are answers."""
    kept = []
    position = 0
    for sentence, goes_on in zip(seen.sentences, seen.statement_starts, strict=True):
        if sentence.host is None and goes_on > sentence.start:
            kept.append((position, sentence.start))
            position = goes_on
    kept.append((position, len(seen.text)))
    return [(start, end) for start, end in kept if seen.text[start:end].strip()]


def _units(seen: Seen, spans: list[Span]) -> Iterator[str | Figure]:
    for start, end in spans:
        for figure in seen.figures_in(start, end):
            yield from _words(seen.text[start : figure.start])
            yield figure
            start = figure.end
        yield from _words(seen.text[start:end])


def _words(text: str) -> list[str]:
    if text.strip() in ("-", "~"):
        return ["~"]
    return [unit for unit in pattern(_UNIT).findall(text) if not _is_punctuation(unit)]


def _is_punctuation(unit: str) -> bool:
    return len(unit) == 1 and unit not in _MEANINGFUL_MARKS and unicodedata.category(unit).startswith("P")


def _agree(one: str | Figure, other: str | Figure) -> bool:
    if isinstance(one, Figure) and isinstance(other, Figure):
        return one.says(other) and other.says(one)
    return one == other
