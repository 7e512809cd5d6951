"""The random order in which people check what the judge and the rules settled.

A case passes only if all of its questions do, so whole cases are drawn. The order follows from the conversations
alone, which lets every reader of a run find it again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from serifu.model.results import CaseResult
from serifu.model.verdicts import Verdict
from serifu.records.hashes import digest


def is_settled(verdict: Verdict) -> bool:
    """Whether it is a question that the judge or a rule answered, whatever people have said since."""
    return bool(verdict.question) and verdict.status_without_review in ("PASS", "FAIL")


class Ticket(NamedTuple):
    """A case in the draw: the key of its pair, and the hashes that its questions are about."""

    pair: str
    conversations: tuple[str, ...]

    @classmethod
    def of(cls, result: CaseResult) -> "Ticket":
        return cls(
            result.suite_key, tuple(sorted({verdict.conversation for verdict in result.verdicts() if verdict.question}))
        )


def ranks_of(tickets: Sequence[Ticket]) -> list[str]:
    """Cases are drawn in the order of their ranks.

    One other reply gives its whole pair new ranks. Otherwise a team that mended the sampled failures would be left
    with a sample of passes.
    """
    conversations: defaultdict[str, list[str]] = defaultdict(list)
    for ticket in tickets:
        conversations[ticket.pair] += ticket.conversations
    seeds = {pair: digest(sorted(hashes)) for pair, hashes in conversations.items()}
    twins: Counter[str] = Counter()
    ranks = []
    for ticket in tickets:
        name = digest(seeds[ticket.pair], ticket.conversations)
        twins[name] += 1
        ranks.append(digest(name, twins[name]))
    return ranks


class Drawn(NamedTuple):
    """Where a drawn question stands. All count from 0: `case` in the results, and `position` in its turn."""

    case: int
    attempt: int
    turn: int
    position: int


def draw(results: Sequence[CaseResult], size: int) -> list[Drawn]:
    """The first so many questions. A larger sample begins with the smaller one."""
    ranks = ranks_of([Ticket.of(result) for result in results])
    drawn: list[Drawn] = []
    for case in sorted(range(len(results)), key=ranks.__getitem__):
        drawn += _shuffled_questions(results[case], case, ranks[case])
        if len(drawn) >= size:
            break
    return drawn[:size]


def _shuffled_questions(result: CaseResult, case: int, rank: str) -> Iterable[Drawn]:
    """Repeats that gave the same reply are one question."""
    found: dict[str, Drawn] = {}
    for attempt, tried in enumerate(result.attempts):
        for turn, exchange in enumerate(tried.turns):
            for position, verdict in enumerate(exchange.verdicts):
                if is_settled(verdict):
                    key = digest(rank, verdict.conversation, verdict.question)
                    found.setdefault(key, Drawn(case, attempt, turn, position))
    return [found[key] for key in sorted(found)]
