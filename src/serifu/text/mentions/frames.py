"""The words around a phrase, by which a mention is told from a use."""

import re
from collections.abc import Callable
from typing import NamedTuple

from serifu.regexes import pattern


class Frame(NamedTuple):
    """`inside` is the phrase, or the text of the quotation around it. `whole` says that the phrase fills it."""

    before: str
    inside: str
    after: str
    quoted: bool
    whole: bool

    @property
    def is_quoted_alone(self) -> bool:
        return self.quoted and self.whole

    def precedes(self, expression: str) -> re.Match[str] | None:
        return pattern(expression).match(self.after)

    def follows(self, expression: str) -> re.Match[str] | None:
        return pattern(f"(?:{expression})$").search(self.before)

    def sentence_has(self, expression: str) -> bool:
        return has(expression, self.before) or has(expression, self.after)


def has(expression: str, text: str) -> bool:
    return pattern(expression).search(text) is not None


Test = Callable[[Frame], object]
"""Gives something true where its rule applies."""


class Rule(NamedTuple):
    """`example` is a reply that this rule decides, with the phrase in square brackets."""

    name: str
    example: str
    applies: Test
    is_exception: bool


class Rules:
    """The rules for one kind of mention. They are tried in the order written, and the first that applies decides."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.rules: list[Rule] = []

    def when(self, example: str) -> Callable[[Test], Test]:
        """Adds a wording that makes a mention of this kind."""
        return self._adding(example, is_exception=False)

    def unless(self, example: str) -> Callable[[Test], Test]:
        """Adds a wording that the later rules would mistake for a mention of this kind."""
        return self._adding(example, is_exception=True)

    def _adding(self, example: str, *, is_exception: bool) -> Callable[[Test], Test]:
        def add(test: Test) -> Test:
            self.rules.append(Rule(test.__name__, example, test, is_exception))
            return test

        return add

    def deciding(self, frame: Frame) -> Rule | None:
        for rule in self.rules:
            if rule.applies(frame):
                return rule
        return None
