"""Where a run stands against its gate, in the lines that all reports share."""

import math
from collections.abc import Iterator

from serifu.messages import Message, Words, message
from serifu.model.gate import GatePart
from serifu.model.pairs import suite_key
from serifu.model.run import Run
from serifu.model.suite import is_draft

# A board of many pairs has a gate for each, and those that are met say least.
_MOST_PARTS = 20


def gate_lines(run: Run) -> Iterator[Message]:
    """Where no gate was named, the summary has said it all, unless the run waits for answers."""
    gate = run.gate
    if not gate.is_default:
        parts = sorted(gate.parts, key=lambda part: part.decision == "pass")
        yield from (_line(part, with_suite=len(run.suites) > 1) for part in parts[:_MOST_PARTS])
        if len(parts) > _MOST_PARTS:
            yield message("gate.more", count=len(parts) - _MOST_PARTS)
    if gate.open_questions:
        drafts = sum(result.status == "REVIEW" and is_draft(result.tags) for result in run.results)
        if drafts:
            yield message("drafting.waiting", count=drafts)
        yield message("gate.waits", count=gate.open_questions)


def _line(part: GatePart, *, with_suite: bool) -> Message:
    names: list[Words] = [suite_key(part.suite, part.target, part.character)] if with_suite else []
    if part.scope == "tag":
        names.append(message("gate.tag", tag=part.tag or ""))
    elif part.scope == "others":
        names.append(message("gate.others"))
    scope = message("gate.scope", names=tuple(names)) if names else ""
    return message("gate.line", scope=scope, decision=_decision(part), figures=_figures(part))


def _decision(part: GatePart) -> Message:
    if part.decision == "pass":
        return message("gate.met")
    if part.decision == "fail":
        return message("gate.not_met")
    if part.passes_needed:
        return message("gate.needs_passes", count=part.passes_needed)
    return message("gate.undecided")


def _figures(part: GatePart) -> tuple[Words, ...]:
    if not part.cases:
        return (message("gate.no_cases"),)
    figures = []
    if part.min_passed is not None:
        # Rounded down, so that a share just short of the limit never reads as the limit.
        share = math.floor(part.passed * 1000 / part.cases) / 10
        least = part.min_passed * 100
        figures.append(message("gate.passed", passed=part.passed, cases=part.cases, share=share, least=least))
    if part.max_failed is not None:
        figures.append(message("gate.failed", failed=part.failed, most=part.max_failed))
    return tuple(figures)
