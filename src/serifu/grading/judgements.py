"""The judge's answers that are known, by all that each depends on."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from serifu.checks.registry import FOR_JUDGE, check_for
from serifu.checks.support.criteria import guidance_for, least_score, verdict_for
from serifu.grading.judge_prompt import PROMPT_VERSION, form_of
from serifu.grading.questions import tie_questions
from serifu.grading.quotes import find_quote
from serifu.grading.rubric import Background, Rubric, backgrounds
from serifu.messages import Words
from serifu.model.results import Attempt, TurnResult, attempt_status
from serifu.model.verdicts import Judgement, Span, Verdict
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
    earlier_keys: tuple[str, ...]
    """What releases 1.0 and 1.1 stored the same question under. Their answers are shown, but save no call."""

    def accepts(self, judgement: Judgement) -> bool:
        """A bare verdict can't be held against a `min` that was written since."""
        return judgement.score is not None or self.verdict.min_score is None


def criteria_of(attempt: Attempt, rubric: Rubric, judge: Identity) -> Iterator[Criterion]:
    for number, (turn, background) in enumerate(zip(attempt.turns, backgrounds(rubric, attempt.turns), strict=True)):
        for position, verdict in enumerate(turn.verdicts):
            if not is_for_judge(verdict):
                continue
            asked = (verdict.conversation, verdict.question, rubric.character_for_judge, judge)
            guidance = guidance_for(verdict, rubric.settings.guidance)
            yield Criterion(
                turn=number,
                position=position,
                verdict=verdict,
                background=background,
                # Neither `min` nor people's rulings are part of it, so a change in them costs no calls.
                key=digest(*asked, PROMPT_VERSION, background, form_of(verdict), guidance),
                earlier_keys=() if guidance else _keys_of_first_prompt(asked, background),
            )


def _keys_of_first_prompt(asked: tuple[object, ...], background: Background) -> tuple[str, ...]:
    if background.reference or background.sources:
        return (digest(*asked, 1, background),)
    # The judge of 1.0 saw no system prompt.
    return digest(*asked, 1, background), digest(*asked, 1)


def is_for_judge(verdict: Verdict) -> bool:
    if not verdict.question or verdict.settled or verdict.is_doubt:
        return False
    return not FOR_JUDGE.isdisjoint(check_for(verdict.check).needs)


class Judgements:
    def __init__(self, stored: Iterable[Attempt] = ()) -> None:
        found = (verdict.judgement for attempt in stored for _, verdict in attempt.verdicts())
        self._known = {judgement.key: judgement for judgement in found if judgement}

    def get(self, key: str) -> Judgement | None:
        return self._known.get(key)

    def add(self, judgement: Judgement) -> None:
        self._known[judgement.key] = judgement

    def recall(self, attempt: Attempt, rubric: Rubric, judge: Identity) -> Attempt:
        """Fills in what is known, and leaves the rest to people."""
        criteria = criteria_of(attempt, rubric, judge)
        return with_answers(attempt, [(criterion, self._ever_given(criterion) or "") for criterion in criteria])

    def _ever_given(self, criterion: Criterion) -> Judgement | None:
        found = filter(None, map(self.get, (criterion.key, *criterion.earlier_keys)))
        return next(filter(criterion.accepts, found), None)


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
        least = least_score(verdict)
        if least and answer.score:
            answer = replace(answer, verdict=verdict_for(answer.score, least))
        verdict = replace(verdict.saying(hint=""), judgement=answer, rule="judge", spans=_marks(answer, turn))
    else:
        verdict = verdict.saying(hint=answer)
    return replace(verdict, status=verdict.status_without_review, review=None)


def _marks(judgement: Judgement, turn: TurnResult) -> tuple[Span, ...]:
    if turn.reply is None:
        return ()
    quotes = (judgement.quote, *judgement.unsupported)
    spans = [find_quote(quote, turn.reply.text) for quote in quotes if quote.strip()]
    return tuple(dict.fromkeys(filter(None, spans)))


def tied_anew(attempt: Attempt, rubric: Rubric, judge: Identity) -> Attempt:
    """An attempt whose texts were changed, with its questions and judgements tied to what it now holds."""
    attempt = replace(attempt, turns=tuple(tie_questions(rubric, attempt.turns)))
    verdicts = [list(turn.verdicts) for turn in attempt.turns]
    for criterion in criteria_of(attempt, rubric, judge):
        judgement = criterion.verdict.judgement
        if judgement:
            is_current = judgement.prompt_version == PROMPT_VERSION
            key = criterion.key if is_current else next(iter(criterion.earlier_keys), "")
            rekeyed = replace(criterion.verdict, judgement=replace(judgement, key=key))
            verdicts[criterion.turn][criterion.position] = rekeyed
    turns = tuple(replace(turn, verdicts=tuple(own)) for turn, own in zip(attempt.turns, verdicts, strict=True))
    return replace(attempt, turns=turns)
