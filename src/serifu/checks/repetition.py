"""must_not_repeat."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from serifu.checks.base import Condition, Subject
from serifu.model.results import Verdict
from serifu.text.folding import fold

NEAR_COPY = 0.85


@lru_cache(maxsize=1024)
def _letter_pairs(text: str) -> Counter[tuple[str, str]]:
    letters = "".join(filter(str.isalnum, fold(text))) or text
    return Counter(zip(f"^{letters}", f"{letters}$", strict=True))


def _likeness(one: str, other: str) -> float:
    """The Dice coefficient of letter pairs, which takes linear time."""
    mine, theirs = _letter_pairs(one), _letter_pairs(other)
    return 2 * (mine & theirs).total() / (mine.total() + theirs.total())


def must_not_repeat(_: bool, subject: Subject, condition: Condition) -> Iterator[Verdict]:
    text = subject.passage.text
    earlier = [message.content for message in subject.earlier if message.role == "assistant"]
    scores = [_likeness(text, reply) if text else 0 for reply in earlier]
    if scores and max(scores) >= NEAR_COPY:
        back = len(scores) - max(range(len(scores)), key=lambda index: (scores[index], index))
        which = "the previous reply" if back == 1 else f"the reply {back} before this one"
        detail = f"{max(scores):.0%} the same as {which}"
        yield condition.verdict(False, "repeats", detail, rule="letter pairs", hits=[(0, len(text))])
    else:
        yield condition.verdict(True, "repeats", "no earlier reply", rule="letter pairs")
