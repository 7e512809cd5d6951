"""One attempt with the bot, in a thread of its own, which a person may speak in and stop."""

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue

from msgspec.structs import replace

from serifu.dialogue.journal import Journal, resumable
from serifu.dialogue.loop import converse
from serifu.dialogue.users import Transcript, User
from serifu.engine.events import Event, Waiting
from serifu.engine.live import LiveReplies, scene_of
from serifu.engine.pipeline import carry_out
from serifu.engine.plan import Entry, Job, Plan
from serifu.engine.preflight import vet
from serifu.engine.replies import Callers
from serifu.engine.setup import Setup
from serifu.messages import Message, message
from serifu.model.calls import Call
from serifu.model.results import Attempt, TurnResult
from serifu.problems import SuiteError, refusal
from serifu.records.format import Options
from serifu.threads import in_thread
from serifu.usercode import describe


class Person(User):
    """Types each input when the last has been answered. If the conversation starts over, they are all sent again."""

    def __init__(self, inputs: Sequence[str]) -> None:
        self._inputs = list(inputs)
        self._typed: SimpleQueue[str | None] = SimpleQueue()
        self.answered: tuple[TurnResult, ...] = ()

    def say(self, text: str | None) -> None:
        """None ends the conversation."""
        self._typed.put(text)

    async def next_input(self, transcript: Transcript) -> str | None:
        position = len(transcript.turns)
        if position == len(self._inputs):
            self.answered = tuple(transcript.turns)
            text = await in_thread(self._typed.get)
            if text is None:
                return None
            self._inputs.append(text)
        return self._inputs[position]


class Take(LiveReplies):
    """It only gathers the replies. `turns` or `error` is set when it has ended by itself.

    The answers among the `earlier` calls are not asked for again, where the bot allows that.
    """

    def __init__(self, entry: Entry, person: Person | None = None, earlier: Sequence[Call] = ()) -> None:
        """Raises `SuiteError` if the case needs what the bot can't do."""
        super().__init__(None)
        self._plan = vet(Plan([entry.suite], [entry], Options(no_judge=True, repeat=1)), self)
        self._earlier_calls = earlier
        self._is_stopped = False
        self._cancel: Callable[[], object] | None = None
        self.person = person
        self.calls: list[Call] = []
        self.waiting: Message | None = None
        self.turns: tuple[TurnResult, ...] | None = None
        self.error: SuiteError | None = None

    def start(self) -> None:
        threading.Thread(target=self._run, daemon=True).start()

    def stop(self) -> None:
        self._is_stopped = True
        if self.person:
            self.person.say(None)
        if self._cancel:
            with suppress(RuntimeError):  # It has ended already.
                self._cancel()

    async def fetch(self, job: Job, options: Options, callers: Callers, hear: Callable[[Call], None]) -> Attempt | None:
        task, loop = asyncio.current_task(), asyncio.get_running_loop()
        assert task
        self._cancel = lambda: loop.call_soon_threadsafe(task.cancel)
        if self._is_stopped:
            return None
        suite = job.entry.suite
        keeps_state = callers[suite.key, "target"].keeps_state(has_sessions=False)
        earlier = resumable(self._earlier_calls, bot_keeps_state=keeps_state, has_tools=bool(suite.settings.tools))
        scene = scene_of(job, options, callers, Journal(job.identity, self.calls.append, earlier))
        transcript = await converse(replace(scene, person=self.person))
        self.turns = tuple(transcript.turns)
        return None

    def _run(self) -> None:
        try:
            carry_out(self._plan, self, Setup(isolates_functions=True, listener=self._listen))
        except asyncio.CancelledError:
            return
        except SuiteError as error:
            self.error = error
        except Exception as error:  # Whoever waits for this thread must hear that it is over.
            self.error = refusal(message("workbench.broke_off", error=describe(error)))

    def _listen(self, event: Event) -> None:
        if isinstance(event, Waiting):
            self.waiting = event.reason
