"""Places in a file, and what is wrong there."""

import re
from collections.abc import Iterable

from msgspec import Struct

# C0 and C1 controls, line and paragraph separators, bidirectional overrides and lone surrogates.
_UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def printable(text: str) -> str:
    """The text on one line, with whatever could steer a terminal written as an escape."""
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: found[0].encode("unicode_escape").decode(), text)


def shorten(text: str, width: int = 60) -> str:
    """Never cuts a number or an address in two: half of one would no longer be recognised and masked."""
    if len(text) <= width:
        return text
    end = width - 1
    while end and is_glued(text, end):
        end -= 1
    return text[: end or min(width - 1, 3)] + "…"


def is_glued(text: str, at: int) -> bool:
    """Whether a run of Latin letters, digits and their punctuation goes on across this place."""
    return re.fullmatch(r"(?:[!-~！-～−ー]{2}|\d | \d)", text[max(at - 1, 0) : at + 1]) is not None


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that a mistyped word most likely means."""
    from difflib import get_close_matches

    by_lower = {choice.lower(): choice for choice in choices}
    found = get_close_matches(word[:100].strip().lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[found[0]] if found else None


def did_you_mean(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    if guess := nearest(word, choices):
        return f'; did you mean "{guess}"?'
    return f"; {otherwise}" if otherwise else ""


class Location(Struct, frozen=True, omit_defaults=True, gc=False):
    """A place in a file, counted from 1; 0 is unknown. In a table, `line` is the row."""

    file: str
    line: int = 0
    column: int = 0
    sheet: str = ""

    def __str__(self) -> str:
        name = f"{self.file}[{self.sheet}]" if self.sheet else self.file
        return ":".join([name, *(str(number) for number in (self.line, self.column) if number)])


class Problem(Struct, frozen=True, omit_defaults=True):
    """A defect in test data or usage, or a warning about it."""

    message: str
    at: Location | None = None
    case: str = ""

    def __str__(self) -> str:
        parts = (str(self.at or ""), self.case and f"case {self.case}", self.message)
        return printable(": ".join(part for part in parts if part))


def in_file_order(problems: Iterable[Problem]) -> list[Problem]:
    """Sorted by place. A defect that aliases repeat in many cases is kept once."""
    distinct: dict[tuple[Location | None, str], Problem] = {}
    for problem in problems:
        distinct.setdefault((problem.at, problem.message), problem)
    parts: dict[tuple[str, str], int] = {}

    def position(problem: Problem) -> tuple[int, int, int]:
        at = problem.at or Location("")
        return parts.setdefault((at.file, at.sheet), len(parts)), at.line, at.column

    return sorted(distinct.values(), key=position)


class SuiteError(Exception):
    """Bad test data or usage. Nothing was run; `problems` lists every defect that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(message: str, file: object = None, line: int = 0, column: int = 0) -> SuiteError:
    """An error with a single problem."""
    return SuiteError(Problem(message, None if file is None else Location(str(file), line, column)))
