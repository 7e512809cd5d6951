"""Has a judge choose between two runs' conversations, in both orders and several at a time."""

import asyncio
import os
from collections.abc import Iterator

from msgspec.structs import asdict

from serifu.analysis.cost import expense_of
from serifu.analysis.preference import tally
from serifu.analysis.rivals import Rivals
from serifu.dialogue.calling import Caller
from serifu.dialogue.stopping import Stop
from serifu.grading.pairwise import PairwiseJudge
from serifu.grading.pairwise_prompt import Choice
from serifu.grading.rubric import Rubric
from serifu.messages import Message, message
from serifu.model.preference import JudgedCase, JudgePreference, Opinion, Winner
from serifu.model.targets import Target
from serifu.problems import refusal
from serifu.targets.base import Fault
from serifu.targets.registry import make_bot
from serifu.usercode import wait_for

_CASES_AT_ONCE = 4


def judge_preference(rivals: Iterator[Rivals], judge: Target, file: str, *, isolated: bool) -> JudgePreference:
    """Raises `SuiteError` before any call if a key or a function is missing. `file` is the one that names the judge."""
    try:
        bot = make_bot(judge, os.path.abspath(os.path.dirname(file)), isolated=isolated)
    except Fault as fault:
        raise refusal(fault.message, file) from None
    party = message("dialogue.judge")
    caller = Caller(judge, bot, role="judge", party=party, stop=Stop(), budget=None, on_wait=lambda _: None)
    asked = PairwiseJudge(caller)
    judged: dict[int, JudgedCase] = {}
    numbered = enumerate(rivals)

    async def take_cases() -> None:
        for number, pair in numbered:
            judged[number] = await _judge_case(asked, pair)

    async def work() -> None:
        try:
            await asyncio.gather(*(take_cases() for _ in range(_CASES_AT_ONCE)))
        finally:
            await bot.close()

    wait_for(work())
    cases = tuple(judged[number] for number in sorted(judged))
    return JudgePreference(
        **asdict(tally(case.winner for case in cases if case.winner)),
        unanswered=sum(case.winner is None for case in cases),
        cases=cases,
        usage=asked.spending,
        cost=expense_of(asked.spending, judge).cost,
    )


async def _judge_case(judge: PairwiseJudge, pair: Rivals) -> JudgedCase:
    suite, case = pair.stored.suite, pair.stored.planned.case
    rubric = Rubric(suite=suite.key, case=case, settings=suite.settings, match=suite.settings.match)
    base_first, new_first = await asyncio.gather(
        judge.choose(rubric, pair.base.turns, pair.new.turns), judge.choose(rubric, pair.new.turns, pair.base.turns)
    )
    opinions = []
    if isinstance(base_first, Choice):
        opinions.append(Opinion("base", _winner(base_first, first="base", second="new"), base_first.reason))
    if isinstance(new_first, Choice):
        opinions.append(Opinion("new", _winner(new_first, first="new", second="base"), new_first.reason))
    faults = [answer for answer in (base_first, new_first) if isinstance(answer, Message)]
    return JudgedCase(
        suite=suite.name,
        id=case.id,
        target=suite.target,
        character=suite.character,
        winner=None if faults else _agreed(*opinions),
        opinions=tuple(opinions),
        error=faults[0].english if faults else "",
        error_message=faults[0] if faults else None,
    )


def _winner(choice: Choice, *, first: Winner, second: Winner) -> Winner:
    winners: dict[str, Winner] = {"first": first, "second": second, "tie": "tie"}
    return winners[choice.winner]


def _agreed(one: Opinion, other: Opinion) -> Winner:
    """A judge that changes its mind with the order has no preference."""
    return one.winner if one.winner == other.winner else "tie"
