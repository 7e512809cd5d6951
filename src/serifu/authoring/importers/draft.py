"""The suite that an importer is building."""

from collections import Counter
from typing import Any

from serifu.messages import Message, Words, message
from serifu.model.suite import NOT_IN_ID
from serifu.problems import Location, Problem, SuiteError, shorten
from serifu.regexes import pattern
from serifu.suites.loader import load_data
from serifu.suites.write.as_written import as_written
from serifu.text.folding import nfc
from serifu.text.thoughts import split_thought

MAX_EXPANSION = 10_000
"""The most cases that one test may turn into through its alternatives."""


class NoCounterpartError(Exception):
    """Says what can't be kept."""

    def __init__(self, what: Message) -> None:
        super().__init__(what)
        self.what = what


class Draft:
    def __init__(self, file: str, encoding: str | None = None) -> None:
        self.file = file
        self.encoding = encoding
        self.settings: dict[str, Any] = {}
        self.cases: list[dict[str, Any]] = []
        self.left_out: list[Problem] = []
        self.warnings: list[Problem] = []
        self.remarks: list[Words] = []
        """What the importer noticed, to be shown at the end."""
        self._ids: Counter[str] = Counter()

    def new_id(self, wish: str) -> str:
        """The wish as a valid id that no other case has."""
        base = nfc(pattern(NOT_IN_ID).sub("_", wish.strip())) or f"case_{len(self.cases) + 1}"
        name = base
        while name in self._ids:
            self._ids[base] += 1
            name = f"{base}_{self._ids[base]}"
        self._ids[name] = 1
        return name

    def leave_out(self, what: Message, at: Location, case: str = "") -> None:
        self.left_out.append(Problem(what, at, case))

    def warn(self, what: Words, at: Location, case: str = "") -> None:
        self.warnings.append(Problem(what, at, case))

    def without_thought(self, reply: str, at: Location, case: str) -> str:
        """What the bot said. Its thought is listed, since no condition may be met by it."""
        parts = split_thought(reply)
        if parts.thought:
            self.leave_out(message("importing.thought", thought=shorten(parts.thought)), at, case)
        return parts.spoken

    def add(self, case: dict[str, Any], turns: list[dict[str, Any]], at: Location) -> None:
        """Adds a case, unless it would make the suite invalid."""
        turns = [without_empty(turn) for turn in turns]
        case = without_empty(case)
        case |= turns[0] if len(turns) == 1 and "user" not in turns[0] else {"turns": turns}
        problems = load_data(self._suite_of([case])).problems
        if problems:
            self.leave_out(message("importing.invalid_case", defect=problems[0].what), at, case["id"])
        else:
            self.cases.append(case)

    def suite(self) -> dict[str, Any]:
        if not self.cases:
            reasons = [
                Problem(message("importing.left_out", what=each.what), each.at, each.case) for each in self.left_out
            ]
            raise SuiteError(*reasons, Problem(message("importing.nothing"), Location(self.file)))
        return self._suite_of(self.cases)

    def _suite_of(self, cases: list[dict[str, Any]]) -> dict[str, Any]:
        suite: dict[str, Any] = as_written({"version": 2, **self.settings, "cases": cases})
        return suite


def add_to(expect: dict[str, Any], key: str, *items: object) -> None:
    known = expect.setdefault(key, [])
    for item in items:
        if item not in known:
            known.append(item)


def without_empty(mapping: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if value}
