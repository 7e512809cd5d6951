"""What a stored question asks. Each check says so for its own."""

from collections.abc import Iterable, Iterator

from serifu.checks.registry import check_for
from serifu.checks.support.criteria import guidance_for, least_score, scale_of
from serifu.messages import Words, message, term
from serifu.model.expect import Expect
from serifu.model.verdicts import Verdict


def states_answer(verdict: Verdict) -> bool:
    """Whether its detail is the right answer."""
    if verdict.is_doubt or verdict.check not in Expect.__struct_fields__:
        return False
    return check_for(verdict.check).states_answer


def right_answer(verdicts: Iterable[Verdict]) -> str:
    """What one reply was held against, to be shown beside it."""
    return "\n".join(verdict.detail for verdict in verdicts if states_answer(verdict))


def prompt_of(verdict: Verdict) -> Words:
    """What a person is asked, who has the reply and the right answer before them."""
    if verdict.is_doubt:
        return verdict.detail_message or verdict.detail
    return check_for(verdict.check).prompt(verdict)


def standards_of(verdict: Verdict, suite_guidance: str) -> Iterator[Words]:
    """What a person should go by besides the question, as the judge does. A doubt is serifu's own, and has none."""
    guidance = guidance_for(verdict, suite_guidance)
    if guidance and not verdict.is_doubt:
        yield message("judging.guidance", guidance=guidance)
    least = least_score(verdict)
    if least:
        yield message("judging.passes_from", least=least)
    for score, meaning in scale_of(verdict).items():
        yield message("judging.step", score=score, meaning=meaning)


def title_of(verdict: Verdict) -> Words:
    """The question by itself, in the language spoken."""
    if states_answer(verdict):
        return message("check_meaning.titled", label=term("label", verdict.label), answer=verdict.detail)
    return verdict.detail_message or verdict.detail
