"""What a stored question asks. Each check says so for its own."""

from collections.abc import Iterable

from serifu.checks.registry import check_for
from serifu.messages import Words, message, term
from serifu.model.expect import Expect
from serifu.model.results import Verdict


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


def title_of(verdict: Verdict) -> Words:
    """The question by itself, in the language spoken."""
    if states_answer(verdict):
        return message("check_meaning.titled", label=term("label", verdict.label), answer=verdict.detail)
    return verdict.detail_message or verdict.detail
