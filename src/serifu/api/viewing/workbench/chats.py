"""A person's conversation with one or several of a suite's bots."""

import secrets
import threading
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from serifu.api.viewing.workbench.conditions import refuse_masked, value_of
from serifu.api.viewing.workbench.seats import Seat, case_view
from serifu.engine.live import LiveReplies
from serifu.engine.pairs import Pairing
from serifu.engine.plan import Entry, Plan
from serifu.engine.preflight import vet
from serifu.messages import message
from serifu.model.conversation import as_recorded
from serifu.model.results import CaseResult, TurnResult
from serifu.model.suite import Case, Suite
from serifu.page.workbench import ChatView, Keeping, NewChat, Writing
from serifu.problems import Location, SuiteError, refusal
from serifu.records.format import Options
from serifu.reports.masking import Masks
from serifu.suites.loader import load_data
from serifu.text.folding import is_blank

_CASE = "chat"


class Chat:
    """`suite` is the id of its source. With `is_typed` false, a case does the talking."""

    def __init__(self, suite: str, entries: Sequence[Entry], *, is_typed: bool = True) -> None:
        self.id = secrets.token_hex(8)
        self.suite = suite
        self.seats = [Seat(entry) for entry in entries]
        self._is_typed = is_typed
        self._writings: Sequence[Writing] = ()
        self._lock = threading.Lock()

    def say(self, text: str) -> None:
        if is_blank(text) or not self._is_typed:
            raise refusal(message("workbench.nothing_to_say"))
        with self._lock:
            self._catch_up()
            if any(seat.is_busy for seat in self.seats):
                raise refusal(message("workbench.still_answering"))
            # A message that some bot left unanswered is taken back from all, so that they hold one conversation.
            shared = min(len(seat.answered) for seat in self.seats)
            self._writings = [writing for writing in self._writings if (writing.turn or 0) < shared]
            for seat in self.seats:
                seat.go_back(shared)
                seat.say(text)

    def stop(self) -> None:
        """A bot that has answered goes on waiting for the next message."""
        with self._lock:
            self._catch_up()
            for seat in self.seats:
                if seat.is_busy:
                    seat.stop()

    def end(self) -> None:
        with self._lock:
            for seat in self.seats:
                seat.stop()

    def mark(self, writings: Sequence[Writing]) -> None:
        """Raises SuiteError, and then keeps the conditions that it had."""
        refuse_masked(writings, [result for result in self._results() if result])
        for seat in self.seats:
            if seat.turns:
                _case_of(seat.turns, writings)
        self._writings = writings

    def view(self) -> ChatView:
        with self._lock:
            self._catch_up()
            views = [seat.view() for seat in self.seats]
        results = self._results() if self._is_typed else [None]
        masks = Masks(filter(None, results))
        seats = [
            replace(view, graded=result and case_view(result, seat.entry.suite, masks), cost=seat.cost())
            for seat, view, result in zip(self.seats, views, results, strict=True)
        ]
        return ChatView(id=self.id, seats=seats, writings=list(self._writings))

    def as_case(self, given: Keeping) -> dict[str, Any]:
        """From what was really said, and never from what the page shows of it."""
        turns = self.seats[given.seat].answered if given.seat < len(self.seats) else ()
        if not turns or not self._is_typed:
            raise refusal(message("workbench.nothing_to_keep"))
        if any((writing.turn or 0) >= len(turns) for writing in self._writings):
            raise refusal(message("workbench.no_such_turn", turn=len(turns) + 1))
        steps = _steps_of(turns, self._writings)
        if given.with_replies:
            steps = [step | _recorded(turn) for step, turn in zip(steps, turns, strict=True)]
        about = {} if is_blank(given.description) else {"description": given.description}
        return {"id": given.id, **about, **(steps[0] if len(steps) == 1 else {"turns": steps})}

    def _catch_up(self) -> None:
        for seat in self.seats:
            seat.catch_up()

    def _results(self) -> list[CaseResult | None]:
        return [self._result(seat, seat.turns) for seat in self.seats]

    def _result(self, seat: Seat, turns: Sequence[TurnResult]) -> CaseResult | None:
        if not turns:
            return None
        return seat.graded(_entry_of(seat.entry.suite, _case_of(turns, self._writings)), turns)


def chat_with(suite: Suite, given: NewChat) -> Chat:
    """A name is only ever looked up among the suite's own targets, and never taken for a file as --target would."""
    pairs = [pair for pair in Pairing([suite], Options()).live() if pair.settings.target]
    if suite.cast:
        pairs = [pair for pair in pairs if pair.character_name == (given.character or suite.cast[0].character.name)]
    named = {pair.target_name or "": pair for pair in pairs}
    if not named.keys() >= set(given.targets):
        raise refusal(message("workbench.no_such_bot"), suite.path)
    entries = [_entry_of(named[name], Case(_CASE, input="…")) for name in dict.fromkeys(given.targets)]
    # Now, so that no bot hears a message that another can't be sent.
    vet(Plan([entry.suite for entry in entries], entries, Options(no_judge=True)), LiveReplies(None))
    return Chat(given.suite, entries)


def _entry_of(pair: Suite, case: Case) -> Entry:
    """The case stands in no file."""
    places = replace(pair.places, cases=lambda _: Location(""))
    return Entry(replace(pair, cases=(case,), places=places), 0, case)


def _steps_of(turns: Sequence[TurnResult], writings: Sequence[Writing]) -> list[dict[str, Any]]:
    steps: list[dict[str, Any]] = [{"input": turn.input} for turn in turns]
    for writing in writings:
        position, value = writing.turn or 0, value_of(writing)
        if position < len(steps):
            expect = steps[position].setdefault("expect", {})
            expect[writing.key] = value if value is True else [*expect.get(writing.key, ()), value]
    return steps


def _case_of(turns: Sequence[TurnResult], writings: Sequence[Writing]) -> Case:
    loaded = load_data({"version": 2, "cases": [{"id": _CASE, "turns": _steps_of(turns, writings)}]})
    if loaded.suite is None or loaded.problems:
        raise SuiteError(*loaded.problems)
    return loaded.suite.cases[0]


def _recorded(turn: TurnResult) -> dict[str, Any]:
    assert turn.reply
    sources = as_recorded(turn.reply.source_ids or (), turn.reply.sources)
    extras = {"tool_calls": turn.reply.tool_calls, "sources": sources}
    given = {key: value for key, value in extras.items() if value}
    return {"reply": turn.reply.text, **msgspec.json.decode(msgspec.json.encode(given))}
