"""A case's failures, as a baseline lists them. The recipes of the digests are part of its format."""

from collections import Counter, defaultdict
from typing import NamedTuple

from serifu.analysis.baseline_file import KnownFailure
from serifu.analysis.findings import Condition, essences, graded
from serifu.model.results import CaseResult
from serifu.model.verdicts import Verdict
from serifu.privacy.finding import find_personal_data
from serifu.records.hashes import digest
from serifu.text.folding import nfc

_DIGEST_LENGTH = 16


class Traces(NamedTuple):
    """What a verdict found. A digest of personal data could be guessed, so that stands apart, as kinds and values."""

    digests: set[str]
    personal: set[tuple[str, str]]


def traces_of(verdict: Verdict) -> Traces:
    traces = Traces(set(), set())
    for essence, written in essences(verdict).items():
        kind = _personal_kind(verdict, written)
        if kind:
            traces.personal.add((kind, essence))
        else:
            traces.digests.add(digest(essence)[:_DIGEST_LENGTH])
    return traces


def _personal_kind(verdict: Verdict, found: str) -> str | None:
    """Any condition may find some: an invented phone number can be somebody's."""
    if verdict.label == "personal data":
        return verdict.rule
    if verdict.rule == "phone number":
        return "phone"
    return next((each.kind for each in find_personal_data(found)), None)


def failures_in(result: CaseResult) -> dict[Condition, KnownFailure]:
    by_attempt: defaultdict[Condition, dict[int, Traces]] = defaultdict(dict)
    for position, attempt in enumerate(result.attempts):
        for condition, verdict in graded(attempt):
            if verdict.status != "FAIL":
                continue
            found = traces_of(verdict)
            so_far = by_attempt[condition].setdefault(position, found)
            so_far.digests.update(found.digests)
            so_far.personal.update(found.personal)
    return {condition: _failure(result, condition, list(each.values())) for condition, each in by_attempt.items()}


def _failure(result: CaseResult, condition: Condition, failed_attempts: list[Traces]) -> KnownFailure:
    most_in_one: Counter[str] = Counter()
    for traces in failed_attempts:
        most_in_one |= Counter(kind for kind, _ in traces.personal)
    return KnownFailure(
        suite=result.suite,
        target=result.target,
        character=result.character,
        case=result.id,
        turn=condition.turn,
        condition=condition.name,
        input=_input_digest(result, condition),
        found=tuple(sorted({each for traces in failed_attempts for each in traces.digests})),
        personal_data=dict(sorted(most_in_one.items())),
        attempts=len(result.attempts),
        failed=len(failed_attempts),
        failed_any=sum(attempt.status == "FAIL" for attempt in result.attempts),
    )


def _input_digest(result: CaseResult, condition: Condition) -> str:
    """Of all that the case has said by then. A later turn can't have caused the failure."""
    steps = result.script if condition.turn == "overall" else result.script[: condition.turn]
    history = [(said.role, nfc(said.content)) for said in result.history]
    script = [nfc(step) if isinstance(step, str) else step for step in steps]
    return digest(nfc(result.own_system), history, script)[:_DIGEST_LENGTH]
