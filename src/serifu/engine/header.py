"""Writes down the conditions of a run, and checks them again when it is resumed."""

import os
import subprocess
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial

from msgspec.structs import replace

from serifu.checks import registry
from serifu.engine.cores import on_all_cores
from serifu.engine.plan import Entry, Plan, parties_of
from serifu.engine.replies import Replies
from serifu.messages import message
from serifu.model.suite import Suite, SuiteInfo
from serifu.model.targets import Target
from serifu.privacy.secrets import with_public_targets
from serifu.problems import Location, refusal
from serifu.records import hashes
from serifu.records.archive import Archive
from serifu.records.format import Header, Options, PlannedCase, RecordedSuite
from serifu.records.lines import now
from serifu.suites.discovery import git_root
from serifu.version import DICTIONARY, VERSION


def make_header(plan: Plan, replies: Replies, record: str) -> Header:
    live = replies.origin == "live"
    by_suite: dict[str, list[tuple[int, Entry]]] = {suite.key: [] for suite in plan.suites}
    for position, entry in zip(plan.positions, plan.entries, strict=True):
        by_suite[entry.suite.key].append((position, entry))
    suites = []
    for suite in plan.suites:
        entries = by_suite[suite.key]
        described = _described(suite, [entry for _, entry in entries], replies, record)
        shared = hashes.shared_grading_hash(described.settings, plan.options)
        cases = []
        fingerprint = partial(_fingerprints, suite=described, options=plan.options, shared=shared)
        own = [entry for _, entry in entries]
        # A live run would not notice the time that helpers save, and has less memory to spare for them.
        with nullcontext(fingerprint(own)) if live else on_all_cores(fingerprint, own) as fingerprints:
            for (position, entry), (input_hash, grading_hash, at) in zip(entries, fingerprints, strict=True):
                planned = PlannedCase(
                    case=entry.case,
                    position=position,
                    match=entry.match(plan.options),
                    repeat=replies.repeats(entry, plan.options),
                    min_pass_rate=entry.min_pass_rate,
                    input_hash=input_hash,
                    grading_hash=grading_hash,
                    at=at,
                )
                cases.append(planned)
        suites.append(replace(described, cases=tuple(cases)))
    return Header(
        format=_format(plan, live=live),
        command="run" if live else "check",
        started=now("milliseconds"),
        serifu=VERSION,
        dictionary=DICTIONARY,
        options=plan.options,
        suites=tuple(suites),
        git_commit=_git_commit(plan.suites[0].path),
        shard_sizes=plan.shard_sizes,
    )


def _format(plan: Plan, *, live: bool) -> int:
    """The oldest that can hold the run."""
    if parties_of(plan, live=live):
        return 3
    return 2 if any(suite.key != suite.name for suite in plan.suites) else 1


def public_info(suite: Suite, replies: Replies) -> SuiteInfo:
    """With the targets that had a part in the run, and none of their secrets."""
    settings = suite.settings
    if replies.origin == "recorded":
        settings = replace(settings, target=None, simulator=None)
    return replace(suite.info(), settings=with_public_targets(settings))


def _described(suite: Suite, entries: list[Entry], replies: Replies, record: str) -> RecordedSuite:
    """All but its cases."""
    settings = public_info(suite, replies).settings
    functions = {name for entry in entries if not entry.case.skip for name in function_names(entry)}
    return RecordedSuite(
        name=suite.name,
        path=suite.path.replace(os.sep, "/"),
        settings=settings,
        revision=suite.revision,
        content_hash=hashes.digest(suite.cases, suite.settings.for_grading()),
        named_files=suite.named_files,
        target=suite.target_name,
        character=suite.character_name,
        version=suite.version,
        path_from_record=_path_from(record, suite.path),
        code_hashes={name: hashes.code_hash(name, suite.path) for name in sorted(functions)},
        system="" if settings.target else getattr(suite.settings.target, "system", None) or "",
    )


def _fingerprints(
    entries: Sequence[Entry], *, suite: RecordedSuite, options: Options, shared: str
) -> list[tuple[str, str, Location]]:
    """Each entry's input hash, grading hash and place."""
    found = []
    for entry in entries:
        case = entry.case
        grading_hash = hashes.grading_hash(case, entry.match(options), shared)
        functions = function_names(entry) if suite.code_hashes and not case.skip else []
        if functions:
            grading_hash = hashes.digest(grading_hash, [suite.code_hashes[name] for name in functions])
        found.append((hashes.input_hash(case, suite.settings), grading_hash, entry.at))
    return found


def function_names(entry: Entry) -> list[str]:
    if not entry.runs_user_code:
        return []
    return [function.function for block in entry.blocks for _, function in registry.functions_in(block)]


def _path_from(record: str, path: str) -> str:
    try:
        return os.path.relpath(path, os.path.dirname(os.path.abspath(record))).replace(os.sep, "/")
    except ValueError:  # Another drive, on Windows.
        return ""


def _git_commit(path: str) -> str:
    root = git_root(path)
    if not root:
        return ""
    try:
        done = subprocess.run(["git", "rev-parse", "--verify", "-q", "HEAD"], cwd=root, capture_output=True, timeout=10)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode("ascii", "ignore").strip()


def refuse_other_run(header: Header, earlier: Archive) -> None:
    """A resumed record must go on with the same bot and the same simulator, or it would mix two runs."""
    path = earlier.records[0].path
    current = {suite.key: suite for suite in header.suites}
    for key, before in earlier.suites.items():
        if key not in current:
            raise refusal(message("planning.other_suite", suite=key), path)
        changed = _changed(before.settings.target, current[key].settings.target)
        if changed:
            raise refusal(message("planning.other_target", keys=changed), path)
        changed = _changed(before.settings.simulator, current[key].settings.simulator)
        if changed and before.settings.simulator:
            raise refusal(message("planning.other_simulator", keys=changed), path)


def _changed(before: Target | None, after: Target | None) -> tuple[str, ...]:
    old, new = hashes.identity_of(before), hashes.identity_of(after)
    return tuple(key for key in old | new if old.get(key) != new.get(key))
