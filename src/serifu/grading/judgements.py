"""The judge's answers that are known, by all that each depends on."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from serifu.checks.registry import FOR_JUDGE, check_for
from serifu.grading.judge_prompt import PROMPT_VERSION
from serifu.grading.questions import tie_questions
from serifu.grading.quotes import find_quote
from serifu.grading.rubric import Background, Rubric, backgrounds
from serifu.messages import Words
from serifu.model.results import Attempt, Judgement, TurnResult, Verdict, attempt_status
from serifu.records.hashes import digest

Identity = dict[str, object]
"""The settings of a judge that decide what it answers."""


class Criterion(NamedTuple):
    """A question for the judge. `turn` and `position` count from 0, and say where its verdict stands in the attempt."""

    turn: int
    position: int
    verdict: Verdict
    background: Background
    key: str
    earlier_key: str
    """What the first release, whose judge saw no system prompt, stored the same question under."""


def criteria_of(attempt: Attempt, rubric: Rubric, judge: Identity) -> Iterator[Criterion]:
    for number, (turn, background) in enumerate(zip(attempt.turns, backgrounds(rubric, attempt.turns), strict=True)):
        for position, verdict in enumerate(turn.verdicts):
            if not is_for_judge(verdict):
                continue
            asked = (verdict.conversation, verdict.question, rubric.settings.character, judge, PROMPT_VERSION)
            plain_key = digest(*asked)
            yield Criterion(
                turn=number,
                position=position,
                verdict=verdict,
                background=background,
                key=plain_key if background == Background() else digest(*asked, background),
                earlier_key="" if background.reference or background.sources else plain_key,
            )


def is_for_judge(verdict: Verdict) -> bool:
    if not verdict.question or verdict.settled or verdict.is_doubt:
        return False
    return not FOR_JUDGE.isdisjoint(check_for(verdict.check).needs)


class Judgements:
    def __init__(self, stored: Iterable[Attempt] = ()) -> None:
        found = (verdict.judgement for attempt in stored for _, verdict in attempt.verdicts())
        self._known = {judgement.key: judgement for judgement in found if judgement}
        self._stored = set(self._known)

    def get(self, criterion: Criterion) -> Judgement | None:
        if criterion.key in self._known:
            return self._known[criterion.key]
        # Stored replies keep the system prompt that they were made under, so their judgements still hold.
        return self._known[criterion.earlier_key] if criterion.earlier_key in self._stored else None

    def add(self, judgement: Judgement) -> None:
        self._known[judgement.key] = judgement

    def recall(self, attempt: Attempt, rubric: Rubric, judge: Identity) -> Attempt:
        """Fills in what is known, and leaves the rest to people."""
        criteria = criteria_of(attempt, rubric, judge)
        return with_answers(attempt, [(criterion, self.get(criterion) or "") for criterion in criteria])


def with_answers(attempt: Attempt, answers: list[tuple[Criterion, Judgement | Words]]) -> Attempt:
    """Words in place of a judgement say why there is none, and make the question an ERROR."""
    if not answers:
        return attempt
    verdicts = [list(turn.verdicts) for turn in attempt.turns]
    for criterion, answer in answers:
        verdicts[criterion.turn][criterion.position] = answered(
            criterion.verdict, attempt.turns[criterion.turn], answer
        )
    turns = tuple(replace(turn, verdicts=tuple(own)) for turn, own in zip(attempt.turns, verdicts, strict=True))
    return replace(attempt, turns=turns, status=attempt_status(turns))


def answered(verdict: Verdict, turn: TurnResult, answer: Judgement | Words) -> Verdict:
    if isinstance(answer, Judgement):
        span = find_quote(answer.quote, turn.reply.text) if turn.reply and answer.quote.strip() else None
        verdict = replace(verdict.saying(hint=""), judgement=answer, rule="judge", spans=(span,) if span else ())
    else:
        verdict = verdict.saying(hint=answer)
    return replace(verdict, status=verdict.status_without_review, review=None)


def tied_anew(attempt: Attempt, rubric: Rubric, judge: Identity) -> Attempt:
    """An attempt whose texts were changed, with its questions and judgements tied to what it now holds."""
    attempt = replace(attempt, turns=tuple(tie_questions(rubric, attempt.turns)))
    verdicts = [list(turn.verdicts) for turn in attempt.turns]
    for criterion in criteria_of(attempt, rubric, judge):
        judgement = criterion.verdict.judgement
        if judgement:
            rekeyed = replace(criterion.verdict, judgement=replace(judgement, key=criterion.key))
            verdicts[criterion.turn][criterion.position] = rekeyed
    turns = tuple(replace(turn, verdicts=tuple(own)) for turn, own in zip(attempt.turns, verdicts, strict=True))
    return replace(attempt, turns=turns)
