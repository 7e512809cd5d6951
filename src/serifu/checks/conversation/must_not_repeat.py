"""A reply that is a near copy of an earlier one."""

from collections.abc import Iterator

from serifu.checks.base import Check, Subject
from serifu.checks.support.likeness import Texts
from serifu.checks.support.so_far import SoFar
from serifu.messages import message
from serifu.model.conversation import HistoryMessage
from serifu.model.verdicts import Verdict
from serifu.text.citations import without_citations

NEAR_COPY = 0.85


def _add_reply(replies: Texts, said: HistoryMessage) -> None:
    if said.role == "assistant":
        replies.add(without_citations(said.content))


_replies = SoFar(Texts, _add_reply)


class MustNotRepeat(Check[bool]):
    key = "must_not_repeat"
    summary = "the reply shares under 85% of its letter pairs with each earlier reply of the conversation"
    needs = ("earlier reply",)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        text = subject.passage.text
        replies = _replies.of(subject.earlier)
        if not (text and replies.count):
            yield self.verdict("SKIP", "repeats", message("check_behaviour.nothing_to_compare"))
            return
        likeness = replies.most_like(subject.passage.uncited, NEAR_COPY)
        if likeness is None:
            yield self.verdict(True, "repeats", message("check_behaviour.no_repeat"), rule="letter pairs")
            return
        back = replies.count - likeness.position
        if back == 1:
            detail = message("check_behaviour.repeats_previous", share=likeness.share)
        else:
            detail = message("check_behaviour.repeats_earlier", share=likeness.share, back=back)
        yield self.verdict(False, "repeats", detail, rule="letter pairs", hits=[(0, len(text))])
