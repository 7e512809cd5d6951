"""Which of the lines of a reviews file stand, after later ones have replaced or withdrawn others."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from serifu.model.verdicts import Review, Verdict
from serifu.records.review_lines import ReviewLine, time_of
from serifu.text.folding import nfc

# At the same instant, the verdict that can't be a false pass wins.
_TIE_BREAK = {"pass": 0, "withdrawn": 1, "fail": 2}

Asked = tuple[str, str]
"""A question, and the hash of the conversation that it is about."""
Standing = dict[str, list[ReviewLine]]
"""By case, each person's last answer. The one that counts comes last, and is as a rule the newest."""


def order(review: Review) -> tuple[datetime, int, str, str]:
    return time_of(review), _TIE_BREAK[review.verdict], review.by, review.note


def asked(about: Verdict | Review) -> Asked:
    return nfc(about.question), about.conversation


def _thread_after(line: ReviewLine, thread: list[ReviewLine]) -> list[ReviewLine]:
    """A person's sampled answer and their chosen one are replaced and withdrawn apart."""
    others = [each for each in thread if (nfc(each.by), each.sampled) != (nfc(line.by), line.sampled)]
    if line.verdict == "withdrawn":
        return others if line.own_only else [line]
    # Whoever answers blind can't be asked whether they mean to overrule a fail.
    if line.sampled and line.verdict == "pass" and others and others[-1].verdict == "fail":
        return [line, *others]
    return [*others, line]


class Ledger:
    """The answers for one target. A line that names none counts for all."""

    def __init__(self, lines: Iterable[ReviewLine], target: str) -> None:
        self.last_time: dict[Asked, datetime] = {}
        self._standing: dict[Asked, Standing] = {}
        self._alike: dict[tuple[str, str], set[Asked]] = {}
        for line in sorted(lines, key=order):
            if line.target in ("", target):
                self._enter(line)

    def _enter(self, line: ReviewLine) -> None:
        self.last_time[asked(line)] = time_of(line)
        if line.likeness:
            self._alike.setdefault((nfc(line.question), line.likeness), set()).add(asked(line))
        standing = self._standing.setdefault(asked(line), {})
        standing[line.case] = _thread_after(line, standing.get(line.case, []))
        if not standing[line.case]:
            del standing[line.case]

    def standing(self, question: Asked) -> Standing:
        return self._standing.get(question, {})

    def alike(self, verdict: Verdict) -> set[Asked]:
        """The same question about conversations that differ from this one in punctuation at most."""
        found = self._alike.get((nfc(verdict.question), verdict.likeness), set())
        # An older line has no likeness, and is known only by the review that grading found in it.
        if verdict.review and nfc(verdict.review.question) == nfc(verdict.question):
            return found | {asked(verdict.review)}
        return found

    def threads(self) -> Iterator[list[ReviewLine]]:
        """People's answers to each question in each case."""
        for standing in self._standing.values():
            yield from standing.values()

    def counting(self) -> Iterator[ReviewLine]:
        return (thread[-1] for thread in self.threads())
