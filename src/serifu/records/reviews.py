"""People's verdicts, kept beside the suite and tied to the very conversation that they read."""

import io
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property, partial

from msgspec.structs import replace

from serifu.model.character import Character
from serifu.model.results import Attempt, attempt_status
from serifu.model.suite import Case
from serifu.model.verdicts import Review, Verdict
from serifu.records.ledger import Ledger, asked, order
from serifu.records.lessons import Lessons, Turns, is_teachable
from serifu.records.lines import append, mend_tail
from serifu.records.review_lines import REVIEWS_FORMAT, Decision, ReviewLine, locked, read_file, read_lines, time_of
from serifu.suites.discovery import REVIEWS_SUFFIX
from serifu.suites.read.formats import SUITE_EXTENSIONS, extension_of
from serifu.text.folding import nfc


def reviews_path(suite_path: str) -> str:
    return os.path.splitext(suite_path)[0] + REVIEWS_SUFFIX


def reviews_paths(suite_path: str, named_files: Iterable[str]) -> list[str]:
    """The suite's own file, and then those of the files that it names, which may have been suites by themselves."""
    named = [file for file in named_files if extension_of(file) in SUITE_EXTENSIONS]
    own = reviews_path(suite_path)
    others = dict.fromkeys(map(reviews_path, named))
    return [own, *(path for path in others if os.path.abspath(path) != os.path.abspath(own))]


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
        named_files: Iterable[str] = (),
        settled: datetime | None = None,
        character: str | None = None,
        target: str | None = None,
        played: Character | None = None,
    ) -> None:
        """With all of the suite's `cases`, a verdict follows its conversation through a change of id.

        Answers given to one of its `named_files` count too, but new ones go only to the suite's own file.

        A record of some cases can't tell a twin from a new id. It keeps what it found at the time `settled`,
        and heeds a later fail.

        `character` and `target` name the pair, where the suite has several. Pairs are answered apart, since the
        same words may suit only one of them. A line that names no pair counts for all. One that gives the
        name of the character `played`, from before it had a label, counts for all of its versions.
        """
        self.path, *self._other_paths = reviews_paths(suite_path, named_files)
        self._cases = cases
        self._settled = settled
        self.character = character or ""
        self._name = played.name if character and played else ""
        self.target = target or ""

    @cached_property
    def _present(self) -> dict[str, Case]:
        return {case.id: case for case in self._cases or ()}

    @cached_property
    def _lines(self) -> list[ReviewLine]:
        return [*self._other_lines, *self._read(self.path)]

    @cached_property
    def _other_lines(self) -> list[ReviewLine]:
        return [line for path in self._other_paths for line in self._read(path)]

    def _read(self, path: str) -> list[ReviewLine]:
        return self._own(read_file(path, ReviewLine, REVIEWS_FORMAT))

    def _own(self, lines: list[ReviewLine]) -> list[ReviewLine]:
        return [line for line in lines if line.character in ("", self.character, self._name)]

    @cached_property
    def latest(self) -> Ledger:
        return Ledger(self._lines, self.target)

    @cached_property
    def lessons(self) -> Lessons:
        return Lessons(self._lines)

    @cached_property
    def _older(self) -> dict[str, list[ReviewLine]]:
        older: dict[str, list[ReviewLine]] = {}
        for line in self.latest.counting():
            if not line.likeness and line.verdict != "withdrawn":
                older.setdefault(line.case, []).append(line)
        return older

    def older_lines(self, case: str) -> list[ReviewLine]:
        """The answers that count, but were stored without a `likeness`."""
        return self._older.get(case, [])

    def _is_former_id(self, verdict: Verdict, case: str) -> bool:
        """Whether the verdict's case may have had this id. Without all the cases, what was found before is kept."""
        if self._cases is not None:
            return case not in self._present
        return bool(verdict.taught_by or (verdict.review and verdict.review.case == case))

    def _is_inherited(self, review: Review, case: str, verdict: Verdict) -> bool:
        if self._cases is not None:
            mine, theirs = self._present.get(case), self._present.get(review.case)
            return not (mine and theirs and _are_twins(mine, theirs, review.turn))
        if verdict.review and verdict.review.case == review.case:
            return True
        return self._settled is not None and review.verdict == "fail" and time_of(review) > self._settled

    def find(self, case: str, verdict: Verdict) -> Review | None:
        """An answer about this very conversation comes before one about the same with other punctuation."""
        line = self._exact(case, verdict) or self._alike(case, verdict)
        return line.as_review() if line else None

    def _exact(self, case: str, verdict: Verdict) -> ReviewLine | None:
        """Another id may have been another case, so an answer given there can fail this one, but never clear a fail."""
        given = [lines[-1] for lines in self.latest.standing(asked(verdict)).values()]
        own = [line for line in given if line.case == case]
        inherited = [line for line in given if line.case != case and self._is_inherited(line, case, verdict)]
        fails = [line for line in inherited if line.verdict == "fail"]
        return max(own + fails or inherited, key=order, default=None)

    def _alike(self, case: str, verdict: Verdict) -> ReviewLine | None:
        """Where people passed one such reply and failed another, the fail counts."""
        others = self.latest.alike(verdict) - {asked(verdict)}
        given = [lines[-1] for other in others for lines in self.latest.standing(other).values()]
        own = [line for line in given if line.case == case or self._is_former_id(verdict, line.case)]
        fails = [line for line in own if line.verdict == "fail"]
        return max(fails or own, key=order, default=None)

    def _failed_reference(self, case: str, turns: Turns, verdict: Verdict) -> Review | None:
        """Beside points a reference asks nothing, but a person's fail under it still outranks their rule."""
        if verdict.check != "points" or verdict.is_doubt:
            return None
        fails = [line for line in self.lessons.fails_of(case, turns) if line.target in ("", self.target)]
        line = max((line for line in fails if line.question.startswith("reference")), key=order, default=None)
        return line.as_review() if line else None

    def answers(self, case: str, verdict: Verdict) -> list[Review]:
        """Everyone's answer, oldest first, with those given where the verdict's review came from."""
        places = {(asked(verdict), case)}
        if verdict.review:
            places.add((asked(verdict.review), verdict.review.case))
        lines = [line for question, name in places for line in self.latest.standing(question).get(name, ())]
        return [line.as_review() for line in sorted(lines, key=order) if line.verdict != "withdrawn"]

    def answered_cases(self, verdict: Verdict) -> set[str]:
        """The ids under which this question about this conversation has an answer."""
        return set(self.latest.standing(asked(verdict)))

    def settle(self, attempt: Attempt) -> Attempt:
        """The attempt with people's answers in place. They answer questions, and never touch a mechanical check."""
        return self._with_each_question(self.teach(attempt), self._answered)

    def teach(self, attempt: Attempt) -> Attempt:
        """The attempt with the questions settled that taught points can settle."""
        return self._with_each_question(attempt, self._taught)

    def _with_each_question(self, attempt: Attempt, change: Callable[[str, Turns, Verdict], Verdict]) -> Attempt:
        # A record that is read far from its suite keeps the answers that it was made with.
        if not attempt.has_questions or not self._exists():
            return attempt
        turns = []
        for number, turn in enumerate(attempt.turns, 1):
            so_far = attempt.turns[:number]
            verdicts = (change(attempt.case, so_far, each) if each.question else each for each in turn.verdicts)
            turns.append(replace(turn, verdicts=tuple(verdicts)))
        return replace(attempt, turns=tuple(turns), status=attempt_status(turns))

    def _exists(self) -> bool:
        return bool(self._lines) or os.path.exists(self.path)

    def _taught(self, case: str, turns: Turns, verdict: Verdict) -> Verdict:
        if not is_teachable(verdict):
            return verdict
        review = self.find(case, verdict)
        is_overruled = review is not None and review.verdict == "fail"
        return self.lessons.applied(
            verdict, case, turns, partial(self._is_former_id, verdict), is_overruled=is_overruled
        )

    def _answered(self, case: str, turns: Turns, verdict: Verdict) -> Verdict:
        review = self.find(case, verdict) or self._failed_reference(case, turns, verdict)
        if review is None and verdict.review is None:
            return verdict
        if review is None or review.verdict == "withdrawn":
            return replace(verdict, status=verdict.status_without_review, review=None, blind_answer=None)
        verdict = replace(verdict, status="PASS" if review.verdict == "pass" else "FAIL", review=review)
        return replace(verdict, blind_answer=self._blind_answer(case, verdict))

    def _blind_answer(self, case: str, verdict: Verdict) -> Decision | None:
        for review in reversed(self.answers(case, verdict)):
            if review.sampled and nfc(review.question) == nfc(verdict.question):
                return "pass" if review.verdict == "pass" else "fail"
        return None

    def counting(self) -> list[ReviewLine]:
        """The answers that count for this pair, oldest first."""
        return sorted(self.latest.counting(), key=order)

    @contextmanager
    def appending(self) -> Iterator[list[ReviewLine]]:
        """Reads the file afresh and keeps other writers out. The lines that are put in the list are stored."""
        new_lines: list[ReviewLine] = []
        with locked(self.path) as file:
            file.seek(0)
            stored = read_lines(io.BytesIO(file.read()), self.path, ReviewLine, REVIEWS_FORMAT)
            self._take([*self._other_lines, *self._own(stored)])
            yield new_lines
            mend_tail(file)
            for line in new_lines:
                append(file, line)
        self._take([*self._lines, *new_lines])

    def _take(self, lines: list[ReviewLine]) -> None:
        self._lines = lines
        for derived in ("latest", "lessons", "_older"):
            vars(self).pop(derived, None)
