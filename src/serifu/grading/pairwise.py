"""Asks the judge which of two conversations is better, and never pays for the same answer twice."""

import asyncio
from collections import defaultdict
from functools import partial
from typing import Literal

from serifu.dialogue.asking import ask
from serifu.dialogue.calling import Caller
from serifu.dialogue.journal import Journal
from serifu.grading.judge_cache import JudgeCache
from serifu.grading.pairwise_prompt import ANSWER_SCHEMA, Choice, Turns, prompt, read_choice
from serifu.grading.rubric import Rubric
from serifu.messages import Message, message
from serifu.model.spending import NO_SPENDING
from serifu.model.verdicts import Judgement
from serifu.records.hashes import digest, identity_of

# The cache holds answers to questions, so a choice is kept as the answer to "is the first better?".
_VERDICTS: dict[str, Literal["pass", "fail", "unsure"]] = {"first": "pass", "second": "fail", "tie": "unsure"}
_WINNERS: dict[str, Literal["first", "second", "tie"]] = {"pass": "first", "fail": "second", "unsure": "tie"}


class PairwiseJudge:
    def __init__(self, caller: Caller) -> None:
        self.spending = NO_SPENDING
        self._caller = caller
        self._identity = identity_of(caller.target)
        self._code = caller.bot.code_hash()
        self._cache = JudgeCache() if caller.target.cache else None
        self._known: dict[str, Choice] = {}
        self._asking: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def choose(self, rubric: Rubric, first: Turns, second: Turns) -> Choice | Message:
        """The judge's choice, or why there is none."""
        question = prompt(rubric, first, second)
        key = digest(question, self._identity, self._code)
        async with self._asking[key]:
            known = self._recalled(key)
            if known:
                return known
            read = partial(read_choice, about=(*first, *second))
            # A comparison keeps no record, so nobody listens.
            journal = Journal((rubric.suite, rubric.case.id, 1), lambda _: None)
            outcome = await ask(self._caller, question, ANSWER_SCHEMA, read, case=rubric.case.id, journal=journal)
            self.spending += outcome.spending
            if outcome.fault:
                stopped = self._caller.stop.cause if journal.was_cut else None
                return message("grading.judge_silent", cause=stopped or outcome.fault)
            if outcome.answer is None:
                return message("grading.judge_unreadable", complaint=outcome.complaint)
            self._keep(key, outcome.answer, outcome.model)
            return outcome.answer

    def _recalled(self, key: str) -> Choice | None:
        cached = self._cache.get(key) if self._cache else None
        return Choice(cached.reason, _WINNERS[cached.verdict]) if cached else self._known.get(key)

    def _keep(self, key: str, choice: Choice, model: str) -> None:
        self._known[key] = choice
        if self._cache:
            verdict = _VERDICTS[choice.winner]
            # The key covers the whole prompt, which therefore needs no version.
            self._cache.add(Judgement(verdict, choice.reason, quote="", model=model, prompt_version=0, key=key))
