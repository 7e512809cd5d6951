"""Makes a copy of a suite or a record that is fit to publish, and finds where it would grade otherwise."""

import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from serifu.engine.grading import grade, recorded_turns, tie_questions
from serifu.engine.judging import judgement_key
from serifu.engine.offline import reviews_of
from serifu.engine.plan import entries_of
from serifu.engine.regrading import regrade
from serifu.model.results import Attempt, TurnResult, Verdict
from serifu.model.suite import Suite
from serifu.privacy.placeholders import Placeholders, Replaced
from serifu.privacy.rewriting import rewritten
from serifu.privacy.secrets import without_secrets
from serifu.problems import Location, Problem, refusal
from serifu.records import hashes
from serifu.records.archive import Archive, Stored
from serifu.records.format import Header, Options, RecordedSuite
from serifu.suites.copies import suite_copy

REDACTED = "(redacted)"
"""Stands in a record's copy where the suite's path was."""


class Redaction(NamedTuple):
    content: bytes
    replaced: list[Replaced]
    changes: list[Problem]


def redact_suite(suite: Suite, terms: Iterable[str], extension: str) -> Redaction:
    names = Placeholders(terms)
    target, judge = (each and without_secrets(each) for each in (suite.settings.target, suite.settings.judge))
    parts = (suite.name, suite.revision, replace(suite.settings, target=target, judge=judge), suite.cases)
    rewritten(parts, names.learn)
    name, revision, settings, cases = rewritten(parts, names.apply)
    copy = replace(suite, name=name, revision=revision, settings=settings, cases=cases)
    if len({case.id for case in cases}) < len(cases):
        raise refusal("two cases would have the same id in the copy; rename one first", suite.path)
    replaced, reviews = names.replaced(), reviews_of(suite)
    changes: list[Problem] = []
    if (target, judge) != (suite.settings.target, suite.settings.judge):
        replaced.append(Replaced("***", "a header or key of the target", 1))
    settings_changed = settings.for_grading() != suite.settings.for_grading()
    for before, after in zip(entries_of(suite), entries_of(copy), strict=True):
        if before.case.has_replies and (settings_changed or before.case != after.case):
            graded = (grade(each, 1, recorded_turns(each.case), Options()) for each in (before, after))
            old, new = map(reviews.settle, graded)
            changes += _changes(old, new, before.at)
    return Redaction(suite_copy(copy, extension, names.learn, names.apply), replaced, changes)


def redact_record(archive: Archive, terms: Iterable[str]) -> Redaction:
    record, names = archive.records[0], Placeholders(terms)
    if record.header is None:
        raise refusal("the record ends inside its header, so there is nothing to copy", record.path)
    rewritten((record.header, record.end), names.learn)
    for attempt in record.attempts():
        settled = archive.reviews(attempt.suite).settle(attempt) if attempt.suite in archive.suites else attempt
        rewritten(settled, names.learn)
    header = _rehashed(rewritten(record.header, names.apply))
    lines: list[object] = [header]
    changes: list[Problem] = []
    with archive.opened() as files:
        for suite, suite_copied in zip(record.header.suites, header.suites, strict=True):
            for planned, copied in zip(suite.cases, suite_copied.cases, strict=True):
                before, after = Stored(record, suite, planned), Stored(record, suite_copied, copied)
                for attempt in archive.attempts(files, before):
                    if attempt.input_hash:  # Without one, it only stands in for an attempt that was never made.
                        lines.append(copy := _attempt_copy(attempt, after, names))
                        if copied != planned or _exchanges(copy) != _exchanges(attempt):
                            changes += _changes(regrade(attempt, before), regrade(copy, after), planned.at)
    lines += [rewritten(record.end, names.apply)] if record.end else []
    return Redaction(msgspec.json.Encoder().encode_lines(lines), names.replaced(), list(dict.fromkeys(changes)))


def _exchanges(attempt: Attempt) -> list[object]:
    return [(turn.input, turn.reply) for turn in attempt.turns]


def _rehashed(header: Header) -> Header:
    """A phone number could be found again by trying them all against a hash, so hashes are made anew."""

    def suite_of(suite: RecordedSuite) -> RecordedSuite:
        shared = hashes.shared_grading_hash(suite.settings, header.options)
        cases = tuple(
            replace(
                each,
                input_hash=hashes.input_hash(each.case, suite.settings),
                grading_hash=hashes.grading_hash(each.case, each.match, shared),
                at=each.at and replace(each.at, file=os.path.basename(each.at.file)),
            )
            for each in suite.cases
        )
        content = hashes.digest(suite.name, suite.revision, suite.settings.for_grading())
        return replace(
            suite,
            cases=cases,
            content_hash=content,
            path=f"{suite.name} {REDACTED}",
            path_from_record="",
            named_files=(),
            code_hashes={},
        )

    return replace(header, suites=tuple(map(suite_of, header.suites)))


def _attempt_copy(attempt: Attempt, under: Stored, names: Placeholders) -> Attempt:
    settings, planned = under.suite.settings, under.planned
    copy = rewritten(attempt, names.apply)

    def verdict_of(verdict: Verdict, original: TurnResult, changed: TurnResult) -> Verdict:
        text = original.reply.text if original.reply else ""
        spans = tuple(names.moved(text, span) for span in verdict.spans)
        quote = changed.reply.text[slice(*spans[0])] if spans and changed.reply else ""
        return replace(
            verdict,
            spans=spans,
            at=verdict.at and replace(verdict.at, file=os.path.basename(verdict.at.file)),
            judgement=verdict.judgement
            and replace(verdict.judgement, key=judgement_key(settings, verdict), quote=quote),
            review=verdict.review and replace(verdict.review, conversation=verdict.conversation, reply=""),
        )

    turns = tuple(
        replace(turn, verdicts=tuple(verdict_of(verdict, original, turn) for verdict in turn.verdicts))
        for turn, original in zip(tie_questions(copy.turns, settings, planned.case), attempt.turns, strict=True)
    )
    return replace(copy, turns=turns, input_hash=planned.input_hash, grading_hash=planned.grading_hash)


def _changes(old: Attempt, new: Attempt, at: Location | None) -> Iterator[Problem]:
    for number, (before, after) in enumerate(zip(old.turns, new.turns, strict=True), 1):
        for check in dict.fromkeys(verdict.check for verdict in before.verdicts):
            if (was := _worst(before, check)) != (now := _worst(after, check)):
                turn = f"turn {number}: " if len(old.turns) > 1 else ""
                yield Problem(f"{turn}{check} would change from {was} to {now}", at, new.case)


def _worst(turn: TurnResult, check: str) -> str:
    statuses = (verdict.status for verdict in turn.verdicts if verdict.check == check)
    return min(statuses, key=("ERROR", "FAIL", "REVIEW", "PASS", "SKIP").index, default="PASS")
