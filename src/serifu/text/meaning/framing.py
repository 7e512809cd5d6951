"""What the marks round a point make of it: a question, a quotation or an aside."""

from functools import cached_property
from types import ModuleType

from serifu.regexes import pattern
from serifu.text.figures.contacts import URL
from serifu.text.meaning.findings import Obstacle, Place, Setting
from serifu.text.meaning.seen import Seen, Sentence, addresses
from serifu.text.mentions.finding import Mentions
from serifu.text.quotes import Quotations

_ASKS = r"\?\W*$"
# Between two numbers it gives a size.
_CROSS = r"[❌❎✕✖✗✘🚫⛔🙅]|×(?:(?<![\dm ]×)|(?! ?\d))"
# As against a name or a label.
_A_STATEMENT = r"(?:[すんるいただ][よね]?|[。.!])$|\b(?:is|are|can|will|cannot)\b"
_ABOUT_A_WORD = "mean|word|term|name|意味|言葉|何と|なんと"


class Framing:
    def __init__(self, seen: Seen, setting: Setting, words: ModuleType) -> None:
        self._words = words
        self._seen = seen
        self._setting = setting

    def obstacle(self, place: Place) -> Obstacle:
        sentence = self._seen.sentences[place.sentence]
        host = sentence if sentence.host is None else self._seen.sentences[sentence.host]
        if any(pattern(_ASKS).search(self._seen.text, each.start, each.end) for each in {sentence, host}):
            return "asked"
        if self._is_quoted(place, sentence):
            return "quoted"
        cross = pattern(_CROSS).search(self._seen.text, max(0, host.start - 2), host.end)
        if cross and cross[0] not in self._setting.known:
            return "unclear"
        # A link may read like an address and lead somewhere else.
        if any(figure.kind == URL for figure in place.figures) and addresses(self._seen.written) - addresses(
            self._seen.text
        ):
            return "unclear"
        return "" if host is sentence or self._is_plain(host) else "unclear"

    def _is_quoted(self, place: Place, sentence: Sentence) -> bool:
        text, (start, end) = self._seen.text, place.extent
        quotations = [text[opening + 1 : closing - 1] for opening, closing in self._quotations.around(start, end)]
        if any(pattern(_A_STATEMENT).search(quoted) and not self._is_title(quoted) for quoted in quotations):
            return True
        # In Japanese, an ending that reports is never among the safe ones.
        if self._seen.is_japanese and not quotations:
            return False
        # "It was written by Austen" reports nobody's words.
        if pattern(r"\bwritten\b.{0,30}\bby\b").search(text, sentence.start, start):
            return False
        kind = self._mentions.kind(start, end)
        return bool(kind) and not (kind == "discussed" and pattern(_ABOUT_A_WORD).search(self._setting.question))

    def _is_title(self, quoted: str) -> bool:
        return self._setting.allows_past and quoted.rstrip(".") in self._setting.known

    def _is_plain(self, host: Sentence) -> bool:
        """What an aside says is affirmed only if its sentence has nothing that might take from it."""
        words = self._words
        doubts = [words.NEGATION, words.HEDGE, words.HEARSAY, words.FORMERLY, words.RESTRICTION, words.CONDITION]
        if not self._setting.allows_past:
            doubts.append(words.PAST)
        return not pattern("|".join(doubts)).search(self._seen.text, host.start, host.end)

    @cached_property
    def _quotations(self) -> Quotations:
        return Quotations(self._seen.text)

    @cached_property
    def _mentions(self) -> Mentions:
        return Mentions(self._seen.text)
