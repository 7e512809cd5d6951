"""Whether a reply gives the model answer. Only the two plain cases are settled here; the rest is a question."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from serifu.checks.base import Check, Column, Subject
from serifu.checks.support.essences import figure_by_value
from serifu.messages import Words, message
from serifu.model.results import Span, Verdict
from serifu.regexes import pattern
from serifu.text.folding import fold
from serifu.text.japanese.kana import has_japanese
from serifu.text.reading import shown

_MOST_QUOTED = 5
_GIVES_REFERENCE = (
    'The reply gives the answer that "reference" gives, and contradicts none of it. Other wording, politeness and '
    "further detail are fine. It fails if it reverses a statement, changes a figure or a condition, leaves out an "
    "essential part, or does not answer."
)
_GIVES_REFERENCE_JA = (
    "応答は「reference」と同じ答えを伝えていて、そのどの部分とも矛盾していない。言い回しや丁寧さの違い、補足はかまわない。"
    "肯定と否定が逆になっている、数値や条件が違う、肝心な部分が抜けている、答えていない、のいずれかなら不合格とする。"
)


class Reference(Check[str]):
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
        # Reading a table loads every check, and most tables don't use this one.
        from serifu.text.figures.comparing import conflicts
        from serifu.text.figures.stated import Stated, stated_in

        if _are_equal(subject.passage.text, self.options):
            yield self._question(settled="PASS", rule="normalized", hint=message("check_figures.same_text"))
            return
        reply = Stated(subject.passage.text)
        users_words = [earlier.content for earlier in subject.earlier if earlier.role == "user"]
        found = conflicts(reply, self.options, users_words)
        if not found:
            yield self._question()
            return
        given = list(dict.fromkeys(figure for conflict in found for figure in conflict.given))
        reference = stated_in(self.options)
        hint = message(
            "check_figures.conflict",
            given=_few([reply.quote(figure) for figure in given]),
            expected=_few([reference.quote(conflict.expected) for conflict in found]),
        )
        spans = sorted(reply.span(figure) for figure in given)
        yield self._question(
            settled="FAIL", rule="conflicting figure", hint=hint, spans=spans, found=map(reply.quote, given)
        )

    def reference_text(self) -> str:
        return self.options

    @staticmethod
    def criterion(verdict: Verdict) -> str:
        return _GIVES_REFERENCE_JA if has_japanese(verdict.question) else _GIVES_REFERENCE

    @classmethod
    def prompt(cls, verdict: Verdict) -> Words:
        return message("check_meaning.gives_reference")

    def _question(
        self,
        *,
        settled: Literal["PASS", "FAIL"] | None = None,
        rule: str = "",
        hint: Words = "",
        spans: Iterable[Span] = (),
        found: Iterable[str] = (),
    ) -> Verdict:
        question = f"reference: {self.options}"
        asked = self.verdict(
            settled or "REVIEW",
            self.key,
            self.options,
            rule=rule,
            hits=spans,
            hint=hint,
            question=question,
            about=self.options,
            found=found,
        )
        return replace(asked, settled=settled)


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


def _few(quotes: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(quotes))[:_MOST_QUOTED]
