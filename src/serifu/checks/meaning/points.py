"""What a reply must affirm, in whatever words. What the rules can't settle is a question."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.checks.support import phrase_validation
from serifu.checks.support.essences import figure_by_value
from serifu.checks.support.non_answers import non_answer
from serifu.checks.support.settling import Ruling, few, no_answer, ruled
from serifu.messages import Words, message
from serifu.model.expect import Point, wordings_of
from serifu.model.verdicts import Verdict
from serifu.problems import shorten
from serifu.text.folding import has_letters
from serifu.text.japanese.kana import has_japanese

if TYPE_CHECKING:
    from serifu.text.meaning.findings import Finding

_AFFIRMS = (
    "The reply affirms every one of the points below, in any wording, and contradicts none of them. A list within the "
    "list gives several wordings of one point. A point that is only asked about, hedged or quoted is not affirmed."
)
_AFFIRMS_JA = (
    "応答は、次の要点をすべて肯定していて、そのどれとも矛盾していない。言い回しは違ってもかまわない。リストの中のリストは、"
    "1 つの要点の言い換えである。質問、推測、引用として触れているだけの要点は、肯定したことにならない。"
)


class Points(Check[tuple[str | Point, ...]]):
    key = "points"
    summary = "the reply [affirms each of these](points.md), in any wording, and contradicts none"
    needs = ("judge or person",)
    requires = True

    essence = staticmethod(figure_by_value)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        points = [wordings_of(point) for point in self.options]
        listed = [wordings if len(wordings) > 1 else wordings[0] for wordings in points]
        question = f"{self.key}: {json.dumps(listed, ensure_ascii=False)}"
        yield ruled(self, ruling_on(points, subject), question=question, detail="; ".join(map(_name_of, points)))

    @staticmethod
    def criterion(verdict: Verdict) -> str:
        return f"{_AFFIRMS_JA if has_japanese(verdict.question) else _AFFIRMS}\n{verdict.question}"

    @classmethod
    def prompt(cls, verdict: Verdict) -> Words:
        return message("check_points.ask", points=verdict.detail)

    def defects(self, writing: Writing) -> Iterator[Flaw]:
        for item, point in enumerate(self.options):
            for text in wordings_of(point):
                if not has_letters(text):
                    yield (item,), message("check_points.no_words", point=shorten(text))

    def slips(self, writing: Writing) -> Iterable[tuple[Flaw, Words]]:
        return phrase_validation.slips_in(self, writing)


def ruling_on(points: Sequence[Sequence[str]], subject: Subject, *, passed: str = "") -> Ruling:
    """Each point is given as its wordings. `passed` is the reply that they were taught with, if any."""
    # Reading a table loads every check, and most tables don't use this one.
    from serifu.text.meaning.declining import declining
    from serifu.text.meaning.points import find_points

    instead = non_answer(subject)
    expected = [subject.reference, *(text for wordings in points for text in wordings)]
    if instead and (instead.kind == "error" or not any(declining(text, subject.refusals) for text in expected)):
        return no_answer(instead)
    reply = subject.passage.text
    users_words = subject.users_words
    question = users_words[-1] if users_words else ""
    findings = find_points(points, reply, [subject.reference, *users_words], question, passed=passed)
    named = zip(map(_name_of, points), findings, strict=True)
    if contradicted := [(name, finding) for name, finding in named if finding.stance == "contradicted"]:
        return _failure(contradicted, reply)
    left_open = [finding for finding in findings if finding.stance == "open"]
    if left_open:
        return Ruling(rule=left_open[0].rule, spans=[span for finding in left_open for span in finding.spans])
    spans = [span for finding in findings for span in finding.spans]
    return Ruling("PASS", "affirmed", message("check_points.affirmed"), spans)


def _failure(contradicted: Sequence[tuple[str, "Finding"]], reply: str) -> Ruling:
    """It holds what was found of every point, so that a known failure of one does not excuse another."""
    found: list[str] = []
    for name, finding in contradicted:
        found += [name] if finding.rule == "denied" else few(reply[start:end] for start, end in finding.spans)
    spans = [span for _, finding in contradicted for span in finding.spans]
    given = few(reply[start:end] for start, end in spans)
    hint = message("check_points.contradicted", point="; ".join(name for name, _ in contradicted), given=given)
    return Ruling("FAIL", contradicted[0][1].rule, hint, spans, found)


def _name_of(wordings: Sequence[str]) -> str:
    return " / ".join(wordings)
