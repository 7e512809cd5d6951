"""The style of a bot's replies, added up over many conversations."""

from collections import Counter, defaultdict

from serifu.model.results import CaseResult
from serifu.model.style import StyleChange, StyleFigures
from serifu.text.variety import Replies

Samples = list[tuple[str, float]]
"""Values, each after the name of the figure that is their mean."""


def samples_of(result: CaseResult) -> Samples:
    samples: Samples = []
    for attempt in result.attempts:
        replies = Replies(turn.reply.text for turn in attempt.turns if turn.reply and not turn.error)
        for reply in replies.at.values():
            samples += ("length", reply.length), ("questions", reply.asks)
        figures = {"recycled": replies.recycled, "same_opening": replies.same_opening, "growth": replies.growth}
        samples += ((name, value) for name, value in figures.items() if value is not None)
    return samples


class StyleTally:
    def __init__(self) -> None:
        self._sums: defaultdict[str, float] = defaultdict(float)
        self._counts: Counter[str] = Counter()

    def add(self, samples: Samples) -> None:
        for name, value in samples:
            self._sums[name] += value
            self._counts[name] += 1

    def figures(self) -> StyleFigures:
        return StyleFigures(**{name: round(self._sums[name] / count, 4) for name, count in self._counts.items()})


class StyleChanges:
    """Only a case that went through in both runs counts, so that a new case or an outage is no change of style."""

    def __init__(self) -> None:
        self._pairs: dict[tuple[str | None, str | None], tuple[StyleTally, StyleTally]] = {}

    def add(self, old: CaseResult, now: CaseResult) -> None:
        if {old.status, now.status} & {"ERROR", "SKIP"}:
            return
        base, new = self._pairs.setdefault((now.target, now.character), (StyleTally(), StyleTally()))
        base.add(samples_of(old))
        new.add(samples_of(now))

    def changes(self) -> tuple[StyleChange, ...]:
        return tuple(
            StyleChange(target, character, base.figures(), new.figures())
            for (target, character), (base, new) in self._pairs.items()
        )
