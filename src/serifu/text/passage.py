"""One text under test. Each way of reading it is worked out once, however many checks ask."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from serifu.model.base import Match
from serifu.regexes import pattern
from serifu.text.citations import UNCITED, asks_for_citations, without_citations
from serifu.text.figures.cues import has_cue
from serifu.text.figures.number_edges import cuts_number, drops_sign, has_number_at_edge, may_have_minus
from serifu.text.folding import FOLDING, NFC, NFKC, Step, View, fold, fold_keeping_lines, has_letters, nfc
from serifu.text.japanese.kana import has_japanese
from serifu.text.matching.hits import Found, apart_from, positions
from serifu.text.matching.hits import Hit as Hit
from serifu.text.matching.hits import without_overlap as without_overlap
from serifu.text.reading import RUN_ON, may_read_differently, other_readings

if TYPE_CHECKING:
    from serifu.text.figures.phrases import FigureIndex
    from serifu.text.japanese.dictionary import Words
    from serifu.text.matching.english_words import EnglishIndex
    from serifu.text.matching.japanese_words import JapaneseIndex
    from serifu.text.mentions.finding import Mentions

fold_phrase = lru_cache(maxsize=50_000)(fold)
_is_japanese = lru_cache(maxsize=50_000)(has_japanese)
_STRIKING = r"(?i)~~|</?(?:s|del|strike)\b"


class Reading(NamedTuple):
    """One of `other_readings`, ready to be searched. It `runs_on` if it skips ruby and line breaks."""

    view: View
    passage: "Passage"
    runs_on: bool

    def in_original(self, hits: Iterable[Hit]) -> list[Hit]:
        return [Hit(*self.view.original_span(hit.start, hit.end), hit.rule) for hit in hits]


class Passage:
    """`text` is as it was written. `uncited` is without its citation marks, and every folded view starts from it.

    `without` drops something more from those views, as a character's rules drop tags.
    """

    def __init__(self, text: str, *, keeps_citations: bool = False, without: Step | None = None) -> None:
        self.text = text
        self.uncited = text if keeps_citations else without_citations(text)
        self._cites = self.uncited != text
        self._folding: tuple[Step, ...] = (UNCITED, *FOLDING) if self._cites else FOLDING
        if without:
            self.uncited = without.apply(self.uncited)
            self._folding = (*self._folding[: -len(FOLDING)], without, *FOLDING)
        self._literal: dict[str, View] = {}
        self._readings: list[Reading] | None = None
        self._words_found: dict[str, Sequence[Found]] = {}

    @property
    def readings(self) -> list[Reading]:
        """How a person sees the text, where that is not as it was written."""
        if self._readings is None:
            self._readings = [
                Reading(view, Passage(view.text, keeps_citations=True), runs_on=view.steps[-1] is RUN_ON[-1])
                for view in other_readings(self.text, drops_citations=self._cites)
            ]
        return self._readings

    def searched_for(self, phrase: str) -> "Passage":
        """This passage, which keeps its citation marks for a phrase that is about them."""
        return self._with_citations if self._cites and asks_for_citations(phrase) else self

    @cached_property
    def _with_citations(self) -> "Passage":
        return Passage(self.text, keeps_citations=True)

    def literal(self, mode: Match) -> View:
        """The text as a substring search in this mode sees it."""
        if mode != "exact":
            mode = "normalized"
        view = self._literal.get(mode)
        if view is None:
            if mode == "exact":
                view = View(self.text, (NFC,), nfc(self.text))
            else:
                view = View(self.text, self._folding, fold(self.uncited))
            self._literal[mode] = view
        return view

    @cached_property
    def compatible(self) -> View:
        return View(self.text, (NFKC,))

    @cached_property
    def folded(self) -> View:
        """Folded, but with its line breaks."""
        return View(self.text, self._folding, fold_keeping_lines(self.uncited))

    @cached_property
    def japanese_words(self) -> "Words":
        from serifu.text.japanese.dictionary import words_of

        return words_of(self.folded.text)

    @cached_property
    def _japanese(self) -> "JapaneseIndex":
        from serifu.text.matching.japanese_words import JapaneseIndex

        return JapaneseIndex(self.folded.text.replace("\n", " "), self.japanese_words)

    @cached_property
    def _english(self) -> "EnglishIndex":
        from serifu.text.matching.english_words import EnglishIndex

        return EnglishIndex(self.folded.text)

    @cached_property
    def _figures(self) -> "FigureIndex":
        from serifu.text.figures.phrases import FigureIndex

        return FigureIndex(self.folded.text)

    @cached_property
    def _mentions(self) -> "Mentions":
        from serifu.text.mentions.finding import Mentions

        return Mentions(self.folded.text)

    def is_whole_japanese(self, start: int, end: int) -> bool:
        """Whether a span of the folded text begins and ends with a word."""
        return start in self._japanese.starts and end in self._japanese.ends

    def searched_texts(self, mode: Match) -> list[str]:
        """Every text that a substring search in this mode looks at."""
        texts = [self.literal(mode).text]
        if mode != "exact":
            texts += [reading.passage.literal(mode).text for reading in self.readings]
        return texts

    def contains(self, phrase: str, mode: Match) -> bool:
        if mode in ("exact", "normalized"):
            wanted = nfc(phrase) if mode == "exact" else fold_phrase(phrase)
            return any(wanted in text for text in self.searched_for(phrase).searched_texts(mode))
        return bool(self.find(phrase, mode))

    def find(self, phrase: str, mode: Match) -> list[Hit]:
        """Where the phrase occurs, as written or as a person sees it, in order and without overlap."""
        if mode == "exact" or not self.readings:
            return self._find_as_written(phrase, mode)
        hits = self._in_every_reading(lambda passage: passage._find_as_written(phrase, mode))
        if self.searched_for(phrase) is not self:
            hits = self._with_citations.find(phrase, mode) or hits
        return apart_from(self.mentions(phrase), hits) if mode == "said" else hits

    def find_required(self, phrase: str, mode: Match) -> list[Hit]:
        """As `find`, without the places that do not really give the phrase.

        These are a part of a number, a number without its minus sign, and a phrase that is partly struck out.
        """
        hits = self.find(phrase, mode)
        if not hits or mode == "exact":
            return hits
        if self.readings:
            hits = [hit for hit in hits if not self._is_partly_struck_out(hit, phrase)]
        if not _folded_if_number(phrase):
            return hits
        if mode != "normalized" and not self.readings and not may_have_minus(self.folded.text):
            return hits
        partial = self._partial_numbers(phrase, mode)
        for reading in self.readings:
            if not reading.runs_on:
                partial += reading.in_original(reading.passage._partial_numbers(phrase, mode))
            else:
                # A number on the line above is no part of one that the raw text shows whole.
                joined = reading.in_original(reading.passage._partial_numbers(phrase, mode))
                partial += apart_from(self._find_as_written(phrase, mode), joined)
        return apart_from(without_overlap(partial), hits) if partial else hits

    def find_some_required(self, phrase: str) -> list[Hit]:
        """Places that show that `find_required` gives some under `words`. They are found without reading any figure.

        It may give none although the phrase is there.
        """
        if _folded_if_number(phrase) and (self.readings or may_have_minus(self.folded.text)):
            return []
        if self.readings and pattern(_STRIKING).search(self.text):
            return []
        wanted = fold_phrase(phrase).strip()
        found = self._japanese.find_letters(wanted) if _is_japanese(wanted) else self._same_words(wanted)
        return [Hit(*self.folded.original_span(start, end), f"words: {rule}") for start, end, rule in found]

    def mentions(self, phrase: str) -> list[Hit]:
        """Where the phrase stands as whole words but is not said, with the kind of mention as the rule.

        The first reading that has the words at a place decides, since it has the most marks to go by.
        """
        places = self._in_every_reading(lambda passage: passage._words_with_mentions(phrase))
        return [hit for hit in places if hit.rule]

    def _in_every_reading(self, search: Callable[["Passage"], list[Hit]]) -> list[Hit]:
        hits = search(self)
        for reading in self.readings:
            hits = sorted(hits + apart_from(hits, reading.in_original(search(reading.passage))))
        return hits

    def _find_as_written(self, phrase: str, mode: Match) -> list[Hit]:
        if mode in ("exact", "normalized"):
            view = self.literal(mode)
            wanted = nfc(phrase) if mode == "exact" else fold_phrase(phrase)
            if wanted not in view.text:
                return []
            return [Hit(*view.original_span(at, at + len(wanted)), mode) for at in positions(wanted, view.text)]
        hits = []
        for start, end, rule in self._whole_words(phrase):
            if mode == "words" or not self._mentions.kind(start, end):
                hits.append(Hit(*self.folded.original_span(start, end), f"{mode}: {rule}"))
        return hits

    def _words_with_mentions(self, phrase: str) -> list[Hit]:
        """The rule is empty where the phrase is said."""
        return [
            Hit(*self.folded.original_span(start, end), self._mentions.kind(start, end))
            for start, end, _ in self._whole_words(phrase)
        ]

    def _partial_numbers(self, phrase: str, mode: Match) -> list[Hit]:
        view = self.literal("normalized")
        if mode == "normalized":
            wanted = fold_phrase(phrase)
            spans = [(at, at + len(wanted)) for at in positions(wanted, view.text)]
            spans = [span for span in spans if cuts_number(view.text, *span)]
        else:
            # Whole words are whole numbers already, but a sign is a word of its own.
            spans = [(start, end) for start, end, _ in self._whole_words(phrase) if drops_sign(view.text, start)]
        return [Hit(*view.original_span(*span), mode) for span in spans]

    def _is_partly_struck_out(self, hit: Hit, phrase: str) -> bool:
        striking = pattern(_STRIKING)
        return bool(striking.search(self.text, hit.start, hit.end)) and not striking.search(fold_phrase(phrase))

    def _whole_words(self, phrase: str) -> Sequence[Found]:
        hits = self._words_found.get(phrase)
        if hits is not None:
            return hits
        wanted = fold_phrase(phrase).strip()
        hits = self._same_words(wanted)
        if holds_figure(wanted):
            respelled = without_overlap(self._figures.find(wanted, self._same_words))
            hits = sorted(hits + apart_from(hits, respelled))
        self._words_found[phrase] = hits
        return hits

    def _same_words(self, wanted: str) -> list[Found]:
        if _is_japanese(wanted):
            found = self._japanese.find(wanted)
        elif not has_letters(wanted):
            found = [(at, at + len(wanted), "same letters") for at in positions(wanted, self.literal("words").text)]
        else:
            found = list(self._english.find(wanted))
            if wanted[0].isdigit() and pattern("[〇一二三四五六七八九十百千万億]").search(self.folded.text):
                # Only the dictionary knows that 千 is 1000, and that the 3 of 3万 is no 3.
                inner = self._japanese.starts, self._japanese.ends
                found = [hit for hit in found if hit[0] in inner[0] and hit[1] in inner[1]]
                found += self._japanese.find(wanted)
        return without_overlap(found)


def substring_search_decides(reply: str, folded: str, required: Iterable[str], forbidden: Sequence[str]) -> bool:
    """Whether a pass under `normalized` stands, when it rests on a substring search of `folded`, the folded reply."""
    numbers = tuple(filter(None, map(_folded_if_number, required)))
    for wanted in numbers:
        at = folded.find(wanted)
        if at >= 0 and cuts_number(folded, at, at + len(wanted)):
            return False
    if not may_read_differently(reply):
        return True
    if without_citations(reply) != reply:
        return False
    for view in other_readings(reply):
        if pattern(_STRIKING).search(reply):
            return False
        text = fold(view.text)
        for phrase in forbidden:
            if fold_phrase(phrase) in text:
                return False
        for wanted in numbers:
            if any(cuts_number(text, at, at + len(wanted)) for at in positions(wanted, text)):
                return False
    return True


@lru_cache(maxsize=50_000)
def holds_figure(folded_phrase: str) -> bool:
    if not has_cue(folded_phrase):
        return False
    from serifu.text.figures.finding import figures_in_folded

    return any(figure.certain for figure in figures_in_folded(folded_phrase))


@lru_cache(maxsize=50_000)
def _folded_if_number(phrase: str) -> str:
    wanted = fold_phrase(phrase)
    return wanted if has_number_at_edge(wanted) else ""
