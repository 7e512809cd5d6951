"""What changed between two runs, and whether it is more than noise."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from serifu.analysis.statistics import chance_of_broad_drop, chance_of_drop, totals_of
from serifu.model.comparison import KINDS, Change, ChangeKind, Comparison, Difference, Side
from serifu.model.results import CaseResult
from serifu.records.archive import Archive, Stored
from serifu.records.hashes import identity_of, own_input

# The two tests together keep false alarms under 5%.
ALARM_RATE_BY_CASE = 0.04
ALARM_RATE_OVERALL = 0.01
_UNJUDGED = "the old reply was never judged on the new criteria; compare with `check --replies BASE --record FILE`"
_REGRADED = "its conditions were edited, so the old replies were regraded"
_OTHER_CODE = "the old replies can't be regraded, since the code of a python check is not as it was in the new run"

Regrade = Callable[[CaseResult, Stored], CaseResult | None]
"""Grades a result's replies under the conditions of another stored case, if the code of its checks is still there."""


class _Counts(NamedTuple):
    """Attempts that broke no condition, out of all."""

    held: int
    total: int

    @classmethod
    def of(cls, result: CaseResult) -> "_Counts":
        return cls(sum(attempt.status != "FAIL" for attempt in result.attempts), len(result.attempts))


def compare_archives(base: Archive, new: Archive, regrade: Regrade, paths: tuple[str, str]) -> Comparison:
    # One shard may be compared with the same shard. Against anything else, the missing cases would look removed.
    alone = len(base.headers) == len(new.headers) == 1 and base.headers[0].options.shard == new.headers[0].options.shard
    base_run, new_run = base.run(joining=not alone), new.run(joining=not alone)
    # The more cases vary, the likelier one of them looks worse by luck, so they share the allowed rate.
    varying = {(result.suite, result.id) for run in (base_run, new_run) for result in run.results if result.flaky}
    threshold = ALARM_RATE_BY_CASE / max(1, len(varying))
    changes, unchanged = [], 0
    undecided: dict[tuple[str, str], tuple[_Counts, _Counts]] = {}
    with base.opened() as base_files, new.opened() as new_files:
        for key in new.cases | base.cases:
            before, after = base.cases.get(key), new.cases.get(key)
            old = base.result(base_files, before) if before else None
            now = new.result(new_files, after) if after else None
            if before and after and old and now and "SKIP" not in (old.status, now.status):
                kind, note, comparable = _outcome(before, after, old, now, regrade, threshold)
                old = comparable or old
                if comparable and kind in (None, "unclear", "edited") and "REVIEW" not in (old.status, now.status):
                    undecided[key] = _Counts.of(old), _Counts.of(now)
            else:
                kind, note = _presence(old, now)
            if kind:
                changes.append(Change(*key, kind, _side(old, now), _side(now, old), note))
            else:
                unchanged += 1
    if chance_of_broad_drop(undecided.values()) <= ALARM_RATE_OVERALL:
        changes = [_as_part_of_broad_drop(change, undecided.get((change.suite, change.id))) for change in changes]
    served = [", ".join(totals_of(run.results).models) for run in (base_run, new_run)]
    differences = [Difference("", "model as served", *served)] if served[0] != served[1] else []
    return Comparison(
        *paths,
        (*differences, *_differences(base, new)),
        tuple(sorted(changes, key=lambda change: KINDS.index(change.kind))),
        unchanged,
        base_run.faults + new_run.faults,
    )


def _outcome(
    before: Stored, after: Stored, old: CaseResult, now: CaseResult, regrade: Regrade, threshold: float
) -> tuple[ChangeKind | None, str, CaseResult | None]:
    """How a case of both runs changed, a note, and its old result under the new conditions, if that can be had."""
    if own_input(before.planned.case) != own_input(after.planned.case):
        return "error" if now.status == "ERROR" else "edited", "its input was edited", None
    if not _edited(before, after):
        return _classify(old, now, threshold), "", old
    if (regraded := regrade(old, after)) is None:
        return "edited" if now.status in ("PASS", "REVIEW") else "error", _OTHER_CODE, None
    kind = _classify(regraded, now, threshold) or "edited"
    if kind == "unclear" and now.status == "FAIL" and _awaits_judge(regraded):
        return "error", _UNJUDGED, regraded
    return kind, _REGRADED, regraded


def _as_part_of_broad_drop(change: Change, counts: tuple[_Counts, _Counts] | None) -> Change:
    """Many cases that each slipped a little are no noise, though each alone could be."""
    if counts and change.new and change.new.status == "FAIL":
        before, after = counts
        if after.held * before.total < before.held * after.total:
            return replace(change, kind="regressed", note=change.note or "part of a drop across many cases")
    return change


def _awaits_judge(result: CaseResult) -> bool:
    verdicts = (verdict for attempt in result.attempts for _, verdict in attempt.verdicts())
    return any(
        verdict.check == "judge" and verdict.status == "REVIEW" and not verdict.judgement for verdict in verdicts
    )


def _edited(before: Stored, after: Stored) -> bool:
    one, other = ((each.planned.grading_hash, each.planned.min_pass_rate) for each in (before, after))
    return one != other


def _presence(old: CaseResult | None, now: CaseResult | None) -> tuple[ChangeKind | None, str]:
    if now and now.status != "SKIP":
        return "error" if now.status == "ERROR" else "added", "it was skipped" if old else ""
    if old and old.status != "SKIP":
        return "removed", "it is skipped now" if now else ""
    return None, ""


def _classify(old: CaseResult, now: CaseResult, threshold: float) -> ChangeKind | None:
    if "ERROR" in (old.status, now.status):
        return "error"
    before, after = _Counts.of(old), _Counts.of(now)
    if now.status == "FAIL" and _dropped(before, after, threshold):
        # A reply that nobody read may have been as bad as the one that was read and failed.
        unread = any(attempt.status == "REVIEW" for attempt in old.attempts)
        failures = (
            verdict for attempt in now.attempts for _, verdict in attempt.verdicts() if verdict.status == "FAIL"
        )
        return "unclear" if unread and all(verdict.question for verdict in failures) else "regressed"
    if old.status == "FAIL" and now.status != "REVIEW" and _dropped(after, before, threshold):
        return "fixed"
    same_rate = before.held * after.total == after.held * before.total
    return None if old.status == now.status and (same_rate or now.status == "PASS") else "unclear"


def _dropped(before: _Counts, after: _Counts, threshold: float) -> bool:
    return (before.held == before.total and after.held == 0) or chance_of_drop(before, after) <= threshold


def _side(result: CaseResult | None, other: CaseResult | None) -> Side | None:
    """Where both runs have some failures, the better one shows an attempt that held, so that the pair differs."""
    if result is None:
        return None
    attempt = result.telling_attempt
    if other and other.status == result.status == "FAIL":
        mine, theirs = _Counts.of(result), _Counts.of(other)
        if mine.held * theirs.total > theirs.held * mine.total:
            attempt = next(each for each in result.attempts if each.status != "FAIL")
    return Side(result.status, result.passes, len(result.attempts), attempt.turns if attempt else ())


def _differences(base: Archive, new: Archive) -> Iterator[Difference]:
    for name in filter(base.suites.__contains__, new.suites):
        yield from _differing(name, _suite_facts(base, name), _suite_facts(new, name))
    yield from _differing("", _run_facts(base), _run_facts(new))


def _differing(suite: str, before: dict[str, object], after: dict[str, object]) -> Iterator[Difference]:
    for key in before | after:
        if (values := (before.get(key), after.get(key)))[0] != values[1]:
            shown = (
                value if isinstance(value, str) else "" if value is None else msgspec.json.encode(value).decode()
                for value in values
            )
            yield Difference(suite, key, *shown)


def _suite_facts(archive: Archive, name: str) -> dict[str, object]:
    suite = archive.suites[name]
    settings, target = suite.settings, identity_of(suite.settings.target)
    params = target.pop("params", {})
    assert isinstance(params, dict)
    facts = {"system prompt" if key == "system" else key: value for key, value in target.items()}
    facts |= {f"params.{key}": value for key, value in params.items()}
    facts |= {f"judge.{key}": value for key, value in identity_of(settings.judge).items()}
    if settings.character:
        facts |= {f"character.{key}": value for key, value in msgspec.to_builtins(settings.character).items()}
    return facts | {"revision": suite.revision, "match": settings.match, "repeat": settings.repeat}


def _run_facts(archive: Archive) -> dict[str, object]:
    facts: dict[str, object] = {}
    for header in archive.headers[:1]:
        facts = {"serifu": header.serifu, "dictionary": header.dictionary, "git commit": header.git_commit}
        facts |= {
            f"--{key.replace('_', '-')}": getattr(header.options, key)
            for key in ("match", "repeat", "strict", "no_judge")
        }
    return facts
