"""Who has answered a question, and how its conversation differs from the one that was last approved."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime

from msgspec.structs import replace

from serifu.model.results import Attempt, Verdict
from serifu.page.cases import Approval, Edit, Precedents, answer_view
from serifu.records.review_lines import Exchange, ReviewLine, exchanges_of, time_of
from serifu.records.reviews import Reviews
from serifu.text.folding import nfc

WasHeld = Callable[[str, datetime], bool]
"""Whether a run that began before this time, and is still here, holds the conversation of this hash."""
Hide = Callable[[str], str]


class Approvals:
    """The passes of one suite, as seen from a run that began at `started`, or from the suite of today."""

    def __init__(self, passes: Iterable[ReviewLine], started: str, was_held: WasHeld) -> None:
        self._started = datetime.fromisoformat(started).astimezone() if started else None
        self._was_held = was_held
        self._passes: dict[tuple[str, str], list[ReviewLine]] = {}
        for line in passes:
            self._passes.setdefault((line.case, nfc(line.question)), []).append(line)

    def is_later(self, line: ReviewLine) -> bool:
        """An old run may be reviewed after a new one was made, so the answer's own time is only a bound."""
        if self._started is None or time_of(line) <= self._started:
            return False
        return not self._was_held(line.conversation, self._started)

    def nearest(self, case: str, turn: int, verdict: Verdict) -> ReviewLine | None:
        """The last pass of an earlier conversation, or else the first of a later one."""
        asked = self._passes.get((case, nfc(verdict.question)), [])
        others = [line for line in asked if line.conversation != verdict.conversation]
        if not verdict.overall:
            others = [line for line in others if line.turn == turn]
        for line in reversed(others):
            if not self.is_later(line):
                return line
        return others[0] if others else None


def precedents_of(
    attempt: Attempt, turn: int, verdict: Verdict, reviews: Reviews, approvals: Approvals, hide: Hide
) -> Precedents | None:
    answers = [
        answer_view(replace(review, by=hide(review.by), note=hide(review.note), points=tuple(map(hide, review.points))))
        for review in reviews.answers(attempt.case, verdict)
    ]
    line = None if verdict.review else approvals.nearest(attempt.case, turn, verdict)
    if line is None:
        return Precedents(answers=answers) if answers else None
    edits = list(_edits(line, attempt, turn, hide))
    approval = Approval(by=hide(line.by), at=line.at, later=approvals.is_later(line), edits=edits)
    return Precedents(answers=answers, approval=approval)


def _edits(line: ReviewLine, attempt: Attempt, turn: int, hide: Hide) -> Iterator[Edit]:
    """Both sides are masked alike, so that a hidden value never looks changed."""
    from serifu.privacy.finding import mask_personal_data

    here = exchanges_of(attempt.turns[:turn])
    # A line of an earlier release holds only the reply, in which that release may have masked less.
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
