"""The difference between two runs."""

from typing import Literal, get_args

from msgspec import Struct

from serifu.model.results import Status, TurnResult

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


class Change(Struct, frozen=True):
    suite: str
    id: str
    kind: ChangeKind
    base: Side | None
    new: Side | None
    note: str


class Comparison(Struct, frozen=True):
    base: str
    new: str
    conditions: tuple[Difference, ...]
    changes: tuple[Change, ...]
    unchanged: int
    faults: tuple[str, ...]

    @property
    def exit_code(self) -> int:
        kinds = {change.kind for change in self.changes}
        return 3 if self.faults or "error" in kinds else 1 if "regressed" in kinds else 0
