"""How the judge's answer is read."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from serifu.checks.support.criteria import verdict_for
from serifu.dialogue.asking import Unreadable
from serifu.dialogue.json_objects import objects_in
from serifu.grading.quotes import find_quote, is_in_sources
from serifu.messages import message
from serifu.model.verdicts import Claim
from serifu.problems import shorten
from serifu.regexes import pattern
from serifu.text.folding import fold

_TAKES_IT_BACK = r"(?i)\bfail|\bdoes(?: not|n't) (?:meet|pass)|不合格|満たしてい?(?:ない|ません)"
# These name the choice, or deny a failure, and take nothing back.
_NO_VERDICT = (
    r"(?i)\bpass(?:es)?(?: or | ?/ ?)fail|(?:\bnot|n't) fail"
    r"|(?<!不)合格(?:か|または| ?[・/／] ?)?不合格|不合格では(?:ない|ありません)"
)
# Up to here, a judge that adds "fail" to its score may only draw the line elsewhere than `min` does.
_MIDDLE_SCORE = 3


class Expected(msgspec.Struct, frozen=True, kw_only=True):
    """What an answer is held against."""

    quotable: Sequence[str]
    untrusted: Sequence[str]
    """Texts that may hold a ready-made answer, for a careless judge to repeat."""
    least_score: int | None = None
    needs_score: bool = False
    sources: Sequence[str] = ()
    """Given where the answer goes claim by claim."""


class JudgeAnswer(msgspec.Struct, frozen=True):
    verdict: Literal["pass", "fail", "unsure"]
    reason: str
    quote: str = ""
    score: int | None = None
    claims: tuple[Claim, ...] = ()


def read_answer(text: str, expected: Expected) -> JudgeAnswer:
    """Raises `Unreadable`. What the judge made up is dropped from an answer that passes nothing, and voids a pass."""
    data = _own_object(text, expected)
    answer = _converted(data, expected)
    says_fail = fold(str(data.get("verdict"))).strip() == "fail"
    if says_fail and answer.verdict == "pass" and answer.score and answer.score > _MIDDLE_SCORE:
        raise Unreadable(message("grading.high_score_with_fail", score=answer.score))
    around = text[: text.find("{")] + text[text.rfind("}") + 1 :]
    if answer.verdict == "pass" and pattern(_TAKES_IT_BACK).search(pattern(_NO_VERDICT).sub("", around)):
        raise Unreadable(message("grading.two_minds", text=shorten(around.strip(), 100)))
    if answer.quote.strip() and not any(find_quote(answer.quote, each) for each in expected.quotable):
        if answer.verdict == "pass":
            raise Unreadable(message("grading.invented_quote", quote=shorten(answer.quote, 100)))
        answer = replace(answer, quote="")
    claims = tuple(_looked_up(claim, expected.sources, passes=answer.verdict == "pass") for claim in answer.claims)
    return replace(answer, claims=claims)


def _looked_up(claim: Claim, sources: Sequence[str], *, passes: bool) -> Claim:
    if is_in_sources(claim.support, sources):
        return claim
    if not passes:
        return replace(claim, support="")
    if claim.support.strip():
        raise Unreadable(message("grading.invented_support", support=shorten(claim.support, 100)))
    raise Unreadable(message("grading.pass_without_support", claim=shorten(claim.claim, 100)))


def _own_object(text: str, expected: Expected) -> dict[str, Any]:
    deciding = ("score", "verdict") if expected.least_score else ("verdict",)
    found = [each for each in objects_in(text) if any(key in each for key in deciding)]
    return only_own(found, lambda each: any(_stands_in(each, deciding, other) for other in expected.untrusted), text)


def only_own(found: list[dict[str, Any]], is_planted: Callable[[dict[str, Any]], bool], text: str) -> dict[str, Any]:
    """The one answer among those `found` in the judge's `text` that it did not copy. Raises `Unreadable`."""
    own = [each for each in found if not is_planted(each)]
    if found and not own:
        raise Unreadable(message("grading.verdict_from_reply"))
    if not own or any(each != own[0] for each in own):
        raise Unreadable(message("dialogue.not_one_object", text=shorten(text.strip(), 100)))
    return own[0]


def _stands_in(answer: dict[str, Any], deciding: Sequence[str], text: str) -> bool:
    keys = [key for key in deciding if key in answer and key in text]
    if not keys:
        return False
    written = fold(text)
    is_copied = all(fold(str(answer.get(key))) in written for key in ("reason", keys[0]))
    return is_copied or answer in objects_in(text)


def _converted(data: dict[str, Any], expected: Expected) -> JudgeAnswer:
    """Keys that were not asked for are passed over."""
    fields = {"reason": data.get("reason"), "quote": data.get("quote") or ""}
    try:
        if expected.least_score and (expected.needs_score or data.get("score") is not None):
            score = msgspec.convert(data.get("score"), Annotated[int, msgspec.Meta(ge=1, le=5)], strict=False)
            fields |= {"score": score, "verdict": verdict_for(score, expected.least_score)}
        else:
            fields["verdict"] = msgspec.convert(data.get("verdict"), str).strip().lower()
        if expected.sources:
            claims = msgspec.convert(data.get("claims") or [], list[dict[str, Any]])
            fields["claims"] = [each | {"support": each.get("support") or ""} for each in claims]
        answer = msgspec.convert(fields, JudgeAnswer)
        msgspec.json.encode(answer)  # Raises on a lone surrogate, which no record could hold.
    except ValueError:
        if expected.least_score:
            raise Unreadable(message("grading.bad_score")) from None
        raise Unreadable(message("grading.bad_claims") if expected.sources else message("grading.bad_answer")) from None
    return answer
