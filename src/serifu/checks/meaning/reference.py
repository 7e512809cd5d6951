"""Whether a reply gives the model answer. What the rules can't settle is a question."""

import json
from collections.abc import Iterator

from serifu.checks.base import Check, Subject
from serifu.checks.support.essences import figure_by_value
from serifu.checks.support.settling import Ruling, ruled
from serifu.messages import Words, message
from serifu.model.expect import Expect, references_of
from serifu.model.verdicts import Verdict
from serifu.text.japanese.kana import has_japanese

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
    summary = "the reply [gives this answer](points.md#references), with no conflicting figure"
    needs = ("judge or person",)
    requires = True
    states_answer = True

    essence = staticmethod(figure_by_value)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        # Reading a table loads every check, and most tables don't use this one.
        from serifu.checks.support.reference_rules import objection_to, ruling_on

        references = references_of(self.options)
        detail = " / ".join(references)
        has_points = isinstance(self.block, Expect) and bool(self.block.points)
        ruling = objection_to(references, subject) if has_points else ruling_on(references, subject)
        stale = self._doubt_if_stale(ruling, subject, detail) if subject.own_sources else None
        if stale:
            yield stale
        elif ruling is None:
            hint = message("check_points.no_conflict")
            yield self.verdict(True, "reference", detail, rule="no conflict", hint=hint, about=detail)
        elif len(references) == 1:
            yield ruled(self, ruling, question=f"reference: {detail}", detail=detail)
        else:
            yield ruled(self, ruling, question=_SEVERAL + json.dumps(references, ensure_ascii=False), detail=detail)

    def _doubt_if_stale(self, ruling: Ruling | None, subject: Subject, detail: str) -> Verdict | None:
        """The judge is not asked, since it would take the reference at its word."""
        from serifu.checks.support.reference_rules import ruling_on
        from serifu.checks.support.staleness import described, fails_either_way, stale_references

        references = references_of(self.options)
        stale = stale_references(references, subject.own_sources, subject.users_words)
        if not stale or fails_either_way(ruling, stale, subject):
            return None
        sound = [reference for reference in references if reference not in stale]
        if sound and ruling_on(sound, subject).settled == "PASS":
            return None
        current = dict.fromkeys(quote for figures in stale.values() for figure in figures for quote in figure.current)
        question = f"stale reference: {detail} ({', '.join(current)})"
        return self.doubt(question, message("documents.ask_stale", stale=described(stale), reference=detail))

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
