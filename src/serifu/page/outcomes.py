"""A run's outcome in one sentence and one colour, both of which follow its gate."""

from collections.abc import Iterator

from serifu.messages import Message, message
from serifu.model.run import Run
from serifu.model.verdicts import Status


def outcome_of(run: Run) -> Status:
    """PASS only where the exit code is 0, and some case was graded."""
    if run.gate.decision == "fail":
        return "FAIL"
    if run.summary.errors or run.causes:
        return "ERROR"
    if run.gate.decision == "undecided":
        return "REVIEW"
    return "PASS" if _graded(run) else "SKIP"


def headline(run: Run) -> Message:
    """Where no gate was named, every case must pass, and the counts say it all."""
    outcome = outcome_of(run)
    counts = _counts(run, outcome)
    if outcome == "PASS" and (run.summary.failed or run.summary.to_review):
        if run.gate.is_default:
            return message("gate.headline_nothing_new", counts=counts)
        return message("gate.headline_met_but", counts=counts)
    if run.gate.is_default or outcome in ("ERROR", "SKIP"):
        return counts
    if outcome == "PASS":
        return message("gate.headline_met", counts=counts)
    if outcome == "FAIL":
        return message("gate.headline_not_met", counts=counts)
    return message("gate.headline_undecided", counts=counts)


def passes_needed(run: Run) -> Iterator[Message]:
    """For a run with no named gate. The lines of a named one say it for each limit."""
    if run.gate.is_default and outcome_of(run) == "REVIEW":
        yield message("page_review.passes_needed", count=sum(part.passes_needed for part in run.gate.parts))


def critical_tags(run: Run) -> list[str]:
    strict = [part for part in run.gate.parts if part.min_passed == 1 or part.max_failed == 0]
    return sorted({part.tag for part in strict if part.tag})


def _graded(run: Run) -> int:
    summary = run.summary
    return summary.passed + summary.failed + summary.errors + summary.to_review


def _counts(run: Run, outcome: Status) -> Message:
    """The count that explains the outcome."""
    summary, total = run.summary, _graded(run)
    if outcome == "ERROR" and summary.errors:
        return message("page.headline_errors", count=summary.errors, total=total)
    if outcome == "ERROR":
        return message("page.headline_incomplete")
    if summary.to_review and (outcome == "REVIEW" or not summary.failed):
        return message("page.headline_waiting", count=summary.to_review, total=total)
    if summary.failed:
        return message("page.headline_failed", count=summary.failed, total=total)
    if not total:
        return message("page.headline_empty")
    return message("page.headline_passed", total=total)
