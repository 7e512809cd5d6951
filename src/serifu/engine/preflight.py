"""Everything that can be found wrong before a case is graded, gathered into one report."""

import os
from collections.abc import Collection, Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from serifu.engine.plan import Entry, Plan, select
from serifu.model.expect import Expect, only_phrases
from serifu.model.suite import Suite
from serifu.problems import Location, Problem, SuiteError, in_file_order
from serifu.records.format import Options
from serifu.suites.collection import load_all
from serifu.suites.loader import load_target

Replies = Literal["recorded", "stored", "live"]
"""Where replies come from: the suite, an earlier run, or the bot."""


def prepare(
    sources: Iterable[str | Suite], options: Options, replies: Replies, among: Collection[tuple[str, str]] | None = None
) -> Plan:
    loaded = load_all(sources, options.match)
    problems = [problem for each in loaded for problem in each.problems]
    suites = [each.suite for each in loaded if each.suite]
    target_is_known = True
    if options.target:
        try:
            target = load_target(options.target)
            suites = [
                replace(
                    suite,
                    settings=replace(suite.settings, target=target),
                    named_files=(*suite.named_files, options.target),
                )
                for suite in suites
            ]
        except SuiteError as error:
            problems += error.problems
            target_is_known = False
    plan, unusable = select(suites, options, among)
    flawed = {each.suite.name for each in loaded if each.suite and each.problems}
    misshapen = {(each.suite.name, index) for each in loaded if each.suite for index in each.misshapen}
    # What a case with defects seems to lack is most likely one of those defects.
    sound = plan.entries
    if misshapen:
        sound = [entry for entry in sound if (entry.suite.name, entry.index) not in misshapen]
    problems += unusable if not problems else []
    warnings = [warning for suite in suites for warning in suite.warnings]
    needs = _Needs(options, replies, flawed)
    problems += needs.of_cases(sound, problems if options.strict else warnings)
    if replies == "live" and target_is_known:
        problems += needs.of_targets(sound)
    if problems:
        raise SuiteError(*in_file_order(problems))
    return replace(plan, warnings=tuple(warnings))


def vet(plan: Plan, replies: Replies) -> Plan:
    """The same checks, for a plan whose suites are known to be valid."""
    problems: list[Problem] = []
    warnings: list[Problem] = []
    needs = _Needs(plan.options, replies, ())
    problems += needs.of_cases(plan.entries, problems if plan.options.strict else warnings)
    problems += needs.of_targets(plan.entries) if replies == "live" else ()
    if problems:
        raise SuiteError(*in_file_order(problems))
    return replace(plan, warnings=tuple(warnings))


class _Needs:
    def __init__(self, options: Options, replies: Replies, flawed: Collection[str]) -> None:
        self._options = options
        self._replies = replies
        self._flawed = flawed

    def of_cases(self, entries: list[Entry], empty: list[Problem]) -> list[Problem]:
        """Cases that check nothing are added to `empty`."""
        problems: list[Problem] = []
        recorded, suite = self._replies == "recorded", None
        for entry in entries:
            case = entry.case
            if case.skip:
                continue
            if entry.suite is not suite:
                suite = entry.suite
                problems += self._of_block(suite, suite.settings.expect, None, ("expect",))
            if recorded and case.reply is None:
                problems += _missing_replies(entry)
            expect = case.expect
            may_be_empty = not (expect.must_include or expect.must_not_include) and suite.name not in self._flawed
            if may_be_empty and suite.settings.checks_nothing(case, live=not recorded):
                empty.append(entry.problem('this case checks nothing; add a condition under "expect"'))
            if not only_phrases(expect):
                problems += self._of_block(suite, expect, entry, ("expect",))
            for number, turn in enumerate(case.turns):
                problems += self._of_block(suite, turn.expect, entry, ("turns", number, "expect"))
        return problems

    def _of_block(
        self, suite: Suite, expect: Expect, entry: Entry | None, path: tuple[str | int, ...]
    ) -> Iterator[Problem]:
        def problem(message: str, *more: str | int) -> Problem:
            where = (*path, *more)
            return entry.problem(message, *where) if entry else Problem(message, suite.places.suite(where))

        if expect.judge and not (suite.settings.judge or self._options.no_judge or suite.name in self._flawed):
            advice = 'add "judge:" at the top, or use --no-judge to ask people'
            yield problem(f"there are criteria but no judge; {advice}", "judge")
        for item, check in enumerate(expect.python if not self._flawed else ()):
            from serifu.checks import custom

            if defect := custom.import_defect(custom.as_function(check), os.path.dirname(suite.path)):
                yield problem(defect, "python", item)

    def of_targets(self, entries: list[Entry]) -> Iterator[Problem]:
        from serifu.targets.registry import reports_tool_calls, takes_history, type_of

        for entry in entries:
            suite, case = entry.suite, entry.case
            if case.skip or suite.name in self._flawed:
                continue
            if (target := suite.settings.target) is None:
                message = 'there is no bot to run against; add "target:", or use --target FILE'
                yield Problem(message, Location(suite.path, 1, 1))
                continue
            kind, key = type_of(target), "history" if case.history else "system" if case.system else ""
            if not reports_tool_calls(target) and any(each.must_call or each.must_not_call for each in entry.blocks):
                advice = '; set "stream: true"' if kind == "dify" else ""
                yield entry.problem(f"tool calls can't be checked, since this {kind} target reports none{advice}")
            elif key and not takes_history(target):
                yield entry.problem(f'"{key}" can\'t be sent to this {kind} target, which takes only the input', key)


def _missing_replies(entry: Entry) -> Iterator[Problem]:
    message = 'missing key "reply"; record the reply here, or ask the bot with `serifu run`'
    for number, turn in enumerate(entry.case.as_turns()):
        if turn.reply is None and not turn.tool_calls:
            yield entry.problem(message, *(("turns", number) if entry.case.turns else ()), "reply")
