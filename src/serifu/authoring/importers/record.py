"""Turns a run's record into a suite whose replies are recorded."""

import os
from typing import Any

import msgspec

from serifu.authoring.importers.draft import Draft, without_empty
from serifu.checks import registry
from serifu.files import path_from, write_file
from serifu.grading.rubric import step_of
from serifu.messages import Message, message
from serifu.model.character import RULES
from serifu.model.conversation import as_recorded
from serifu.model.documents import Documents
from serifu.model.expect import Expect
from serifu.model.results import Attempt, CaseResult, TurnResult
from serifu.model.suite import Case
from serifu.problems import Location, refusal
from serifu.records.archive import Archive, Stored
from serifu.records.format import RecordedSuite
from serifu.suites.write.yaml_writer import to_yaml
from serifu.text.folding import nfc

Data = dict[str, Any]
# These make a conversation, and this one has been had already.
_LIVE_KEYS = ("input", "reply", "tool_calls", "turns", "tools", "repeat", "min_pass_rate")


def convert_record(
    record: str, output: str, *, suite: str | None = None, target: str | None = None, character: str | None = None
) -> Draft:
    """Writes the suite, and never over a file. Where the run had several suites or pairs, the keywords choose one."""
    archive = Archive.of([record])
    chosen = _chosen(archive, record, {"name": suite, "target": target, "character": character})
    stored_cases = [each for each in archive.cases.values() if each.suite.key == chosen.key]
    draft = Draft(record)
    draft.settings = _settings(chosen, archive)
    with archive.opened() as files:
        for stored in stored_cases:
            _add(draft, stored, archive.result(files, stored))
    _keep_documents(draft, chosen, archive.records[0].suite_path(chosen), output)
    _warn_of_differences(draft, chosen, [each.planned.case for each in stored_cases], output)
    write_file(output, to_yaml(draft.suite()).encode())
    return draft


def _chosen(archive: Archive, record: str, wanted: dict[str, str | None]) -> RecordedSuite:
    fitting = list(archive.suites.values())
    if not fitting:
        raise refusal(message("importing.nothing"), record)
    for field, name in wanted.items():
        if name is not None:
            fitting = [each for each in fitting if nfc(getattr(each, field) or "") == nfc(name)]
    if len(fitting) != 1:
        raise refusal(message("import_record.choose_one", names=tuple(archive.suites)), record)
    return fitting[0]


def _data(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _settings(suite: RecordedSuite, archive: Archive) -> Data:
    """Without the targets, whose secrets the record does not hold."""
    settings = suite.settings
    match = archive.headers[0].options.match or settings.match
    conditions = {"character": _data(settings.character), "expect": _data(settings.expect)}
    wording = {"refusals": list(settings.refusals), "guidance": settings.guidance}
    return without_empty({"match": match, **wording, **conditions})


def _add(draft: Draft, stored: Stored, result: CaseResult) -> None:
    case, at = stored.planned.case, Location(draft.file)
    data = {key: value for key, value in _data(case).items() if key not in _LIVE_KEYS}
    settings = stored.suite.settings
    data["sources"] = list(settings.source_texts(case.sources))
    data["system"] = stored.suite.system_of(case)
    attempt = result.telling_attempt
    if attempt is None:
        skipped = {"turns": _data(case.turns)} if case.turns else {"input": case.input}
        draft.add(data, [skipped], at)
        return
    obstacle = _obstacle(attempt)
    if obstacle:
        draft.leave_out(obstacle, at, case.id)
    elif case.turns:
        steps = [_step(case, turn, position, settings.documents) for position, turn in enumerate(attempt.turns)]
        draft.add(data, [{"turns": steps}], at)
    else:
        draft.add(data, [_exchange(attempt.turns[0], result.sources, settings.documents)], at)


def _obstacle(attempt: Attempt) -> Message | None:
    """Why the attempt can't be written down. Above all, a failure must not turn into a pass."""
    for turn in attempt.turns:
        if turn.error:
            return message("import_record.no_reply", cause=turn.cause)
        for verdict in turn.verdicts:
            if verdict.status in ("FAIL", "ERROR") and not _shows_in_a_recording(verdict.check, turn):
                return message("import_record.live_failure", check=verdict.check)
    return None


def _shows_in_a_recording(check: str, turn: TurnResult) -> bool:
    if check not in (*Expect.__struct_fields__, *RULES):
        return False
    if turn.reply and turn.reply.attachments and registry.check_for(check).forbids:
        return False
    needs = registry.check_for(check).needs
    # A suite has no way to say that the bot retrieved nothing.
    if "source ids" in needs and turn.reply and turn.reply.source_ids == ():
        return False
    return "live reply" not in needs


def _exchange(turn: TurnResult, sources: tuple[str, ...], documents: Documents | None) -> Data:
    """What the bot looked up stays apart from the suite's own sources, since only those can outdate a reference."""
    assert turn.reply
    texts = documents.read_by(turn.reply) if documents else turn.reply.sources
    retrieved = as_recorded(turn.reply.source_ids or (), texts)
    return {
        "input": turn.input,
        "reply": turn.reply.text,
        "tool_calls": _data(turn.reply.tool_calls),
        "sources": [*dict.fromkeys(filter(None, sources)), *_data(retrieved)],
    }


def _step(case: Case, turn: TurnResult, position: int, documents: Documents | None) -> Data:
    """Each message that a reacting user sent becomes a fixed turn, with the conditions of its step."""
    step = step_of(case, turn, position)
    assert step
    session = {"new_session": True} if turn.new_session else {}
    return without_empty({**session, **_exchange(turn, turn.sources, documents), "expect": _data(step.expect)})


def _keep_documents(draft: Draft, suite: RecordedSuite, suite_path: str, output: str) -> None:
    """The cases hold the texts that they rest on. The rest only tell a doubtful figure from a made-up one."""
    documents, folder = suite.settings.documents, os.path.dirname(suite_path)
    if documents is None:
        return
    if all(os.path.isfile(os.path.join(folder, path)) for path in documents.texts):
        draft.settings["documents"] = [path_from(output, os.path.join(folder, entry)) for entry in documents.written]
    else:
        draft.warn(message("import_record.no_documents"), Location(output))


def _warn_of_differences(draft: Draft, suite: RecordedSuite, cases: list[Case], output: str) -> None:
    at = Location(output)
    needs = registry.needs_of(*(block for case in cases for block in suite.settings.blocks_of(case)))
    if suite.settings.judge and needs & {"judge", "judge or person"}:
        draft.warn(message("import_record.no_judge"), at)
    if "user code" in needs and os.path.dirname(os.path.abspath(output)) != os.path.dirname(
        os.path.abspath(suite.path)
    ):
        draft.warn(message("import_record.code_elsewhere", suite=suite.path), at)
