"""Applies a case's conditions to its replies."""

import os
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from serifu.checks import registry
from serifu.checks.base import Subject
from serifu.engine.plan import Entry
from serifu.model.conversation import REMOVED_SECRET, HistoryMessage, Reply
from serifu.model.finish_reasons import finish_kind
from serifu.model.results import Attempt, TurnResult, Verdict, attempt_status
from serifu.model.suite import Case, Settings
from serifu.records.format import Options
from serifu.text.passage import Passage

CUT_SHORT = "the reply was cut short by the token limit"


def recorded_turns(case: Case) -> list[TurnResult]:
    return [TurnResult(turn.input, Reply(turn.reply or "", turn.tool_calls)) for turn in case.as_turns()]


def grade(
    entry: Entry, repeat: int, turns: Sequence[TurnResult], options: Options, *, evidence: bool = True
) -> Attempt:
    """Questions for the judge or a person come out as REVIEW."""
    suite, case = entry.suite, entry.case
    earlier, match, folder = suite.settings.history_of(case), entry.match(options), os.path.dirname(suite.path)
    graded, asks = [], False
    for number, turn in enumerate(turns):
        verdicts: tuple[Verdict, ...] = ()
        if turn.reply and not turn.error:
            earlier += (HistoryMessage("user", turn.input),)
            subject = Subject(turn.reply, Passage(turn.reply.text), earlier, match, options.strict, folder)
            verdicts = tuple(_verdicts(entry, number, subject, evidence=evidence))
            earlier += (HistoryMessage("assistant", turn.reply.text),)
            asks = asks or any(verdict.question for verdict in verdicts)
        graded.append(TurnResult(turn.input, turn.reply, verdicts, turn.error))
    if asks:
        graded = tie_questions(graded, suite.settings, case)
    return Attempt(suite.name, case.id, repeat, attempt_status(graded), tuple(graded))


def _verdicts(entry: Entry, number: int, subject: Subject, *, evidence: bool) -> Iterator[Verdict]:
    settings, places, here = entry.suite.settings, entry.suite.places, ("cases", entry.index)
    if (reason := subject.reply.finish_reason) and (kind := finish_kind(reason)) != "whole":
        doubt = CUT_SHORT if kind == "cut short" else f'the reply may be cut short: its finish reason is "{reason}"'
        if subject.strict:
            yield Verdict("finish_reason", "ERROR", "error", doubt)
        else:
            yield Verdict("finish_reason", "SKIP", "cut short", reason, warning=doubt)
    if subject.reply.seconds is not None and (at := subject.reply.text.find(REMOVED_SECRET)) >= 0:
        # The checks can't see what was removed, so they can't clear it.
        spans = ((at, at + len(REMOVED_SECRET)),)
        yield Verdict("secret", "FAIL", "secret", "the reply repeats a secret of the target", "target", spans)
    yield from registry.apply(settings.expect, subject, ("expect",), places.suite, evidence=evidence)
    yield from registry.apply(entry.case.expect, subject, (*here, "expect"), places.cases, evidence=evidence)
    if entry.case.turns:
        path = (*here, "turns", number, "expect")
        yield from registry.apply(entry.case.turns[number].expect, subject, path, places.cases, evidence=evidence)
    if settings.character and settings.character.has_rules:
        from serifu.checks import character

        yield from character.apply(settings.character, subject, places.character, evidence=evidence)


def tie_questions(turns: Sequence[TurnResult], settings: Settings, case: Case) -> list[TurnResult]:
    """Marks each question with the hash of the conversation up to its reply."""
    from serifu.records.hashes import ConversationHash

    so_far, tied = ConversationHash(settings, settings.history_of(case)), []
    for turn in turns:
        if turn.reply:
            so_far.add("user", turn.input)
            so_far.add("assistant", turn.reply.text, turn.reply.tool_calls)
        verdicts = (replace(each, conversation=so_far.value) if each.question else each for each in turn.verdicts)
        tied.append(replace(turn, verdicts=tuple(verdicts)))
    return tied
