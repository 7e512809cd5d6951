"""Replies that the bot gives now. A run that is resumed keeps those that it has."""

from msgspec.structs import replace

from serifu.analysis.cost import bot_spending
from serifu.dialogue.loop import Scene, converse
from serifu.engine.plan import Entry, Job
from serifu.engine.replies import Callers, ungraded
from serifu.engine.stored import FromRecord
from serifu.model.results import Attempt
from serifu.records.format import Options


class LiveReplies(FromRecord):
    origin = "live"

    def repeats(self, entry: Entry, options: Options) -> int:
        return entry.repeat(options)

    async def fetch(self, job: Job, options: Options, callers: Callers) -> Attempt:
        stored = self.stored_attempt(job)
        if stored and _has_usable_replies(stored):
            return replace(stored, status="ERROR")
        suite = job.entry.suite
        scene = Scene(
            case=job.entry.case,
            settings=suite.settings,
            match=job.entry.match(options),
            folder=suite.folder,
            bot=callers[suite.key, "target"],
            simulator=callers.get((suite.key, "simulator")),
        )
        transcript = await converse(scene)
        # What an unfinished try used was paid for all the same.
        before = stored or ungraded(job, ())
        return replace(
            ungraded(job, transcript.turns),
            judge_spending=before.judge_spending,
            simulator_spending=before.simulator_spending + transcript.simulator_spending,
            discarded_spending=bot_spending(before) + transcript.discarded_spending,
        )


def _has_usable_replies(attempt: Attempt) -> bool:
    """In version 1, --strict makes an ERROR of a reply that was cut short, and only a new reply can mend that."""
    if any(verdict.check == "finish_reason" and verdict.status == "ERROR" for _, verdict in attempt.verdicts()):
        return False
    return all(turn.reply and not turn.error for turn in attempt.turns)
