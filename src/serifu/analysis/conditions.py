"""The conditions under which two runs were made differently."""

from collections.abc import Iterator

import msgspec

from serifu.model.comparison import Difference
from serifu.model.pairs import suite_key
from serifu.model.templates import as_text
from serifu.records.archive import Archive
from serifu.records.format import RecordedSuite
from serifu.records.hashes import identity_of

Facts = dict[str, object]
_Change = tuple[str, str, str]
"""What differs, its old value and its new one."""


def differences(base: Archive, new: Archive) -> Iterator[Difference]:
    """A change that several pairs share is given once, under what they have in common."""
    shared = [suite for key, suite in new.suites.items() if key in base.suites]
    changed: dict[tuple[str, _Change], list[RecordedSuite]] = {}
    for suite in shared:
        for change in _differing(_suite_facts(base.suites[suite.key]), _suite_facts(suite)):
            changed.setdefault((suite.name, change), []).append(suite)
    for (name, change), pairs in changed.items():
        everyone = [suite for suite in shared if suite.name == name]
        yield from (Difference(scope, *change) for scope in _scopes(name, pairs, everyone))
    yield from (Difference("", *change) for change in _differing(_run_facts(base), _run_facts(new)))


def _scopes(name: str, pairs: list[RecordedSuite], everyone: list[RecordedSuite]) -> list[str]:
    if len(pairs) == len(everyone):
        return [name]
    targets = dict.fromkeys(pair.target for pair in pairs)
    if sum(suite.target in targets for suite in everyone) == len(pairs):
        return [suite_key(name, target, None) for target in targets]
    return [suite_key(name, None, character) for character in dict.fromkeys(pair.character for pair in pairs)]


def _differing(before: Facts, after: Facts) -> Iterator[_Change]:
    for what in before | after:
        if before.get(what) != after.get(what):
            yield what, as_text(before.get(what)), as_text(after.get(what))


def _suite_facts(suite: RecordedSuite) -> Facts:
    settings = suite.settings
    target = identity_of(settings.target)
    params = target.pop("params", {})
    assert isinstance(params, dict)
    facts = {"system prompt" if key == "system" else key: value for key, value in target.items()}
    facts |= {f"params.{key}": value for key, value in params.items()}
    facts |= {f"judge.{key}": value for key, value in identity_of(settings.judge).items()}
    facts |= {f"simulator.{key}": value for key, value in identity_of(settings.simulator).items()}
    facts |= {f"tools.{tool.name}": tool for tool in settings.tools}
    if settings.character:
        facts |= {f"character.{key}": value for key, value in msgspec.to_builtins(settings.character).items()}
    facts["guidance"] = settings.guidance or None
    if settings.gate:
        facts |= {f"gate.{key}": value for key, value in msgspec.to_builtins(settings.gate).items() if value != {}}
    return facts | {"revision": suite.revision, "match": settings.match, "repeat": settings.repeat}


def _run_facts(archive: Archive) -> Facts:
    if not archive.headers:
        return {}
    header = archive.headers[0]
    return {
        "serifu": header.serifu,
        "dictionary": header.dictionary,
        "git commit": header.git_commit,
        "--match": header.options.match,
        "--repeat": header.options.repeat,
        "--strict": header.options.strict,
        "--no-judge": header.options.no_judge,
    }
