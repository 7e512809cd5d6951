"""People's verdicts, kept beside the suite and tied to the very conversation that they read."""

import io
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cached_property
from typing import BinaryIO, Literal, cast

from msgspec.structs import replace

from serifu.messages import message
from serifu.model.results import Attempt, Review, Verdict, attempt_status
from serifu.model.suite import Case
from serifu.problems import refusal, system_cause
from serifu.records.lines import append, mend_tail
from serifu.records.review_lines import REVIEWS_FORMAT, ReviewLine, exchanges_of, read_lines, time_of
from serifu.suites.discovery import REVIEWS_SUFFIX
from serifu.text.folding import nfc

# At the same instant, the verdict that can't be a false pass wins.
_TIE_BREAK = {"pass": 0, "withdrawn": 1, "fail": 2}

Decision = Literal["pass", "fail"]
_Asked = tuple[str, str]
"""A question, and the hash of the conversation that it is about."""
_Standing = dict[str, list[ReviewLine]]
"""By case, each person's last answer. The newest comes last, and is the one that counts."""


class OverrulingError(Exception):
    """An answer would undo another one, which its author has not agreed to replace."""


def reviews_path(suite_path: str) -> str:
    return os.path.splitext(suite_path)[0] + REVIEWS_SUFFIX


def _order(review: Review) -> tuple[datetime, int, str, str]:
    return time_of(review), _TIE_BREAK[review.verdict], review.by, review.note


def _asked(about: Verdict | Review) -> _Asked:
    return nfc(about.question), about.conversation


def _are_twins(one: Case, other: Case, turns: int) -> bool:
    """Whether both may hold the same conversation today. If not, an id has moved since the review."""
    pairs = list(zip(one.as_turns()[:turns], other.as_turns()[:turns], strict=False))
    if one.history != other.history or any(mine.input != theirs.input for mine, theirs in pairs):
        return False
    if one.system != other.system:
        return True
    return all(mine.reply is None or theirs.reply in (None, mine.reply) for mine, theirs in pairs)


class Reviews:
    """The reviews of one suite. The file is read when a question first needs it."""

    def __init__(
        self,
        suite_path: str,
        cases: Iterable[Case] | None = None,
        *,
        settled: datetime | None = None,
        character: str | None = None,
        target: str | None = None,
    ) -> None:
        """With all of the suite's `cases`, a verdict follows its conversation through a change of id.

        A record of some cases can't tell a twin from a new id. It keeps what it found at the time `settled`,
        and heeds a later fail.

        `character` and `target` name the pair, where the suite has several. Pairs are answered apart, since the
        same words may suit only one of them. A line that names no pair counts for all.
        """
        self.path = reviews_path(suite_path)
        self._cases = cases
        self._settled = settled
        self._character = character or ""
        self._target = target or ""
        self._last_time: dict[_Asked, datetime] = {}

    @cached_property
    def _present(self) -> dict[str, Case]:
        return {case.id: case for case in self._cases or ()}

    @cached_property
    def latest(self) -> dict[_Asked, _Standing]:
        try:
            with open(self.path, "rb") as file:
                return self._index(file)
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise refusal(message("reviews_file.unreadable", cause=system_cause(error)), self.path) from None

    def _index(self, lines: Iterable[bytes]) -> dict[_Asked, _Standing]:
        latest: dict[_Asked, _Standing] = {}
        for line in sorted(read_lines(lines, self.path), key=_order):
            if line.character in ("", self._character) and line.target in ("", self._target):
                self._enter(line, latest)
        return latest

    def _enter(self, line: ReviewLine, latest: dict[_Asked, _Standing]) -> None:
        self._last_time[_asked(line)] = time_of(line)
        standing = latest.setdefault(_asked(line), {})
        others = [each for each in standing.get(line.case, ()) if nfc(each.by) != nfc(line.by)]
        if line.verdict != "withdrawn":
            standing[line.case] = [*others, line]
        elif not line.own_only:
            standing[line.case] = [line]
        elif others:
            standing[line.case] = others
        else:
            standing.pop(line.case, None)

    def _standing(self, verdict: Verdict) -> _Standing:
        return self.latest.get(_asked(verdict), {})

    def _is_inherited(self, review: Review, case: str, verdict: Verdict) -> bool:
        if self._cases is not None:
            mine, theirs = self._present.get(case), self._present.get(review.case)
            return not (mine and theirs and _are_twins(mine, theirs, review.turn))
        if verdict.review and verdict.review.case == review.case:
            return True
        return self._settled is not None and review.verdict == "fail" and time_of(review) > self._settled

    def find(self, case: str, verdict: Verdict) -> Review | None:
        """Another id may have been another case, so an answer given there can fail this one, but never clear a fail."""
        given = [lines[-1] for lines in self._standing(verdict).values()]
        own = [line for line in given if line.case == case]
        inherited = [line for line in given if line.case != case and self._is_inherited(line, case, verdict)]
        fails = [line for line in inherited if line.verdict == "fail"]
        candidates = own + fails or inherited
        return max(candidates, key=_order).as_review() if candidates else None

    def answers(self, case: str, verdict: Verdict) -> list[Review]:
        """Everyone's answer, oldest first, with those given under the id that the verdict's review came from."""
        ids = {case, verdict.review.case} if verdict.review else {case}
        standing = self._standing(verdict)
        lines = [line for name in ids for line in standing.get(name, ()) if line.verdict != "withdrawn"]
        return [line.as_review() for line in sorted(lines, key=_order)]

    def answered_cases(self, verdict: Verdict) -> set[str]:
        """The ids under which this question about this conversation has an answer."""
        return set(self._standing(verdict))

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

    def approved(self) -> list[ReviewLine]:
        """The passes that stand for this pair, oldest first."""
        counting = (lines[-1] for standing in self.latest.values() for lines in standing.values())
        return sorted((line for line in counting if line.verdict == "pass"), key=_order)

    def add(
        self,
        attempt: Attempt,
        turn: int,
        verdict: Verdict,
        decision: Decision,
        *,
        by: str,
        note: str = "",
        replacing: str | None = None,
    ) -> ReviewLine:
        """With `replacing`, raises OverrulingError if this reverses any answer but the one given at that time."""
        exchanges = exchanges_of(attempt.turns[:turn])
        with self._locked() as file:
            standing = self.find(attempt.case, verdict)
            if standing and replacing not in (None, standing.at) and standing.verdict not in (decision, "withdrawn"):
                raise OverrulingError
            line = ReviewLine(
                format=REVIEWS_FORMAT,
                case=attempt.case,
                question=verdict.question,
                conversation=verdict.conversation,
                verdict=decision,
                by=by,
                at=self._now(verdict),
                note=note,
                turn=turn,
                reply=exchanges[-1].reply,
                character=self._character,
                target=self._target,
                exchanges=exchanges if decision == "pass" else (),
            )
            self._append(file, line)
        return line

    def withdraw(self, case: str, verdict: Verdict, *, by: str, replacing: str | None = None) -> ReviewLine:
        """Takes back this person's answer, or with `replacing` only the one given at that time.

        Another person's answer, which it had replaced, counts again.
        """
        with self._locked() as file:
            own = [review for review in self.answers(case, verdict) if nfc(review.by) == nfc(by)]
            if not own:
                raise refusal(message("reviews_file.not_yours", name=by))
            if replacing not in (None, own[-1].at):
                raise OverrulingError
            line = ReviewLine(
                format=REVIEWS_FORMAT,
                case=own[-1].case,
                question=verdict.question,
                conversation=verdict.conversation,
                verdict="withdrawn",
                by=by,
                at=self._now(verdict),
                turn=own[-1].turn,
                character=self._character,
                target=self._target,
                own_only=True,
            )
            self._append(file, line)
        return line

    @contextmanager
    def _locked(self) -> Iterator[BinaryIO]:
        """The file, read afresh and kept from other writers."""
        import portalocker

        try:
            with open(self.path, "a+b", buffering=0) as raw:
                file = cast("BinaryIO", raw)
                portalocker.lock(file, portalocker.LOCK_EX)
                file.seek(0)
                self.latest = self._index(io.BytesIO(file.read()))
                yield file
        except OSError as error:
            raise refusal(message("reviews_file.unwritable", cause=system_cause(error)), self.path) from None
        except portalocker.LockException as error:
            raise refusal(message("reviews_file.unwritable", cause=str(error)), self.path) from None

    def _now(self, verdict: Verdict) -> str:
        """A new answer must win even over one from a machine whose clock is ahead."""
        now = datetime.now().astimezone()
        last = self._last_time.get(_asked(verdict))
        if last is not None and last >= now:
            now = last + timedelta(microseconds=1)
        return now.isoformat(timespec="microseconds")

    def _append(self, file: BinaryIO, line: ReviewLine) -> None:
        mend_tail(file)
        append(file, line)
        self._enter(line, self.latest)
