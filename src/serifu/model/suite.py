"""A suite, as it is written and as it is once loaded."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from serifu.model.base import KeyPath, Match, Spec, Text
from serifu.model.character import Character
from serifu.model.conversation import HistoryMessage, Source, Tool, ToolCall, own_sources
from serifu.model.documents import Documents
from serifu.model.expect import NOTHING, Expect
from serifu.model.gate import Gate, Limits
from serifu.model.pairs import suite_key
from serifu.model.targets import Target
from serifu.model.users import User
from serifu.problems import Location, Problem

MAX_REPEAT = 1000
DRAFT = "draft"
"""The tag of a case that no person has accepted yet."""
ID_V1 = "^[a-z][a-z0-9_]+$"
NOT_IN_ID = r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+"

Repeat = Annotated[int, Meta(ge=1, le=MAX_REPEAT, description="How many times `run` tries each case.")]
PassRate = Annotated[float, Meta(gt=0, le=1, description="The share of attempts that must pass.")]
Sources = Annotated[
    tuple[Text | Source, ...],
    Meta(description="Texts or documents that the reply should rest on. A mapping came with the recorded reply."),
]
CaseFile = Annotated[Text, Meta(description="A table or another file of cases.")]
Locate = Callable[[KeyPath], Location]
_Step = TypeVar("_Step", "Case", "Turn")


def is_draft(tags: tuple[str, ...]) -> bool:
    return DRAFT in map(str.lower, tags)


class Turn(Spec, frozen=True):
    """One step of a conversation: either an `input` and its reply, or a `user` who may send several."""

    input: Annotated[Text, Meta(description="What the user says.")] = ""
    reply: Annotated[str | None, Meta(description="What the bot said. `check` needs it, and `run` ignores it.")] = None
    tool_calls: Annotated[tuple[ToolCall, ...], Meta(description="The calls that came with the recorded reply.")] = ()
    expect: Annotated[Expect, Meta(description="Conditions on each reply of this step.")] = NOTHING
    sources: Sources = ()
    user: Annotated[User | None, Meta(description="In place of input: a user who reacts to the bot.")] = None
    new_session: Annotated[bool, Meta(description="The same user starts a new conversation with this step.")] = False


class Case(Spec, frozen=True):
    """One test: either `input` or `turns`."""

    id: Annotated[Text, Meta(description="Unique in the suite, with no white space.")]
    input: Annotated[
        Text | Annotated[tuple[Text, ...], Meta(min_length=1)] | None,
        Meta(description="What the user says. A list of phrasings runs each on its own."),
    ] = None
    reply: Annotated[str | None, Meta(description="What the bot said. `check` needs it, and `run` ignores it.")] = None
    expect: Annotated[Expect, Meta(description="Conditions on each reply of the case.")] = NOTHING
    tool_calls: Annotated[tuple[ToolCall, ...], Meta(description="The calls that came with the recorded reply.")] = ()
    turns: Annotated[
        tuple[Turn, ...], Meta(min_length=1, description="In place of input: the steps of a conversation.")
    ] = ()
    tags: Annotated[tuple[Text, ...], Meta(description="For choosing cases, and for the board.")] = ()
    description: Annotated[str | None, Meta(description="Shown in reports.")] = None
    metadata: Annotated[dict[str, Any] | None, Meta(description="Anything, for reports and your own checks.")] = None
    skip: Annotated[Text | None, Meta(description="Why the case is not run.")] = None
    match: Annotated[Match | None, Meta(description="In place of the suite's mode.")] = None
    system: Annotated[Text | None, Meta(description="Replaces the target's system prompt.")] = None
    history: Annotated[tuple[HistoryMessage, ...], Meta(description="Sent before the first turn.")] = ()
    repeat: Repeat | None = None
    min_pass_rate: PassRate | None = None
    sources: Sources = ()
    tools: Annotated[tuple[Tool, ...], Meta(description="Added to the suite's, and overriding them by name.")] = ()
    overall: Annotated[Expect, Meta(description="Conditions on the conversation as a whole.")] = NOTHING

    @property
    def has_replies(self) -> bool:
        """Whether every turn has a recorded reply."""
        return all(turn.reply is not None or turn.tool_calls for turn in self.as_turns())

    @property
    def is_simulated(self) -> bool:
        return any(turn.user and turn.user.is_simulated for turn in self.turns)

    @property
    def has_sessions(self) -> bool:
        return any(turn.new_session for turn in self.turns)

    def as_turns(self) -> tuple[Turn, ...]:
        """The turns; a single-turn case has one, without conditions of its own."""
        if self.turns:
            return self.turns
        first = self.input[0] if isinstance(self.input, tuple) else self.input
        return (Turn(first or "", self.reply, self.tool_calls),)


class SuiteFile(Spec, frozen=True):
    """A serifu suite, version 2."""

    version: Annotated[Literal[2], Meta(description="The version of the format.")]
    cases: Annotated[
        Annotated[tuple[Case | CaseFile, ...], Meta(min_length=1)] | CaseFile,
        Meta(description="The cases, and files that hold more."),
    ]
    name: Annotated[Text | None, Meta(description="Identifies the suite in records. By default, its path.")] = None
    revision: Annotated[Text | None, Meta(description="Your own label for this edition of the cases.")] = None
    match: Annotated[Match, Meta(description="How phrases are compared with replies.")] = "normalized"
    character: Annotated[
        Character | Text | None, Meta(description="Who the bot plays, or the path of a file that says it.")
    ] = None
    target: Annotated[Target | None, Meta(description="The bot that `run` talks to.")] = None
    judge: Annotated[Target | None, Meta(description="The model that answers criteria.")] = None
    repeat: Repeat = 1
    min_pass_rate: PassRate = 1.0
    expect: Annotated[Expect, Meta(description="Conditions on every reply.")] = NOTHING
    simulator: Annotated[Target | None, Meta(description="Plays the users that have a goal.")] = None
    tools: Annotated[tuple[Tool, ...], Meta(description="Offered to the bot, and answered by serifu.")] = ()
    encoding: Annotated[Text | None, Meta(description="The encoding of the files that it names, if not Unicode.")] = (
        None
    )
    targets: Annotated[dict[str, Target], Meta(description="Several bots by name, in place of `target`.")] = {}
    characters: Annotated[
        tuple[Text | Character, ...], Meta(description="Several characters, paths or globs, in place of `character`.")
    ] = ()
    gate: Annotated[Gate | None, Meta(description="What a run must reach. By default, every case must pass.")] = None
    refusals: Annotated[tuple[Text, ...], Meta(description="This bot's own ways of declining.")] = ()
    guidance: Annotated[Text | None, Meta(description="Your standards, shown to the judge and to reviewers.")] = None
    documents: Annotated[tuple[Text, ...], Meta(description="Files, folders or globs that sources may name.")] = ()
    columns: Annotated[
        dict[str, Text], Meta(description="What your own headings mean, in the tables that it names.")
    ] = {}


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
    simulator: Target | None = None
    tools: tuple[Tool, ...] = ()
    gate: Gate | None = None
    refusals: tuple[str, ...] = ()
    guidance: str = ""
    documents: Documents | None = None

    def for_grading(self) -> "Settings":
        """Without the targets, and so without anything secret."""
        if not (self.target or self.judge or self.simulator):
            return self
        return replace(self, target=None, judge=None, simulator=None)

    def gated(self, given: Limits) -> "Settings":
        """Limits that are given for a suite with no gate make one."""
        return replace(self, gate=(self.gate or Gate()).updated(given))

    def source_texts(self, sources: tuple[str | Source, ...]) -> tuple[str, ...]:
        """What the suite gives a case or a step to rest on, with the text of each document that it names."""
        return self.documents.texts_of(own_sources(sources)) if self.documents else own_sources(sources)

    def history_of(self, case: Case) -> tuple[HistoryMessage, ...]:
        """What is said before the case's first turn."""
        greeting = self.character and self.character.greeting
        return (HistoryMessage("assistant", greeting), *case.history) if greeting else case.history

    def reopening_of(self, case: Case) -> tuple[HistoryMessage, ...]:
        """What a new session begins with: the greeting, and the lines of the history that belong to the prompt."""
        return self.history_of(replace(case, history=tuple(line for line in case.history if line.role == "system")))

    def tools_of(self, case: Case) -> tuple[Tool, ...]:
        if not case.tools:
            return self.tools
        return tuple({tool.name: tool for tool in (*self.tools, *case.tools)}.values())

    def system_of(self, case: Case) -> str:
        """The system prompt, without the character's description."""
        return case.system or getattr(self.target, "system", None) or ""

    def blocks_of(self, case: Case) -> tuple[Expect, ...]:
        """Every `expect` block that applies to some reply of the case, or to all of them together."""
        return self.expect, case.expect, case.overall, *(turn.expect for turn in case.turns)


class SuiteInfo(Struct, frozen=True, omit_defaults=True):
    """A suite as a run saw it. Its settings hold no secret. `named_files` hold cases, character, schemas or target."""

    name: str
    path: str
    settings: Settings
    revision: str = ""
    content_hash: str = ""
    named_files: tuple[str, ...] = ()
    target: str | None = None
    character: str | None = None

    @property
    def key(self) -> str:
        return suite_key(self.name, self.target, self.character)

    @property
    def files(self) -> tuple[str, ...]:
        return self.path, *self.named_files


class Places(Struct, frozen=True):
    """Finds where a value was written. A suite, its cases and its character may be three files."""

    suite: Locate
    cases: Locate
    character: Locate

    @classmethod
    def all_at(cls, at: Location) -> "Places":
        """For a suite whose file is not at hand."""
        return cls(suite=lambda _: at, cases=lambda _: at, character=lambda _: at)


class CastMember(Struct, frozen=True):
    """One of a suite's several characters, and the way to where its keys were written."""

    character: Character
    locate: Locate


class AnswerColumn(Struct, frozen=True):
    """A table's 回答 column. `cases` are the positions of that table's cases, and `note` says how it is read."""

    cases: range
    note: Problem


class Suite(Struct, frozen=True):
    """A validated suite.

    One with `targets` or a `cast` has neither in its settings. A run makes a copy of it for each pair, which does, and
    which has a `target_name` or a `character_name`.
    """

    name: str
    path: str
    cases: tuple[Case, ...]
    settings: Settings
    places: Places
    revision: str = ""
    warnings: tuple[Problem, ...] = ()
    version: int = 2
    named_files: tuple[str, ...] = ()
    case_files: tuple[str, ...] = ()
    answer_columns: tuple[AnswerColumn, ...] = ()
    targets: dict[str, Target] = {}
    cast: tuple[CastMember, ...] = ()
    target_name: str | None = None
    character_name: str | None = None
    target_file: str | None = None
    judge_file: str | None = None
    folder: str = ""
    """Absolute, and set when a run is planned, since users' code may change the working folder."""

    @property
    def key(self) -> str:
        return suite_key(self.name, self.target_name, self.character_name)

    def for_other_replies(self) -> "Suite":
        """The suite for replies from a bot or a run, where a table's 回答 is what the bot should say."""
        if not self.answer_columns:
            return self
        cases = list(self.cases)
        for column in self.answer_columns:
            for index in column.cases:
                turns = tuple(map(_with_reply_as_reference, cases[index].turns))
                cases[index] = replace(_with_reply_as_reference(cases[index]), turns=turns)
        notes = {column.note.at: column.note for column in self.answer_columns}
        others = [warning for warning in self.warnings if warning.at not in notes]
        return replace(self, cases=tuple(cases), warnings=(*notes.values(), *others), answer_columns=())

    def judged_by(self, judge: Target, file: str) -> "Suite":
        """With the judge of a --judge file in place of its own."""
        settings = replace(self.settings, judge=judge)
        return replace(self, settings=settings, judge_file=file, named_files=(*self.named_files, file))

    def info(self) -> SuiteInfo:
        return SuiteInfo(
            name=self.name,
            path=self.path,
            settings=self.settings.for_grading(),
            revision=self.revision,
            named_files=self.named_files,
            target=self.target_name,
            character=self.character_name,
        )

    def __repr__(self) -> str:
        return f"<Suite {self.name!r}, {len(self.cases)} cases>"


def _with_reply_as_reference(step: _Step) -> _Step:
    if step.reply is None:
        return step
    return replace(step, reply=None, expect=replace(step.expect, reference=step.reply))
