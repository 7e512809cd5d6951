"""Writes down the conditions of a run, and checks them again when it is resumed."""

import os
import subprocess
from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from serifu.checks import custom
from serifu.engine.plan import Entry, Plan
from serifu.model.suite import Settings, Suite
from serifu.privacy.secrets import without_secrets
from serifu.problems import refusal
from serifu.records import hashes
from serifu.records.archive import Archive
from serifu.records.format import RECORD_FORMAT, Header, PlannedCase, RecordedSuite
from serifu.records.lines import now
from serifu.suites.discovery import git_root
from serifu.version import DICTIONARY, VERSION

Command = Literal["check", "run"]


def make_header(plan: Plan, command: Command, record: str | None, earlier: Archive | None) -> Header:
    """Under `check`, `earlier` is the run whose replies are regraded, and its target and repeats carry over."""
    by_suite: dict[str, list[tuple[int, Entry]]] = {suite.name: [] for suite in plan.suites}
    for position, entry in zip(plan.positions, plan.entries, strict=True):
        by_suite[entry.suite.name].append((position, entry))

    def repeats(entry: Entry) -> int:
        stored = earlier.cases.get((entry.suite.name, entry.case.id)) if earlier else None
        return entry.repeat(plan.options) if command == "run" else stored.planned.repeat if stored else 1

    suites = []
    for suite in plan.suites:
        target = suite.settings.target
        if command == "check":
            target = earlier.suites[suite.name].settings.target if earlier and suite.name in earlier.suites else None
        judge = suite.settings.judge
        settings = replace(
            suite.settings, target=target and without_secrets(target), judge=judge and without_secrets(judge)
        )
        suites.append(_recorded(suite, settings, by_suite[suite.name], plan, repeats, record))
    commit = _git_commit(plan.suites[0].path) if record else ""
    return Header(
        RECORD_FORMAT,
        command,
        now("milliseconds"),
        VERSION,
        DICTIONARY,
        plan.options,
        tuple(suites),
        commit,
        plan.shard_sizes,
    )


def _recorded(
    suite: Suite,
    settings: Settings,
    entries: list[tuple[int, Entry]],
    plan: Plan,
    repeats: Callable[[Entry], int],
    record: str | None,
) -> RecordedSuite:
    shared = hashes.shared_grading_hash(settings, plan.options)
    checks = {name for _, entry in entries if not entry.case.skip for name in custom.names_in(entry.blocks)}
    code = {name: hashes.code_hash(name, suite.path) for name in sorted(checks)}
    cases = []
    for position, entry in entries:
        case, match = entry.case, entry.match(plan.options)
        asked, graded = hashes.input_hash(case, settings), hashes.grading_hash(case, match, shared)
        if code and not case.skip and (own := custom.names_in(entry.blocks)):
            graded = hashes.digest(graded, [code[name] for name in own])
        cases.append(PlannedCase(case, position, match, repeats(entry), entry.min_pass_rate, asked, graded, entry.at))
    try:
        from_record = os.path.relpath(suite.path, os.path.dirname(os.path.abspath(record))) if record else ""
    except ValueError:  # Another drive, on Windows.
        from_record = ""
    content = hashes.digest(suite.cases, settings.for_grading()) if record else ""
    path, from_record = (each.replace(os.sep, "/") for each in (suite.path, from_record))
    return RecordedSuite(
        suite.name,
        path,
        settings,
        suite.revision,
        content,
        named_files=suite.named_files,
        path_from_record=from_record,
        code_hashes=code,
        cases=tuple(cases),
    )


def _git_commit(path: str) -> str:
    if not (root := git_root(path)):
        return ""
    try:
        done = subprocess.run(["git", "rev-parse", "--verify", "-q", "HEAD"], cwd=root, capture_output=True, timeout=10)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode("ascii", "ignore").strip()


def refuse_other_run(header: Header, earlier: Archive) -> None:
    """A resumed record must go on with the same bot, or it would mix two bots' replies."""
    path, current = earlier.records[0].path, {suite.name: suite for suite in header.suites}
    for name, before in earlier.suites.items():
        if name not in current:
            raise refusal(f'this record is of the suite "{name}", which is not among those given', path)
        old, new = hashes.identity_of(before.settings.target), hashes.identity_of(current[name].settings.target)
        if changed := [key for key in old | new if old.get(key) != new.get(key)]:
            raise refusal(
                f"the target has changed ({', '.join(changed)}), so this run can't be resumed; start a new one", path
            )
