"""Sets up the bots, judges and simulators that a plan needs, before any of them is called."""

import os
from collections.abc import Callable

from msgspec.structs import replace

from serifu.analysis.cost import bot_spending
from serifu.dialogue.budget import Budget
from serifu.dialogue.calling import Caller
from serifu.dialogue.stopping import Stop
from serifu.engine.needs import place_of_target
from serifu.engine.plan import Parties
from serifu.engine.replies import Callers
from serifu.messages import Message, message
from serifu.model.calls import Role, with_spending_on
from serifu.model.results import Attempt
from serifu.model.spending import Spending
from serifu.model.suite import Suite
from serifu.model.targets import Python, Target
from serifu.problems import Location, Problem, SuiteError, in_file_order
from serifu.records.archive import Archive
from serifu.records.hashes import digest
from serifu.targets.base import Bot, Fault

MakeBot = Callable[[Target, str], Bot]


def budget_of(parties: Parties, limit: float | None, stop: Stop) -> Budget | None:
    """Raises `SuiteError` where the cost can't be known, since a limit would then limit nothing."""
    if limit is None:
        return None
    problems = []
    currencies = set()
    for (_, role), suite in parties.items():
        target: Target = getattr(suite.settings, role)
        can = target.capabilities()
        if target.price is None:
            what = message("planning.no_price", party=_party(suite, role))
        elif not can.reports_usage:
            what = message("planning.no_usage", party=_party(suite, role), advice=can.advice("reports_usage"))
        else:
            currencies.add(target.price.currency)
            continue
        problems.append(Problem(what, _place(suite, role, "price")))
    if len(currencies) > 1:
        problems.append(Problem(message("planning.currencies", currencies=tuple(sorted(currencies)))))
    if problems:
        raise SuiteError(*in_file_order(problems))
    return Budget(limit, "".join(currencies), stop)


def connect(
    parties: Parties,
    *,
    make_bot: MakeBot,
    make_other: MakeBot,
    stop: Stop,
    budget: Budget | None,
    on_wait: Callable[[Message | None], None],
) -> Callers:
    """Suites with the same target share a caller, and so its limits. One bot's outage stops no other bot."""
    callers: Callers = {}
    shared: dict[str, Caller] = {}
    problems = []
    for (key, role), suite in parties.items():
        target: Target = getattr(suite.settings, role)
        is_bot = role == "target"
        file = {"target": suite.target_file, "judge": suite.judge_file}.get(role)
        folder = _folder(target, file, suite)
        identity = digest(role, target, folder)
        try:
            if identity not in shared:
                bot = make_bot(target, folder) if is_bot else make_other(target, folder)
                own_stop = stop.part() if is_bot else stop
                party = _party(suite, role)
                shared[identity] = Caller(
                    target, bot, role=role, party=party, stop=own_stop, budget=budget, on_wait=on_wait
                )
        except Fault as fault:
            setting = "function" if isinstance(target, Python) else "api_key_env"
            problems.append(Problem(fault.message, _place(suite, role, setting)))
        else:
            callers[key, role] = shared[identity]
    if problems:
        raise SuiteError(*in_file_order(problems))
    return callers


def charge_what_is_stored(callers: Callers, resumed: Archive) -> None:
    """The limit is on the whole run, and not on each part of it."""
    (record,) = resumed.records
    with record.open() as file:
        for identity in record.offsets.keys() | record.index.open_calls.keys():
            stored = record.attempt(file, identity) or Attempt(*identity, "ERROR", ())
            attempt = with_spending_on(record.open_calls(file, identity), stored)
            spent: dict[Role, Spending] = {
                "target": bot_spending(attempt),
                "judge": attempt.judge_spending,
                "simulator": attempt.simulator_spending,
            }
            for role, spending in spent.items():
                if (attempt.suite, role) in callers:
                    callers[attempt.suite, role].charge(replace(spending, uncounted=0))


def _party(suite: Suite, role: Role) -> Message:
    if role == "judge":
        return message("dialogue.judge")
    if role == "simulator":
        return message("dialogue.simulator")
    return message("dialogue.named_bot", name=suite.target_name) if suite.target_name else message("dialogue.bot")


def _place(suite: Suite, role: Role, key: str) -> Location:
    if role == "judge" and suite.judge_file:
        return Location(suite.judge_file)
    return place_of_target(suite, key) if role == "target" else suite.places.suite((role, key))


def _folder(target: Target, file: str | None, suite: Suite) -> str:
    """Where a function is imported from: beside the file that names it, if it is there, else beside the suite."""
    if not isinstance(target, Python):
        return ""
    module = os.path.join(os.path.dirname(file or ""), target.function.partition(":")[0].partition(".")[0])
    is_beside_file = file and (os.path.isfile(f"{module}.py") or os.path.isdir(module))
    return os.path.abspath(os.path.dirname(module if is_beside_file else suite.path))
