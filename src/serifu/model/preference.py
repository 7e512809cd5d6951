"""Which of two runs held the better conversations."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from serifu.messages import Message, worded
from serifu.model.spending import Spending

Winner = Literal["base", "new", "tie"]


class Preference(Struct, frozen=True):
    """How many cases each run won. `favours` is set if the sign test's `p_value` is beyond noise."""

    base: int
    new: int
    tie: int
    p_value: float
    favours: Literal["base", "new"] | None


class PeoplePreference(Preference, frozen=True):
    """From blind choices `by` these people. `unanswered` counts the differing cases on which nobody has chosen."""

    unanswered: int
    by: tuple[str, ...]


class Opinion(Struct, frozen=True):
    """One answer of the judge, who was shown the conversation of `shown_first` first."""

    shown_first: Literal["base", "new"]
    winner: Winner
    reason: str


class JudgedCase(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Without both of the judge's answers there is no `winner`, and `error` says why."""

    suite: str
    id: str
    target: str | None
    character: str | None
    winner: Winner | None
    opinions: tuple[Opinion, ...]
    error: str = ""
    error_message: Message | None = None

    def in_language(self) -> "JudgedCase":
        return replace(self, error=worded(self.error, self.error_message), error_message=None)


class JudgePreference(Preference, frozen=True):
    """`unanswered` counts the cases with no winner. `usage` and `cost` are of the calls that this comparison made."""

    unanswered: int
    cases: tuple[JudgedCase, ...]
    usage: Spending
    cost: dict[str, float] | None

    def in_language(self) -> "JudgePreference":
        return replace(self, cases=tuple(case.in_language() for case in self.cases))
