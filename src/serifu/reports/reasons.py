"""Why a case did not pass, in the lines that all reports share."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from serifu.messages import Language, Words, current_language, in_language, listed, message, term
from serifu.model.pairs import pair_label
from serifu.model.results import BareFailure, CaseResult, TurnResult
from serifu.model.verdicts import DOUBT, RETRIEVAL, Judgement, Status, Verdict
from serifu.problems import Location, Problem

# A turn's verdicts with one of these labels share a line, and come first, in this order.
_JOINED = ("missing", "forbidden")
# Under these labels the detail is the whole question. Under another, such as a reference answer, it needs its label.
_PLAIN_QUESTIONS = ("judge", "review", DOUBT)
_OF_THE_ANSWER = (
    "reference", "points", "must_answer", "must_include", "must_match", "equals", "no_invented_figures",
    "judge", "review",
)  # fmt: skip
_EXPLAINS: dict[Status, tuple[Status, ...]] = {"FAIL": ("FAIL",), "ERROR": ("ERROR", "FAIL"), "REVIEW": ("REVIEW",)}


class Reason(NamedTuple):
    """`verdict` is None where the turn got no reply. `prefix` names the turn, if there are several."""

    number: int
    prefix: str
    turn: TurnResult
    verdict: Verdict | None

    @property
    def line(self) -> str:
        if self.verdict is None:
            return f"{self.prefix}{message('report.error', cause=self.turn.error)}"
        return self.prefix + marked(str(_described(self.verdict)), known=self.verdict.known)


def marked(text: str, *, known: bool) -> str:
    """With the mark of a failure that the baseline lists, if it is one."""
    return str(message("report.known", what=text)) if known else text


def _described(verdict: Verdict) -> Words:
    label, detail = term("label", verdict.label), verdict.detail
    if not verdict.question:
        return f"{label}: {detail}"
    if verdict.review:
        by, note = verdict.review.by, verdict.review.note
        answer = term("report_answer", verdict.review.verdict)
        if note:
            return message("report.answered_with_note", label=label, detail=detail, by=by, answer=answer, note=note)
        return message("report.answered", label=label, detail=detail, by=by, answer=answer)
    if verdict.settled and not verdict.hint:
        return f"{label}: {detail}"
    if verdict.settled:
        return message("report.settled", label=label, detail=detail, why=verdict.hint)
    if verdict.label not in _PLAIN_QUESTIONS:
        detail = f"{label}: {detail}"
    if verdict.judgement:
        answer = term("report_answer", verdict.judgement.verdict)
        return message("report.judged", detail=detail, answer=answer, reason=_grounds(verdict, verdict.judgement))
    if verdict.hint:
        return message("report.not_judged", cause=verdict.hint, detail=detail)
    if verdict.guidance:
        guided = message("judging.guided", question=detail, guidance=" ".join(verdict.guidance.split()))
        return message("report.awaits_review", detail=guided)
    return message("report.awaits_review", detail=detail)


def _grounds(verdict: Verdict, judgement: Judgement) -> Words:
    from serifu.checks.support.criteria import least_score

    least = least_score(verdict)
    if least and judgement.score:
        return message("judging.scored", score=judgement.score, least=least, reason=judgement.reason)
    if judgement.unsupported:
        return message("judging.with_unsupported", reason=judgement.reason, claims=" / ".join(judgement.unsupported))
    return judgement.reason


def _prefix(number: int, turn_count: int, verdict: Verdict | None) -> str:
    if verdict and verdict.overall:
        return str(message("report.overall_prefix"))
    return str(message("report.turn_prefix", turn=number)) if turn_count > 1 else ""


def _rank(verdict: Verdict) -> int:
    return _JOINED.index(verdict.label) if verdict.label in _JOINED else len(_JOINED)


def has_wrong_answer(turn: TurnResult) -> bool:
    """Whether it failed in a way that the wrong documents could explain."""
    return any(verdict.status == "FAIL" and verdict.check in _OF_THE_ANSWER for verdict in turn.verdicts)


def reasons_in(turns: Sequence[TurnResult], status: Status) -> Iterator[Reason]:
    for number, turn in enumerate(turns, 1):
        if turn.error:
            yield Reason(number, _prefix(number, len(turns), None), turn, None)
            return
        explaining = [verdict for verdict in turn.verdicts if verdict.status in _EXPLAINS.get(status, ())]
        if explaining and has_wrong_answer(turn):
            explaining += [verdict for verdict in turn.verdicts if verdict.check == RETRIEVAL]
        for verdict in sorted(explaining, key=_rank):
            yield Reason(number, _prefix(number, len(turns), verdict), turn, verdict)


def approvals_in(turns: Sequence[TurnResult]) -> Iterator[str]:
    """A line for each question that a person, or the points that they taught, passed. The rest are reasons."""
    for number, turn in enumerate(turns, 1):
        for verdict in turn.verdicts:
            if (verdict.review or verdict.taught_by) and verdict.status == "PASS":
                yield Reason(number, _prefix(number, len(turns), verdict), turn, verdict).line


def reasons_of(result: CaseResult) -> list[Reason]:
    """What several attempts have in common is given once, in the order of the turns."""
    reasons = [reason for attempt in result.attempts for reason in reasons_in(attempt.turns, result.status)]
    if len(result.attempts) == 1:
        return reasons
    distinct: dict[str, Reason] = {}
    for reason in reversed(reasons):
        distinct[reason.line] = reason
    in_order = list(distinct.values())[::-1]
    return sorted(in_order, key=lambda reason: reason.number)


def detail_lines(reasons: Sequence[Reason]) -> list[str]:
    """The `label: detail` lines, with a turn's missing and forbidden phrases on one line each."""
    phrases_by_line: dict[tuple[str, bool], dict[str, None]] = {}
    for reason in reasons:
        verdict = reason.verdict
        if verdict and verdict.label in _JOINED:
            start = reason.prefix + _start_of_list(verdict.label, current_language())
            phrases_by_line.setdefault((start, verdict.known), {})[verdict.detail] = None
        else:
            phrases_by_line[reason.line, False] = {}
    return [marked(start + listed(phrases), known=known) for (start, known), phrases in phrases_by_line.items()]


@cache
def _start_of_list(label: str, language: Language) -> str:
    with in_language(language):
        return f"{term('label', label)}: "


def details_of(result: CaseResult) -> list[str]:
    if not isinstance(result, BareFailure):
        return detail_lines(reasons_of(result))
    lines = []
    if result.missing:
        lines.append(_start_of_list("missing", current_language()) + listed(dict.fromkeys(result.missing)))
    if result.forbidden:
        lines.append(_start_of_list("forbidden", current_language()) + listed(dict.fromkeys(result.forbidden)))
    return lines


def place_of(reason: Reason, result: CaseResult) -> Location | None:
    if reason.verdict and reason.verdict.at:
        return reason.verdict.at
    return result.at


def case_name(result: CaseResult) -> str:
    """Its id, with its target and character where those vary."""
    return f"{result.id} {pair_label(result.target, result.character)}".rstrip()


def warnings_of(result: CaseResult) -> list[Problem]:
    warnings = []
    for attempt in result.attempts:
        for number, verdict in attempt.verdicts():
            if not verdict.warning:
                continue
            what: Words = verdict.warning
            if len(attempt.turns) > 1:
                what = message("common.in_turn", turn=number, what=what)
            warnings.append(Problem(what, verdict.at or result.at, case_name(result)))
    return list(dict.fromkeys(warnings))
