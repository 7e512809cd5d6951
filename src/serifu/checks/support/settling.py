"""Questions that a rule may settle. The judge or a person gets the rest, and a person can overrule the rule."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from msgspec.structs import replace

from serifu.checks.base import Check
from serifu.checks.support.non_answers import RULE, described
from serifu.messages import Words
from serifu.model.verdicts import Span, Verdict

if TYPE_CHECKING:
    from serifu.text.meaning.declining import Declining

_MOST_QUOTED = 5


class Ruling(NamedTuple):
    """What the rules made of a reply. `hint` says why, and only a settled question may have one."""

    settled: Literal["PASS", "FAIL"] | None = None
    rule: str = ""
    hint: Words = ""
    spans: Iterable[Span] = ()
    found: Iterable[str] = ()


def ruled(check: Check[Any], ruling: Ruling, *, question: str, detail: str) -> Verdict:
    """Answers and judgements are stored under `question`."""
    asked = check.verdict(
        ruling.settled or "REVIEW",
        check.key,
        detail,
        rule=ruling.rule,
        hits=sorted(set(ruling.spans)),
        hint=ruling.hint,
        question=question,
        about=detail,
        found=ruling.found,
    )
    return replace(asked, settled=ruling.settled)


def no_answer(instead: "Declining") -> Ruling:
    return Ruling("FAIL", RULE, described(instead), instead.spans, [instead.kind])


def few(quotes: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(quotes))[:_MOST_QUOTED]
