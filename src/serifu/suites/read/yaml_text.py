"""YAML as people type it: bare scalars, slips of a Japanese keyboard, and letters that libyaml mishandles."""

import json
import math
from typing import Any

from serifu.messages import Message, Words, message
from serifu.problems import Location, Problem
from serifu.regexes import pattern
from serifu.suites.read.document import Bare

NOT_TEXT_STARTS = frozenset(("", *"0123456789+-.~nNtTfF<"))
_WORDS: dict[str, Bare | None] = (
    dict.fromkeys(("", "~", "null", "Null", "NULL"))
    | {word: Bare(word, True) for word in ("true", "True", "TRUE")}
    | {word: Bare(word, False) for word in ("false", "False", "FALSE")}
)
# Leading zeros stay text even in free-form blocks: 0120 is a phone prefix more often than a number.
_NUMBER = r"[-+]?(?:(?:0|[1-9][0-9]{0,30})(\.[0-9]*)?|(\.[0-9]+))([eE][-+]?[0-9]+)?"
_KEY = r"(?:- )?[a-z_]+[:：]"
_ODD_INDENT = rf"^ *(?:- +)?([\t\u3000\xa0])[ \t\u3000\xa0]*(?:{_KEY}|- )"
_WIDE_COLON = r"^ *(?:- +)?[a-z_]+ ?(：)"
_ODD_SPACE = r"^ *(?:-|(?:- +)?[a-z_]+:)([\u3000\xa0])"
# A comment as people write one has a space after its "#". Room #301 and "We are # 1" do not look like that.
_DOUBTFUL_HASH = r"#(?<=[ \t]#)(?:[^\s#]|(?<=\S #) \d)"
_QUOTED_OR_COMMENT = r"""[ -]*(?:\w+: +)?["'#]"""

ODD_LETTERS = {
    "\t": message("syntax.tab"),
    "\u3000": message("syntax.wide_space"),
    "\xa0": message("syntax.no_break_space"),
    "：": message("syntax.wide_colon"),
    "\u200b": message("syntax.zero_width_space"),
    "\ufeff": message("syntax.byte_order_mark"),
}
# By a part of libyaml's error.
_ADVICE = {
    "mapping values are not allowed": message("syntax.advise_quoting_colon"),
    "cannot start any token": message("syntax.advise_quotes_and_spaces"),
    "unknown escape": message("syntax.advise_backslash"),
    "end of stream": message("syntax.advise_closing_quote"),
    "expected key": message("syntax.advise_indentation"),
    "expected '-'": message("syntax.advise_indentation"),
    "expected ','": message("syntax.advise_bracket"),
    "expected ':'": message("syntax.advise_colon"),
    "alphabetic or numeric": message("syntax.advise_quoting_star"),
}


def typed(text: str) -> str | Bare | None:
    """What an unquoted scalar may stand for, by the rules of YAML 1.2."""
    if text in _WORDS:
        return _WORDS[text]
    if text[-1] not in "0123456789.":
        return text
    number = pattern(_NUMBER).fullmatch(text)
    if not number:
        return text
    if not any(number.groups()):
        return Bare(text, int(text))
    return Bare(text, float(text)) if math.isfinite(float(text)) else text


def syntax_advice(problem: str) -> Words:
    for sign, advice in _ADVICE.items():
        if sign in problem:
            return message("common.advice", advice=advice)
    return ""


def typing_slips(text: str, file: str) -> list[Problem]:
    if not any(letter in text for letter in ODD_LETTERS):
        return []
    slips = []
    for number, line in enumerate(text.split("\n"), 1):
        slip = _slip_in(line)
        if slip:
            what, offset = slip
            slips.append(Problem(what, Location(file, number, offset + 1)))
    return slips


def _slip_in(line: str) -> tuple[Message, int] | None:
    found = pattern(_ODD_INDENT).match(line)
    if found:
        return message("syntax.odd_indent", letter=ODD_LETTERS[found[1]]), found.start(1)
    found = pattern(_WIDE_COLON).match(line)
    if found:
        return message("syntax.wide_colon_after_key"), found.start(1)
    found = pattern(_ODD_SPACE).match(line)
    if found:
        return message("syntax.odd_space", letter=ODD_LETTERS[found[1]]), found.start(1)
    return None


def doubtful_comments(text: str) -> dict[tuple[int, int], str]:
    """What may be the rest of a text that YAML cuts at " #", by the line and column from 0 where that text ends."""
    if "#" not in text or not pattern(_DOUBTFUL_HASH).search(text):
        return {}
    comments = {}
    for number, line in enumerate(pattern(r"\r\n?|\n").split(text)):
        if "#" not in line or pattern(_QUOTED_OR_COMMENT).match(line):
            continue
        found = pattern(_DOUBTFUL_HASH).search(line)
        if found:
            before, comment = line[: found.start()], line[found.start() :]
            comments[number, len(before.rstrip(" \t"))] = comment
    return comments


class StandIns:
    """Hides from libyaml what YAML 1.2 allows and it does not.

    It takes U+0085, U+2028 and U+2029 for line breaks, and refuses C1 controls and JSON's surrogate pairs.
    Each is swapped for a private-use letter, so columns stay right, and put back in the scalars.
    """

    _AWKWARD = r"[\x7f-\x9f\u2028\u2029\ufffe\uffff]"
    _PAIR = r"\\(u[dD][89abAB][0-9a-fA-F]{2})\\(u[dD][c-fC-F][0-9a-fA-F]{2})"

    def __init__(self, text: str) -> None:
        awkward = set(pattern(self._AWKWARD).findall(text))
        if "\\u" in text and pattern(self._PAIR).search(text):
            awkward.add("\\")
        self.used = bool(awkward)
        taken = set(text) if awkward else set()
        free = (letter for letter in map(chr, range(0xF0000, 0x10FFFE)) if letter not in taken)
        swaps = dict(zip(sorted(awkward), free, strict=False))
        self._back = str.maketrans({stand_in: letter for letter, stand_in in swaps.items()})
        self._slash = swaps.pop("\\", "")
        if self._slash:
            text = pattern(self._PAIR).sub(rf"{self._slash}\1{self._slash}\2", text)
        self.text = text.translate(str.maketrans(swaps)) if swaps else text

    def restore(self, scalar: Any) -> str:
        value: str = scalar.value
        if self._slash and scalar.style == '"':
            pair = pattern(f"{self._slash}(.{{5}}){self._slash}(.{{5}})")
            value = pair.sub(lambda found: json.loads(f'"\\{found[1]}\\{found[2]}"'), value)
        return value.translate(self._back) if self.used else value
