"""The suite that an importer is building."""

from collections import Counter
from typing import Any

from serifu.model.suite import NOT_IN_ID
from serifu.problems import Location, Problem, SuiteError, refusal
from serifu.regexes import pattern
from serifu.suites.loader import load_data
from serifu.text.folding import nfc

MAX_EXPANSION = 10_000
"""The most cases that one test may turn into through its alternatives."""


class Draft:
    def __init__(self, file: str) -> None:
        self.file = file
        self.settings: dict[str, Any] = {}
        self.cases: list[dict[str, Any]] = []
        self.left_out: list[Problem] = []
        self.warnings: list[Problem] = []
        self._ids: Counter[str] = Counter()

    def new_id(self, wish: str) -> str:
        """The wish as a valid id that no other case has."""
        base = nfc(pattern(NOT_IN_ID).sub("_", wish.strip()))
        name = base = base or f"case_{len(self.cases) + 1}"
        while name in self._ids:
            self._ids[base] += 1
            name = f"{base}_{self._ids[base]}"
        self._ids[name] = 1
        return name

    def leave_out(self, what: str, at: Location, case: str = "") -> None:
        self.left_out.append(Problem(what, at, case))

    def add(self, case: dict[str, Any], turns: list[dict[str, Any]], at: Location) -> None:
        """Adds a case, unless it would make the suite invalid."""
        turns = [{key: value for key, value in turn.items() if value} for turn in turns]
        case = {key: value for key, value in case.items() if value}
        case |= turns[0] if len(turns) == 1 else {"turns": turns}
        if problems := load_data({"version": 2, **self.settings, "cases": [case]}).problems:
            self.leave_out(f"the whole case, since {problems[0].message.partition(';')[0]}", at, case["id"])
        else:
            self.cases.append(case)

    def suite(self) -> dict[str, Any]:
        if not self.cases:
            raise SuiteError(*self.left_out, *refusal("nothing in this file could be imported", self.file).problems)
        return {"version": 2, **self.settings, "cases": self.cases}


def add_to(expect: dict[str, Any], key: str, *items: object) -> None:
    known = expect.setdefault(key, [])
    for item in items:
        if item not in known:
            known.append(item)


def literal_pattern(text: str) -> str:
    """Escapes no more than it must, so that the pattern stays readable."""
    return pattern(r"[\\.^$*+?{}\[\]|()]").sub(r"\\\g<0>", text)


def from_javascript(expression: str) -> str:
    """A JavaScript pattern's meaning: \\d, \\w and \\b are ASCII, $ is the very end, and odd braces are literal."""
    outside = {r"\d": "[0-9]", r"\D": "[^0-9]", "$": r"\Z", "[^]": r"[\s\S]", "{": r"\{", r"\A": "A", r"\Z": "Z"}
    outside |= {escape: f"(?a:{escape})" for escape in (r"\w", r"\W", r"\b", r"\B")}
    inside = {r"\d": "0-9", r"\w": "A-Za-z0-9_", "[": r"\[", r"\D": r"\x00-/:-\U0010ffff"}
    inside[r"\W"] = r"\x00-/:-@\[-\^`{-\U0010ffff"

    def convert(token: str) -> str:
        if token.startswith("[") and len(token) > 1 and token not in outside:
            return "[" + pattern(r"(?s)\\.|\[").sub(lambda found: inside.get(found[0], found[0]), token[1:])
        return f"(?P={token[3:-1]})" if token.startswith(r"\k<") else outside.get(token, token)

    tokens = pattern(r"(?s)\\k<\w+>|\[(?:\\.|[^\]\\])*\]|\\.|\$|\{(?!\d+(?:,\d*)?\})")
    return tokens.sub(lambda found: convert(found[0]), expression)
