"""Finds points that the model answer itself would not meet."""

from collections.abc import Iterator

from serifu.messages import message
from serifu.model.base import KeyPath
from serifu.model.expect import Expect, references_of, wordings_of
from serifu.model.suite import Locate, Suite
from serifu.problems import Problem, shorten

_Placed = tuple[Expect, KeyPath, Locate]


def unaffirmed_points(suite: Suite) -> Iterator[Problem]:
    suite = suite.for_other_replies()
    shared = suite.settings.expect, ("expect",), suite.places.suite
    locate = suite.places.cases
    for index, case in enumerate(suite.cases):
        outer: list[_Placed] = [(case.expect, ("cases", index, "expect"), locate), shared]
        by_turn = [
            [(turn.expect, ("cases", index, "turns", number, "expect"), locate), *outer]
            for number, turn in enumerate(case.turns)
        ]
        problems = (problem for blocks in by_turn or [outer] for problem in _of_one_reply(blocks, case.id))
        yield from dict.fromkeys(problems)


def _of_one_reply(nearest_first: list[_Placed], case: str) -> Iterator[Problem]:
    """Of several references, one that affirms the point is enough."""
    references = next((references_of(block.reference) for block, _, _ in nearest_first if block.reference), ())
    placed = [
        (wordings_of(point), (*path, "points", item), locate)
        for block, path, locate in nearest_first
        for item, point in enumerate(block.points)
    ]
    if not (references and placed):
        return
    from serifu.text.meaning.points import find_points

    points = [wordings for wordings, _, _ in placed]
    by_reference = [find_points(points, reference, references) for reference in references]
    for (wordings, path, locate), *findings in zip(placed, *by_reference, strict=True):
        if not any(finding.stance == "affirmed" for finding in findings):
            yield Problem(message("lint.unaffirmed_point", point=shorten(" / ".join(wordings))), locate(path), case)
