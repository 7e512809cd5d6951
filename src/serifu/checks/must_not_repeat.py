"""A reply that is a near copy of an earlier one."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from serifu.checks.base import Check, Column, Subject
from serifu.messages import message
from serifu.model.results import Verdict
from serifu.text.folding import fold

NEAR_COPY = 0.85


class MustNotRepeat(Check[bool]):
    key = "must_not_repeat"
    summary = "the reply is no near copy of an earlier one in the conversation"
    needs = ("earlier reply",)
    columns = (Column(key, "switch", "繰り返し禁止"),)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        text = subject.passage.text
        latest_first = [said.content for said in reversed(subject.earlier) if said.role == "assistant"]
        scores = [_likeness(text, reply) if text else 0 for reply in latest_first]
        best = max(scores, default=0)
        if best < NEAR_COPY:
            yield self.verdict(True, "repeats", message("check_behaviour.no_repeat"), rule="letter pairs")
            return
        back = scores.index(best) + 1
        if back == 1:
            detail = message("check_behaviour.repeats_previous", share=best)
        else:
            detail = message("check_behaviour.repeats_earlier", share=best, back=back)
        yield self.verdict(False, "repeats", detail, rule="letter pairs", hits=[(0, len(text))])


@lru_cache(maxsize=1024)
def _letter_pairs(text: str) -> Counter[tuple[str, str]]:
    letters = "".join(filter(str.isalnum, fold(text))) or text
    return Counter(zip(f"^{letters}", f"{letters}$", strict=True))


def _likeness(one: str, other: str) -> float:
    """The Dice coefficient of letter pairs, which takes linear time."""
    mine, theirs = _letter_pairs(one), _letter_pairs(other)
    return 2 * (mine & theirs).total() / (mine.total() + theirs.total())
