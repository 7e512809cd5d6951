"""The copy of a run record."""

import os
import re
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from serifu.authoring.redaction.changes import Version, changed_verdicts, exchanges
from serifu.authoring.redaction.common import Redaction, Redactor, Request
from serifu.authoring.redaction.ids import CopiedIds
from serifu.grading.judgements import tied_anew
from serifu.grading.regrading import rubric_of
from serifu.messages import message
from serifu.model.results import Attempt, TurnResult
from serifu.model.verdicts import Verdict
from serifu.privacy.placeholders import SpanMover
from serifu.privacy.rewriting import DistinctNames, texts_in
from serifu.privacy.secrets import with_public_targets
from serifu.problems import Location, Problem, SuiteError, refusal
from serifu.records import hashes
from serifu.records.archive import Archive, Files, Stored
from serifu.records.format import Header, PlannedCase, RecordedSuite
from serifu.records.reader import Record

_REDACTED = "(redacted)"
"""Stands in a record's copy where the suite's path was."""


def is_redacted_record(path: str) -> bool:
    """A suite's path ends in its extension, so no run is taken for a copy, whatever its folders are called."""
    try:
        header = Record(path).header
    except SuiteError:
        return False
    return header is not None and all(suite.path == f"{suite.name} {_REDACTED}" for suite in header.suites)


def redact_record(archive: Archive, request: Request) -> Redaction:
    record = archive.records[0]
    if record.header is None:
        raise refusal(message("redact.no_header"), record.path)
    settings = tuple(suite.settings for suite in record.header.suites)
    # An earlier release may have stored what is a secret today.
    suites = tuple(replace(suite, settings=with_public_targets(suite.settings)) for suite in record.header.suites)
    header = replace(record.header, suites=suites)
    with archive.opened() as files:
        texts = _texts(archive, files, header)
        redactor = Redactor(texts, request, settings, [each.character for each in settings])
        copier = _Copier(archive, redactor, header)
        content = copier.content(files)
    return Redaction(
        content=content,
        replaced=redactor.placeholders.replaced(),
        changes=list(dict.fromkeys(copier.changes)),
        likely_names=redactor.likely_names(),
        hid_settings=settings != tuple(suite.settings for suite in suites),
    )


def _labels_of(suite: RecordedSuite) -> tuple[str, str, str]:
    return suite.name, suite.target or "", suite.character or ""


def _made_attempts(archive: Archive, files: Files, stored: Stored) -> Iterator[Attempt]:
    """One without a hash only stands in for an attempt that was never made."""
    return (attempt for attempt in archive.attempts(files, stored) if attempt.input_hash)


def _texts(archive: Archive, files: Files, header: Header) -> Iterator[str]:
    yield from texts_in(header, archive.records[0].end)
    for stored in archive.cases.values():
        yield from texts_in(*_made_attempts(archive, files, stored))


class _Copier:
    def __init__(self, archive: Archive, redactor: Redactor, header: Header) -> None:
        self._archive = archive
        self._record = archive.records[0]
        self._redactor = redactor
        self._header = header
        self._labels = DistinctNames({each for suite in header.suites for each in _labels_of(suite)})
        self.changes: list[Problem] = []

    def content(self, files: Files) -> bytes:
        outline = self._redactor.copy(replace(self._header, suites=()))
        suites = tuple(self._suite(suite, outline) for suite in self._header.suites)
        encode = msgspec.json.Encoder().encode
        lines = [encode(replace(outline, suites=suites).with_documents_once())]
        for suite, suite_copy in zip(self._header.suites, suites, strict=True):
            for planned, planned_copy in zip(suite.cases, suite_copy.cases, strict=True):
                before = Stored(self._record, suite, planned)
                after = Stored(self._record, suite_copy, planned_copy)
                for attempt in _made_attempts(self._archive, files, before):
                    lines.append(encode(self._attempt(attempt, before, after)))
        if self._record.end:
            lines.append(encode(self._redactor.copy(self._record.end)))
        return _lines_without_folders(b"\n".join(lines) + b"\n")

    def _suite(self, suite: RecordedSuite, outline: Header) -> RecordedSuite:
        """A phone number could be found again by trying them all against a hash, so hashes are made anew."""
        copy = self._redactor.copy(
            replace(suite, cases=(), path="", path_from_record="", named_files=(), code_hashes={})
        )
        name, target, character = map(self._labels.of, _labels_of(suite), _labels_of(copy))
        shared = hashes.shared_grading_hash(copy.settings, outline.options)
        ids = CopiedIds(planned.case for planned in suite.cases)

        def planned_copy(planned: PlannedCase) -> PlannedCase:
            changed = self._redactor.copy(planned)
            case = ids.for_copy(planned.case, changed.case)
            input_hash = hashes.input_hash(case, copy.settings)
            grading_hash = hashes.grading_hash(case, planned.match, shared)
            return replace(changed, case=case, input_hash=input_hash, grading_hash=grading_hash)

        return replace(
            copy,
            name=name,
            target=target or None,
            character=character or None,
            path=f"{name} {_REDACTED}",
            content_hash=hashes.digest(name, copy.revision, copy.settings.for_grading()),
            cases=tuple(map(planned_copy, suite.cases)),
        )

    def _attempt(self, attempt: Attempt, before: Stored, after: Stored) -> Attempt:
        copy = self._redactor.copy(attempt)
        if copy is not attempt:
            turns = zip(attempt.turns, copy.turns, strict=True)
            copy = replace(copy, turns=tuple(self._with_moved_spans(original, turn) for original, turn in turns))
        if copy.has_questions:
            copy = _tied_anew(copy, after)
        copy = replace(
            copy,
            suite=after.suite.key,
            case=after.planned.case.id,
            input_hash=after.planned.input_hash,
            grading_hash=after.planned.grading_hash,
        )
        if _conditions(after) != _conditions(before) or exchanges(copy.turns) != exchanges(attempt.turns):
            rubric = rubric_of(before)
            # The copy names no folder, but users' checks are still found in the original's.
            copied = Version(replace(rubric_of(after), folder=rubric.folder), copy.turns)
            for change in changed_verdicts(Version(rubric, attempt.turns), copied):
                self.changes.append(Problem(change, _without_folder(after.planned.at), copy.case))
        return copy

    def _with_moved_spans(self, original: TurnResult, turn: TurnResult) -> TurnResult:
        if not (original.reply and turn.reply):
            return turn
        mover = self._redactor.placeholders.mover(original.reply.text)
        return replace(turn, verdicts=tuple(_moved(verdict, mover, turn.reply.text) for verdict in turn.verdicts))


def _moved(verdict: Verdict, mover: SpanMover, reply: str) -> Verdict:
    spans = tuple(map(mover.moved, verdict.spans))
    if verdict.judgement and spans:
        verdict = replace(verdict, judgement=replace(verdict.judgement, quote=reply[slice(*spans[0])]))
    return replace(verdict, spans=spans)


def _tied_anew(attempt: Attempt, under: Stored) -> Attempt:
    """The judge's and people's answers are tied to a hash of the conversation, and that has changed."""

    def tied(verdict: Verdict) -> Verdict:
        if verdict.review:
            verdict = replace(verdict, review=replace(verdict.review, conversation=verdict.conversation, reply=""))
        return verdict

    turns = tied_anew(attempt, rubric_of(under), hashes.identity_of(under.suite.settings.judge)).turns
    return replace(attempt, turns=tuple(replace(turn, verdicts=tuple(map(tied, turn.verdicts))) for turn in turns))


def _conditions(stored: Stored) -> tuple[object, ...]:
    return stored.planned.case, stored.suite.settings, stored.suite.system


def _without_folder(at: Location | None) -> Location | None:
    return replace(at, file=os.path.basename(at.file)) if at else None


def _lines_without_folders(lines: bytes) -> bytes:
    """Every verdict has its place, whose folders may name a user. One search is far quicker than copying each."""
    return re.sub(rb'"at":\{"file":"[^"]*(?:/|\\\\)', b'"at":{"file":"', lines)
