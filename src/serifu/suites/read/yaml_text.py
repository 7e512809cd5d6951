"""YAML as people type it: bare scalars, slips of a Japanese keyboard, and letters that libyaml mishandles."""

import json
import math
from typing import Any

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
_NAMES = {"\t": "a tab", "\u3000": "a full-width space (U+3000)", "\xa0": "a no-break space (U+00A0)"}
_SLIPS = (
    (rf"^ *(?:- +)?([\t\u3000\xa0])[ \t\u3000\xa0]*(?:{_KEY}|- )", "indented with {}; use ordinary spaces"),
    (r"^ *(?:- +)?[a-z_]+ ?(：)", 'a full-width colon "：" (U+FF1A) follows the key; write ": "'),
    (r"^ *(?:-|(?:- +)?[a-z_]+:)([\u3000\xa0])", "{} stands where an ordinary space is needed"),
)
_ADVICE = {
    "mapping values are not allowed": 'check the indentation, and put text that holds ": " in quotes',
    "cannot start any token": "put the text in quotes, and indent with spaces",
    "unknown escape": "write a backslash in 'single quotes', or double it",
    "end of stream": "is a closing quote missing?",
    "expected key": "check the indentation and the quotes",
    "expected '-'": "check the indentation and the quotes",
    "expected ','": "is a bracket missing, or does an item need quotes?",
    "expected ':'": 'write "key: value", with a space after the colon',
    "alphabetic or numeric": 'put text that starts with "*" or "&" in quotes',
}


def typed(text: str) -> str | Bare | None:
    """What an unquoted scalar may stand for, by the rules of YAML 1.2."""
    if text in _WORDS:
        return _WORDS[text]
    if not (number := pattern(_NUMBER).fullmatch(text)):
        return text
    if not any(number.groups()):
        return Bare(text, int(text))
    return Bare(text, float(text)) if math.isfinite(float(text)) else text


def syntax_advice(error: Any) -> str:
    return next((f"; {advice}" for sign, advice in _ADVICE.items() if sign in str(error.problem)), "")


def typing_slips(text: str, file: str) -> list[Problem]:
    if not any(letter in text for letter in (*_NAMES, "：")):
        return []
    slips = []
    for number, line in enumerate(text.split("\n"), 1):
        for slip, message in _SLIPS:
            if found := pattern(slip).match(line):
                slips.append(Problem(message.format(_NAMES.get(found[1])), Location(file, number, found.start(1) + 1)))
                break
    return slips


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
