"""A suite, as it is written and as it is once loaded."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from serifu.model.base import KeyPath, Match, Spec, Text
from serifu.model.character import Character
from serifu.model.conversation import HistoryMessage, ToolCall
from serifu.model.expect import NOTHING, Expect
from serifu.model.targets import Target
from serifu.problems import Location, Problem

MAX_REPEAT = 1000
ID_V1 = "^[a-z][a-z0-9_]+$"
NOT_IN_ID = r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+"

Repeat = Annotated[int, Meta(ge=1, le=MAX_REPEAT, description="How many times `run` tries each case.")]
PassRate = Annotated[float, Meta(gt=0, le=1, description="The share of attempts that must pass.")]
Locate = Callable[[KeyPath], Location]


class Turn(Spec, frozen=True):
    """One input and its reply."""

    input: Text
    reply: Annotated[str | None, Meta(description="Needed by `check`, ignored by `run`.")] = None
    tool_calls: tuple[ToolCall, ...] = ()
    expect: Expect = NOTHING


class Case(Spec, frozen=True):
    """One test: either `input` or `turns`."""

    id: Text
    input: Text | Annotated[tuple[Text, ...], Meta(min_length=1)] | None = None
    reply: Annotated[str | None, Meta(description="Needed by `check`, ignored by `run`.")] = None
    expect: Expect = NOTHING
    tool_calls: tuple[ToolCall, ...] = ()
    turns: Annotated[tuple[Turn, ...], Meta(min_length=1)] = ()
    tags: tuple[Text, ...] = ()
    description: str | None = None
    metadata: Annotated[dict[str, Any] | None, Meta(description="Anything; serifu only carries it along.")] = None
    skip: Annotated[Text | None, Meta(description="Why the case is not run.")] = None
    match: Match | None = None
    system: Annotated[Text | None, Meta(description="Replaces the target's system prompt.")] = None
    history: Annotated[tuple[HistoryMessage, ...], Meta(description="Sent before the first turn.")] = ()
    repeat: Repeat | None = None
    min_pass_rate: PassRate | None = None

    @property
    def has_replies(self) -> bool:
        """Whether every turn has a recorded reply."""
        return all(turn.reply is not None or turn.tool_calls for turn in self.as_turns())

    def as_turns(self) -> tuple[Turn, ...]:
        """The turns; a single-turn case has one, without conditions of its own."""
        if self.turns:
            return self.turns
        first = self.input[0] if isinstance(self.input, tuple) else self.input
        return (Turn(first or "", self.reply, self.tool_calls),)


class SuiteFile(Spec, frozen=True):
    """A serifu suite, version 2."""

    version: Literal[2]
    cases: Annotated[tuple[Case, ...], Meta(min_length=1)] | Annotated[Text, Meta(description="A table or JSON Lines.")]
    name: Text | None = None
    revision: Annotated[Text | None, Meta(description="Your own label for this edition of the cases.")] = None
    match: Match = "normalized"
    character: Character | Text | None = None
    target: Target | None = None
    judge: Target | None = None
    repeat: Repeat = 1
    min_pass_rate: PassRate = 1.0
    expect: Expect = NOTHING


class ExpectV1(Spec, frozen=True):
    must_include: Annotated[tuple[Text, ...], Meta(extra_json_schema={"uniqueItems": True})]
    must_not_include: Annotated[tuple[Text, ...], Meta(extra_json_schema={"uniqueItems": True})]


class CaseV1(Spec, frozen=True):
    id: Annotated[Text, Meta(extra_json_schema={"pattern": ID_V1})]
    input: Text
    reply: Text
    expect: ExpectV1


class SuiteFileV1(Spec, frozen=True):
    """A serifu suite, version 1: recorded replies and exact phrases."""

    version: Literal[1]
    cases: Annotated[tuple[CaseV1, ...], Meta(min_length=1)]


class Settings(Struct, frozen=True, omit_defaults=True):
    """What a suite says about all of its cases, with every file that it names read in."""

    match: Match = "normalized"
    expect: Expect = NOTHING
    character: Character | None = None
    target: Target | None = None
    judge: Target | None = None
    repeat: int = 1
    min_pass_rate: float = 1.0

    def for_grading(self) -> "Settings":
        """Without the targets, and so without anything secret."""
        return replace(self, target=None, judge=None)

    def history_of(self, case: Case) -> tuple[HistoryMessage, ...]:
        """What is said before the case's first turn."""
        greeting = self.character and self.character.greeting
        return (HistoryMessage("assistant", greeting), *case.history) if greeting else case.history

    def blocks_of(self, case: Case) -> tuple[Expect, ...]:
        """Every `expect` block that applies to some reply of the case."""
        return self.expect, case.expect, *(turn.expect for turn in case.turns)

    def checks_nothing(self, case: Case, *, live: bool) -> bool:
        keys = {key for block in self.blocks_of(case) for key in block.keys()}  # noqa: SIM118
        if not live:
            keys.discard("max_seconds")
        if len(case.turns) < 2 and not self.history_of(case):
            keys.discard("must_not_repeat")
        return not keys and not (self.character and self.character.has_rules)


class Places(Struct, frozen=True):
    """Finds where a value was written. A suite, its cases and its character may be three files."""

    suite: Locate
    cases: Locate
    character: Locate


class Suite(Struct, frozen=True):
    """A validated suite."""

    name: str
    path: str
    cases: tuple[Case, ...]
    settings: Settings
    places: Places
    revision: str = ""
    warnings: tuple[Problem, ...] = ()
    cases_file: str = ""
    version: int = 2
    named_files: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<Suite {self.name!r}, {len(self.cases)} cases>"
