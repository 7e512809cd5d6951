"""Loads all the suites of one run, and gathers their defects."""

import os
from collections.abc import Iterable

from serifu.model.base import Match
from serifu.model.suite import Suite
from serifu.problems import Location, Problem, did_you_mean
from serifu.suites.discovery import DEFAULT_SUITE, is_record, suites_below
from serifu.suites.loader import Loaded, load_suite
from serifu.suites.rules import Rules


def load_all(sources: Iterable[str | Suite], match: Match | None = None) -> list[Loaded]:
    """One entry for each suite, or for each path that gave none."""
    loaded: dict[object, Loaded] = {}
    found_in_folders = set()
    for source in sources:
        if isinstance(source, Suite):
            loaded[id(source)] = _under(match, source)
        elif os.path.isdir(source):
            paths = list(suites_below(source))
            if not paths:
                loaded[source] = _failure(source, "no suite in this folder; name them scenarios.* or *.scenarios.*")
            for path in paths:
                if (real := os.path.realpath(path)) not in loaded:
                    loaded[real] = load_suite(path, match)
                    found_in_folders.add(real)
        elif (real := os.path.realpath(source) if "\0" not in source else source) not in loaded:
            loaded[real] = _load_file(source, match)
    parts = {
        os.path.realpath(each.suite.cases_file) for each in loaded.values() if each.suite and each.suite.cases_file
    }
    kept = [each for key, each in loaded.items() if key not in parts & found_in_folders]
    _refuse_shared_names(kept)
    return kept


def _load_file(path: str, match: Match | None) -> Loaded:
    if is_record(path):
        return _failure(path, "this is a run record, not a suite; see `serifu report` and `serifu check --replies`")
    if os.path.exists(path):
        return load_suite(path, match)
    folder = os.path.dirname(path)
    neighbours = os.listdir(folder or ".") if os.path.isdir(folder or ".") else []
    advice = "name a suite, or write one with `serifu init`" if path == DEFAULT_SUITE else ""
    return _failure(path, f"no such file{did_you_mean(os.path.basename(path), neighbours, advice)}")


def _failure(path: str, message: str) -> Loaded:
    return Loaded(None, [Problem(message, Location(path))])


def _under(match: Match | None, suite: Suite) -> Loaded:
    """A phrase that is fine under the suite's own mode may fold away under another."""
    if match is None:
        return Loaded(suite, [])
    rules = Rules(suite, match, lambda path: False)
    rules.check_settings()
    rules.check_cases(2, range(len(suite.cases)))
    return Loaded(suite, rules.problems)


def _refuse_shared_names(loaded: list[Loaded]) -> None:
    paths: dict[str, Suite] = {}
    for each in loaded:
        if each.suite and (first := paths.setdefault(each.suite.name, each.suite)) is not each.suite:
            message = (
                f'two suites are named "{first.name}", the first being {first.path}; '
                'set "name" in one, or rename its file'
            )
            each.problems.append(Problem(message, each.suite.places.suite(("name",))))
