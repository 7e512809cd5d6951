"""A reply that is a near copy of an earlier one."""

from collections.abc import Iterator, Sequence
from contextvars import ContextVar
from typing import NamedTuple

from serifu.checks.base import Check, Column, Subject
from serifu.checks.likeness import Texts
from serifu.messages import message
from serifu.model.conversation import HistoryMessage
from serifu.model.results import Verdict

NEAR_COPY = 0.85


class MustNotRepeat(Check[bool]):
    key = "must_not_repeat"
    summary = "the reply shares under 85% of its letter pairs with each earlier reply of the conversation"
    needs = ("earlier reply",)
    columns = (Column(key, "switch", "繰り返し禁止"),)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        text = subject.passage.text
        replies = _replies_in(subject.earlier)
        likeness = replies.most_like(text, NEAR_COPY) if text and replies.count else None
        if likeness is None:
            yield self.verdict(True, "repeats", message("check_behaviour.no_repeat"), rule="letter pairs")
            return
        back = replies.count - likeness.position
        if back == 1:
            detail = message("check_behaviour.repeats_previous", share=likeness.share)
        else:
            detail = message("check_behaviour.repeats_earlier", share=likeness.share, back=back)
        yield self.verdict(False, "repeats", detail, rule="letter pairs", hits=[(0, len(text))])


class _Indexed(NamedTuple):
    """A conversation's replies, as far as the message `last`, which is its `length`-th."""

    replies: Texts
    length: int
    last: HistoryMessage


_latest: ContextVar[_Indexed | None] = ContextVar("latest", default=None)


def _replies_in(messages: Sequence[HistoryMessage]) -> Texts:
    """Turns are graded in order, so each one only adds to the index that the turn before it left."""
    latest = _latest.get()
    replies, start = Texts(), 0
    if latest and latest.length <= len(messages) and messages[latest.length - 1] is latest.last:
        replies, start = latest.replies, latest.length
    for said in messages[start:]:
        if said.role == "assistant":
            replies.add(said.content)
    if messages:
        _latest.set(_Indexed(replies, len(messages), messages[-1]))
    return replies
