"""Grades the replies recorded in suites, where no judge, record or earlier run is involved."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING

from serifu.checks.phrase_lists import LONG_LIST, worth_checking
from serifu.engine.grading import grade, recorded_turns
from serifu.engine.plan import Entry, Plan, entries_of
from serifu.model.base import Match
from serifu.model.expect import only_phrases
from serifu.model.results import Attempt, CaseResult, case_result
from serifu.model.run import Run, SuiteInfo, Summary
from serifu.model.suite import Case, Suite
from serifu.text.folding import fold, nfc
from serifu.text.passage import Passage, fold_phrase

if TYPE_CHECKING:
    from serifu.records.reviews import Reviews


def reviews_of(suite: Suite) -> "Reviews":
    from serifu.records.reviews import Reviews

    def cases() -> Iterator[Case]:  # Walked only if a question needs the reviews.
        yield from (entry.case for entry in entries_of(suite))

    return Reviews(suite.path, cases())


def check_recorded(plan: Plan, *, evidence: bool) -> Run:
    options, suite, results = plan.options, None, []
    suites = {each.name: each for each in plan.suites}
    reviews = cache(lambda name: reviews_of(suites[name]))
    passes_plainly: Callable[[Entry], bool] | None = None
    for entry in plan.entries:
        if entry.suite is not suite:
            suite = entry.suite
            passes_plainly = None if evidence else _shortcut(suite, options.match or suite.settings.match)
        if passes_plainly and passes_plainly(entry):
            results.append(CaseResult(suite.name, entry.case.id, "PASS"))
            continue
        attempts: tuple[Attempt, ...] = ()
        if not entry.case.skip:
            attempt = grade(entry, 1, recorded_turns(entry.case), options, evidence=evidence)
            asks = any(verdict.question for _, verdict in attempt.verdicts())
            attempts = (reviews(suite.name).settle(attempt) if asks else attempt,)
        results.append(
            case_result(suite.name, entry.case, suite.settings, attempts, 1.0, entry.at if evidence else None)
        )
    infos = tuple(
        SuiteInfo(each.name, each.path, each.settings.for_grading(), each.revision, "", each.named_files)
        for each in plan.suites
    )
    return Run(infos, results, Summary.of([result.status for result in results]), options.strict, plan.warnings)


def _shortcut(suite: Suite, default: Match) -> Callable[[Entry], bool] | None:
    """Most cases of a large suite are plain phrases that pass, and need no verdicts if nobody will read them.

    The shortcut only ever says yes. Whatever it can't vouch for is graded in full.
    """
    shared, character = suite.settings.expect, suite.settings.character
    if default not in ("exact", "normalized") or not only_phrases(shared) or (character and character.has_rules):
        return None
    prepare_reply, prepare = (nfc, nfc) if default == "exact" else (fold, fold_phrase)
    long_list = shared.must_not_include if len(shared.must_not_include) >= LONG_LIST else ()
    required, forbidden = shared.must_include, () if long_list else shared.must_not_include

    def passes(entry: Entry) -> bool:
        case = entry.case
        reply, expect = case.reply, case.expect
        if reply is None or case.match or case.skip or not only_phrases(expect):
            return False
        text = prepare_reply(reply)
        for wanted in required + expect.must_include:
            if type(wanted) is not str or prepare(wanted) not in text:
                return False
        for banned in forbidden + expect.must_not_include:
            if type(banned) is not str or prepare(banned) in text or banned in reply or "*" in banned or "_" in banned:
                return False
        return not long_list or not any(True for _ in worth_checking(long_list, Passage(reply), default))

    return passes
