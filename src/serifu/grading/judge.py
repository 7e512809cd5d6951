"""Asks the judge, and never pays for the same answer twice."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

import msgspec
from msgspec.structs import replace

from serifu.checks.support.criteria import least_score
from serifu.dialogue.asking import ask
from serifu.dialogue.calling import Caller
from serifu.dialogue.journal import Journal
from serifu.grading.judge_answer import Expected, read_answer
from serifu.grading.judge_cache import JudgeCache
from serifu.grading.judge_prompt import ANSWER_SCHEMAS, PROMPT_VERSION, form_of, prompt
from serifu.grading.judgements import Criterion, Judgements, answered, criteria_of, with_answers
from serifu.grading.rubric import Rubric
from serifu.grading.rulings import Ruling, Rulings
from serifu.messages import Words, message
from serifu.model.results import Attempt, TurnResult
from serifu.model.spending import Spending
from serifu.model.verdicts import Judgement
from serifu.records.hashes import identity_of


class Judge:
    def __init__(self, caller: Caller, known: Judgements) -> None:
        self._caller = caller
        self._identity = identity_of(caller.target)
        self._code = caller.bot.code_hash()
        self._known = known
        self._cache = JudgeCache() if caller.target.cache else None
        self._asking: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def resolve(
        self, attempt: Attempt, rubric: Rubric, rulings: Rulings, save: Callable[[Attempt], None], journal: Journal
    ) -> Attempt:
        """`save` gets the replies before the first call, and each answer before the next, so a kill loses neither."""
        criteria = list(criteria_of(attempt, rubric, self._identity))
        answers: list[tuple[Criterion, Judgement | Words]] = []
        unanswered: dict[tuple[str, int | None], Words] = {}
        unsaved: Attempt | None = self._as_it_stands(attempt, criteria)
        for criterion in criteria:
            asking = (criterion.key, criterion.verdict.min_score)
            # Repeats that got the same reply wait for the first one's answer.
            async with self._asking[criterion.key]:
                answer = self._recalled(criterion) or unanswered.get(asking)
                if answer is None:
                    if unsaved:
                        save(unsaved)
                    examples = rulings.examples(attempt, criterion.verdict)
                    answer, spending = await self._ask(criterion, attempt, rubric, examples, journal)
                    attempt = replace(attempt, judge_spending=attempt.judge_spending + spending)
                    unsaved = _interim(attempt, criterion, answer) if isinstance(answer, Judgement) else None
            if not isinstance(answer, Judgement):
                unanswered[asking] = answer
            answers.append((criterion, answer))
        return with_answers(attempt, answers)

    def _recalled(self, criterion: Criterion) -> Judgement | None:
        """An answer that other code gave does not count."""
        known = self._known.get(criterion.key)
        cached = self._cache.get(criterion.key) if self._cache else None
        for judgement in (known, cached):
            if judgement and judgement.code == self._code and criterion.accepts(judgement):
                return judgement
        return None

    def _as_it_stands(self, attempt: Attempt, criteria: list[Criterion]) -> Attempt:
        pending = message("grading.not_judged")
        return with_answers(attempt, [(criterion, self._recalled(criterion) or pending) for criterion in criteria])

    async def _ask(
        self, criterion: Criterion, attempt: Attempt, rubric: Rubric, examples: list[Ruling], journal: Journal
    ) -> tuple[Judgement | Words, Spending]:
        """The judgement, or why there is none."""
        turns = attempt.turns[: criterion.turn + 1]
        read = partial(read_answer, expected=_expected(criterion, turns, examples))
        question = prompt(rubric, criterion.verdict, turns, criterion.background, examples)
        schema = ANSWER_SCHEMAS[form_of(criterion.verdict)]
        outcome = await ask(self._caller, question, schema, read, case=rubric.case.id, journal=journal)
        if outcome.fault:
            return message("grading.judge_silent", cause=outcome.fault), outcome.spending
        if outcome.answer is None:
            return message("grading.judge_unreadable", complaint=outcome.complaint), outcome.spending
        judgement = Judgement(
            verdict=outcome.answer.verdict,
            reason=outcome.answer.reason,
            quote=outcome.answer.quote,
            model=outcome.model or str(self._identity.get("model") or self._identity.get("function") or ""),
            prompt_version=PROMPT_VERSION,
            key=criterion.key,
            code=self._code,
            score=outcome.answer.score,
            claims=outcome.answer.claims,
        )
        self._known.add(judgement)
        if self._cache:
            self._cache.add(judgement)
        return judgement, outcome.spending


def _expected(criterion: Criterion, turns: Sequence[TurnResult], examples: list[Ruling]) -> Expected:
    verdict, sources = criterion.verdict, criterion.background.sources
    judged = turns if verdict.overall else turns[-1:]
    said = [text for turn in turns for text in (turn.input, *_texts_of(turn))]
    ruled = [text for each in examples for text in (each.input, each.reply, each.note)]
    return Expected(
        quotable=[text for turn in judged for text in _texts_of(turn)],
        untrusted=[*sources, *said, *ruled],
        least_score=least_score(verdict),
        needs_score=verdict.min_score is not None,
        sources=sources if form_of(verdict) == "claims" else (),
    )


def _texts_of(turn: TurnResult) -> list[str]:
    if turn.reply is None:
        return []
    calls = [msgspec.json.encode(call).decode() for call in turn.reply.tool_calls]
    return [turn.reply.text, *turn.reply.attachments, *calls]


def _interim(attempt: Attempt, criterion: Criterion, judgement: Judgement) -> Attempt:
    """One answer with its turn, since the whole attempt again for each answer would grow as a square."""
    turn = attempt.turns[criterion.turn].failed(message("grading.not_judged"))
    turn = replace(turn, verdicts=(answered(criterion.verdict, turn, judgement),))
    return replace(attempt, turns=(turn,), status="ERROR", interim=True)
