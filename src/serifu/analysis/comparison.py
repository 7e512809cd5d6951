"""What changed between two runs, and whether it is more than noise."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from serifu.analysis.conditions import differences
from serifu.analysis.cost import bill_of
from serifu.analysis.drops import Counts, classify, varies
from serifu.analysis.statistics import Totals, chance_of_broad_drop, totals_of
from serifu.grading.judgements import is_for_judge
from serifu.messages import Message, message
from serifu.model.comparison import KINDS, Change, ChangeKind, Comparison, Difference, Outlay, Side
from serifu.model.results import CaseResult
from serifu.model.run import Run
from serifu.records.archive import Archive, Stored
from serifu.records.hashes import own_input

# The two tests together keep false alarms under 5%.
ALARM_RATE_BY_CASE = 0.04
ALARM_RATE_OVERALL = 0.01

Regrade = Callable[[CaseResult, Stored], CaseResult | None]
"""Grades a result's replies under the conditions of another stored case, if the code of its checks is still there."""


class _Outcome(NamedTuple):
    """`comparable` is the old result under the new conditions, if that can be had."""

    kind: ChangeKind | None
    note: Message | None = None
    comparable: CaseResult | None = None


def compare_archives(base: Archive, new: Archive, regrade: Regrade, paths: tuple[str, str]) -> Comparison:
    # One shard may be compared with the same shard. Against anything else, the missing cases would look removed.
    alone = len(base.headers) == len(new.headers) == 1 and base.headers[0].options.shard == new.headers[0].options.shard
    base_run, new_run = base.run(joining=not alone), new.run(joining=not alone)
    # The more cases vary, the likelier one of them looks worse by luck, so they share the allowed rate.
    varying = {(result.suite_key, result.id) for run in (base_run, new_run) for result in run.results if varies(result)}
    changes = _changes(base, new, regrade, ALARM_RATE_BY_CASE / max(1, len(varying)))
    before, after = totals_of(base_run.results), totals_of(new_run.results)
    conditions = list(differences(base, new))
    if before.models != after.models:
        conditions.insert(0, Difference("", "model as served", ", ".join(before.models), ", ".join(after.models)))
    return Comparison(
        base=paths[0],
        new=paths[1],
        conditions=tuple(conditions),
        changes=tuple(sorted(changes, key=lambda change: KINDS.index(change.kind))),
        unchanged=len(new.cases | base.cases) - len(changes),
        causes=base_run.causes + new_run.causes,
        base_outlay=_outlay(base_run, before),
        new_outlay=_outlay(new_run, after),
    )


def _outlay(run: Run, totals: Totals) -> Outlay:
    return Outlay(totals.input_tokens, totals.output_tokens, bill_of(run.results, run.suites).total, totals.latency)


def _changes(base: Archive, new: Archive, regrade: Regrade, threshold: float) -> list[Change]:
    changes = []
    undecided: dict[tuple[str, str], tuple[Counts, Counts]] = {}
    with base.opened() as base_files, new.opened() as new_files:
        for key in new.cases | base.cases:
            before, after = base.cases.get(key), new.cases.get(key)
            old = base.result(base_files, before) if before else None
            now = new.result(new_files, after) if after else None
            if before and after and old and now and "SKIP" not in (old.status, now.status):
                outcome = _outcome(before, after, old, now, regrade, threshold)
                old = outcome.comparable or old
                is_open = outcome.kind in (None, "unclear", "edited") and "REVIEW" not in (old.status, now.status)
                if outcome.comparable and is_open:
                    undecided[key] = Counts.of(old), Counts.of(now)
            else:
                outcome = _presence(old, now)
            if outcome.kind:
                changes.append(_change(outcome.kind, outcome.note, old, now))
    if chance_of_broad_drop(undecided.values()) > ALARM_RATE_OVERALL:
        return changes
    return [_as_part_of_broad_drop(change, undecided.get((change.suite_key, change.id))) for change in changes]


def _change(kind: ChangeKind, note: Message | None, old: CaseResult | None, now: CaseResult | None) -> Change:
    result = now or old
    assert result
    return Change(
        suite=result.suite,
        id=result.id,
        kind=kind,
        base=_side(old, now),
        new=_side(now, old),
        note=note.english if note else "",
        target=result.target,
        character=result.character,
        note_message=note,
    )


def _outcome(
    before: Stored, after: Stored, old: CaseResult, now: CaseResult, regrade: Regrade, threshold: float
) -> _Outcome:
    """How a case of both runs changed."""
    if own_input(before.planned.case) != own_input(after.planned.case):
        return _Outcome("error" if now.status == "ERROR" else "edited", message("comparing.input_edited"))
    if not _edited(before, after):
        return _Outcome(classify(old, now, threshold), None, old)
    regraded = regrade(old, after)
    if regraded is None:
        return _Outcome("edited" if now.status in ("PASS", "REVIEW") else "error", message("comparing.other_code"))
    kind = classify(regraded, now, threshold) or "edited"
    if kind == "unclear" and now.status == "FAIL" and after.suite.settings.judge and _awaits_judge(regraded):
        return _Outcome("error", message("comparing.unjudged"), regraded)
    return _Outcome(kind, message("comparing.regraded"), regraded)


def _as_part_of_broad_drop(change: Change, counts: tuple[Counts, Counts] | None) -> Change:
    """Many cases that each slipped a little are no noise, though each alone could be."""
    if not (counts and change.new and change.new.status == "FAIL"):
        return change
    before, after = counts
    if not after.is_below(before):
        return change
    note = change.note_message or message("comparing.broad_drop")
    return replace(change, kind="regressed", note=note.english, note_message=note)


def _awaits_judge(result: CaseResult) -> bool:
    verdicts = (verdict for attempt in result.attempts for _, verdict in attempt.verdicts())
    return any(is_for_judge(verdict) and verdict.status == "REVIEW" and not verdict.judgement for verdict in verdicts)


def _edited(before: Stored, after: Stored) -> bool:
    one, other = ((each.planned.grading_hash, each.planned.min_pass_rate) for each in (before, after))
    return one != other


def _presence(old: CaseResult | None, now: CaseResult | None) -> _Outcome:
    if now and now.status != "SKIP":
        return _Outcome(
            "error" if now.status == "ERROR" else "added", message("comparing.was_skipped") if old else None
        )
    if old and old.status != "SKIP":
        return _Outcome("removed", message("comparing.is_skipped") if now else None)
    return _Outcome(None)


def _side(result: CaseResult | None, other: CaseResult | None) -> Side | None:
    """Where both runs have some failures, the better one shows an attempt that held, so that the pair differs."""
    if result is None:
        return None
    attempt = result.telling_attempt
    if other and other.status == result.status == "FAIL" and Counts.of(other).is_below(Counts.of(result)):
        attempt = next(each for each in result.attempts if each.status != "FAIL")
    return Side(result.status, result.passes, len(result.attempts), attempt.turns if attempt else ())
