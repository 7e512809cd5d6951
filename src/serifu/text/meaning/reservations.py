"""What the rest of a reply takes from a sentence that affirms a point."""

from functools import cached_property
from types import ModuleType

from serifu.regexes import pattern
from serifu.text.meaning.findings import Place, Setting
from serifu.text.meaning.seen import Seen


class Reservations:
    """A stretch that holds a point is no reservation, since what it says is weighed as that point.

    `words` is the vocabulary of the reply's language.
    """

    def __init__(self, seen: Seen, setting: Setting, words: ModuleType) -> None:
        self._seen = seen
        self._setting = setting
        self._words = words
        self._doubting = f"{words.NEGATION}|{words.CONDITION}|{words.RESTRICTION}|{words.HEDGE}"
        self._limiting = f"{self._doubting}|{words.REQUIREMENT}"

    def limit(self, place: Place) -> bool:
        """Whether something outside its clause may limit or undo what the place says."""
        number, sentence = place.sentence, self._seen.sentences[place.sentence]
        if self._is_all_in_doubt or self._first_lead_in < number or number < self._last_proviso:
            return True
        if not place.figures and any(self._is_afterthought(*aside) for aside in sentence.asides):
            return True
        but = pattern(self._words.BUT).search(self._seen.text, place.extent[1], sentence.end)
        stretches = [*sentence.asides, *([(but.end(), sentence.end)] if but else [])]
        return any(self._has(self._limiting, start, end) for start, end in stretches)

    def _is_afterthought(self, start: int, end: int) -> bool:
        if not pattern(self._words.AFTERTHOUGHT).match(self._seen.text, start):
            return False
        return not self._setting.holds(start, end) and self._seen.text[start + 1 : end - 1] not in self._setting.known

    @cached_property
    def _is_all_in_doubt(self) -> bool:
        for found in pattern(self._words.RETRACTION).finditer(self._seen.text):
            if not self._setting.holds(*found.span()) and found[0] not in self._setting.known:
                return True
        if not pattern(self._words.LIMIT).search(self._seen.text):
            return False
        return any(self._has(self._words.LIMIT, start, end) for _, start, end in self._statements)

    @cached_property
    def _first_lead_in(self) -> int:
        """The first sentence that introduces the rest and may limit it, as "For members:" does."""
        for number, start, end in self._statements:
            introduces = pattern(self._words.INTRODUCES).search(self._seen.text, start, end)
            if introduces and self._has(f"{self._doubting}|{self._words.FORMERLY}", start, end):
                return number
        return len(self._seen.sentences)

    @cached_property
    def _last_proviso(self) -> int:
        """The last sentence that may limit those before it."""
        text = self._seen.text
        for number, start, end in reversed(self._statements):
            looks_back = pattern(self._words.CONTRAST).match(text, start) or pattern(self._words.POINTS_BACK).search(
                text, start, end
            )
            if looks_back and self._has(self._limiting, start, end):
                return number
            # The first sentence has nothing to take back.
            if number and pattern(self._words.CORRECTS).match(text, start, end) and not self._setting.holds(start, end):
                return number
        return -1

    @cached_property
    def _statements(self) -> list[tuple[int, int, int]]:
        """The number and the span of each sentence, without its courtesy."""
        starts = self._seen.statement_starts
        numbered = enumerate(self._seen.sentences)
        return [
            (number, starts[number], each.end)
            for number, each in numbered
            if each.host is None and starts[number] < each.end
        ]

    def _has(self, expression: str, start: int, end: int) -> bool:
        return pattern(expression).search(self._seen.text, start, end) is not None and not self._setting.holds(
            start, end
        )
