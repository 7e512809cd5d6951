"""How well a bot finds the documents that `must_retrieve` names."""

from collections import defaultdict

from msgspec import Struct

from serifu.model.results import CaseResult

_CHECK = "must_retrieve"


class Retrieval(Struct, frozen=True):
    """A reply is a hit if it retrieved any right document. Its reciprocal rank is that of the first, or else 0."""

    replies: int
    hits: int
    hit_rate: float
    mean_reciprocal_rank: float


class Ranks:
    """A reply that came with no ids is an error, and is left out."""

    def __init__(self) -> None:
        self._replies = 0
        self._hits = 0
        self._reciprocals = 0.0

    def add(self, result: CaseResult) -> None:
        for attempt in result.attempts:
            # Under `overall`, the conversation counts as one reply.
            by_turn: defaultdict[int, list[int]] = defaultdict(list)
            for turn, verdict in attempt.verdicts():
                if verdict.check == _CHECK and verdict.status != "ERROR":
                    by_turn[0 if verdict.overall else turn] += [verdict.rank] if verdict.rank else []
            self._replies += len(by_turn)
            for ranks in filter(None, by_turn.values()):
                self._hits += 1
                self._reciprocals += 1 / min(ranks)

    def retrieval(self) -> Retrieval | None:
        if not self._replies:
            return None
        return Retrieval(
            replies=self._replies,
            hits=self._hits,
            hit_rate=round(self._hits / self._replies, 4),
            mean_reciprocal_rank=round(self._reciprocals / self._replies, 4),
        )


def checks_retrieval(result: CaseResult) -> bool:
    return any(verdict.check == _CHECK for verdict in result.verdicts())
