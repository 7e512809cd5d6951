"""Counts a run's cases against the gate of each suite and pair."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import Literal

from serifu.model.gate import DEFAULT_GATE, Decision, GatePart, GateResult, Limits
from serifu.model.results import CaseResult
from serifu.model.suite import SuiteInfo
from serifu.text.folding import nfc

_Standing = Literal["passed", "failed", "open", "known and open", "error"]
"""How a case counts. One that is "known and open" leaves the count if its questions are answered with a pass."""

_STANDINGS: dict[str, _Standing] = {"PASS": "passed", "FAIL": "failed", "REVIEW": "open", "ERROR": "error"}


class GateCount:
    """Takes a run's results one at a time, since they may not all be in memory."""

    def __init__(self, suites: Iterable[SuiteInfo], *, strict: bool) -> None:
        self._strict = strict
        self._suites = {(suite.name, suite.target, suite.character): _SuiteCount(suite) for suite in suites}

    def add(self, result: CaseResult) -> None:
        standing = self._standing(result)
        if standing:
            self._suites[result.suite, result.target, result.character].add(result, standing)

    def _standing(self, result: CaseResult) -> _Standing | None:
        if result.status == "SKIP":
            return None
        if result.known:
            if not _open_questions(result):
                return None
            return "failed" if self._strict else "known and open"
        return "failed" if self._strict and result.status == "REVIEW" else _STANDINGS[result.status]

    def result(self, *, is_whole: bool) -> GateResult:
        """A run that is not whole may yet fail, so it never meets its gate."""
        counts = [count for suite in self._suites.values() for count in suite.counts]
        parts = tuple(count.part() for count in counts)
        decisions = {part.decision for part in parts}
        decision: Decision = "pass"
        if "fail" in decisions:
            decision = "fail"
        elif "undecided" in decisions or not is_whole:
            decision = "undecided"
        awaited = [count.questions for count, part in zip(counts, parts, strict=True) if part.decision == "undecided"]
        return GateResult(
            decision=decision,
            open_questions=len(set().union(*awaited)) if decision == "undecided" else 0,
            is_default=all(suite.is_default for suite in self._suites.values()),
            parts=parts,
        )


class _SuiteCount:
    def __init__(self, suite: SuiteInfo) -> None:
        gate = suite.settings.gate or DEFAULT_GATE
        self.is_default = suite.settings.gate is None
        self._by_tag = {nfc(tag): _Count(suite, limits, "tag", tag) for tag, limits in gate.tags.items()}
        self._main = _Count(suite, gate, "all") if gate.names_a_limit else _Count(suite, DEFAULT_GATE, "others")
        self.counts = [self._main, *self._by_tag.values()]

    def add(self, result: CaseResult, standing: _Standing) -> None:
        tags = self._by_tag.keys() & map(nfc, result.tags) if self._by_tag else ()
        for tag in tags:
            self._by_tag[tag].add(result, standing)
        if not tags or self._main.scope == "all":
            self._main.add(result, standing)


class _Count:
    """The cases under one set of limits."""

    def __init__(
        self, suite: SuiteInfo, limits: Limits, scope: Literal["all", "tag", "others"], tag: str | None = None
    ) -> None:
        self._suite = suite
        self._limits = limits
        self.scope = scope
        self._tag = tag
        self._cases: Counter[_Standing] = Counter()
        self.questions: set[tuple[str, ...]] = set()

    def add(self, result: CaseResult, standing: _Standing) -> None:
        self._cases[standing] += 1
        if standing in ("open", "known and open"):
            self.questions |= _open_questions(result)

    def part(self) -> GatePart:
        cases = self._cases
        needed = self._passes_needed()
        return GatePart(
            suite=self._suite.name,
            target=self._suite.target,
            character=self._suite.character,
            scope=self.scope,
            tag=self._tag,
            min_passed=self._limits.min_passed,
            max_failed=self._limits.max_failed,
            cases=cases.total(),
            passed=cases["passed"],
            failed=cases["failed"],
            to_review=cases["open"] + cases["known and open"],
            errors=cases["error"],
            passes_needed=needed or 0,
            decision=self._decision(needed),
        )

    def _decision(self, needed: int | None) -> Decision:
        most_failed = math.inf if self._limits.max_failed is None else self._limits.max_failed
        if needed is None or self._cases["failed"] > most_failed:
            return "fail"
        # A case in error could have been a FAIL.
        return "undecided" if needed or self._cases["failed"] + self._cases["error"] > most_failed else "pass"

    def _passes_needed(self) -> int | None:
        """The fewest unsettled cases that must pass for `min_passed` to hold, or None if all of them are too few."""
        cases = self._cases
        can_pass = cases["open"] + cases["error"]
        for settled in range(can_pass + cases["known and open"] + 1):
            passed = cases["passed"] + min(settled, can_pass)
            total = cases.total() - max(0, settled - can_pass)
            if not total or passed / total >= (self._limits.min_passed or 0):
                return settled
        return None


def _open_questions(result: CaseResult) -> set[tuple[str, ...]]:
    """Repeats that gave the same reply share a question, which is answered once."""
    return {
        (result.suite_key, result.id, verdict.conversation, verdict.question)
        for verdict in result.verdicts()
        if verdict.status == "REVIEW"
    }
