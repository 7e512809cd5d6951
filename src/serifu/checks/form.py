"""equals, starts_with, ends_with, length and language."""

from collections.abc import Iterator

from serifu.checks.base import Condition, Subject
from serifu.model.base import Match
from serifu.model.expect import Length
from serifu.model.results import Verdict
from serifu.problems import shorten
from serifu.text import measure
from serifu.text.language import slip
from serifu.text.passage import Passage


def _compare(expected: str, subject: Subject, condition: Condition) -> Iterator[Verdict]:
    mode: Match = "exact" if subject.match == "exact" else "normalized"
    view, wanted = subject.passage.literal(mode), Passage(expected).literal(mode).text.strip()
    start, end = len(view.text) - len(view.text.lstrip()), len(view.text.rstrip())
    if condition.key == "starts_with":
        end = min(end, start + len(wanted))
    elif condition.key == "ends_with":
        start = max(start, end - len(wanted))
    holds = view.text[start:end] == wanted
    hits = [view.original_span(start, end)] if start < end else []
    label = condition.key.replace("_", " ")
    failure = "not equal to" if label == "equals" else f"does not {label.replace('s ', ' ')}"
    yield condition.verdict(holds, label if holds else failure, expected.strip(), rule=mode, hits=hits)


equals = starts_with = ends_with = _compare


def length(bounds: Length, subject: Subject, condition: Condition) -> Iterator[Verdict]:
    size = measure.length(subject.passage, bounds.unit)
    broken = ""
    if bounds.min is not None and size < bounds.min:
        broken = f", expected at least {bounds.min}"
    elif bounds.max is not None and size > bounds.max:
        broken = f", expected at most {bounds.max}"
    unit = bounds.unit.removesuffix("s") if size == 1 else bounds.unit
    yield condition.verdict(not broken, "length", f"{size} {unit}{broken}", rule=bounds.unit)


def language(code: str, subject: Subject, condition: Condition) -> Iterator[Verdict]:
    if hit := slip(subject.passage, code):
        detail = f"expected {code}, found {hit.rule}: {shorten(subject.passage.text[hit.start : hit.end], 200)}"
        yield condition.verdict(False, "language", detail, rule="script", hits=[hit])
    else:
        yield condition.verdict(True, "language", code, rule="script")
