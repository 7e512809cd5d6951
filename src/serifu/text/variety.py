"""How much the replies of one conversation differ: in their wording, their openings, their ends and their length."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from statistics import fmean

from serifu.regexes import pattern
from serifu.text.folding import editing
from serifu.text.japanese.kana import has_japanese
from serifu.text.measure import length
from serifu.text.passage import Passage
from serifu.text.speech.directions import Span
from serifu.text.speech.speakers import Cast, labels_in, may_be_a_name
from serifu.text.speech.tags import tag_edits

RUN = 8
"""The letters in a run."""
_OPENING_LETTERS = 5
_PHRASE = r"\w+(?:['-]\w+)?(?: \w+(?:['-]\w+)?)?"
# An end is looked for in so many characters, which leaves room for a long stage direction.
_END = 400
_CLOSING_DIRECTIONS = r"(?:(?:[(（][^()（）]*+[)）]|【[^【】]*+】|\[[^\[\]]*+\])[^\w(（【\[]*+)++\Z"
_CLOSING_ACTION = r"(?<=[?？」\"”])\s*+[*＊][^*＊]++[*＊]\s*+\Z"
_QUESTION = r"(?:[?？❓⁉]|(?:[でま]すか|ませんか|[でま]し[たょ]う?か|[だろの]うか|かしら))[\W_]*+\Z"
_WITHOUT_TAGS = editing(lambda text: tag_edits(Cast(), text))


class Wording:
    """One reply, without its tags and the speaker's label that it opens with. Spans index the reply as written."""

    def __init__(self, text: str) -> None:
        has_brackets = "[" in text or "［" in text
        self._passage = Passage(text, without=_WITHOUT_TAGS if has_brackets else None)
        self.length = length(self._passage, "characters")
        self.whole_span = 0, len(text)

    @cached_property
    def _start(self) -> int:
        head = self._passage.folded.text[:100]
        if not pattern("[「『:】]").search(head):
            return 0
        indent = len(head) - len(head.lstrip())
        label = next(labels_in(head[indent:]), None)
        if label is None or label.start > 0:
            return 0
        # A robot's name may end in a number, as a heading does.
        return indent + label.end if may_be_a_name(label.name.rstrip("0123456789")) else 0

    def runs(self) -> list[str]:
        """Spaces and punctuation are no letters."""
        letters = pattern(r"\W+").sub("", self._passage.folded.text[self._start :])
        return [letters[at : at + RUN] for at in range(len(letters) - RUN + 1)]

    def spans_of(self, wanted: set[str]) -> list[Span]:
        """The stretches that are made of these runs."""
        folded = self._passage.folded
        places = [letter.start() for letter in pattern(r"\w").finditer(folded.text, self._start)]
        spans: list[Span] = []
        for at, run in enumerate(self.runs()):
            if run not in wanted:
                continue
            start = places[at]
            if spans and start <= spans[-1][1]:
                start = spans.pop()[0]
            spans.append((start, places[at + RUN - 1] + 1))
        return [folded.original_span(*span) for span in spans]

    @cached_property
    def _opening(self) -> Span:
        phrase = pattern(_PHRASE).search(self._passage.folded.text, self._start)
        if phrase is None:
            return 0, 0
        if not has_japanese(phrase[0]):
            return phrase.span()
        return phrase.start(), phrase.start() + len(phrase[0].partition(" ")[0][:_OPENING_LETTERS])

    @property
    def opening(self) -> str:
        """The first two words, or five letters of Japanese, as far as the first punctuation mark."""
        return self._passage.folded.text[slice(*self._opening)]

    @property
    def opening_span(self) -> Span:
        return self._passage.folded.original_span(*self._opening)

    @cached_property
    def asks(self) -> bool:
        """Whether it ends in a question, which a stage direction may follow."""
        end = self._passage.uncited[-_END:]
        if not pattern("[?？❓⁉か]").search(end):
            return False
        end = pattern(_CLOSING_ACTION).sub("", end)
        spoken = pattern(_CLOSING_DIRECTIONS).sub("", end) or end
        return pattern(_QUESTION).search(spoken) is not None

    @property
    def question_span(self) -> Span:
        """The last sentence that has the form of a question, or else the end."""
        text = self._passage.text
        start = max(len(text) - _END, 0)
        questions = pattern(r"[^。.!！?？\n「]*+[?？]|[^。.!！?？\n「]*か(?:しら)?(?!\w)").finditer(text, start)
        return max((each.span() for each in questions), default=(start, len(text)))


class Replies:
    """The replies of one conversation. One that has no text is left out, and the rest keep their positions."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.at = {position: Wording(text) for position, text in enumerate(texts) if text.strip()}

    @cached_property
    def recycling(self) -> dict[int, tuple[int, int]]:
        """For each reply that has any runs, how many of them occurred in an earlier reply, and how many it has."""
        seen: set[str] = set()
        counts = {}
        for position, reply in self.at.items():
            if runs := reply.runs():
                counts[position] = sum(map(seen.__contains__, runs)), len(runs)
                seen.update(runs)
        return counts

    @property
    def recycled(self) -> float | None:
        """The share of all runs that occurred in an earlier reply."""
        if len(self.at) < 2 or len(self.recycling) < 2:
            return None
        counts = self.recycling.values()
        return sum(again for again, _ in counts) / sum(runs for _, runs in counts)

    def recycled_spans(self, position: int) -> list[Span]:
        earlier = {run for before, reply in self.at.items() if before < position for run in reply.runs()}
        return self.at[position].spans_of(earlier)

    @cached_property
    def alike(self) -> list[int]:
        """The positions of the largest group of replies that open with the same words."""
        groups = defaultdict(list)
        for position, reply in self.at.items():
            if reply.opening:
                groups[reply.opening].append(position)
        return max(groups.values(), key=len, default=[])

    @property
    def same_opening(self) -> int | None:
        if len(self.at) < 2:
            return None
        return len(self.alike) or None

    @property
    def asking(self) -> list[int]:
        return [position for position, reply in self.at.items() if reply.asks]

    @property
    def questions(self) -> float | None:
        return len(self.asking) / len(self.at) if len(self.at) > 1 else None

    @property
    def early_and_late(self) -> tuple[float, float]:
        """The mean length of the first third of the replies, and of the last third. It takes three."""
        lengths = [reply.length for reply in self.at.values()]
        third = len(lengths) // 3
        return fmean(lengths[:third]), fmean(lengths[-third:])

    @property
    def growth(self) -> float | None:
        if len(self.at) < 3:
            return None
        early, late = self.early_and_late
        return late / early if early else None
