"""People's blind choices between two conversations, kept beside the suite."""

import os
from typing import NamedTuple

from msgspec import Struct

from serifu.records.lines import append, mend_tail
from serifu.records.review_lines import locked, read_file, time_after, time_of
from serifu.suites.discovery import REVIEWS_SUFFIX
from serifu.text.folding import nfc

CHOICES_FORMAT = 1
TIE = "tie"
WITHDRAWN = "withdrawn"


def choices_path(suite_path: str) -> str:
    """It ends like a reviews file, so it is never taken for a suite, and the same line of .gitattributes merges it."""
    return f"{os.path.splitext(suite_path)[0]}.blind-choices{REVIEWS_SUFFIX}"


class Matchup(NamedTuple):
    """What a choice is about. The hashes of the `conversations` are sorted, so that they tell nothing of the runs."""

    case: str
    target: str
    character: str
    conversations: tuple[str, ...]


class ChoiceLine(Struct, frozen=True, omit_defaults=True):
    """`choice` is the hash of the better conversation, or "tie", or "withdrawn". `at` is an ISO 8601 time."""

    format: int
    case: str
    conversations: tuple[str, ...]
    choice: str
    by: str
    at: str
    target: str = ""
    character: str = ""

    def __post_init__(self) -> None:
        if self.choice not in (*self.conversations, TIE, WITHDRAWN):
            raise ValueError(self.choice)

    @property
    def matchup(self) -> Matchup:
        return Matchup(self.case, self.target, self.character, self.conversations)


class Choices:
    """One suite's. Each person's latest line counts, wherever a merge has put it."""

    def __init__(self, suite_path: str) -> None:
        self.path = choices_path(suite_path)
        self._latest: dict[Matchup, dict[str, ChoiceLine]] = {}
        lines = read_file(self.path, ChoiceLine, CHOICES_FORMAT)
        for line in sorted(lines, key=lambda line: (time_of(line), line.choice)):
            self._note(line)

    def standing(self, matchup: Matchup) -> dict[str, ChoiceLine]:
        """By each person's name, in NFC."""
        return {name: line for name, line in self._latest.get(matchup, {}).items() if line.choice != WITHDRAWN}

    def add(self, matchup: Matchup, choice: str, *, by: str) -> None:
        last = max(map(time_of, self._latest.get(matchup, {}).values()), default=None)
        line = ChoiceLine(CHOICES_FORMAT, choice=choice, by=by, at=time_after(last), **matchup._asdict())
        with locked(self.path) as file:
            mend_tail(file)
            append(file, line)
        self._note(line)

    def _note(self, line: ChoiceLine) -> None:
        self._latest.setdefault(line.matchup, {})[nfc(line.by)] = line
