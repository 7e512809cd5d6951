"""One bot's side of a chat, or of a case that is run anew: its replies, their verdicts and what they cost."""

import threading
from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from serifu.analysis.cost import NO_EXPENSE, expense_of
from serifu.engine.pipeline import carry_out
from serifu.engine.plan import Entry, Plan
from serifu.engine.replies import GivenTurns
from serifu.engine.setup import Setup
from serifu.engine.take import Person, Take
from serifu.grading.judgements import Judgements
from serifu.model.calls import Call
from serifu.model.results import CaseResult, TurnResult
from serifu.model.spending import NO_SPENDING, Spending
from serifu.model.suite import Suite
from serifu.page.cases import CaseView, CaseViewer
from serifu.page.languages import said
from serifu.page.workbench import CostView, SeatView
from serifu.problems import SuiteError
from serifu.records.format import Options
from serifu.reports.masking import Masks


class Seat:
    """A take does its work meanwhile, and `catch_up` brings in what it has got."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.turns: tuple[TurnResult, ...] = ()
        self.is_busy = False
        self._pending = ""
        self._error: SuiteError | None = None
        self._take: Take | None = None
        self._takes: list[Take] = []
        self._calls_by_turn: list[list[Call]] = []
        self._calls_taken_in = 0
        self._judged = NO_SPENDING
        self._judgements = Judgements()
        self._graded: tuple[object, CaseResult] | None = None
        self._grading = threading.Lock()

    @property
    def answered(self) -> tuple[TurnResult, ...]:
        """A turn that failed makes way for the next message."""
        return tuple(turn for turn in self.turns if not turn.error)

    def play(self) -> None:
        self._start(Take(self.entry))

    def go_back(self, count: int) -> None:
        """Keeps only that many turns. A bot that has answered more must start a new conversation."""
        if len(self.answered) > count:
            self.stop()
        self.turns = self.answered[:count]
        del self._calls_by_turn[count:]

    def say(self, text: str) -> None:
        if self._take and self._take.person:
            self.is_busy = True
            self._take.person.say(text)
        else:
            inputs = [*(turn.input for turn in self.turns), text]
            self._start(Take(self.entry, Person(inputs), tuple(chain.from_iterable(self._calls_by_turn))))
        self._pending = text

    def stop(self) -> None:
        if self._take:
            self._take.stop()
        self._take, self.is_busy, self._pending = None, False, ""

    def catch_up(self) -> None:
        take = self._take
        if take is None:
            return
        if take.person and len(take.person.answered) > len(self.turns):
            self.turns, self.is_busy, self._pending = take.person.answered, False, ""
            self._calls_by_turn.append(take.calls[self._calls_taken_in :])
            self._calls_taken_in = len(take.calls)
        elif take.error:
            self._error = take.error
            self.stop()
        elif take.turns is not None:
            # If it failed while the earlier messages were sent again, those are not lost.
            is_cut = len(take.turns) <= len(self.turns)
            self.turns = (*self.turns, replace(take.turns[-1], input=self._pending)) if is_cut else take.turns
            self.stop()

    def graded(self, entry: Entry, turns: Sequence[TurnResult]) -> CaseResult:
        """The judge is asked too, since the page calls bots only where it may."""
        with self._grading:
            state = (turns, entry.case, entry.suite.settings)
            if self._graded is None or self._graded[0] != state:
                setup = Setup(judgements=self._judgements, isolates_functions=True)
                (result,) = carry_out(Plan([entry.suite], [entry], Options()), GivenTurns(turns), setup).results
                self._judged += result.attempts[0].judge_spending
                self._graded = state, result
            return self._graded[1]

    def view(self) -> SeatView:
        suite, take = self.entry.suite, self._take
        return SeatView(
            target=suite.target_name or "",
            speaker=speaker_of(suite),
            history=suite.settings.history_of(self.entry.case),
            cost=self.cost(),
            busy=self.is_busy,
            pending=self._pending,
            waiting=said(take.waiting) if take and take.waiting and self.is_busy else "",
            problem=said(self._error) if self._error else "",
        )

    def _start(self, take: Take) -> None:
        self._take, self.is_busy, self._error, self._calls_taken_in = take, True, None, 0
        self._takes.append(take)
        take.start()

    def cost(self) -> CostView:
        settings = self.entry.suite.settings
        calls = [call for take in self._takes for call in take.calls]
        expenses = [expense_of(Spending.of_call(call.reply.usage), getattr(settings, call.role)) for call in calls]
        total = sum((*expenses, expense_of(self._judged, settings.judge)), NO_EXPENSE)
        tokens = total.usage.input_tokens + total.usage.output_tokens
        return CostView(calls=total.usage.calls, tokens=tokens, amounts=total.cost)


def speaker_of(suite: Suite) -> str:
    return suite.settings.character.name if suite.settings.character else ""


def case_view(result: CaseResult, suite: Suite, masks: Masks) -> CaseView:
    viewer = CaseViewer([masks.hidden(suite.info())], running=False, most_marked=float("inf"))
    return viewer.view(result, masks.result(result), None)
