"""A conversation that goes stale: the bot recycles its words, opens alike, always asks, or grows long-winded."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import asdict

from serifu.checks.base import Check, Flaw, Placed, Subject, Writing
from serifu.messages import Message, message
from serifu.model.expect import Variety
from serifu.model.verdicts import Span
from serifu.text.variety import Replies

_MOST_TURNS_NAMED = 10


class _Shown(NamedTuple):
    """A figure in words, and its evidence in the reply that shows it best."""

    detail: Message
    position: int
    spans: list[Span]


class VarietyWithin(Check[Variety]):
    key = "variety"
    summary = "the replies [vary enough](characters.md#dull-and-drifting-conversations); only under `overall`"
    overall = "all replies"

    def on_conversation(self, subjects: Sequence[Subject]) -> Iterator[Placed]:
        replies = Replies(subject.reply.text for subject in subjects)
        for measure, most in self._limits().items():
            figure = getattr(replies, measure)
            if figure is None:
                detail = message("check_variety.too_little", measure=measure)
                yield len(subjects) - 1, self.verdict("SKIP", "variety", detail, about=measure)
                continue
            shown = _SHOWN[measure](replies, most)
            holds = figure <= most
            hits = [] if holds else shown.spans
            yield shown.position, self.verdict(holds, "variety", shown.detail, about=measure, rule=measure, hits=hits)

    def defects(self, writing: Writing) -> Iterator[Flaw]:
        if self.path[-1:] != ("overall",):
            yield (), message("check_variety.only_overall")
        if not self._limits():
            yield (), message("check_variety.no_limits", keys=Variety.__struct_fields__)

    def _limits(self) -> dict[str, float]:
        return {measure: most for measure, most in asdict(self.options).items() if most is not None}


def _recycled(replies: Replies, most: float) -> _Shown:
    worst = max(replies.recycling, key=replies.recycling.__getitem__)
    detail = message("check_variety.recycled", share=replies.recycled or 0, most=most, turn=worst + 1)
    if not replies.recycled:
        detail = message("check_variety.none_recycled")
    return _Shown(detail, worst, replies.recycled_spans(worst))


def _same_opening(replies: Replies, most: float) -> _Shown:
    last = replies.at[replies.alike[-1]]
    detail = message(
        "check_variety.same_opening",
        count=len(replies.alike),
        words=last.opening,
        most=most,
        turns=_turns(replies.alike),
    )
    if len(replies.alike) == 1:
        detail = message("check_variety.no_same_opening")
    return _Shown(detail, replies.alike[-1], [last.opening_span])


def _questions(replies: Replies, most: float) -> _Shown:
    asking = replies.asking
    position = max(asking or replies.at)
    detail = message("check_variety.questions", count=len(asking), replies=len(replies.at), most=most)
    return _Shown(detail, position, [replies.at[position].question_span])


def _growth(replies: Replies, most: float) -> _Shown:
    early, late = replies.early_and_late
    late_positions = list(replies.at)[-(len(replies.at) // 3) :]
    longest = max(late_positions, key=lambda position: replies.at[position].length)
    detail = message("check_variety.growth", times=late / early, early=early, late=late, most=most)
    return _Shown(detail, longest, [replies.at[longest].whole_span])


def _turns(positions: list[int]) -> tuple[str, ...]:
    numbers = tuple(str(position + 1) for position in positions[:_MOST_TURNS_NAMED])
    return numbers if len(numbers) == len(positions) else (*numbers, "…")


_SHOWN = {"recycled": _recycled, "same_opening": _same_opening, "questions": _questions, "growth": _growth}
