"""Loads all the suites of one run, and gathers their defects."""

import os
from collections.abc import Iterable, Mapping

from serifu.messages import Message, message
from serifu.model.base import Match
from serifu.model.suite import Suite
from serifu.problems import Location, Problem, SuiteError, did_you_mean
from serifu.suites.discovery import DEFAULT_SUITE, is_record, suites_below
from serifu.suites.loader import Loaded, load_suite
from serifu.suites.read.source import codec_named
from serifu.suites.validate.column_rules import bad_names, unused_headings
from serifu.suites.validate.conditions import defects_under
from serifu.suites.validate.named_files import DocumentTexts


def load_all(
    sources: Iterable[str | Suite],
    match: Match | None = None,
    encoding: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> list[Loaded]:
    """One entry for each suite, or for each path that gave none."""
    if encoding is not None:
        codec_named(encoding)  # An unknown one is refused once, and not for each file.
    columns = columns or {}
    refuse_bad_names(columns)
    loaded: dict[object, Loaded] = {}
    found_in_folders = set()
    texts: DocumentTexts = {}
    for source in sources:
        if isinstance(source, Suite):
            loaded[id(source)] = Loaded(source, defects_under(match, source) if match else [])
        elif os.path.isdir(source):
            paths = list(suites_below(source))
            if not paths:
                loaded[source] = _failure(source, message("suite.empty_folder"))
            for path in paths:
                if _identity(path) not in loaded:
                    loaded[_identity(path)] = load_suite(path, match, encoding, texts, columns)
                    found_in_folders.add(_identity(path))
        elif _identity(source) not in loaded:
            loaded[_identity(source)] = _load_file(source, match, encoding, texts, columns)
    # A file of cases runs with the suite that names it, and by itself only if it was asked for by name.
    case_files = {_identity(file) for each in loaded.values() if each.suite for file in each.suite.case_files}
    covered = case_files & found_in_folders
    kept = [each for identity, each in loaded.items() if identity not in covered]
    _refuse_shared_names(kept)
    refuse_unused_headings(columns, kept)
    return kept


def refuse_bad_names(columns: Mapping[str, str]) -> None:
    problems = [Problem(what) for _, what in bad_names(columns)]
    if problems:
        raise SuiteError(*problems)


def refuse_unused_headings(columns: Mapping[str, str], loaded: list[Loaded]) -> None:
    if not all(each.suite for each in loaded):
        return
    headings = [heading for each in loaded for heading in each.headings]
    problems = [Problem(what) for _, what in unused_headings(columns, headings)]
    if problems:
        raise SuiteError(*problems)


def _identity(path: str) -> str:
    return path if "\0" in path else os.path.realpath(path)


def _load_file(
    path: str, match: Match | None, encoding: str | None, texts: DocumentTexts, columns: Mapping[str, str]
) -> Loaded:
    if is_record(path):
        return _failure(path, message("suite.is_record"))
    if os.path.exists(path):
        return load_suite(path, match, encoding, texts, columns)
    folder = os.path.dirname(path) or "."
    neighbours = os.listdir(folder) if os.path.isdir(folder) and os.access(folder, os.R_OK) else []
    otherwise = message("suite.advise_init") if path == DEFAULT_SUITE else ""
    return _failure(path, message("source.no_file", advice=did_you_mean(os.path.basename(path), neighbours, otherwise)))


def _failure(path: str, what: Message) -> Loaded:
    return Loaded(None, [Problem(what, Location(path))])


def _refuse_shared_names(loaded: list[Loaded]) -> None:
    by_name: dict[str, Suite] = {}
    for each in loaded:
        if each.suite is None:
            continue
        first = by_name.setdefault(each.suite.name, each.suite)
        if first is not each.suite:
            what = message("suite.two_suites", name=first.name, first=first.path)
            each.problems.append(Problem(what, each.suite.places.suite(("name",))))
