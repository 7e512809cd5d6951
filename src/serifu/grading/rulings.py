"""People's answers about other conversations, which show the judge where they draw the line."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice

from msgspec import Struct

from serifu.model.results import Attempt
from serifu.model.verdicts import Verdict
from serifu.privacy.finding import mask_personal_data
from serifu.problems import shorten
from serifu.records.ledger import order
from serifu.records.review_lines import ReviewLine
from serifu.text.folding import nfc
from serifu.text.punctuation import bare

_MOST_SHOWN = 4
_LONGEST_TEXT = 600


class Ruling(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """The reviews file keeps the input only of a pass. `overrules` is what a judge had said."""

    input: str = ""
    reply: str
    answer: str
    note: str = ""
    overrules: str = ""


class Rulings:
    def __init__(self, lines: Iterable[ReviewLine]) -> None:
        self._by_question: dict[str, list[ReviewLine]] = defaultdict(list)
        for line in sorted(lines, key=_worth, reverse=True):
            if line.verdict != "withdrawn":
                self._by_question[nfc(line.question)].append(line)

    def examples(self, attempt: Attempt, verdict: Verdict) -> list[Ruling]:
        """Never one about this conversation, or the judge would only repeat it, and their agreement mean nothing."""
        lines = self._by_question.get(nfc(verdict.question))
        if not lines:
            return []
        hashes = {each for _, asked in attempt.verdicts() for each in (asked.conversation, asked.likeness) if each}
        # The hash also changes with the sources or the reference, while the conversation stays the same.
        replies = {bare(mask_personal_data(turn.reply.text)) for turn in attempt.turns if turn.reply}

        def is_about_another(line: ReviewLine) -> bool:
            if line.conversation in hashes or line.likeness in hashes:
                return False
            return line.case != attempt.case or bare(line.reply) not in replies

        return [_ruling(line) for line in islice(filter(is_about_another, lines), _MOST_SHOWN)]


def _worth(line: ReviewLine) -> tuple[object, ...]:
    return bool(line.overrules), bool(line.note), order(line)


def _ruling(line: ReviewLine) -> Ruling:
    return Ruling(
        input=shorten(line.exchanges[-1].input, _LONGEST_TEXT) if line.exchanges else "",
        reply=shorten(line.reply, _LONGEST_TEXT),
        answer=line.verdict,
        note=shorten(mask_personal_data(line.note), _LONGEST_TEXT),
        overrules=line.overrules,
    )
