"""One attempt's conversation: each step's user writes, the bot answers, and its tools are run."""

import uuid
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from serifu.checks.registry import tools_in
from serifu.checks.support.calls import tools_with_arguments_in
from serifu.dialogue.calling import Caller, StartOver, Tries
from serifu.dialogue.journal import Journal
from serifu.dialogue.lore.briefing import Lore
from serifu.dialogue.lore.keys import SlowKey
from serifu.dialogue.replies import as_turn
from serifu.dialogue.users import FixedUser, ScriptedUser, Transcript, User, UserFault
from serifu.messages import message
from serifu.model.base import Match
from serifu.model.conversation import ChatMessage, Reply, Usage
from serifu.model.expect import NOTHING
from serifu.model.finish_reasons import finish_kind
from serifu.model.results import TurnResult, spending_on
from serifu.model.suite import Case, Settings, Turn
from serifu.privacy.secrets import Scrubber
from serifu.targets.base import Conversation, Fault
from serifu.text.folding import is_blank

MAX_TOOL_ROUNDS = 8


class Scene(Struct, frozen=True, kw_only=True):
    """A case, and who plays it. Python tools are imported from `folder`. A `person` writes in the case's place."""

    case: Case
    settings: Settings
    match: Match
    folder: str
    bot: Caller
    simulator: Caller | None
    journal: Journal
    person: User | None = None


async def converse(scene: Scene) -> Transcript:
    """Never raises for a fault of any party: the turn where it happened says what went wrong."""
    tries = Tries(scene.case.id, scene.journal)
    transcript = Transcript(scene.settings.history_of(scene.case))
    while True:
        # Alone, a conversation that ends the bot's process takes no other with it, and is known to be the cause.
        floor = scene.bot.floor.alone() if tries.lost_workers else scene.bot.floor.shared()
        try:
            async with floor:
                await _Dialogue(scene, transcript, tries).play()
        except StartOver:
            scene.journal.start_over()
            transcript.discarded_spending += spending_on(transcript.turns)
            transcript.turns.clear()
            transcript.reopening = None
        else:
            return transcript


class _Dialogue:
    def __init__(self, scene: Scene, transcript: Transcript, tries: Tries) -> None:
        self._scene = scene
        self._transcript = transcript
        self._tries = tries
        settings = scene.settings
        self._lore = Lore(settings.character, transcript.history)
        # A conversation that starts over has a new user too, whom the bot remembers nothing of.
        self._conversation = Conversation(
            id=str(uuid.uuid4()),
            system="",
            messages=[ChatMessage(each.role, each.content) for each in transcript.history],
            has_sessions=scene.case.has_sessions,
            tools=settings.tools_of(scene.case),
            watched_tools=tuple(sorted(tools_in(*settings.blocks_of(scene.case)))),
            watched_arguments=tuple(sorted(tools_with_arguments_in(*settings.blocks_of(scene.case)))),
        )

    async def play(self) -> None:
        steps = self._scene.case.as_turns()
        turns = self._transcript.turns
        reacts = any(step.user for step in steps)
        for number, step in enumerate(steps, 1):
            place = number if reacts else 0
            if not (turns and turns[-1].error):
                await self._play_step(step, place)
            elif step.input:
                unsent = TurnResult(step.input, step=place, new_session=step.new_session)
                turns.append(unsent.failed(message("dialogue.not_sent")))
        if turns:
            return
        simulated = [number for number, step in enumerate(steps, 1) if step.user and step.user.is_simulated]
        if simulated:
            unwritten = TurnResult("", step=simulated[0], written_by="simulator")
            turns.append(unwritten.failed(message("dialogue.simulator_quit")))
        else:
            turns.append(TurnResult("").failed(message("dialogue.nothing_sent")))

    async def _play_step(self, step: Turn, place: int) -> None:
        if step.new_session:
            self._start_session()
        user = self._user_of(step)
        turns = self._transcript.turns
        before = len(turns)
        unwritten = TurnResult("", step=place, written_by=user.written_by)
        while not (turns and turns[-1].error):
            try:
                text = await user.next_input(self._transcript)
            except UserFault as fault:
                turns.append(unwritten.failed(fault.cause))
                return
            if text is None:
                break
            turn = replace(await self._turn(text), new_session=self._transcript.reopening is not None)
            self._transcript.reopening = None
            turns.append(replace(turn, step=place, written_by=user.written_by, user_is_done=user.is_done))
        # A step with conditions fails when it is graded. One without would pass, with its goal never tried.
        if len(turns) == before and user.written_by == "simulator" and step.expect == NOTHING:
            turns.append(unwritten.failed(message("dialogue.simulator_quit")))

    def _start_session(self) -> None:
        """Cookies and kept values go too, or a server could pass by going on with the old conversation."""
        reopening = self._scene.settings.reopening_of(self._scene.case)
        messages = [ChatMessage(each.role, each.content) for each in reopening]
        self._conversation = replace(self._conversation, id=str(uuid.uuid4()), messages=messages, state={})
        self._transcript.reopening = reopening
        self._lore.start_session(reopening)

    def _user_of(self, step: Turn) -> User:
        if self._scene.person:
            return self._scene.person
        if step.user is None:
            return FixedUser(step.input)
        if step.user.answers:
            return ScriptedUser(step.user.answers, self._scene.match)
        from serifu.dialogue.simulator import SimulatedUser

        assert self._scene.simulator  # Preflight has seen to it.
        return SimulatedUser(step.user, self._scene.simulator, self._scene.case.id, self._scene.journal)

    async def _turn(self, text: str) -> TurnResult:
        try:
            briefing = self._lore.briefing_for(text)
        except SlowKey as slow:
            return TurnResult(text).failed(slow.cause)
        prompts = (self._scene.settings.system_of(self._scene.case), *briefing.parts)
        self._conversation.system = "\n\n".join(filter(None, prompts))
        turn = await self._exchange(text)
        self._lore.hear_reply(turn.reply)
        return replace(turn, lore=briefing.new_lore)

    async def _exchange(self, text: str) -> TurnResult:
        """The bot is asked again for as long as it calls tools that serifu answers."""
        messages = self._conversation.messages
        messages.append(ChatMessage("user", text))
        rounds: list[TurnResult] = []
        while True:
            try:
                latest = as_turn(text, await self._scene.bot.send(self._conversation, self._tries))
            except Fault as fault:
                return _joined(text, rounds).failed(fault.message)
            goes_on = self._awaits_results(latest)
            if goes_on:
                latest = await self._with_results(latest, len(rounds))
            assert latest.reply
            rounds.append(latest)
            messages.append(ChatMessage("assistant", latest.reply.text, latest.reply.tool_calls))
            if latest.error or not goes_on:
                return _joined(text, rounds)

    def _awaits_results(self, turn: TurnResult) -> bool:
        if turn.error or turn.reply is None or not self._conversation.tools:
            return False
        return any(call.result is None for call in turn.reply.tool_calls)

    async def _with_results(self, turn: TurnResult, rounds_so_far: int) -> TurnResult:
        from serifu.dialogue.tools import ToolFault, answered

        reply = turn.reply
        assert reply
        if rounds_so_far >= MAX_TOOL_ROUNDS:
            return turn.failed(message("dialogue.endless_tools", rounds=MAX_TOOL_ROUNDS))
        calls = list(reply.tool_calls)
        try:
            # In order, so that tools that share state give the same results every time.
            for position, call in enumerate(calls):
                calls[position] = await answered(call, self._conversation.tools, self._scene.folder)
        except ToolFault as fault:
            turn = turn.failed(fault.cause)
        # A result may hold a key, which must reach neither the bot nor the record.
        scrubbed = Scrubber(self._scene.bot.target).reply(replace(reply, tool_calls=tuple(calls)))
        return replace(turn, reply=scrubbed)


def _joined(text: str, rounds: Sequence[TurnResult]) -> TurnResult:
    """All that the bot gave in answer to one input, as one reply."""
    if len(rounds) < 2:
        return rounds[0] if rounds else TurnResult(text)
    replies = [each.reply for each in rounds if each.reply]
    usages = [reply.usage for reply in replies if reply.usage]
    usage = sum(usages, Usage())
    cut = [reply for reply in replies if finish_kind(reply.finish_reason) != "whole"]
    reported = [reply.source_ids for reply in replies if reply.source_ids is not None]
    whole = Reply(
        text="\n".join(reply.text for reply in replies if not is_blank(reply.text)),
        tool_calls=tuple(call for reply in replies for call in reply.tool_calls),
        thought="\n".join(reply.thought for reply in replies if reply.thought),
        model=replies[-1].model,
        finish_reason=(cut or replies)[-1].finish_reason,
        usage=usage if len(usages) == len(replies) else None,
        first_seconds=_first_seconds(replies),
        seconds=round(sum(reply.seconds or 0 for reply in replies), 4),
        sources=tuple(source for reply in replies for source in reply.sources),
        source_ids=tuple(dict.fromkeys(each for ids in reported for each in ids)) if reported else None,
        attachments=tuple(card for reply in replies for card in reply.attachments),
    )
    return replace(rounds[-1], reply=whole, thought_is_guessed=any(each.thought_is_guessed for each in rounds))


def _first_seconds(replies: Sequence[Reply]) -> float | None:
    """The user also waits through the rounds that only call tools."""
    waited = 0.0
    for reply in replies:
        if not is_blank(reply.text):
            return None if reply.first_seconds is None else round(waited + reply.first_seconds, 4)
        waited += reply.seconds or 0
    return None
