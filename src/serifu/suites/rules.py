"""The rules of the format that a schema can't state."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator

from serifu.checks.validation import Validator
from serifu.model.base import KeyPath, Match
from serifu.model.suite import ID_V1, NOT_IN_ID, Case, Locate, Suite, Turn
from serifu.problems import Problem, shorten
from serifu.regexes import pattern
from serifu.text.folding import is_blank, nfc

Finding = tuple[KeyPath, str]


class Rules:
    def __init__(self, suite: Suite, match: Match | None, is_unquoted: Callable[[KeyPath], bool]) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._suite = suite
        self._match = match or suite.settings.match
        self._conditions = Validator(self.problems, self.warnings, is_unquoted)

    def check_settings(self) -> None:
        settings, places = self._suite.settings, self._suite.places
        folded = any((case.match or self._match) != "exact" for case in self._suite.cases)
        mode: Match = "normalized" if folded else "exact"
        self._conditions.check(settings.expect, ("expect",), mode, places.suite)
        if settings.character:
            self._conditions.check(settings.character, (), mode, places.character)

    def check_cases(self, version: int, misshapen: Collection[int]) -> None:
        """Cases in `misshapen` have defects already, so what they lack is not reported again."""
        locate = self._suite.places.cases
        good_id = re.compile(ID_V1).fullmatch if version == 1 else _is_word
        seen: dict[str, int] = {}
        for index, case in enumerate(self._suite.cases):
            name = case.id
            if name and not good_id(name):
                self._report(locate, name, [(("cases", index, "id"), _bad_id(name, version))])
            if type(case.input) is tuple:
                for number in range(len(case.input)):
                    self._claim(f"{name}[{number + 1}]", index, seen)
            if seen.setdefault(name if name.isascii() else nfc(name), index) != index and name:
                self._claim(name, index, seen)
            may_be_odd = case.turns or case.input is None or (case.reply is not None and is_blank(case.reply))
            if may_be_odd and index not in misshapen:
                self._report(locate, name, _conversation(case, ("cases", index)), warn=version == 1)
            self._report(locate, name, _swallowed_conditions(case, ("cases", index)), warn=True)
            match = case.match or self._match
            self._conditions.check(case.expect, ("cases", index, "expect"), match, locate, name)
            for number, turn in enumerate(case.turns):
                self._conditions.check(turn.expect, ("cases", index, "turns", number, "expect"), match, locate, name)

    def _claim(self, name: str, index: int, seen: dict[str, int]) -> None:
        if (first := seen.setdefault(nfc(name), index)) != index:
            locate = self._suite.places.cases
            at = locate(("cases", first, "id"))
            sheet = f" of sheet {at.sheet}" if at.sheet else ""
            message = f'duplicate id "{name}", first at line {at.line}{sheet}; give each case an id of its own'
            self._report(locate, self._suite.cases[index].id, [(("cases", index, "id"), message)])

    def _report(self, locate: Locate, case: str, findings: Iterable[Finding], *, warn: bool = False) -> None:
        (self.warnings if warn else self.problems).extend(
            Problem(message, locate(path), shorten(case, 100)) for path, message in findings
        )


def _is_word(name: str) -> bool:
    return (name.isprintable() and " " not in name) or not pattern(NOT_IN_ID).search(name)


def _bad_id(name: str, version: int) -> str:
    if version == 1:
        return f"the id must match {ID_V1}, as in opening_hours; version 2 allows any id"
    return f'the id holds white space or a control character; write "{"_".join(shorten(name).split())}"'


def _conversation(case: Case, path: KeyPath) -> Iterator[Finding]:
    if not case.turns and case.input is None:
        yield path, 'missing key "input"; a case needs "input" or "turns"'
    for key in ("input", "reply", "tool_calls") if case.turns else ():
        if getattr(case, key) not in (None, ()):
            yield (*path, key), f'"{key}" and "turns" exclude each other; move it into a turn'
    for number, turn in enumerate(case.as_turns()):
        if turn.reply is not None and not turn.tool_calls and is_blank(turn.reply):
            place = (*path, "turns", number) if case.turns else path
            yield (*place, "reply"), "the recorded reply is blank; record what the bot said, or remove the key"


def _swallowed_conditions(case: Case, path: KeyPath) -> Iterator[Finding]:
    """Indented too far under `reply: |`, a block of conditions is only more text."""
    holders: tuple[Case | Turn, ...] = (case, *case.turns)
    for number, holder in enumerate(holders):
        for key, text in (("input", holder.input), ("reply", holder.reply)):
            if type(text) is str and "expect:" in text and pattern(r"\n *expect:\s").search(text):
                place = (*path, "turns", number - 1) if number else path
                yield (*place, key), f'"expect:" is part of this text and checks nothing; indent it as far as "{key}:"'
