"""A run's questions as a program sees them, each with all that it takes to answer it."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from serifu.model.verdicts import Status
from serifu.page.cases import AnswerView, CaseView


class ListedQuestion(Struct, frozen=True, kw_only=True):
    """The first four fields identify it. `attempt` and `turn` count from 1."""

    suite: str
    case: str
    question: str
    conversation: str
    attempt: int
    turn: int
    text: str
    input: str
    reply: str
    status: Status
    review: AnswerView | None


def listed_questions(cases: Iterable[CaseView]) -> list[ListedQuestion]:
    return [question for case in cases for question in _asked_by(case)]


def _asked_by(case: CaseView) -> Iterator[ListedQuestion]:
    suite, name = case.identity
    turns = [(attempt, *numbered) for attempt in case.attempts for numbered in enumerate(attempt.turns, 1)]
    for attempt, number, turn in turns:
        for verdict in turn.verdicts:
            if verdict.question is None:
                continue
            text = verdict.question.text
            yield ListedQuestion(
                suite=suite,
                case=name,
                question=verdict.question.id,
                conversation=verdict.question.conversation,
                attempt=attempt.repeat,
                turn=number,
                text=text if isinstance(text, str) else text.en,
                input=turn.input,
                reply=turn.reply.text if turn.reply else "",
                status=verdict.status,
                review=verdict.question.review,
            )
