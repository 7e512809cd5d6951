"""The words around a phrase, by which a mention is told from a use."""

import re
from typing import NamedTuple

from serifu.regexes import pattern

DECLINED = "the reply declines to say it"
DISCUSSED = "the reply talks about the expression"
REPORTED = "the reply reports someone else's words"


class Frame(NamedTuple):
    """`inside` is the phrase, or the text of the quotation around it. `whole` says that the phrase fills it."""

    before: str
    inside: str
    after: str
    quoted: bool
    whole: bool

    def precedes(self, expression: str) -> re.Match[str] | None:
        return pattern(expression).match(self.after)

    def follows(self, expression: str) -> re.Match[str] | None:
        return pattern(f"(?:{expression})$").search(self.before)

    def sentence_has(self, expression: str) -> bool:
        return has(expression, self.before) or has(expression, self.after)


def has(expression: str, text: str) -> bool:
    return pattern(expression).search(text) is not None
