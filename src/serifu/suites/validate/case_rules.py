"""The rules for cases that a schema can't state. The checks know those for conditions."""

from collections.abc import Collection

from serifu.messages import Words, message
from serifu.model.base import KeyPath
from serifu.model.suite import ID_V1, NOT_IN_ID, Case, Suite, Turn
from serifu.model.users import User
from serifu.problems import Problem, shorten
from serifu.regexes import pattern
from serifu.suites.read.switches import as_switch, is_nearly_switch
from serifu.suites.validate.tool_rules import tool_defects
from serifu.text.folding import is_blank, nfc
from serifu.text.thoughts import may_hold_thought, split_thought


class CaseRules:
    """Cases in `misshapen` have defects already, so what they lack is not reported again."""

    def __init__(self, suite: Suite, misshapen: Collection[int]) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._suite = suite
        self._owners: dict[str, int] = {}
        self._index = 0
        is_good_id = pattern(ID_V1).fullmatch if suite.version == 1 else _is_word
        for index, case in enumerate(suite.cases):
            self._index = index
            if case.id and not is_good_id(case.id):
                self._defect(("id",), _bad_id(case.id, suite.version))
            self._claim_ids(case)
            if case.skip and as_switch(case.skip) is None and is_nearly_switch(case.skip):
                self._defect(("skip",), message("case.nearly_switch", text=shorten(case.skip)))
            if index not in misshapen:
                self._check_conversation(case)

    def _problem(self, path: KeyPath, what: Words) -> Problem:
        at = self._suite.places.cases(("cases", self._index, *path))
        return Problem(what, at, shorten(self._suite.cases[self._index].id, 100))

    def _defect(self, path: KeyPath, what: Words) -> None:
        self.problems.append(self._problem(path, what))

    def _claim_ids(self, case: Case) -> None:
        """Each phrasing runs under an id of its own."""
        if type(case.input) is tuple:
            for number in range(1, len(case.input) + 1):
                self._claim(f"{case.id}[{number}]")
        self._claim(case.id)

    def _claim(self, name: str) -> None:
        owner = self._owners.setdefault(name if name.isascii() else nfc(name), self._index)
        if owner == self._index or not name:
            return
        locate = self._suite.places.cases
        first = locate(("cases", owner, "id"))
        place = message("case.line", line=first.line)
        if first.file != locate(("cases", self._index)).file:
            place = message("common.verbatim", text=str(first))
        elif first.sheet:
            place = message("case.line_of_sheet", line=first.line, sheet=first.sheet)
        self._defect(("id",), message("case.duplicate_id", id=name, place=place))

    def _check_conversation(self, case: Case) -> None:
        if case.tools:
            for path, what in tool_defects(case.tools, ("tools",)):
                self._defect(path, what)
        if not case.turns:
            if case.input is None:
                self._defect((), message("case.no_input"))
            self._check_reply(case, ())
            return
        for key in ("input", "reply", "tool_calls"):
            if getattr(case, key) not in (None, ()):
                self._defect((key,), message("case.beside_turns", key=key))
        for number, turn in enumerate(case.turns):
            self._check_step(turn, ("turns", number))

    def _check_step(self, turn: Turn, path: KeyPath) -> None:
        if turn.user is None:
            if not turn.input:
                self._defect(path, message("shape.missing_key", key="input", wanted=message("shape.text")))
            self._check_reply(turn, path)
            return
        if turn.input:
            self._defect((*path, "input"), message("case.input_and_user"))
        for key in ("reply", "tool_calls"):
            if getattr(turn, key) not in (None, ()):
                self._defect((*path, key), message("case.recorded_for_user", key=key))
        self._check_user(turn.user, (*path, "user"))

    def _check_user(self, user: User, path: KeyPath) -> None:
        if not user.answers and not user.is_simulated:
            self._defect(path, message("case.idle_user"))
        if user.goal and is_blank(user.goal):
            self._defect((*path, "goal"), message("shape.empty_text", name=message("shape.key", key="goal")))
        if not user.answers:
            return
        for key in ("goal", "persona", "max_turns", "keep_talking"):
            if getattr(user, key):
                self._defect((*path, key), message("case.only_for_simulated", key=key))
        for number, answer in enumerate(user.answers):
            for item, phrase in enumerate(answer.when):
                if is_blank(phrase):
                    self._defect((*path, "answers", number, "when", item), message("case.blank_cue"))

    def _check_reply(self, holder: Case | Turn, path: KeyPath) -> None:
        reply = holder.reply
        if reply is None:
            return
        # Version 1 is frozen, so what it took then is still no defect.
        unusable = self.warnings if self._suite.version == 1 else self.problems
        if not holder.tool_calls and is_blank(reply):
            unusable.append(self._problem((*path, "reply"), message("case.blank_reply")))
        if not may_hold_thought(reply):
            return
        parts = split_thought(reply)
        if parts.spoken == reply:
            return
        if not holder.tool_calls and is_blank(parts.spoken):
            unusable.append(self._problem((*path, "reply"), message("case.only_thought")))
        elif self._suite.version == 1:
            self.warnings.append(self._problem((*path, "reply"), message("case.holds_thought")))


def _is_word(name: str) -> bool:
    return (name.isprintable() and " " not in name) or not pattern(NOT_IN_ID).search(name)


def _bad_id(name: str, version: int) -> Words:
    if version == 1:
        return message("case.bad_id_version_1", pattern=ID_V1)
    return message("case.bad_id", id="_".join(shorten(name).split()))
