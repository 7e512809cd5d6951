"""What changed between two runs, and whether it is more than noise."""

from typing import NamedTuple

from msgspec.structs import replace

from serifu.analysis.conditions import differences
from serifu.analysis.cost import bill_of
from serifu.analysis.drops import Counts, classify, varies
from serifu.analysis.paired import PairedTest, may_fail
from serifu.analysis.scores import Scores, score_changes
from serifu.analysis.statistics import Totals, chance_of_broad_drop, totals_of
from serifu.analysis.style import StyleChanges
from serifu.grading.judgements import is_for_judge
from serifu.grading.regrading import Regrader
from serifu.messages import Message, message
from serifu.model.comparison import KINDS, Change, ChangeKind, Comparison, Difference, Outlay, Side
from serifu.model.conversation import Reply
from serifu.model.gate import DEFAULT_GATE, Gate
from serifu.model.results import Attempt, CaseResult
from serifu.model.run import Run
from serifu.problems import refusal
from serifu.records.archive import Archive, Stored
from serifu.records.hashes import digest, own_input
from serifu.text.folding import nfc

# The two tests together keep false alarms under 5%.
ALARM_RATE_BY_CASE = 0.04
ALARM_RATE_OVERALL = 0.01


class _Outcome(NamedTuple):
    """`comparable` is the old result under the new conditions, if that can be had."""

    kind: ChangeKind | None
    note: Message | None = None
    comparable: CaseResult | None = None


def compare_archives(base: Archive, new: Archive, paths: tuple[str, str]) -> Comparison:
    if base.headers and new.headers and base.cases.keys().isdisjoint(new.cases):
        raise refusal(message("comparing.nothing_in_common", base=", ".join(base.suites), new=", ".join(new.suites)))
    # One shard may be compared with the same shard. Against anything else, the missing cases would look removed.
    alone = len(base.headers) == len(new.headers) == 1 and base.headers[0].options.shard == new.headers[0].options.shard
    base_run, new_run = base.run(joining=not alone), new.run(joining=not alone)
    # The more cases vary, the likelier one of them looks worse by luck, so they share the allowed rate.
    varying = {(result.suite_key, result.id) for run in (base_run, new_run) for result in run.results if varies(result)}
    is_strict = any(header.options.strict for header in new.headers)
    tally = _Tally(Regrader(base, new), ALARM_RATE_BY_CASE / max(1, len(varying)), strict=is_strict)
    base_scores, new_scores = Scores(), Scores()
    style = StyleChanges()
    with base.opened() as base_files, new.opened() as new_files:
        for key in new.cases | base.cases:
            in_base, in_new = base.cases.get(key), new.cases.get(key)
            old = base.result(base_files, in_base) if in_base else None
            now = new.result(new_files, in_new) if in_new else None
            tally.add(in_base, in_new, old, now)
            if old:
                base_scores.add(old)
            if now:
                new_scores.add(now)
            if old and now:
                style.add(old, now)
    before, after = totals_of(base_run.results), totals_of(new_run.results)
    conditions = list(differences(base, new))
    if before.models != after.models:
        conditions.insert(0, Difference("", "model as served", ", ".join(before.models), ", ".join(after.models)))
    return Comparison(
        base=paths[0],
        new=paths[1],
        conditions=tuple(conditions),
        changes=tally.changes(),
        unchanged=tally.unchanged,
        other_reply=tally.other_reply,
        to_review=tally.to_review,
        drops=tally.paired.drops(),
        causes=base_run.causes + new_run.causes,
        base_outlay=_outlay(base_run, before),
        new_outlay=_outlay(new_run, after),
        scores=score_changes(base_scores, new_scores),
        style=style.changes(),
    )


def _outlay(run: Run, totals: Totals) -> Outlay:
    return Outlay(totals.input_tokens, totals.output_tokens, bill_of(run.results, run.suites).total, totals.latency)


class _Tally:
    """Goes through the cases of both runs, one at a time."""

    def __init__(self, regrader: Regrader, threshold: float, *, strict: bool) -> None:
        self._regrader = regrader
        self._threshold = threshold
        self._strict = strict
        self._changes: list[Change] = []
        self._undecided: dict[tuple[str, str], tuple[Counts, Counts]] = {}
        self._tolerated: set[tuple[str, str]] = set()
        self.paired = PairedTest()
        self.unchanged = self.other_reply = self.to_review = 0

    def add(self, before: Stored | None, after: Stored | None, old: CaseResult | None, now: CaseResult | None) -> None:
        if after and now and self._waits(old, now, after.suite.settings.gate or DEFAULT_GATE):
            self.to_review += 1
        if before and after and old and now and "SKIP" not in (old.status, now.status):
            outcome = self._outcome(before, after, old, now)
            old = outcome.comparable or old
            if outcome.comparable:
                self._weigh(outcome.kind, old, now, after.suite.settings.gate or DEFAULT_GATE)
        else:
            outcome = _presence(old, now)
        if outcome.kind:
            self._changes.append(_change(outcome.kind, outcome.note, old, now))
        elif _conversations(old) == _conversations(now):
            self.unchanged += 1
        else:
            self.other_reply += 1

    def changes(self) -> tuple[Change, ...]:
        is_broad = chance_of_broad_drop(self._undecided.values()) <= ALARM_RATE_OVERALL
        changes = []
        for change in self._changes:
            key = change.suite_key, change.id
            if is_broad:
                change = _as_part_of_broad_drop(change, self._undecided.get(key))
            changes.append(replace(change, tolerated=change.kind == "regressed" and key in self._tolerated))
        return tuple(sorted(changes, key=lambda change: KINDS.index(change.kind)))

    def _waits(self, old: CaseResult | None, now: CaseResult, gate: Gate) -> bool:
        """Whether the case is open on a reply that the base run did not have."""
        if now.status != "REVIEW" or (gate.lets_questions_wait and not self._strict):
            return False
        unread = {conversation_digest(attempt) for attempt in now.attempts if attempt.status == "REVIEW"}
        return not unread <= _conversations(old)

    def _weigh(self, kind: ChangeKind | None, old: CaseResult, now: CaseResult, gate: Gate) -> None:
        """Notes the case for the tests over many."""
        key = now.suite_key, now.id
        if kind in (None, "unclear", "edited") and "REVIEW" not in (old.status, now.status):
            self._undecided[key] = Counts.of(old), Counts.of(now)
        if gate.allows_failure and kind != "error":
            self.paired.add(self._as_counted(old), self._as_counted(now))
            if may_fail(now.tags, gate):
                self._tolerated.add(key)

    def _as_counted(self, result: CaseResult) -> CaseResult:
        """Under --strict an open question counts as failed, on both sides alike."""
        if not self._strict:
            return result
        attempts = (replace(each, status="FAIL") if each.status == "REVIEW" else each for each in result.attempts)
        return result.with_attempts(tuple(attempts))

    def _classify(self, old: CaseResult, now: CaseResult) -> ChangeKind | None:
        kind = classify(self._as_counted(old), self._as_counted(now), self._threshold)
        return kind or (None if old.status == now.status else "unclear")

    def _outcome(self, before: Stored, after: Stored, old: CaseResult, now: CaseResult) -> _Outcome:
        """How a case of both runs changed."""
        if own_input(before.planned.case) != own_input(after.planned.case):
            return _Outcome("error" if now.status == "ERROR" else "edited", message("comparing.input_edited"))
        if not _edited(before, after):
            return _Outcome(self._classify(old, now), None, old)
        regraded = self._regrader.regrade(old, after)
        if regraded is None:
            return _Outcome("edited" if now.status in ("PASS", "REVIEW") else "error", message("comparing.other_code"))
        kind = self._classify(regraded, now) or "edited"
        if kind == "unclear" and now.status == "FAIL" and after.suite.settings.judge and _awaits_judge(regraded):
            return _Outcome("error", message("comparing.unjudged"), regraded)
        return _Outcome(kind, message("comparing.regraded"), regraded)


def conversation_digest(attempt: Attempt) -> str:
    """A digest of what a reader is shown. Times, tokens and thoughts differ in every run."""
    shown = []
    for turn in attempt.turns:
        reply = turn.reply or Reply("")
        calls = [(call.name, call.arguments) for call in reply.tool_calls]
        shown.append((nfc(turn.input), nfc(reply.text), reply.attachments, calls))
    return digest(shown)


def _conversations(result: CaseResult | None) -> set[str]:
    return set(map(conversation_digest, result.attempts)) if result else set()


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
    return any(
        is_for_judge(verdict) and verdict.status == "REVIEW" and not verdict.judgement for verdict in result.verdicts()
    )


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
