"""Grades stored replies again from what a record holds, with no call to a bot or a judge."""

import os
from functools import cache

from msgspec.structs import replace

from serifu.checks import registry
from serifu.grading.grade import grade
from serifu.grading.judgements import Judgements
from serifu.grading.older_answers import with_answers_of_people
from serifu.grading.rubric import Rubric
from serifu.model.results import CaseResult
from serifu.model.suite import Places
from serifu.problems import Location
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


class Regrader:
    """Holds one run's replies against the conditions of a newer run, with the answers that either has stored."""

    def __init__(self, base: Archive, new: Archive) -> None:
        self._new = new
        records = (*base.records, *new.records)
        self._judgements = Judgements(attempt for record in records for attempt in record.attempts())
        self._code_today = cache(code_hash)

    def regrade(self, old: CaseResult, under: Stored) -> CaseResult | None:
        """None if the code of the newer case's checks is no longer there."""
        # The old replies answered the old prompt, and were judged with it.
        rubric = replace(rubric_of(under), system=old.system)
        path = under.record.suite_path(under.suite)
        functions = (each.function for block in rubric.blocks for _, each in registry.functions_in(block))
        if any(under.suite.code_hashes.get(name) != self._code_today(name, path) for name in functions):
            return None

        places = Places.all_at(under.planned.at or Location(path))
        attempts = []
        for attempt in old.attempts:
            graded = grade(rubric, attempt.turns, repeat=attempt.repeat, places=places)
            recalled = self._judgements.recall(graded, rubric, identity_of(under.suite.settings.judge))
            attempts.append(with_answers_of_people(recalled, rubric, self._new.reviews(rubric.suite)))
        return under.result(tuple(attempts))
