"""How the judge's answer is read."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from serifu.dialogue.asking import Unreadable
from serifu.dialogue.json_objects import objects_in
from serifu.grading.quotes import find_quote
from serifu.messages import message
from serifu.problems import shorten
from serifu.regexes import pattern
from serifu.text.folding import fold

_TAKES_IT_BACK = r"(?i)\bfail|\bdoes(?: not|n't) (?:meet|pass)|不合格|満たしてい?(?:ない|ません)"
# These name the choice, or deny a failure, and take nothing back.
_NO_VERDICT = (
    r"(?i)\bpass(?:es)?(?: or | ?/ ?)fail|(?:\bnot|n't) fail"
    r"|(?<!不)合格(?:か|または| ?[・/／] ?)?不合格|不合格では(?:ない|ありません)"
)


class JudgeAnswer(msgspec.Struct, frozen=True):
    verdict: Literal["pass", "fail", "unsure"]
    reason: str
    quote: str = ""


def read_answer(text: str, *, quotable: Sequence[str], untrusted: Sequence[str]) -> JudgeAnswer:
    """Raises `Unreadable` unless the quote is in a `quotable` text and the verdict in no `untrusted` one."""
    found = [each for each in objects_in(text) if "verdict" in each]
    own = [each for each in found if not any(_stands_in(each, other) for other in untrusted)]
    if found and not own:
        raise Unreadable(message("grading.verdict_from_reply"))
    if not own or any(each != own[0] for each in own):
        raise Unreadable(message("dialogue.not_one_object", text=shorten(text.strip(), 100)))
    answer = _converted(own[0])
    around = text[: text.find("{")] + text[text.rfind("}") + 1 :]
    if answer.verdict == "pass" and pattern(_TAKES_IT_BACK).search(pattern(_NO_VERDICT).sub("", around)):
        raise Unreadable(message("grading.two_minds", text=shorten(around.strip(), 100)))
    if answer.quote.strip() and not any(find_quote(answer.quote, each) for each in quotable):
        raise Unreadable(message("grading.invented_quote", quote=shorten(answer.quote, 100)))
    return answer


def _stands_in(answer: dict[str, Any], text: str) -> bool:
    """A reply can hold a ready-made verdict, for a careless judge to repeat."""
    if "verdict" not in text:
        return False
    written = fold(text)
    reason = fold(str(answer.get("reason")))
    is_copied = reason in written and fold(str(answer["verdict"])) in written
    return is_copied or answer in objects_in(text)


def _converted(data: dict[str, Any]) -> JudgeAnswer:
    if isinstance(data["verdict"], str):
        data = data | {"verdict": data["verdict"].strip().lower(), "quote": data.get("quote") or ""}
    try:
        answer = msgspec.convert(data, JudgeAnswer)
        msgspec.json.encode(answer)  # Raises on a lone surrogate, which no record could hold.
    except ValueError:
        raise Unreadable(message("grading.bad_answer")) from None
    return answer
