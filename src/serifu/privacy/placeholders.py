"""Gives each personal value one placeholder, wherever and however it is written."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from serifu.model.conversation import REMOVED_SECRET
from serifu.privacy.finding import find_personal_data, mask
from serifu.regexes import pattern
from serifu.text.folding import fold
from serifu.text.passage import Hit, Passage, without_overlap


class Replaced(NamedTuple):
    placeholder: str
    masked: str
    places: int


class Placeholders:
    """First `learn` every text, then `apply`: a postal code may have its cue word in only one of its places."""

    def __init__(self, terms: Iterable[str]) -> None:
        self._names: dict[tuple[str, str], str] = {}
        self._last: Counter[str] = Counter()
        self._spellings: dict[str, tuple[str, str]] = {
            fold(term).strip(): ("term", fold(term).strip()) for term in terms
        }
        self._spellings.pop("", None)
        self._masked: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def learn(self, text: str) -> str:
        for start, end, kind, value in find_personal_data(text):
            if value != REMOVED_SECRET:
                written = text[start:end]
                # As it stands, and as a regular expression would hold it.
                for spelling in (written, re.escape(written), written.replace(".", "\\.")):
                    self._spellings.setdefault(fold(spelling), (kind, value))
        # A file that was redacted before keeps its placeholders, and new ones must differ from them.
        for name, number in pattern(r"<([A-Z_]+)_([0-9]{1,9})>").findall(text):
            self._last[name.lower()] = max(self._last[name.lower()], int(number))
        return text

    @cached_property
    def _search(self) -> tuple[Any, list[str]]:
        from ahocorasick_rs import AhoCorasick

        return AhoCorasick(list(self._spellings)), list(self._spellings)

    def edits(self, text: str) -> list[Hit]:
        """What `apply` would replace, each with its placeholder as the rule."""
        if not self._spellings:
            return []
        view, (search, spellings) = Passage(text).literal("normalized"), self._search
        found = [Hit(start, end, fold(text[start:end])) for start, end, _, _ in find_personal_data(text)]
        for index, start, end in search.find_matches_as_indexes(view.text, overlapping=True):
            if not (_joined(view.text, start) or _joined(view.text, end)):
                found.append(Hit(*view.original_span(start, end), spellings[index]))
        known = without_overlap(hit for hit in found if hit.rule in self._spellings)
        return [hit._replace(rule=self._name(hit.rule, text[hit.start : hit.end])) for hit in known]

    def _name(self, spelling: str, written: str) -> str:
        kind, _ = identity = self._spellings[spelling]
        if identity not in self._names:
            self._last[kind] += 1
            self._names[identity] = f"<{kind.upper()}_{self._last[kind]}>"
            self._masked[self._names[identity]] = mask(written[:40])
        return self._names[identity]

    def apply(self, text: str) -> str:
        pieces, position = [], 0
        for start, end, placeholder in self.edits(text):
            pieces += [text[position:start], placeholder]
            position = end
            self._counts[placeholder] += 1
        return "".join([*pieces, text[position:]])

    def moved(self, text: str, span: tuple[int, int]) -> tuple[int, int]:
        """Where a span of the text lies once `apply` has changed it."""
        new_start, new_end = span
        for start, end, placeholder in self.edits(text):
            growth = len(placeholder) - (end - start)
            new_start += growth if end <= span[0] else min(0, start - span[0])
            new_end += growth if end <= span[1] else growth + end - span[1] if start < span[1] else 0
        return new_start, new_end

    def replaced(self) -> list[Replaced]:
        return [Replaced(name, self._masked[name], count) for name, count in self._counts.items()]


def _joined(text: str, at: int) -> bool:
    """Whether a Latin word or a number goes on across this place: Ann is not in Annual."""
    pair = text[max(at - 1, 0) : at + 1]
    return at > 0 and len(pair) == 2 and pair.isascii() and (pair.isalpha() or pair.isdigit())
