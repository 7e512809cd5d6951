"""Sources that were meant to name a document, and name none or several."""

from collections.abc import Iterator
from functools import cache, partial

from serifu.messages import Message, message
from serifu.model.documents import Documents, as_path, ends_of, names_in
from serifu.model.suite import Suite
from serifu.problems import Problem, did_you_mean, shorten

_MOST_LISTED = 5
_MOST_GUESSES = 20


def name_defects(suite: Suite, documents: Documents) -> Iterator[Problem]:
    by_stem = {ends_of(path)[-1].rpartition(".")[0]: path for path in documents.texts}
    defect_of = cache(partial(_defect_of, documents=documents, by_stem=by_stem, guessed=set()))
    for index, case in enumerate(suite.cases):
        holders = [(case.sources, ()), *((turn.sources, ("turns", number)) for number, turn in enumerate(case.turns))]
        for sources, inner in holders:
            for item, source in enumerate(sources):
                what = defect_of(source) if isinstance(source, str) else None
                if what:
                    yield Problem(what, suite.places.cases(("cases", index, *inner, "sources", item)), case.id)


def _defect_of(source: str, *, documents: Documents, by_stem: dict[str, str], guessed: set[str]) -> Message | None:
    if as_path(source) in by_stem:
        advice = message("common.did_you_mean", guess=documents.shortest_name(by_stem[as_path(source)]))
        return message("documents.no_such_name", name=source, advice=advice)
    for name in names_in(source):
        paths = documents.paths_named(name)
        if len(paths) > 1:
            return message("documents.ambiguous_name", name=name, paths=tuple(paths[:_MOST_LISTED]))
        if not paths:
            guessed.add(name)
            # A guess goes through every document, so a suite that is wrong throughout gets only a few.
            known = map(documents.shortest_name, documents.texts) if len(guessed) <= _MOST_GUESSES else ()
            advice_or_guess = did_you_mean(name, known, message("documents.advise_full_stop"))
            return message("documents.no_such_name", name=shorten(name), advice=advice_or_guess)
    return None
