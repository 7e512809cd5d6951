"""Puts the readers together, so that no number of a text is left unread."""

from collections.abc import Iterable

from msgspec.structs import replace

from serifu.regexes import pattern
from serifu.text.figures.bounds import Bound, bound_of
from serifu.text.figures.counts import counts_in
from serifu.text.figures.cues import has_english_cue
from serifu.text.figures.fields import Fields
from serifu.text.figures.finding import figures_in_respelled
from serifu.text.figures.labels import labelled
from serifu.text.figures.ranges import is_link
from serifu.text.figures.respelling import respelled
from serifu.text.figures.terms import MAY_HOLD_TERMS, MAY_HOLD_TERMS_OF_A_COUNT, terms_of
from serifu.text.figures.units import UNITS
from serifu.text.figures.values import BARE, COUNT, Amount, Figure
from serifu.text.figures.weekdays import weekdays_in
from serifu.text.matching.hits import blanked

_NAMED_CURRENCY = r"""currency["']? ?[:=] ?["']?([a-z]{3})\b"""


def claims_in(folded: str, phones: list[Figure]) -> list[Figure]:
    """The figures of a folded text apart from its phone numbers, in order and without overlap."""
    text = _without(respelled(folded), phones)
    in_words = has_english_cue(text)
    with_units = figures_in_respelled(text, in_words=in_words)
    figures = [_as_claim(text, figure) for figure in with_units if not _is_mere_number(text, figure)]
    counts = list(counts_in(text, _without(text, figures), in_words=in_words))
    if any(count.kind == BARE for count in counts):
        counts = _with_labels(text, counts, figures)
    if pattern(MAY_HOLD_TERMS).search(text):
        figures = [_with_terms(text, figure) for figure in figures]
    if counts and pattern(MAY_HOLD_TERMS_OF_A_COUNT).search(text):
        counts = [_with_terms(text, count) for count in counts]
    figures += counts
    figures += weekdays_in(text, figures)
    figures.sort(key=lambda figure: figure.start)
    return _with_bounds(text, figures)


def _without(text: str, figures: Iterable[Figure]) -> str:
    return blanked(text, [(figure.start, figure.end) for figure in figures], "\0")


def _is_mere_number(text: str, figure: Figure) -> bool:
    """Four digits that may be a year may just as well be a count or a price."""
    return not figure.certain and text[figure.start : figure.end].isdigit()


def _as_claim(text: str, figure: Figure) -> Figure:
    """A fraction is too unclear to search for as a phrase, and so is 3度, but a reply that gives one claims it."""
    if figure.certain:
        return figure
    fractions = tuple(value for value in figure.values if value.kind == "fraction")
    if fractions:
        return replace(figure, values=fractions, certain=True)
    if figure.number is not None and text.endswith("度", 0, figure.end):
        is_claim = figure.number > 1 and text[figure.start].isdigit()
        return replace(figure, values=(*figure.values, Amount(COUNT, "回", figure.number)), certain=is_claim)
    return figure


def _with_terms(text: str, figure: Figure) -> Figure:
    terms = terms_of(text, figure.start, figure.end) if figure.kind not in ("date", "time") else ()
    return replace(figure, terms=terms) if terms else figure


def _with_labels(text: str, counts: list[Figure], figures: list[Figure]) -> list[Figure]:
    amounts = [value for figure in figures for value in figure.values]
    amounts += [unit for code in pattern(_NAMED_CURRENCY).findall(text) for unit in UNITS.get(code, ())]
    currencies = {value.unit for value in amounts if isinstance(value, Amount) and value.kind == "money"}
    fields = Fields(text)
    found = []
    for count in counts:
        labels = fields.labels_of(count.start, count.end) if count.kind == BARE else None
        found.append(labelled(count, labels, currencies) if labels else count)
    return found


def _with_bounds(text: str, figures: list[Figure]) -> list[Figure]:
    """The ends of a range are bounds too."""
    bounded = []
    for index, figure in enumerate(figures):
        bound = bound_of(text, figure.start, figure.end)
        if not bound and figure.word_end > figure.end:
            bound = bound_of(text, figure.start, figure.word_end)
        if not bound and index and _are_range(text, figures[index - 1], figure):
            bound = Bound("until", figure.start, figure.end)
        if not bound and index + 1 < len(figures) and _are_range(text, figure, figures[index + 1]):
            bound = Bound("from", figure.start, figure.end)
        bounded.append(replace(figure, bound=bound) if bound else figure)
    return bounded


def _are_range(text: str, first: Figure, last: Figure) -> bool:
    """19時から2名 is none."""
    return is_link(text[first.end : last.start]) and not first.topics().isdisjoint(last.topics())
