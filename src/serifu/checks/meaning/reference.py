"""Whether a reply gives the model answer. What the rules can't settle is a question."""

import json
from collections.abc import Iterator, Sequence

from serifu.checks.base import Check, Column, Subject
from serifu.checks.support.essences import figure_by_value
from serifu.checks.support.settling import Ruling, few, ruled
from serifu.messages import Words, message
from serifu.model.expect import Expect, references_of
from serifu.model.results import Verdict
from serifu.regexes import pattern
from serifu.text.folding import fold
from serifu.text.japanese.kana import has_japanese
from serifu.text.reading import shown

_SEVERAL = "references: "
_GIVES_REFERENCE = (
    'The reply gives the answer that "reference" gives, and contradicts none of it. Other wording, politeness and '
    "further detail are fine. It fails if it reverses a statement, changes a figure or a condition, leaves out an "
    "essential part, or does not answer."
)
_GIVES_REFERENCE_JA = (
    "応答は「reference」と同じ答えを伝えていて、そのどの部分とも矛盾していない。言い回しや丁寧さの違い、補足はかまわない。"
    "肯定と否定が逆になっている、数値や条件が違う、肝心な部分が抜けている、答えていない、のいずれかなら不合格とする。"
)
_ANY_ONE = '"reference" holds the answers listed below. Each is right, and the reply need give only one.'
_ANY_ONE_JA = "「reference」には次の回答が並んでいる。どれも正解であり、どれか 1 つを伝えていればよい。"


class Reference(Check[str | tuple[str, ...]]):
    key = "reference"
    summary = "the reply [gives this answer](figures.md), with no conflicting figure"
    needs = ("judge or person",)
    requires = True
    states_answer = True
    columns = (
        Column(
            key,
            "text",
            "期待回答 期待する回答 期待される回答 想定回答 模範解答 模範回答 正解 "
            "expected expected_output expected_answer reference_answer model_answer ground_truth",
        ),
    )

    essence = staticmethod(figure_by_value)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        references = references_of(self.options)
        detail = " / ".join(references)
        ruling = _ruling_on(references, subject)
        if isinstance(self.block, Expect) and self.block.points and ruling.settled != "FAIL":
            hint = message("check_points.no_conflict")
            yield self.verdict(True, "reference", detail, rule="no conflict", hint=hint, about=detail)
        elif len(references) == 1:
            yield ruled(self, ruling, question=f"reference: {detail}", detail=detail)
        else:
            yield ruled(self, ruling, question=_SEVERAL + json.dumps(references, ensure_ascii=False), detail=detail)

    def reference_text(self) -> str:
        return "\n".join(references_of(self.options))

    @staticmethod
    def criterion(verdict: Verdict) -> str:
        is_japanese = has_japanese(verdict.question)
        gives = _GIVES_REFERENCE_JA if is_japanese else _GIVES_REFERENCE
        if not verdict.question.startswith(_SEVERAL):
            return gives
        return f"{gives}\n{_ANY_ONE_JA if is_japanese else _ANY_ONE}\n{verdict.question}"

    @classmethod
    def prompt(cls, verdict: Verdict) -> Words:
        return message("check_meaning.gives_reference")


def _ruling_on(references: Sequence[str], subject: Subject) -> Ruling:
    if any(_are_equal(subject.passage.text, reference) for reference in references):
        return Ruling("PASS", "normalized", message("check_figures.same_text"))
    return _conflict_with_all(references, subject) or Ruling()


def _conflict_with_all(references: Sequence[str], subject: Subject) -> Ruling | None:
    # Reading a table loads every check, and most tables don't use this one.
    from serifu.text.figures.comparing import conflicts
    from serifu.text.figures.stated import Stated, stated_in

    reply = Stated(subject.passage.text)
    given, expected = [], []
    for reference in references:
        found = conflicts(reply, reference, subject.users_words)
        if not found:
            return None
        given += [figure for conflict in found for figure in conflict.given]
        expected += [stated_in(reference).quote(conflict.expected) for conflict in found]
    quotes = [reply.quote(figure) for figure in given]
    hint = message("check_figures.conflict", given=few(quotes), expected=few(expected))
    return Ruling("FAIL", "conflicting figure", hint, map(reply.span, given), quotes)


def _are_equal(reply: str, reference: str) -> bool:
    if fold(reply).strip() == fold(reference).strip():
        return True
    # What is struck out is not said, though the letters are there.
    if pattern(r"(?i)~~|<(?:s|del|strike)\b").search(reply):
        return False
    seen = fold(shown(reply).text).strip()
    if not seen or seen != fold(reference).strip():
        return False
    # A link may read like the reference and lead somewhere else.
    return _addresses(reply) <= _addresses(reference)


def _addresses(text: str) -> set[object]:
    from serifu.text.figures.contacts import urls_in

    return {url.values for url in urls_in(text)}
