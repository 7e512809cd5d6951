"""Brings the judge's answers into an attempt, and never pays for the same one twice."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from serifu.engine.judge_prompt import PROMPT_VERSION, find_quote, prompt, read_answer
from serifu.model.results import Attempt, Judgement, TurnResult, Verdict, attempt_status
from serifu.model.suite import Case, Settings
from serifu.records.hashes import digest, identity_of

if TYPE_CHECKING:
    import asyncio

    from serifu.dialogue.calling import Caller

NOT_JUDGED = "the judge has not answered yet"


def judgement_key(settings: Settings, verdict: Verdict) -> str:
    return digest(
        verdict.conversation, verdict.question, settings.character, identity_of(settings.judge), PROMPT_VERSION
    )


class Judgements:
    """The answers known so far, by all that they depend on."""

    def __init__(self, earlier: Iterable[Attempt]) -> None:
        found = (verdict.judgement for attempt in earlier for _, verdict in attempt.verdicts())
        self._known = {judgement.key: judgement for judgement in found if judgement}
        self._asking: dict[str, asyncio.Lock] = {}

    def recall(self, attempt: Attempt, settings: Settings, *, otherwise: str) -> Attempt:
        """Fills in what is known. The rest is an ERROR for the reason given, or left to people if there is none."""
        return _with_answers(attempt, lambda verdict: self._known.get(judgement_key(settings, verdict), otherwise))

    async def ask(
        self, attempt: Attempt, settings: Settings, case: Case, judge: "Caller", save: Callable[[Attempt], None]
    ) -> Attempt:
        """`save` is given the attempt as it stands before each call, so that an interrupt loses no answer."""
        import asyncio

        answers: dict[str, Judgement | str] = {}
        for number, verdict in attempt.verdicts():
            if verdict.check != "judge" or (key := judgement_key(settings, verdict)) in answers:
                continue
            # Repeats that got the same reply wait for the first one's answer.
            async with self._asking.setdefault(key, asyncio.Lock()):
                if key not in self._known:
                    save(self.recall(attempt, settings, otherwise=NOT_JUDGED))
                answer = self._known.get(key) or await _ask(
                    judge, verdict.question, settings, case, attempt.turns[:number], key
                )
                answers[key] = answer
                if isinstance(answer, Judgement):
                    self._known[key] = answer
        return _with_answers(attempt, lambda verdict: answers[judgement_key(settings, verdict)])


async def _ask(
    judge: "Caller", criterion: str, settings: Settings, case: Case, turns: tuple[TurnResult, ...], key: str
) -> Judgement | str:
    """The judgement, or why there is none."""
    complaint, reply = "", turns[-1].reply
    for _ in range(2):
        question = prompt(criterion, settings.character, settings.history_of(case), turns, complaint)
        (turn,) = await judge.converse(getattr(judge.target, "system", None) or "", (), [question])
        if turn.reply is None:
            return f"the judge gave no answer: {turn.error}"
        try:
            answer = read_answer(turn.reply.text, reply.text if reply else "")
        except ValueError as error:
            complaint = turn.error or str(error)
        else:
            model = turn.reply.model or getattr(judge.target, "model", "") or getattr(judge.target, "function", "")
            return Judgement(answer.verdict, answer.reason, answer.quote, model, PROMPT_VERSION, key)
    return f"the judge's answer was unreadable twice: {complaint}"


def _with_answers(attempt: Attempt, answer_for: Callable[[Verdict], Judgement | str]) -> Attempt:
    def answered(verdict: Verdict, turn: TurnResult) -> Verdict:
        if verdict.check != "judge":
            return verdict
        if isinstance(answer := answer_for(verdict), str):
            verdict = replace(verdict, hint=answer)
        else:
            hits = find_quote(answer.quote, turn.reply.text if turn.reply else "")
            verdict = replace(verdict, hint="", judgement=answer, rule="judge", spans=tuple(hit[:2] for hit in hits))
        return replace(verdict, status=verdict.status_without_review, review=None)

    if not any(verdict.check == "judge" for _, verdict in attempt.verdicts()):
        return attempt
    turns = tuple(
        replace(turn, verdicts=tuple(answered(each, turn) for each in turn.verdicts)) for turn in attempt.turns
    )
    return replace(attempt, turns=turns, status=attempt_status(turns))
