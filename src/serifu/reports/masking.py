"""Hides each value that `no_personal_data` found, wherever it stands in a report.

One pass over the results learns the values and a second masks them, so no more than one case need be in memory.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from serifu.model.pairs import suite_key
from serifu.model.results import CaseResult, TurnResult
from serifu.model.run import Run, SuiteInfo
from serifu.model.verdicts import Verdict

if TYPE_CHECKING:
    from serifu.model.comparison import Change, Comparison
    from serifu.privacy.masker import Masker

T = TypeVar("T")
_CHECK = "no_personal_data"


class Masks:
    """What was found in some results. It is false if nothing was."""

    def __init__(self, results: Iterable[CaseResult]) -> None:
        self._has_values = False
        for result in results:
            if result.attempts:
                self._learn(result.id, _turns_of(result))

    def __bool__(self) -> bool:
        return self._has_values

    @cached_property
    def _masker(self) -> "Masker":
        from serifu.privacy.masker import Masker

        return Masker()

    def _learn(self, case: str, turns: Iterable[TurnResult]) -> None:
        for turn in turns:
            findings = _findings(turn)
            if not findings or turn.reply is None:
                continue
            self._has_values = True
            self._masker.learn(turn.reply.text, [span for verdict in findings for span in verdict.spans])
            # An id must be masked alike wherever it stands.
            self._masker.learn(case)
            if not all(verdict.spans for verdict in findings):
                for text in (*turn.reply.attachments, turn.reply.thought):
                    self._masker.learn(text)

    def run(self, run: Run) -> Run:
        """The run as a report may show it. Names and paths may be masked too, so open files with the original."""
        if not self:
            return run
        from serifu.analysis.mapped import MappedResults

        # Results that are in memory anyway are masked once, and those read from a record on each pass.
        results: Sequence[CaseResult] = MappedResults(run.results, self.result)
        if isinstance(run.results, list | tuple):
            results = list(results)
        rest = self.hidden(replace(run, suites=(), results=()))
        return replace(rest, suites=tuple(map(self._suite, run.suites)), results=results, record=run.record)

    def comparison(self, comparison: "Comparison") -> "Comparison":
        # Replies that were graded anew may hold findings that neither run has.
        for change in comparison.changes:
            self._learn(change.id, _turns_of_change(change))
        if not self:
            return comparison
        rest = self.hidden(replace(comparison, changes=()))
        return replace(rest, changes=tuple(map(self._change, comparison.changes)))

    def hidden(self, value: T) -> T:
        """Any struct, message, mapping or text, with the values masked."""
        return self._masker.hidden(value) if self else value

    def name(self, name: str) -> str:
        """A suite's name or a case's id. Two that differ stay different."""
        return self._masker.name(name) if self else name

    def _suite(self, suite: SuiteInfo) -> SuiteInfo:
        name, target, character = self._labels(suite.name, suite.target, suite.character)
        return replace(self.hidden(suite), name=name, target=target, character=character)

    def result(self, result: CaseResult) -> CaseResult:
        if not self:
            return result
        copy = self._case(result, _turns_of(result))
        if copy is result:
            return result
        suite, target, character = self._labels(result.suite, result.target, result.character)
        key, case = suite_key(suite, target, character), self.name(result.id)
        attempts = tuple(replace(attempt, suite=key, case=case) for attempt in copy.attempts)
        return replace(copy, suite=suite, target=target, character=character, id=case, attempts=attempts)

    def _change(self, change: "Change") -> "Change":
        return replace(
            self._case(change, _turns_of_change(change)), suite=self.name(change.suite), id=self.name(change.id)
        )

    def _case(self, case: T, turns: Iterable[TurnResult]) -> T:
        """A case with a finding loses all its personal data, since its user is likely to be a real person."""
        if any(map(_findings, turns)):
            return self._masker.thoroughly(case)
        return self._masker.hidden(case)

    def _labels(self, suite: str, target: str | None, character: str | None) -> tuple[str, str | None, str | None]:
        return self.name(suite), target and self.name(target), character and self.name(character)


def _turns_of(result: CaseResult) -> list[TurnResult]:
    return [turn for attempt in result.attempts for turn in attempt.turns]


def _turns_of_change(change: "Change") -> list[TurnResult]:
    return [turn for side in (change.base, change.new) if side for turn in side.turns]


def _findings(turn: TurnResult) -> list[Verdict]:
    """One that is about a card or a thought has no span."""
    findings = []
    for verdict in turn.verdicts:
        if verdict.check == _CHECK and verdict.status == "FAIL":
            findings.append(verdict)
        elif verdict.check == "thought":
            said = verdict.warning_message or verdict.detail_message
            if said and said.params.get("check") == _CHECK:
                findings.append(verdict)
    return findings
