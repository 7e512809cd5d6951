"""Finds values that are already known to be personal again, in any spelling and with no cue word beside them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from serifu.privacy.finding import PersonalValue, find_in_views, suspect_views
from serifu.privacy.numbers import dialled_forms
from serifu.privacy.screening import has_sign
from serifu.privacy.views import PLAIN, views_of
from serifu.regexes import pattern
from serifu.text.folding import FOLDING, View, substitution
from serifu.text.passage import Passage

_SEPARATORS = r"[\s.()・·=_*/\\-]+"
_FOLDED = (*PLAIN, *FOLDING)
_SQUEEZED = (substitution(_SEPARATORS, lambda _: ""),)
# No run of this many letters or digits turns up by chance.
_UNMISTAKABLE = 10


class Identity(NamedTuple):
    """One value, whatever its spelling. `kind` is a kind of personal data, or `term` or `name`."""

    kind: str
    value: str


class Occurrence(NamedTuple):
    start: int
    end: int
    identity: Identity


class _Spelling(NamedTuple):
    folded: str
    identity: Identity


class KnownValues:
    """First add every value, then search. With `inside_words`, a long value is also found as a part of a longer one."""

    def __init__(self, *, inside_words: bool = False) -> None:
        self._inside_words = inside_words
        self._identities: set[Identity] = set()
        self._spellings: dict[str, _Spelling] = {}
        self.may_be_anywhere = False
        """Whether some value, such as a name, has none of the signs that `suspect_views` looks for."""

    def __bool__(self) -> bool:
        return bool(self._identities)

    def add(self, found: PersonalValue) -> None:
        identity = Identity(found.kind, found.value)
        others = dialled_forms(found.value) if found.kind == "phone" else [found.value]
        for spelling in (found.seen, *others):
            self._add(spelling, identity)
        self.may_be_anywhere = self.may_be_anywhere or not has_sign(found.seen)

    def add_term(self, term: str, kind: str = "term") -> None:
        self._add(term, Identity(kind, View(term, _FOLDED + _SQUEEZED).text))
        self.may_be_anywhere = bool(self)

    def _add(self, written: str, identity: Identity) -> None:
        folded = View(written, _FOLDED).text.strip()
        squeezed = View(folded, _SQUEEZED).text
        if squeezed:
            self._identities.add(identity)
            self._spellings.setdefault(squeezed, _Spelling(folded, identity))

    def find(self, text: str, found: list[PersonalValue] | None = None) -> list[Occurrence]:
        """In order and without overlap. `found` is the text's personal data, if that has been looked for already."""
        if not self:
            return []
        passage = Passage(text)
        views = views_of(passage) if self.may_be_anywhere else suspect_views(passage)
        if not views:
            return []
        if found is None:
            found = find_in_views([view for view in views if has_sign(view.text)])
        occurrences = [occurrence for view in views for occurrence in self._spelled_in(view)]
        for each in found:
            identity = Identity(each.kind, each.value)
            if identity in self._identities:
                occurrences.append(Occurrence(each.start, each.end, identity))
        return merged(occurrences)

    def find_all(self, text: str) -> list[Occurrence]:
        """Every place at which a value is spelled, also where two overlap."""
        if not self:
            return []
        return [occurrence for view in views_of(Passage(text)) for occurrence in self._spelled_in(view)]

    @cached_property
    def _automaton(self) -> tuple[Any, list[_Spelling]]:
        from ahocorasick_rs import AhoCorasick

        return AhoCorasick([_storable(each) for each in self._spellings]), list(self._spellings.values())

    def _spelled_in(self, view: View) -> Iterator[Occurrence]:
        automaton, spellings = self._automaton
        folded = view.then(_FOLDED)
        squeezed = View(folded.text, _SQUEEZED)
        for index, start, end in automaton.find_matches_as_indexes(_storable(squeezed.text), overlapping=True):
            spelling = spellings[index]
            span = squeezed.original_span(start, end)
            may_be_joined = self._inside_words and end - start >= _UNMISTAKABLE
            if may_be_joined or _stands_as(spelling.folded, folded.text, *span):
                span = _with_edges(spelling.folded, folded.text, *span)
                yield Occurrence(*folded.original_span(*span), spelling.identity)


def _storable(text: str) -> str:
    """The automaton takes no lone surrogate."""
    return text.encode(errors="replace").decode()


def _stands_as(spelling: str, text: str, start: int, end: int) -> bool:
    """Ann is not in Annual, Anna is not "Ann a", and the postal code 12345 is not 123.45."""
    if _is_joined(text, start) or _is_joined(text, end):
        return False
    if end - start >= _UNMISTAKABLE:
        return True
    breaks = pattern(rf"[a-z]{_SEPARATORS}(?=[a-z])|[0-9][./](?=[0-9])")
    return len(breaks.findall(text, start, end)) <= len(breaks.findall(spelling))


def _is_joined(text: str, at: int) -> bool:
    """Whether a Latin word or a number goes on across this place."""
    return at > 0 and pattern("[a-z]{2}|[0-9]{2}").match(text, at - 1) is not None


def _with_edges(spelling: str, text: str, start: int, end: int) -> tuple[int, int]:
    """Takes in the marks that the value itself begins and ends with, as (株)山田 does."""
    pieces = pattern(f"({_SEPARATORS})").split(spelling)
    if not pieces[0] and text.endswith(pieces[1], 0, start):
        start -= len(pieces[1])
    if not pieces[-1] and text.startswith(pieces[-2], end):
        end += len(pieces[-2])
    return start, end


def merged(occurrences: list[Occurrence]) -> list[Occurrence]:
    """The longest wins, and what sticks out behind it is kept too, so that no half of a value is left."""
    kept: list[Occurrence] = []
    for each in sorted(occurrences, key=lambda each: (each.start, -each.end)):
        covered = kept[-1].end if kept else 0
        if each.end > covered:
            kept.append(each._replace(start=max(each.start, covered)))
    return kept
