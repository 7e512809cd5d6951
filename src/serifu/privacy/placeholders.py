"""Gives each personal value one placeholder, wherever and however it is written."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

import msgspec

from serifu.model.conversation import REMOVED_SECRET
from serifu.privacy.finding import PersonalValue, find_in_views, mask, suspect_views
from serifu.privacy.known import Identity, KnownValues, Occurrence, merged
from serifu.regexes import pattern
from serifu.text.folding import Edit
from serifu.text.passage import Passage

PLACEHOLDER = r"<([A-Z_]+)_([0-9]{1,9})>"
_LONGEST_SHOWN = 40


class Replaced(NamedTuple):
    placeholder: str
    masked: str
    places: int


class Wanted(NamedTuple):
    """What to replace besides the personal data that is found. `own_names` are those of characters, which stay."""

    terms: Collection[str] = ()
    secrets: Collection[str] = ()
    names: bool = False
    own_names: Collection[str] = ()


class Placeholders:
    """It reads every text once before it changes any: a postal code may have its cue word in only one of its places."""

    def __init__(self, texts: Collection[str], wanted: Wanted) -> None:
        self._placeholders: dict[Identity, str] = {}
        self._masked: dict[str, str] = {}
        self._places: Counter[str] = Counter()
        self._last_numbers = _last_numbers(texts)
        self._edits: dict[str, list[Edit]] = {}
        occurrences = _occurrences(texts, wanted)
        for text in filter(occurrences.__contains__, texts):
            self._edits[text] = [(each.start, each.end, self._placeholder(each, text)) for each in occurrences[text]]

    def _placeholder(self, occurrence: Occurrence, text: str) -> str:
        identity = occurrence.identity
        if identity not in self._placeholders:
            self._last_numbers[identity.kind] += 1
            placeholder = f"<{identity.kind.upper()}_{self._last_numbers[identity.kind]}>"
            self._placeholders[identity] = placeholder
            self._masked[placeholder] = mask(text[occurrence.start : occurrence.end][:_LONGEST_SHOWN])
        return self._placeholders[identity]

    def may_change(self, value: object) -> bool:
        """One search of the value as JSON, which is far quicker than visiting each of its texts."""
        return bool(self._edits and self._replaced_pieces.find_matches_as_indexes(msgspec.json.encode(value)))

    @cached_property
    def _replaced_pieces(self) -> Any:
        from ahocorasick_rs import BytesAhoCorasick

        pieces = {text[start:end] for text, edits in self._edits.items() for start, end, _ in edits}
        return BytesAhoCorasick([msgspec.json.encode(piece)[1:-1] for piece in pieces])

    def apply(self, text: str) -> str:
        for _, _, placeholder in self._edits.get(text, ()):
            self._places[placeholder] += 1
        return self.apply_uncounted(text)

    def apply_uncounted(self, text: str) -> str:
        if text not in self._edits:
            return text
        pieces = []
        copied = 0
        for start, end, placeholder in self._edits[text]:
            pieces += [text[copied:start], placeholder]
            copied = end
        return "".join(pieces) + text[copied:]

    def mover(self, text: str) -> "SpanMover":
        return SpanMover(self._edits.get(text, []))

    def replaced(self) -> list[Replaced]:
        return [Replaced(name, self._masked[name], places) for name, places in self._places.items()]


class SpanMover:
    """Says where a span of a text lies once the text is changed. One that cuts a value takes in its placeholder."""

    def __init__(self, edits: list[Edit]) -> None:
        self._starts = [start for start, _, _ in edits]
        self._ends = [end for _, end, _ in edits]
        self._growth = [0, *accumulate(len(new) - (end - start) for start, end, new in edits)]

    def moved(self, span: tuple[int, int]) -> tuple[int, int]:
        start, end = span
        ended = bisect_right(self._ends, start)
        if ended < len(self._starts):
            start = min(start, self._starts[ended])
        begun = bisect_left(self._starts, end)
        if begun:
            end = max(end, self._ends[begun - 1])
        return start + self._growth[ended], end + self._growth[begun]


def _last_numbers(texts: Iterable[str]) -> Counter[str]:
    """A file that was redacted before keeps its placeholders, and new ones must differ from them."""
    last: Counter[str] = Counter()
    for kind, number in pattern(PLACEHOLDER).findall("\n".join(texts)):
        last[kind.lower()] = max(last[kind.lower()], int(number))
    return last


def _occurrences(texts: Collection[str], wanted: Wanted) -> dict[str, list[Occurrence]]:
    known = KnownValues()
    for term in wanted.terms:
        known.add_term(term)
    suspects: dict[str, list[PersonalValue]] = {}
    for text in texts:
        views = suspect_views(Passage(text))
        if views:
            suspects[text] = [found for found in find_in_views(views) if found.value != REMOVED_SECRET]
            for found in suspects[text]:
                known.add(found)
    for secret in wanted.secrets:
        known.add_term(secret, "secret")
    searched = texts if known.may_be_anywhere else suspects
    occurrences = {text: known.find(text, suspects.get(text, [])) for text in searched}
    if wanted.names:
        from serifu.privacy.name_places import places_of_names

        for text, places in places_of_names(texts, wanted.own_names):
            occurrences[text] = merged(occurrences.get(text, []) + places)
    return {text: places for text, places in occurrences.items() if places}
