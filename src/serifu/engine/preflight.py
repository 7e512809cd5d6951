"""Everything that can be found wrong before a case is graded, gathered into one report."""

from collections.abc import Iterable

from msgspec.structs import replace

from serifu.engine.needs import Needs
from serifu.engine.pairs import Pairing
from serifu.engine.plan import Plan
from serifu.engine.replies import Replies
from serifu.engine.selection import CaseKeys, select
from serifu.model.suite import Suite
from serifu.problems import SuiteError, in_file_order
from serifu.records.format import Options
from serifu.suites.collection import load_all
from serifu.suites.loader import load_target


def prepare(
    sources: Iterable[str | Suite], options: Options, replies: Replies, *, among: CaseKeys | None = None
) -> Plan:
    loaded = load_all(sources, options.match, options.encoding, options.columns)
    suites = [each.suite for each in loaded if each.suite]
    if replies.origin != "recorded":
        suites = [suite.for_other_replies() for suite in suites]
    if options.limits:
        suites = [replace(suite, settings=suite.settings.gated(options.limits)) for suite in suites]
    if options.judge is not None:
        judge = load_target(options.judge, options.encoding, key="judge")
        suites = [suite.judged_by(judge, options.judge) for suite in suites]
    pairing = Pairing(suites, options)
    pairs = _paired(pairing, replies)
    problems = [problem for each in loaded for problem in each.problems] + pairing.problems
    plan, unusable = select(pairs, options, among)
    # What a suite or a case with defects seems to lack is most likely one of those defects.
    flawed = {each.suite.name for each in loaded if each.suite and each.problems}
    misshapen = {(each.suite.name, index) for each in loaded if each.suite for index in each.misshapen}
    sound = plan.entries
    if misshapen:
        sound = [entry for entry in sound if (entry.suite.name, entry.index) not in misshapen]
    needs = Needs(options, replies.origin, flawed)
    needs.look_at(sound, with_targets=not pairing.problems)
    problems = (problems or unusable) + needs.problems
    if problems:
        raise SuiteError(*in_file_order(problems))
    warnings = [warning for suite in suites for warning in suite.warnings] + needs.warnings
    return replace(plan, warnings=tuple(dict.fromkeys(warnings)))


def vet(plan: Plan, replies: Replies) -> Plan:
    """The same checks, for a plan whose suites are known to be valid."""
    needs = Needs(plan.options, replies.origin, ())
    needs.look_at(plan.entries, with_targets=True)
    if needs.problems:
        raise SuiteError(*in_file_order(needs.problems))
    return replace(plan, warnings=tuple(dict.fromkeys(needs.warnings)))


def _paired(pairing: Pairing, replies: Replies) -> list[Suite]:
    if replies.origin == "live":
        return pairing.live()
    return pairing.stored(list(replies.earlier.suites.values())) if replies.earlier else pairing.recorded()
