"""Puts a draft's requests to a model, and keeps the file up to date with its answers."""

import asyncio
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from serifu.analysis.cost import Expense, expense_of
from serifu.authoring.drafting.work import Work
from serifu.dialogue.asking import ask
from serifu.dialogue.journal import Journal
from serifu.dialogue.stopping import Stop
from serifu.engine.connecting import budget_of, connect
from serifu.engine.plan import Parties
from serifu.files import write_file
from serifu.messages import Message, message
from serifu.model.run import Progress
from serifu.model.spending import NO_SPENDING
from serifu.model.suite import Suite
from serifu.problems import Problem
from serifu.suites.write.yaml_writer import to_yaml
from serifu.targets.registry import make_bot
from serifu.usercode import wait_for

# The whole file is written each time, so a long one is written less often.
_REST_TO_WRITING = 10


class Drafted(Struct, frozen=True, kw_only=True):
    """With a `count` of no cases there is no file. `unanswered` requests gave nothing, or were not made."""

    count: int
    requests: int
    unanswered: int
    left_out: list[Problem]
    warnings: list[Problem]
    errors: list[Problem]
    expense: Expense
    was_interrupted: bool


class Session:
    """The model is the judge of `judged`. Making one raises `SuiteError` if a key or a needed price is missing."""

    def __init__(
        self,
        work: Work[Any],
        output: str,
        judged: Suite,
        *,
        max_cost: float | None,
        on_progress: Callable[[Progress], None],
    ) -> None:
        self._work = work
        self._output = Path(output).absolute()  # A model that is a Python function may change the working folder.
        self._on_progress = on_progress
        self._stop = Stop()
        parties: Parties = {(judged.key, "judge"): judged}
        make = partial(make_bot, isolated=False)
        budget = budget_of(parties, max_cost, self._stop)
        callers = connect(parties, make_bot=make, make_other=make, stop=self._stop, budget=budget, on_wait=self._wait)
        (self._caller,) = callers.values()
        self._progress = Progress(total=len(work.requests))
        self._spending = NO_SPENDING
        self._errors: list[Problem] = []
        self._answered = 0
        self._has_news = asyncio.Event()
        self._written = b""

    def run(self, concurrency: int) -> Drafted:
        was_interrupted = False
        try:
            wait_for(self._ask_all(concurrency))
        except KeyboardInterrupt:
            was_interrupted = True
        finally:
            self._save()
        return Drafted(
            count=self._work.count(),
            requests=len(self._work.requests),
            unanswered=len(self._work.requests) - self._answered,
            left_out=self._work.left_out,
            warnings=self._work.warnings,
            errors=[*self._errors, *map(Problem, self._stop.causes())],
            expense=expense_of(self._spending, self._caller.target),
            was_interrupted=was_interrupted,
        )

    async def _ask_all(self, concurrency: int) -> None:
        self._on_progress(self._progress)
        waiting = iter(range(len(self._work.requests)))
        saving: asyncio.Future[Any] = asyncio.ensure_future(self._keep_saving())
        asking: asyncio.Future[Any] = asyncio.gather(*(self._ask_each(waiting) for _ in range(concurrency)))
        try:
            # Saving ends only by failing, and then no more calls are worth paying for.
            done, _ = await asyncio.wait([saving, asking], return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            saving.cancel()
            asking.cancel()
            await asyncio.gather(saving, asking, return_exceptions=True)
            await self._caller.bot.close()

    async def _ask_each(self, waiting: Iterator[int]) -> None:
        for index in waiting:
            if self._stop.causes():
                return
            await self._ask(index)

    async def _ask(self, index: int) -> None:
        work, request = self._work, self._work.requests[index]
        journal = Journal(("", str(index), 1), lambda call: None)
        prompt = work.prompt(request)
        outcome = await ask(self._caller, prompt, work.schema(), work.read, case=str(index), journal=journal)
        self._spending += outcome.spending
        if outcome.answer is not None:
            work.take(index, outcome.answer)
            self._answered += 1
            self._has_news.set()
        elif not journal.was_cut:
            what = message("drafting.no_answer", cause=outcome.fault or outcome.complaint)
            self._errors.append(Problem(what, request.at, request.case))
        self._progress = self._progress.after("ERROR" if outcome.answer is None else "PASS")
        self._on_progress(self._progress)

    def _wait(self, reason: Message | None) -> None:
        self._progress = replace(self._progress, waiting=reason or "")
        self._on_progress(self._progress)

    async def _keep_saving(self) -> None:
        """So that even a kill loses little."""
        while await self._has_news.wait():
            self._has_news.clear()
            started = time.monotonic()
            self._save()
            await asyncio.sleep(_REST_TO_WRITING * (time.monotonic() - started))

    def _save(self) -> None:
        """It replaces only what it wrote itself, and so not a file that someone has edited meanwhile."""
        content = to_yaml(self._work.suite()).encode() if self._work.count() else b""
        if content == self._written:
            return
        replaces = (lambda path: Path(path).read_bytes() == self._written) if self._written else None
        write_file(str(self._output), content, replaces=replaces)
        self._written = content
