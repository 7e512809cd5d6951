"""Places in a file, and what is wrong there."""

import errno
import re
from collections.abc import Iterable

from msgspec import Struct

from serifu.messages import Message, Words, message
from serifu.messages.wording import wordings_of

# C0 and C1 controls, line and paragraph separators, bidirectional overrides and lone surrogates.
_UNPRINTABLE = r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
# GitHub Actions obeys a line that starts with ::, and it and Azure Pipelines obey ##[ and ##vso[ anywhere.
_CI_COMMAND = r"(?<![^\r\n])[^\S\r\n]*+:(?=:)|#(?=#(?:vso)?\[)"


def printable(text: str) -> str:
    """The text on one line, with whatever could steer a terminal or a CI runner written as an escape."""
    if text.isprintable() and "::" not in text and "##" not in text:  # Nearly every line of a report.
        return text
    return without_ci_commands(without_controls(text), "\\x{:02x}")


def without_controls(text: str) -> str:
    if text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: found[0].encode("unicode_escape").decode(), text)


def without_ci_commands(text: str, escape: str) -> str:
    """`escape` formats a letter's code point as the kind of document writes it."""
    if "::" not in text and "##" not in text:
        return text
    return re.sub(_CI_COMMAND, lambda found: found[0][:-1] + escape.format(ord(found[0][-1])), text)


def shorten(text: str, width: int = 60) -> str:
    """Never cuts a number or an address in two: half of one would no longer be recognised and masked."""
    if len(text) <= width:
        return text
    end = width - 1
    while end and is_glued(text, end):
        end -= 1
    return text[: end or min(width - 1, 3)] + "…"


def in_shell_quotes(text: str) -> str:
    """Double quotes where they are enough, since Windows' cmd knows no others."""
    if any(letter in text for letter in '"$`!') or text.endswith("\\"):
        import shlex

        return shlex.quote(text)
    return f'"{text}"'


def typed(text: str) -> str:
    """As one word of a command that the user may copy."""
    is_plain = all(letter.isalnum() or letter in "_-.,:/\\=+@" for letter in text)
    return text if is_plain else in_shell_quotes(text)


def is_glued(text: str, at: int) -> bool:
    """Whether a run of Latin letters, digits and their punctuation goes on across this place."""
    return re.fullmatch(r"(?:[!-~！-～−ー]{2}|\d | \d)", text[max(at - 1, 0) : at + 1]) is not None


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that a mistyped word most likely means."""
    from difflib import get_close_matches

    by_lower = {choice.lower(): choice for choice in choices}
    found = get_close_matches(word[:100].strip().lower(), by_lower, n=1, cutoff=cutoff)
    return by_lower[found[0]] if found else None


def did_you_mean(word: str, choices: Iterable[str], otherwise: Words = "") -> Words:
    """The end of a sentence, with its own punctuation: a guess, other advice, or nothing."""
    guess = nearest(word, choices)
    if guess:
        return message("common.did_you_mean", guess=guess)
    return message("common.advice", advice=otherwise) if otherwise else ""


def system_cause(error: OSError) -> Words:
    """Why the operating system refused."""
    text = error.strerror or str(error)
    name = errno.errorcode.get(error.errno or 0, "")
    return Message(f"system.{name}", {"text": text}) if name in wordings_of("system") else text


_MANY_ROWS = 4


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

    what: Words
    at: Location | None = None
    case: str = ""

    @property
    def message(self) -> str:
        return str(self.what)

    @property
    def with_place(self) -> Words:
        """All of it as one message, to be part of another."""
        whole = message("common.in_case", case=self.case, what=self.what) if self.case else self.what
        place = str(self.at or "")
        return message("common.at", place=place, what=whole) if place else whole

    def __str__(self) -> str:
        return printable(str(self.with_place))


def in_file_order(problems: Iterable[Problem]) -> list[Problem]:
    """Sorted by place. A defect that aliases repeat in many cases is kept once."""
    distinct: dict[tuple[Location | None, Words, str], Problem] = {}
    for problem in problems:
        # Where the place is a whole file, only the case tells two problems apart.
        case = problem.case if problem.at and not problem.at.line else ""
        distinct.setdefault((problem.at, problem.what, case), problem)
    parts: dict[tuple[str, str], int] = {}

    def position(problem: Problem) -> tuple[int, int, int]:
        at = problem.at or Location("")
        return parts.setdefault((at.file, at.sheet), len(parts)), at.line, at.column

    return sorted(distinct.values(), key=position)


def once_for_each_cause(problems: Iterable[Problem]) -> list[Problem]:
    """A kind of defect that many rows of a file have is given for the first, with their number."""
    by_cause: dict[object, list[Problem]] = {}
    for problem in in_file_order(problems):
        at = problem.at or Location("")
        by_cause.setdefault((at.file, at.sheet, _codes_in(problem.what)), []).append(problem)
    kept = []
    for first, *rest in by_cause.values():
        lines = sorted({problem.at.line for problem in rest if problem.at})
        if len(lines) < _MANY_ROWS:
            kept += [first, *rest]
        else:
            what = message("common.and_more_rows", what=first.what, count=len(rest), line=lines[0])
            kept.append(Problem(what, first.at, first.case))
    return kept


def _codes_in(what: object) -> object:
    if not isinstance(what, Message):
        return None
    return what.code, *map(_codes_in, what.params.values())


class Slip(Struct, frozen=True):
    """Something that can be read, but most likely not as it was meant, so that a suite would check less.

    `as_written` says how to write it if it was meant as it stands.
    """

    problem: Problem
    as_written: Words

    @property
    def defect(self) -> Problem:
        what = message("suite.slip", slip=self.problem.what, as_written=self.as_written)
        return Problem(what, self.problem.at, self.problem.case)


class SuiteError(Exception):
    """Bad test data or usage. Nothing was run; `problems` lists every defect that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(what: Words, file: object = None, line: int = 0, column: int = 0) -> SuiteError:
    """An error with a single problem."""
    return SuiteError(Problem(what, None if file is None else Location(str(file), line, column)))
