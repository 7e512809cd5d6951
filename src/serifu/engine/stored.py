"""Finds the attempts of an earlier run that a new one can build on."""

from serifu.engine.lanes import Job
from serifu.messages import Message, message
from serifu.model.finish_reasons import finish_kind
from serifu.model.results import Attempt, TurnResult
from serifu.records.archive import Archive, Files


def stored_attempt(job: Job, earlier: Archive, files: Files) -> Attempt | None:
    """The earlier attempt, if it was made for the same input."""
    for record in earlier.records:
        attempt = record.attempt(files[record], (job.entry.suite.key, job.entry.case.id, job.repeat))
        if attempt and attempt.input_hash == job.planned.input_hash:
            return attempt
    return None


def has_usable_replies(attempt: Attempt, *, strict: bool) -> bool:
    for turn in attempt.turns:
        if turn.reply is None or turn.error:
            return False
        if strict and finish_kind(turn.reply.finish_reason) != "whole":
            return False
    return True


def absent_reply(job: Job, earlier: Archive) -> TurnResult:
    return TurnResult(job.entry.case.as_turns()[0].input).failed(_why_absent(job, earlier))


def _why_absent(job: Job, earlier: Archive) -> Message:
    key = job.entry.suite.key
    if key not in earlier.suites:
        return message("planning.suite_not_stored", suite=key, stored=tuple(earlier.suites) or message("planning.none"))
    stored = earlier.cases.get((key, job.entry.case.id))
    if stored and stored.planned.input_hash != job.planned.input_hash:
        return message("planning.input_changed")
    return message("planning.reply_not_stored")
