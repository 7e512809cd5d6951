"""The one way through a run: plan, replies, grade, resolve, finish."""

import os
from collections.abc import Iterator
from contextlib import chdir, closing
from typing import TYPE_CHECKING

from msgspec.structs import replace

from serifu.engine.answers import Answers
from serifu.engine.at_once import work_at_once
from serifu.engine.events import RunStarted
from serifu.engine.finish import finish
from serifu.engine.keeping import Keeper, Memory
from serifu.engine.plan import Job, Plan, parties_of
from serifu.engine.replies import Replies
from serifu.engine.setup import Setup
from serifu.engine.steps import Steps
from serifu.messages import message
from serifu.model.run import Run
from serifu.problems import Location, Problem

if TYPE_CHECKING:
    from serifu.engine.with_calls import Calls


def carry_out(plan: Plan, replies: Replies, setup: Setup) -> Run:
    """If it raises `SuiteError`, nobody was called and nothing was written."""
    parties = parties_of(plan, live=replies.origin == "live")
    # Totals of time and tokens are made from every attempt.
    is_plain = replies.origin == "recorded" and not parties
    answers = Answers(replies.earlier, recalls_judge=setup.recalls_judge)
    if setup.judgements:
        answers.judgements = setup.judgements
    keeper = _keeper(plan, replies, answers, setup, is_plain=is_plain)
    listener = None if is_plain and not setup.record else setup.listener
    steps = Steps(options=plan.options, replies=replies, answers=answers, keeper=keeper, listener=listener)
    calls = None
    if parties:
        from serifu.engine.with_calls import Calls

        calls = Calls(parties, steps, setup)
    keeper.open()
    with closing(keeper):
        if not keeper.failure:
            _work(list(_jobs(plan, replies)), steps, calls, setup.record)
        run = keeper.run(calls.stop.causes() if calls else ())
    warnings = (*plan.warnings, *(calls.warnings if calls else ()), *_cut_records(replies))
    return finish(replace(run, warnings=warnings), setup.baseline)


def _keeper(plan: Plan, replies: Replies, answers: Answers, setup: Setup, *, is_plain: bool) -> Keeper:
    evidence = setup.evidence or not is_plain
    if setup.record:
        from serifu.engine.recording import Recording

        return Recording(plan, replies, answers, setup.record, evidence=evidence)
    if is_plain:
        return Memory(plan, replies, evidence=evidence, started="", only_lines=setup.only_lines)
    from serifu.records.lines import now

    return Memory(plan, replies, evidence=evidence, started=now("milliseconds"))


def _jobs(plan: Plan, replies: Replies) -> Iterator[Job]:
    for position, entry in enumerate(plan.entries):
        if not entry.case.skip:
            for repeat in range(replies.repeats(entry, plan.options)):
                yield Job(entry, position, repeat + 1)


def _work(jobs: list[Job], steps: Steps, calls: "Calls | None", record: str | None) -> None:
    started = RunStarted(len(jobs), record)
    # Users' code may change the working folder, which every path of the run is relative to.
    with chdir(os.curdir):
        if calls:
            calls.work(jobs, started)
        else:
            work_at_once(jobs, steps, started)


def _cut_records(replies: Replies) -> list[Problem]:
    if replies.origin != "stored" or replies.earlier is None:
        return []
    cut = (record for record in replies.earlier.records if record.end is None)
    return [Problem(message("records.is_incomplete"), Location(record.path)) for record in cut]
