"""People's verdicts, kept beside the suite and tied to the very conversation that they read."""

import os
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cached_property
from typing import BinaryIO, Literal, cast

import msgspec
from msgspec.structs import replace

from serifu.model.results import Attempt, Review, Verdict, attempt_status
from serifu.model.suite import Case
from serifu.problems import Location, Problem, SuiteError, refusal
from serifu.records.lines import append, is_whole, mend_tail, newer_format
from serifu.suites.discovery import REVIEWS_SUFFIX
from serifu.text.folding import nfc

REVIEWS_FORMAT = 1
_MERGE_MARKS = (b"<<<<<<<", b"=======", b">>>>>>>", b"|||||||")
# At the same instant, the verdict that can't be a false pass wins.
_TIE_BREAK = {"pass": 0, "withdrawn": 1, "fail": 2}

Answer = Literal["pass", "fail", "withdrawn"]


class _Versioned(msgspec.Struct):
    format: int


def reviews_path(suite_path: str) -> str:
    return os.path.splitext(suite_path)[0] + REVIEWS_SUFFIX


def _time(review: Review) -> datetime:
    return datetime.fromisoformat(review.at).astimezone()


def _order(review: Review) -> tuple[datetime, int, str, str]:
    return _time(review), _TIE_BREAK[review.verdict], review.by, review.note


def _are_twins(one: Case, other: Case, turns: int) -> bool:
    """Whether both may hold the same conversation today. If not, an id has moved since the review."""
    pairs = list(zip(one.as_turns()[:turns], other.as_turns()[:turns], strict=False))
    if one.history != other.history or any(mine.input != theirs.input for mine, theirs in pairs):
        return False
    return one.system != other.system or all(None in (a.reply, b.reply) or a.reply == b.reply for a, b in pairs)


class Reviews:
    """The reviews of one suite. The file is read when a question first needs it."""

    def __init__(
        self, suite_path: str, cases: Iterable[Case] | None = None, *, settled: datetime | None = None
    ) -> None:
        """With all of the suite's `cases`, a verdict follows its conversation through a change of id.

        A record of some cases can't tell a twin from a new id. It keeps what it found at the time `settled`,
        and heeds a later fail.
        """
        self.path = reviews_path(suite_path)
        self._cases = cases
        self._settled = settled

    @cached_property
    def _present(self) -> dict[str, Case]:
        return {case.id: case for case in self._cases or ()}

    @cached_property
    def latest(self) -> dict[tuple[str, str], dict[str, Review]]:
        """By question and conversation, then by case."""
        try:
            with open(self.path, "rb") as file:
                return self._index(file)
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise refusal(f"cannot read the reviews: {error.strerror}", self.path) from None

    def _index(self, file: BinaryIO) -> dict[tuple[str, str], dict[str, Review]]:
        latest: dict[tuple[str, str], dict[str, Review]] = {}
        for review in sorted(self._read(file), key=_order):
            latest.setdefault((nfc(review.question), review.conversation), {})[review.case] = review
        return latest

    def _read(self, file: BinaryIO) -> Iterator[Review]:
        problems = []
        for number, line in enumerate(file, 1):
            line = line.removeprefix(BOM_UTF8)
            torn = not line.endswith(b"\n") and not is_whole(line)
            if torn or not line.strip() or line.startswith(_MERGE_MARKS):
                continue
            try:
                if (found := msgspec.json.decode(line, type=_Versioned).format) > REVIEWS_FORMAT:
                    raise refusal(newer_format("reviews file", found, REVIEWS_FORMAT), self.path, number)
                review = msgspec.json.decode(line, type=Review)
                _time(review)
            except (ValueError, OverflowError, RecursionError) as error:
                problems.append(
                    Problem(f"this review is damaged: {error}; mend or remove the line", Location(self.path, number))
                )
            else:
                yield review
        if problems:
            raise SuiteError(*problems)

    def _given(self, verdict: Verdict) -> Iterable[Review]:
        """Each case's latest answer to this question about this conversation."""
        return self.latest.get((nfc(verdict.question), verdict.conversation), {}).values()

    def _is_inherited(self, review: Review, case: str, verdict: Verdict) -> bool:
        if self._cases is not None:
            mine, theirs = self._present.get(case), self._present.get(review.case)
            return not (mine and theirs and _are_twins(mine, theirs, review.turn))
        if verdict.review and verdict.review.case == review.case:
            return True
        return self._settled is not None and review.verdict == "fail" and _time(review) > self._settled

    def find(self, case: str, verdict: Verdict) -> Review | None:
        """Another id may have been another case, so an answer given there can fail this one, but never clear a fail."""
        given = self._given(verdict)
        own = [review for review in given if review.case == case]
        inherited = [review for review in given if review.case != case and self._is_inherited(review, case, verdict)]
        fails = [review for review in inherited if review.verdict == "fail"]
        return max(own + fails or inherited, key=_order, default=None)

    def settle(self, attempt: Attempt) -> Attempt:
        """The attempt with people's answers in place. They answer questions, and never touch a mechanical check."""
        if not any(verdict.question for _, verdict in attempt.verdicts()):
            return attempt
        turns = tuple(
            replace(turn, verdicts=tuple(self._answered(attempt.case, verdict) for verdict in turn.verdicts))
            for turn in attempt.turns
        )
        return replace(attempt, turns=turns, status=attempt_status(turns))

    def _answered(self, case: str, verdict: Verdict) -> Verdict:
        review = self.find(case, verdict) if verdict.question else None
        # A record that is read far from its suite keeps the answers that it was made with.
        if review is None and not (verdict.review and os.path.exists(self.path)):
            return verdict
        if review is None or review.verdict == "withdrawn":
            return replace(verdict, status=verdict.status_without_review, review=None)
        return replace(verdict, status="PASS" if review.verdict == "pass" else "FAIL", review=review)

    def approved(self) -> list[Review]:
        """The passes that stand, oldest first."""
        standing = (review for by_case in self.latest.values() for review in by_case.values())
        return sorted((review for review in standing if review.verdict == "pass"), key=_order)

    def add(self, attempt: Attempt, turn: int, verdict: Verdict, answer: Answer, *, by: str, note: str = "") -> Review:
        import portalocker

        from serifu.privacy.finding import mask_personal_data

        reply = attempt.turns[turn - 1].reply
        try:
            with open(self.path, "a+b", buffering=0) as raw:
                file = cast("BinaryIO", raw)
                portalocker.lock(file, portalocker.LOCK_EX)
                file.seek(0)
                self.latest = self._index(cast("BinaryIO", iter(file.read().splitlines(keepends=True))))
                # A new answer must win even over one from a machine whose clock is ahead.
                just_after = (_time(earlier) + timedelta(microseconds=1) for earlier in self._given(verdict))
                when = max([datetime.now().astimezone(), *just_after])
                review = Review(
                    REVIEWS_FORMAT,
                    attempt.case,
                    verdict.question,
                    verdict.conversation,
                    answer,
                    by,
                    when.isoformat(timespec="microseconds"),
                    note,
                    turn,
                    mask_personal_data(reply.text if reply else ""),
                )
                mend_tail(file)
                append(file, review)
        except (OSError, portalocker.LockException) as error:
            raise refusal(f"cannot write the review: {error}", self.path) from None
        self.latest.setdefault((nfc(review.question), review.conversation), {})[review.case] = review
        return review
