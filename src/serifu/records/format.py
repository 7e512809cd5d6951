"""The lines of a run record: a header, each answered call, an attempt for each try, and an end."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from serifu.messages import Message
from serifu.model.base import Match
from serifu.model.calls import Call
from serifu.model.documents import Documents
from serifu.model.gate import Limits
from serifu.model.results import Attempt
from serifu.model.suite import Case, SuiteInfo
from serifu.problems import Location

RECORD_FORMAT = 3
"""The newest that can be read. Format 2 brought several targets or characters, and format 3 the lines of calls."""
RUNS_FOLDER = ".serifu/runs"


class Options(Struct, frozen=True, omit_defaults=True):
    """The choices that decide which cases run and how they are graded.

    `target` is what a lone --target named, and `targets` what several did.
    """

    only: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    failed: str | None = None
    shard: tuple[int, int] | None = None
    match: Match | None = None
    strict: bool = False
    no_judge: bool = False
    repeat: int | None = None
    target: str | None = None
    targets: tuple[str, ...] = ()
    characters: tuple[str, ...] = ()
    encoding: str | None = None
    columns: dict[str, str] = {}
    limits: Limits | None = None
    """What --min-passed and --max-failed named. Each suite's settings hold its gate with these put in."""
    judge: str | None = None

    @property
    def chosen_targets(self) -> tuple[str, ...]:
        return (self.target,) if self.target else self.targets

    @property
    def selection(self) -> tuple[str, ...]:
        """The flags that leave some of a suite's cases out."""
        flags = {"--only": self.only, "--tag": self.tags, "--failed": self.failed, "--shard": self.shard}
        return tuple(flag for flag, value in flags.items() if value)


class PlannedCase(Struct, frozen=True, omit_defaults=True):
    """A copy of a case, with what the run decided for it. `position` is its place among the cases of all shards."""

    case: Case
    position: int
    match: Match
    repeat: int
    min_pass_rate: float
    input_hash: str
    grading_hash: str
    at: Location | None = None


class RecordedSuite(SuiteInfo, frozen=True, kw_only=True):
    """`path_from_record` finds the suite's reviews from any working folder. `code_hashes` are by `python:` check."""

    version: int = 1
    """The suite's. Release 1 wrote none, and graded every suite as version 1 still is."""
    path_from_record: str = ""
    code_hashes: dict[str, str] = {}
    cases: tuple[PlannedCase, ...] = ()
    system: str = ""
    """The prompt of a target that `check` did not call, and whose other settings it leaves out."""

    def system_of(self, case: Case) -> str:
        return self.settings.system_of(case) or self.system

    def with_documents(self, documents: Documents | None) -> "RecordedSuite":
        return replace(self, settings=replace(self.settings, documents=documents))


class Header(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="header"):
    """How a run was made. Resuming writes another, and the last one holds."""

    format: int
    command: Literal["check", "run"]
    started: str
    serifu: str
    dictionary: str
    options: Options
    suites: tuple[RecordedSuite, ...]
    git_commit: str = ""
    shard_sizes: tuple[int, ...] = ()

    def with_documents_once(self) -> "Header":
        """As it is written. The pairs of a suite share its documents, so only the first holds them."""
        suites = []
        seen = set()
        for suite in self.suites:
            is_repeat = suite.name in seen and suite.settings.documents
            suites.append(suite.with_documents(None) if is_repeat else suite)
            seen.add(suite.name)
        return replace(self, suites=tuple(suites))

    def with_documents_shared(self) -> "Header":
        """As it is read."""
        first = {suite.name: suite.settings.documents for suite in reversed(self.suites)}
        return replace(self, suites=tuple(suite.with_documents(first[suite.name]) for suite in self.suites))


class End(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="end"):
    """Closes a run. `stopped` says why, if it ended early."""

    finished: str
    stopped: str = ""
    stopped_messages: tuple[Message, ...] = ()


Line = Header | Call | Attempt | End
