"""Replies that the bot gives now. A run that is resumed keeps those that it has."""

from collections.abc import Callable
from itertools import takewhile

from msgspec.structs import replace

from serifu.dialogue.calling import Caller
from serifu.dialogue.journal import Journal, resumable
from serifu.dialogue.loop import Scene, converse
from serifu.engine.plan import Entry, Job
from serifu.engine.replies import Callers, ungraded
from serifu.engine.stored import FromRecord, input_hash_of
from serifu.model.calls import Call, in_place_of, with_spending_on
from serifu.model.results import Attempt
from serifu.records.format import Options


class LiveReplies(FromRecord):
    origin = "live"

    def repeats(self, entry: Entry, options: Options) -> int:
        return entry.repeat(options)

    async def fetch(self, job: Job, options: Options, callers: Callers, hear: Callable[[Call], None]) -> Attempt | None:
        stored = self.stored_attempt(job)
        replaced, open_calls = self._paid_for(job)
        if stored and _has_usable_replies(stored):
            return with_spending_on(open_calls, replace(stored, status="ERROR"))
        bot = callers[job.entry.suite.key, "target"]
        journal = Journal(job.identity, hear, _to_recall(open_calls, job.entry, bot))
        transcript = await converse(scene_of(job, options, callers, journal))
        if journal.was_cut:
            return None
        attempt = replace(
            ungraded(job, transcript.turns),
            simulator_spending=transcript.simulator_spending,
            discarded_spending=transcript.discarded_spending,
        )
        recalled = set(map(id, journal.recalled))
        wasted = (call for call in open_calls if id(call) not in recalled)
        return with_spending_on(wasted, in_place_of(replaced, attempt))

    def _paid_for(self, job: Job) -> tuple[Attempt | None, list[Call]]:
        """The record's attempt, whatever its input was, and the calls since."""
        if self.earlier is None:
            return None, []
        (record,) = self.earlier.records
        file = self._files[record]
        return record.attempt(file, job.identity), record.open_calls(file, job.identity)


def scene_of(job: Job, options: Options, callers: Callers, journal: Journal) -> Scene:
    suite = job.entry.suite
    return Scene(
        case=job.entry.case,
        settings=suite.settings,
        match=job.entry.match(options),
        folder=suite.folder,
        bot=callers[suite.key, "target"],
        simulator=callers.get((suite.key, "simulator")),
        journal=journal,
    )


def _to_recall(calls: list[Call], entry: Entry, bot: Caller) -> list[Call]:
    if not calls:
        return []
    settings = entry.suite.settings
    current = input_hash_of(entry)
    keeps_state = bot.keeps_state(has_sessions=entry.case.has_sessions)
    chain = resumable(calls, bot_keeps_state=keeps_state, has_tools=bool(settings.tools_of(entry.case)))
    return list(takewhile(lambda call: call.input_hash == current, chain))


def _has_usable_replies(attempt: Attempt) -> bool:
    """In version 1, --strict makes an ERROR of a reply that was cut short, and only a new reply can mend that."""
    if any(verdict.check == "finish_reason" and verdict.status == "ERROR" for _, verdict in attempt.verdicts()):
        return False
    return attempt.has_every_reply
