"""Whether each case has what its conditions and its steps need: replies, a judge, code, a target that can do it."""

import os
from collections.abc import Collection, Iterator
from itertools import groupby

from serifu.checks import registry
from serifu.engine.plan import Entry
from serifu.engine.replies import Origin
from serifu.messages import Words, message
from serifu.model.base import KeyPath
from serifu.model.conversation import Tool
from serifu.model.expect import NOTHING, Expect, only_phrases
from serifu.model.suite import Suite
from serifu.model.targets import Target
from serifu.problems import Location, Problem, once_for_each_cause
from serifu.records.format import Options


class Needs:
    """Suites named in `flawed` have defects already. Their code is not imported, and what they lack is not reported."""

    def __init__(self, options: Options, replies: Origin, flawed: Collection[str]) -> None:
        self._options = options
        self._replies = replies
        self._flawed = flawed
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []

    def look_at(self, entries: list[Entry], *, with_targets: bool) -> None:
        to_run = (entry for entry in entries if not entry.case.skip)
        for _, group in groupby(to_run, lambda entry: id(entry.suite)):
            own = list(group)
            suite = own[0].suite
            if self._replies == "recorded":
                self._of_recorded_replies(own)
            if suite.name in self._flawed:
                continue
            self._of_conditions(suite, own)
            if self._replies == "live" and with_targets:
                self._of_live_run(suite, own)

    def _of_recorded_replies(self, entries: list[Entry]) -> None:
        missing = []
        for entry in entries:
            if entry.case.reply is not None:
                continue
            for number, turn in enumerate(entry.case.as_turns()):
                path = ("turns", number) if entry.case.turns else ()
                if turn.user:
                    self.problems.append(entry.problem(message("planning.user_needs_bot"), *path, "user"))
                elif turn.reply is None and not turn.tool_calls:
                    missing.append(entry.problem(message("planning.missing_reply"), *path, "reply"))
        self.problems += once_for_each_cause(missing)

    def _of_conditions(self, suite: Suite, entries: list[Entry]) -> None:
        settings = suite.settings
        for path, what in self._of_block(suite, settings.expect):
            self.problems.append(Problem(what, suite.places.suite(("expect", *path))))
        shared_needs_prompt = "prompt" in registry.needs_of(settings.expect)
        for entry in entries:
            case = entry.case
            if suite.version == 1 and not (case.expect.must_include or case.expect.must_not_include):
                # Version 2 leaves such a case to a person.
                findings = self.problems if self._options.strict else self.warnings
                findings.append(entry.problem(message("planning.checks_nothing")))
            if shared_needs_prompt and not _has_prompt(entry):
                self.problems.append(entry.problem(message("planning.no_prompt")))
            if case.turns or case.overall is not NOTHING or not only_phrases(case.expect):
                self._of_own_blocks(entry)

    def _of_own_blocks(self, entry: Entry) -> None:
        case = entry.case
        if not registry.needs_of(case.expect, case.overall, *(turn.expect for turn in case.turns)):
            return
        blocks: dict[KeyPath, Expect] = {("expect",): case.expect, ("overall",): case.overall}
        blocks |= {("turns", number, "expect"): turn.expect for number, turn in enumerate(case.turns)}
        for start, block in blocks.items():
            if only_phrases(block):
                continue
            for path, what in self._of_block(entry.suite, block):
                self.problems.append(entry.problem(what, *start, *path))
            if not _has_prompt(entry):
                for key in registry.keys_needing(block, "prompt"):
                    self.problems.append(entry.problem(message("planning.no_prompt"), *start, key))

    def _of_block(self, suite: Suite, block: Expect) -> Iterator[tuple[KeyPath, Words]]:
        needs = registry.needs_of(block)
        if "judge" in needs and not (suite.settings.judge or self._options.no_judge):
            yield (registry.keys_needing(block, "judge")[0],), message("planning.no_judge")
        if "user code" in needs:
            from serifu.checks.support import custom

            for path, function in registry.functions_in(block):
                defect = custom.import_defect(function, _folder(suite))
                if defect:
                    yield path, defect

    def _of_live_run(self, suite: Suite, entries: list[Entry]) -> None:
        settings = suite.settings
        if settings.target is None:
            self.problems.append(Problem(message("planning.no_target"), Location(suite.path, 1, 1)))
            return
        if settings.target.cache:
            self.warnings.append(Problem(message("planning.bot_not_cached"), place_of_target(suite, "cache")))
        for path, what in _of_tools(suite, settings.target, settings.tools):
            self.problems.append(Problem(what, suite.places.suite(path)))
        for entry in entries:
            for path, what in _of_live_case(entry, settings.target):
                self.problems.append(entry.problem(what, *path))


def place_of_target(suite: Suite, key: str) -> Location:
    if suite.target_file:
        return Location(suite.target_file)
    return suite.places.suite(("targets", suite.target_name, key) if suite.target_name else ("target", key))


def _of_live_case(entry: Entry, target: Target) -> Iterator[tuple[KeyPath, Words]]:
    case, can = entry.case, target.capabilities()
    if not can.reports_tool_calls and "tool calls" in registry.needs_of(*entry.blocks):
        yield (), message("planning.no_tool_calls", kind=_kind(target), advice=can.advice("reports_tool_calls"))
    elif (case.history or case.system) and not can.takes_history:
        key = "history" if case.history else "system"
        yield (key,), message("planning.only_input", key=key, kind=_kind(target))
    if not can.reports_source_ids and "source ids" in registry.needs_of(*entry.blocks):
        advice = can.advice("reports_source_ids")
        yield (), message("documents.target_gives_no_ids", kind=_kind(target), advice=advice)
    if not can.times_first_text and any(block.max_first_seconds for block in entry.blocks):
        yield (), message("check_behaviour.needs_stream", kind=_kind(target))
    yield from _of_tools(entry.suite, target, case.tools)
    simulator = entry.suite.settings.simulator
    for number, turn in enumerate(case.turns):
        if turn.new_session and not can.has_sessions:
            advice = can.advice("has_sessions")
            yield ("turns", number, "new_session"), message("sessions.impossible", kind=_kind(target), advice=advice)
        if not (turn.user and turn.user.is_simulated):
            continue
        if simulator is None:
            yield ("turns", number, "user", "goal"), message("planning.no_simulator")
        elif not simulator.capabilities().takes_history:
            yield ("turns", number, "user", "goal"), message("planning.unfit_simulator", kind=_kind(simulator))


def _of_tools(suite: Suite, target: Target, tools: tuple[Tool, ...]) -> Iterator[tuple[KeyPath, Words]]:
    if not tools:
        return
    from serifu.usercode import UserCodeError, import_function

    if not target.capabilities().takes_tools:
        yield ("tools",), message("planning.takes_no_tools", kind=_kind(target))
    for number, tool in enumerate(tools):
        try:
            if tool.function:
                import_function(tool.function, _folder(suite))
        except UserCodeError as error:
            yield ("tools", number, "function"), error.cause


def _has_prompt(entry: Entry) -> bool:
    settings = entry.suite.settings
    character = settings.character
    if settings.system_of(entry.case) or (character and (character.description or character.lorebook)):
        return True
    return any(line.role == "system" for line in entry.case.history)


def _kind(target: Target) -> str:
    return str(target.__struct_config__.tag)


def _folder(suite: Suite) -> str:
    return suite.folder or os.path.dirname(suite.path)
