"""Masks values that were found once wherever else they stand. A mask keeps its length, so spans still hold."""

from collections.abc import Collection
from functools import lru_cache
from typing import TypeVar

from serifu.model.conversation import REMOVED_SECRET
from serifu.privacy.finding import find_personal_data, mask_spans
from serifu.privacy.known import KnownValues
from serifu.privacy.rewriting import DistinctNames, rewritten, texts_in

T = TypeVar("T")
# Labels, phrases and prompts come back in case after case.
_REMEMBERED_TEXTS = 2048


class Masker:
    """First `learn` every value, then hide them."""

    def __init__(self) -> None:
        self._known = KnownValues(inside_words=True)
        self._names = DistinctNames()
        self._found_in = lru_cache(_REMEMBERED_TEXTS)(find_personal_data)
        self._without_known = lru_cache(_REMEMBERED_TEXTS)(self._mask_known)
        self._without_any = lru_cache(_REMEMBERED_TEXTS)(self._mask_any)

    def learn(self, text: str, spans: Collection[tuple[int, int]] | None = None) -> None:
        """The values at these spans, or all in the text. An earlier release may have found what this one would not."""
        found = {(each.start, each.end): each for each in self._found_in(text)}
        if spans is None:
            spans = found.keys()
        for start, end in spans:
            if text[start:end] == REMOVED_SECRET:
                continue
            if (start, end) in found:
                self._known.add(found[start, end])
            else:
                self._known.add_term(text[start:end])

    def hidden(self, value: T) -> T:
        """The very same object, if it holds none of the values."""
        texts = texts_in(value)
        if list(map(self._without_known, texts)) == texts:
            return value
        return rewritten(value, self._without_known)

    def thoroughly(self, value: T) -> T:
        """Without the values, and without any other personal data."""
        return rewritten(value, self._without_any)

    def name(self, name: str) -> str:
        return self._names.of(name, self._without_known(name))

    def _mask_known(self, text: str) -> str:
        return mask_spans(text, [(each.start, each.end) for each in self._known.find(text)])

    def _mask_any(self, text: str) -> str:
        found = self._found_in(text)
        spans = [(each.start, each.end) for each in found]
        return mask_spans(text, spans + [(each.start, each.end) for each in self._known.find(text, found)])
