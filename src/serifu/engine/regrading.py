"""Grades stored replies again from what a record holds, with no call to a bot or a judge."""

from functools import cache

from serifu.analysis.comparison import compare_archives
from serifu.checks import custom
from serifu.engine.grading import grade
from serifu.engine.judging import Judgements
from serifu.engine.plan import Entry
from serifu.model.comparison import Comparison
from serifu.model.results import Attempt, CaseResult, case_result
from serifu.model.suite import Places, Suite
from serifu.problems import Location, refusal
from serifu.records.archive import Archive, Stored
from serifu.records.format import Options
from serifu.records.hashes import code_hash


def regrade(attempt: Attempt, under: Stored) -> Attempt:
    record, recorded, planned = under
    path = record.suite_path(recorded)

    def place(_: object) -> Location:
        return planned.at or Location(path)

    entry = Entry(
        Suite(recorded.name, path, (planned.case,), recorded.settings, Places(place, place, place)), 0, planned.case
    )
    options = Options(match=planned.match, strict=bool(record.header and record.header.options.strict))
    return grade(entry, attempt.repeat, attempt.turns, options)


def compare_records(base_path: str, new_path: str) -> Comparison:
    base, new = Archive.of([base_path]), Archive.of([new_path])
    if base.headers and new.headers and base.cases.keys().isdisjoint(new.cases):
        names = (", ".join(archive.suites) for archive in (base, new))
        raise refusal('the records have no case in common; their suites are named "{}" and "{}"'.format(*names))
    judgements = Judgements(
        attempt for archive in (base, new) for record in archive.records for attempt in record.attempts()
    )
    code_today = cache(code_hash)

    def under_new_conditions(old: CaseResult, under: Stored) -> CaseResult | None:
        settings, planned, reviews = under.suite.settings, under.planned, new.reviews(old.suite)
        path, checks = under.record.suite_path(under.suite), custom.names_in(settings.blocks_of(planned.case))
        if any(under.suite.code_hashes.get(name) != code_today(name, path) for name in checks):
            return None
        recalled = (judgements.recall(regrade(attempt, under), settings, otherwise="") for attempt in old.attempts)
        attempts = tuple(map(reviews.settle, recalled))
        return case_result(old.suite, planned.case, settings, attempts, planned.min_pass_rate, planned.at)

    return compare_archives(base, new, under_new_conditions, (base_path, new_path))
