"""One answered call, which is kept from the moment that it is paid for."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from serifu.model.conversation import Reply
from serifu.model.results import Attempt, spending_on
from serifu.model.spending import Spending

Role = Literal["target", "judge", "simulator"]


class Call(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="call"):
    """An answer of the bot, the simulated user or the judge. The attempt that follows it counts its usage."""

    suite: str
    case: str
    repeat: int
    role: Role
    reply: Reply
    place: int = 0
    """How many calls of its conversation came before it."""
    request_hash: str = ""
    input_hash: str = ""


def with_spending_on(calls: Iterable[Call], attempt: Attempt) -> Attempt:
    """For calls that are in none of the attempt's turns, and were paid for all the same."""
    for call in calls:
        spending = Spending.of_call(call.reply.usage)
        if call.role == "judge":
            attempt = replace(attempt, judge_spending=attempt.judge_spending + spending)
        elif call.role == "simulator":
            attempt = replace(attempt, simulator_spending=attempt.simulator_spending + spending)
        else:
            attempt = replace(attempt, discarded_spending=attempt.discarded_spending + spending)
    return attempt


def in_place_of(earlier: Attempt | None, attempt: Attempt) -> Attempt:
    """The attempt, with all that was spent on the one that it replaces."""
    if earlier is None:
        return attempt
    return replace(
        attempt,
        judge_spending=attempt.judge_spending + earlier.judge_spending,
        simulator_spending=attempt.simulator_spending + earlier.simulator_spending,
        discarded_spending=attempt.discarded_spending + earlier.discarded_spending + spending_on(earlier.turns),
    )
