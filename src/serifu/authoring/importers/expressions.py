"""Writes regular expressions that keep another tool's meaning."""

import re

from serifu.regexes import pattern

_TOKEN = r"(?s)\\k<\w+>|\[(?:\\.|[^\]\\])*\]|\\.|\$|\{(?!\d+(?:,\d*)?\})"
_OUTSIDE_A_CLASS = {
    r"\d": "[0-9]", r"\D": "[^0-9]", r"\w": r"(?a:\w)", r"\W": r"(?a:\W)", r"\b": r"(?a:\b)", r"\B": r"(?a:\B)",
    "$": r"\Z", "[^]": r"[\s\S]", "{": r"\{", r"\A": "A", r"\Z": "Z",
}  # fmt: skip
_INSIDE_A_CLASS = {
    r"\d": "0-9",
    r"\D": r"\x00-/:-\U0010ffff",
    r"\w": "A-Za-z0-9_",
    r"\W": r"\x00-/:-@\[-\^`{-\U0010ffff",
    "[": r"\[",
}


def literal_pattern(text: str) -> str:
    """Escapes no more than it must, so that the pattern stays readable."""
    return pattern(r"[\\.^$*+?{}\[\]|()]").sub(r"\\\g<0>", text)


def from_javascript(expression: str) -> str:
    """A JavaScript pattern's meaning: \\d, \\w and \\b are ASCII, $ is the very end, and odd braces are literal."""
    return pattern(_TOKEN).sub(_translated, expression)


def _translated(found: re.Match[str]) -> str:
    token = found[0]
    if token in _OUTSIDE_A_CLASS:
        return _OUTSIDE_A_CLASS[token]
    if token.startswith("["):
        return "[" + pattern(r"(?s)\\.|\[").sub(lambda inner: _INSIDE_A_CLASS.get(inner[0], inner[0]), token[1:])
    if token.startswith(r"\k<"):
        return f"(?P={token[3:-1]})"
    return token
