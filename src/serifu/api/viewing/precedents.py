"""Who has answered a question, and how its conversation differs from the ones that were last passed and failed."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime

from msgspec.structs import replace

from serifu.model.results import Attempt
from serifu.model.verdicts import Review, Verdict
from serifu.page.cases import AnswerView, Edit, Precedent, Precedents, answer_view
from serifu.records.review_lines import Decision, Exchange, ReviewLine, exchanges_of, time_of
from serifu.records.reviews import Reviews
from serifu.text.folding import nfc

WasHeld = Callable[[str, datetime], bool]
"""Whether a run that began before this time, and is still here, holds the conversation of this hash."""
Hide = Callable[[str], str]


class OtherAnswers:
    """The answers that count in one suite, as seen from a run that began at `started`, or from the suite of today."""

    def __init__(self, lines: Iterable[ReviewLine], started: str, was_held: WasHeld) -> None:
        self._started = datetime.fromisoformat(started).astimezone() if started else None
        self._was_held = was_held
        self._lines: dict[tuple[str, str, str], list[ReviewLine]] = {}
        for line in lines:
            self._lines.setdefault((line.case, nfc(line.question), line.verdict), []).append(line)

    def is_later(self, line: ReviewLine) -> bool:
        """An old run may be reviewed after a new one was made, so the answer's own time is only a bound."""
        if self._started is None or time_of(line) <= self._started:
            return False
        return not self._was_held(line.conversation, self._started)

    def nearest(self, case: str, turn: int, verdict: Verdict, decision: Decision) -> ReviewLine | None:
        """The last such answer about an earlier conversation, or else the first about a later one."""
        asked = self._lines.get((case, nfc(verdict.question), decision), [])
        others = [line for line in asked if line.conversation != verdict.conversation]
        if verdict.review:
            others = [line for line in others if line.conversation != verdict.review.conversation]
        if not verdict.overall:
            others = [line for line in others if line.turn == turn]
        for line in reversed(others):
            if not self.is_later(line):
                return line
        return others[0] if others else None


def precedents_of(
    attempt: Attempt, turn: int, verdict: Verdict, reviews: Reviews, others: OtherAnswers, hide: Hide
) -> Precedents | None:
    def precedent(decision: Decision) -> Precedent | None:
        line = others.nearest(attempt.case, turn, verdict, decision)
        if line is None:
            return None
        return Precedent(
            answer=_hidden(line, hide),
            later=others.is_later(line),
            edits=list(_edits(line, attempt, turn, hide)),
            masked=list(_masked_parts(attempt, turn, hide)),
        )

    answers = [_hidden(review, hide) for review in reviews.answers(attempt.case, verdict)]
    approval = None if verdict.review else precedent("pass")
    rejection = precedent("fail")
    if not (answers or approval or rejection):
        return None
    return Precedents(answers=answers, approval=approval, rejection=rejection)


def _hidden(review: Review, hide: Hide) -> AnswerView:
    points = tuple(map(hide, review.points))
    return answer_view(replace(review, by=hide(review.by), note=hide(review.note), points=points))


def _masked_parts(attempt: Attempt, turn: int, hide: Hide) -> Iterator[Edit]:
    """Each part that holds a masked value, as a review keeps it and as it is."""
    turns = attempt.turns[:turn]
    kept = exchanges_of(turns)
    for number, exchange in enumerate(kept, turn - len(kept) + 1):
        whole = turns[number - 1]
        reply = whole.reply.text if whole.reply else ""
        if exchange.input != whole.input:
            yield Edit(turn=number, part="input", approved=hide(exchange.input), shown=hide(whole.input))
        if exchange.reply != reply:
            yield Edit(turn=number, part="reply", approved=hide(exchange.reply), shown=hide(reply))


def _edits(line: ReviewLine, attempt: Attempt, turn: int, hide: Hide) -> Iterator[Edit]:
    """Both sides are masked alike, so that a hidden value never looks changed."""
    from serifu.privacy.finding import mask_personal_data

    here = exchanges_of(attempt.turns[:turn])
    # A fail holds only the reply. So does a line of an earlier release, which may have masked less.
    kept = line.exchanges or (replace(here[-1], reply=mask_personal_data(line.reply)),)
    approved = dict(enumerate(kept, line.turn - len(kept) + 1))
    shown = dict(enumerate(here, turn - len(here) + 1))
    nothing = Exchange("")
    for number in sorted(approved | shown):
        if number < max(min(approved), min(shown)):
            continue
        for part in ("input", "calls", "reply"):
            before = hide(getattr(approved.get(number, nothing), part))
            after = hide(getattr(shown.get(number, nothing), part))
            if nfc(before) != nfc(after):
                yield Edit(turn=number, part=part, approved=before, shown=after)
