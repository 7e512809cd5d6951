"""Whether an English reply says a point of the thing that was asked about, and says nothing else of that thing."""

from collections.abc import Iterable, Sequence

from serifu.text.meaning.english import vocabulary
from serifu.text.meaning.english.clause import Clause
from serifu.text.meaning.english.places import Claim, EnglishText
from serifu.text.meaning.english.terms import Term, stems_in
from serifu.text.meaning.findings import Finding, Place, Setting

_PLAIN = vocabulary.FUNCTION_WORDS | vocabulary.ADVERBS | vocabulary.TOPICS | {"until", "between"}
_LONGEST_VALUE = 2


def objection(reader: EnglishText, claim: Claim, places: Sequence[Place], setting: Setting) -> Finding | None:
    """For a claim that these places affirm. The spans index the folded reply."""
    if is_said_of_another_day(reader, claim, places, setting):
        return Finding("open", "something else", (places[0].extent,))
    is_figure = all(term.figure for term in claim.terms)
    subject = stems_in(setting.question if is_figure else claim.words)
    for number, sentence in enumerate(reader.seen.sentences):
        if not setting.holds(sentence.start, sentence.end) and _gives_a_value(reader.terms(number), subject, setting):
            return Finding("open", "said otherwise", ((sentence.start, sentence.end),))
    return None


def is_said_of_another_day(reader: EnglishText, claim: Claim, places: Sequence[Place], setting: Setting) -> bool:
    """Whether a weekday or a time is that of something which nobody named, as in "open on Monday" for "closed"."""
    is_a_time = all(term.figure and term.figure.kind in ("weekday", "time") for term in claim.terms)
    if not is_a_time or not places or len(setting.question.split()) < 2:
        return False
    known = stems_in(setting.known)
    if "hour" in known and all(term.figure and term.figure.kind == "time" for term in claim.terms):
        known |= stems_in("open close")
    for place in places:
        clause = Clause(reader, claim, place, setting)
        before = _telling(clause.before)
        said = before[-1:] or _telling(clause.after)
        if not said or any(term.stem in known for term in said) or _says_when_it_starts(before, setting.question):
            return False
    return True


def _says_when_it_starts(before: Sequence[Term], question: str) -> bool:
    """To "When is breakfast?", the time at which breakfast starts is the answer."""
    words = question.lower().split()
    if len(before) < 2 or vocabulary.BE.isdisjoint(words):
        return False
    return before[-1].stem in stems_in("start begin") and before[-2].stem in stems_in(words[-1])


def _telling(terms: Iterable[Term]) -> list[Term]:
    return [term for term in terms if not term.figure and term.word not in _PLAIN]


def _gives_a_value(terms: Sequence[Term], subject: frozenset[str], setting: Setting) -> bool:
    """As "Shipping is free" does. A longer sentence more likely gives detail."""
    verb = next((at for at, term in enumerate(terms) if term.word in vocabulary.BE), 0)
    named, value = _telling(terms[:verb]), _telling(terms[verb:])
    if not named or any(term.stem not in subject for term in named) or any(term.figure for term in terms):
        return False
    return len(value) <= _LONGEST_VALUE and any(term.stem not in stems_in(setting.known) for term in value)
