"""Grades stored replies again from what a record holds, with no call to a bot or a judge."""

import os
from collections.abc import Collection
from functools import cache

from msgspec.structs import replace

from serifu.analysis.comparison import compare_archives
from serifu.checks import registry
from serifu.grading.grade import grade
from serifu.grading.judgements import Judgements
from serifu.grading.rubric import Rubric
from serifu.messages import message
from serifu.model.comparison import Comparison
from serifu.model.results import Attempt, CaseResult
from serifu.model.suite import Places
from serifu.problems import Location, refusal
from serifu.records.archive import Archive, Stored
from serifu.records.hashes import code_hash, identity_of


def rubric_of(stored: Stored) -> Rubric:
    record, suite, planned = stored
    return Rubric(
        suite=suite.key,
        case=planned.case,
        settings=suite.settings.for_grading(),
        match=planned.match,
        system=suite.system_of(planned.case),
        strict=bool(record.header and record.header.options.strict),
        suite_version=suite.version,
        folder=os.path.dirname(record.suite_path(suite)),
    )


def regrade(attempt: Attempt, under: Stored, rubric: Rubric | None = None) -> Attempt:
    def place(_: object) -> Location:
        return under.planned.at or Location(under.record.suite_path(under.suite))

    return grade(rubric or rubric_of(under), attempt.turns, repeat=attempt.repeat, places=Places(place, place, place))


def compare_records(
    base_path: str, new_path: str, *, targets: Collection[str], characters: Collection[str]
) -> Comparison:
    base, new = Archive.of([base_path]), Archive.of([new_path])
    for archive in (base, new):
        archive.narrow(targets, characters)
    if base.headers and new.headers and base.cases.keys().isdisjoint(new.cases):
        raise refusal(message("comparing.nothing_in_common", base=", ".join(base.suites), new=", ".join(new.suites)))
    judgements = Judgements(attempt for record in (*base.records, *new.records) for attempt in record.attempts())
    code_today = cache(code_hash)

    def under_new_conditions(old: CaseResult, under: Stored) -> CaseResult | None:
        # The old replies answered the old prompt, and were judged with it.
        rubric = replace(rubric_of(under), system=old.system)
        path = under.record.suite_path(under.suite)
        functions = (each.function for block in rubric.blocks for _, each in registry.functions_in(block))
        if any(under.suite.code_hashes.get(name) != code_today(name, path) for name in functions):
            return None
        judge = identity_of(under.suite.settings.judge)
        recalled = (judgements.recall(regrade(attempt, under, rubric), rubric, judge) for attempt in old.attempts)
        return under.result(tuple(map(new.reviews(rubric.suite).settle, recalled)))

    return compare_archives(base, new, under_new_conditions, (base_path, new_path))
