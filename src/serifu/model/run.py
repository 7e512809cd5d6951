"""A whole run: the conditions that it was made under, and its results."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from serifu.messages import Words
from serifu.model.gate import GateResult
from serifu.model.results import CaseResult
from serifu.model.suite import SuiteInfo as SuiteInfo
from serifu.model.verdicts import Status
from serifu.problems import Problem

_EXIT_CODES = {"pass": 0, "fail": 1, "undecided": 4}


class Summary(Struct, frozen=True):
    passed: int
    failed: int
    errors: int
    to_review: int
    skipped: int

    @classmethod
    def of(cls, statuses: Iterable[Status]) -> "Summary":
        counts = Counter(statuses)
        return cls(counts["PASS"], counts["FAIL"], counts["ERROR"], counts["REVIEW"], counts["SKIP"])

    def __str__(self) -> str:
        rare = ((self.errors, "errors"), (self.to_review, "to review"), (self.skipped, "skipped"))
        return f"{self.passed} passed, {self.failed} failed" + "".join(f", {n} {word}" for n, word in rare if n)


class Run(Struct, frozen=True):
    """The results of `check` or `run`, in the suites' order."""

    suites: tuple[SuiteInfo, ...]
    results: Sequence[CaseResult]
    summary: Summary = Summary(passed=0, failed=0, errors=0, to_review=0, skipped=0)
    gate: GateResult = GateResult()
    """This and the summary are made by the engine's last step. Until then the run is undecided."""
    strict: bool = False
    warnings: tuple[Problem, ...] = ()
    causes: tuple[Words, ...] = ()
    started: str = ""
    record: str | None = None
    selection: tuple[str, ...] = ()
    """The flags that left some of the suites' cases out."""
    finished: bool = True
    known: int = 0
    """How many of the failed cases the baseline accounts for."""
    fixed: tuple[Words, ...] = ()
    """The baseline's failures that are gone."""
    checks_retrieval: bool = False

    @property
    def faults(self) -> tuple[str, ...]:
        """Why the run is not whole: it stopped early, or a record or shard is incomplete."""
        return tuple(map(str, self.causes))

    @property
    def exit_code(self) -> int:
        if self.summary.errors or self.causes:
            return 3
        return _EXIT_CODES[self.gate.decision]

    def __repr__(self) -> str:
        return f"<Run {self.summary}>"


class Progress(Struct, frozen=True):
    """How far a run has come, in attempts."""

    total: int
    done: int = 0
    failed: int = 0
    errors: int = 0
    record: str | None = None
    waiting: Words = ""
    """Why the run is held up just now, if it is: a rate limit, or a retry."""

    def after(self, status: Status) -> "Progress":
        failed = self.failed + int(status == "FAIL")
        errors = self.errors + int(status == "ERROR")
        return replace(self, done=self.done + 1, failed=failed, errors=errors)
