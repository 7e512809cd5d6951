"""The difference between two runs."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from serifu.messages import Message, Words, worded
from serifu.model.pairs import suite_key
from serifu.model.preference import JudgePreference, PeoplePreference
from serifu.model.results import TurnResult
from serifu.model.style import StyleChange
from serifu.model.verdicts import MeanScore, Status

ChangeKind = Literal["regressed", "fixed", "unclear", "error", "edited", "added", "removed"]
KINDS: tuple[ChangeKind, ...] = get_args(ChangeKind)


class Difference(Struct, frozen=True):
    """A condition under which the two runs were made differently."""

    suite: str
    what: str
    base: str
    new: str


class Side(Struct, frozen=True):
    """A case in one of the runs, with the turns of the attempt that shows the change best."""

    status: Status
    passes: int
    attempts: int
    turns: tuple[TurnResult, ...]

    def in_language(self) -> "Side":
        return replace(self, turns=tuple(turn.in_language() for turn in self.turns))


class Change(Struct, frozen=True, omit_defaults=True):
    suite: str
    id: str
    kind: ChangeKind
    base: Side | None
    new: Side | None
    note: str
    target: str | None = None
    character: str | None = None
    note_message: Message | None = None
    tolerated: bool = False
    """It regressed, but the gate lets single cases come and go."""

    @property
    def suite_key(self) -> str:
        return suite_key(self.suite, self.target, self.character)

    def in_language(self) -> "Change":
        return replace(
            self,
            base=self.base.in_language() if self.base else None,
            new=self.new.in_language() if self.new else None,
            note=worded(self.note, self.note_message),
            note_message=None,
        )


class Outlay(Struct, frozen=True):
    """What a run's bot used, what all of its calls cost if that is known, and the bot's latency by percentile."""

    input_tokens: int
    output_tokens: int
    cost: dict[str, float] | None
    latency: dict[str, float]


class Drop(Struct, frozen=True):
    """The one-sided paired test over the `cases` of a suite or pair. With no `suite`, it is over several together."""

    suite: str
    cases: int
    worse: int
    better: int
    p_value: float
    beyond_noise: bool


class ScoreChange(Struct, frozen=True):
    """The judge's scores for one criterion, over all cases of each run."""

    criterion: str
    base: MeanScore | None
    new: MeanScore | None


class Comparison(Struct, frozen=True):
    """`other_reply` counts the cases with the same result and another reply, which `unchanged` leaves out.

    `to_review` counts the open cases with a new reply that the outcome waits for. `drops` are made only under a gate
    that allows failure.
    """

    base: str
    new: str
    conditions: tuple[Difference, ...]
    changes: tuple[Change, ...]
    unchanged: int
    causes: tuple[Words, ...]
    base_outlay: Outlay
    new_outlay: Outlay
    other_reply: int = 0
    to_review: int = 0
    drops: tuple[Drop, ...] = ()
    preference: JudgePreference | None = None
    """Set where a judge was asked. It has no part in the exit code."""
    scores: tuple[ScoreChange, ...] = ()
    style: tuple[StyleChange, ...] = ()
    people_preference: PeoplePreference | None = None
    """Set where people have chosen blind. It has no part in the exit code either."""

    @property
    def faults(self) -> tuple[str, ...]:
        """Why one of the runs is not whole."""
        return tuple(map(str, self.causes))

    @property
    def exit_code(self) -> int:
        if self.causes or any(change.kind == "error" for change in self.changes):
            return 3
        if any(change.kind == "regressed" and not change.tolerated for change in self.changes):
            return 1
        if any(drop.beyond_noise for drop in self.drops):
            return 1
        return 4 if self.to_review else 0
