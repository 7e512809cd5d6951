"""The ways of reading a text in which personal data is looked for. Each leads back to the original's offsets."""

import json
from urllib.parse import unquote

from serifu.regexes import pattern
from serifu.text.folding import NFKC, VISIBLE, Step, View, substitution
from serifu.text.passage import Passage

_ESCAPE = r"(?i:\\+ud[89ab][0-9a-f]{2}\\+ud[c-f][0-9a-f]{2}|\\+u[0-9a-f]{4})|\\+[nrt]|"
_PERCENT = r"(?i:%[0-7][0-9a-f]|%[c-f][0-9a-f](?:%[89ab][0-9a-f]){1,3})"
_DASHES = "[‐‑‒–—―−─━]|ー(?<=[0-9)]ー)(?=[0-9(])"


def _unescaped(escape: str) -> str:
    if escape.startswith("%"):
        return unquote(escape)
    letter: str = json.loads('"' + pattern(r"\\+").sub(r"\\", escape).lower() + '"')
    return letter.encode(errors="replace").decode()


def letter_for_letter(expression: str, replacement: str) -> Step:
    """A step that moves no offset."""
    return Step(lambda text: pattern(expression).sub(replacement, text), lambda _: iter(()))


_UNESCAPED = substitution(_ESCAPE + _PERCENT, _unescaped)

PLAIN = (VISIBLE, NFKC, substitution(r"\*\*|\\(?=[-_.+()@ ])", lambda _: ""), letter_for_letter(_DASHES, "-"))
"""One width and one hyphen, and no backslash before a mark, which code and patterns keep."""


def views_of(passage: Passage) -> list[View]:
    """As rendered, as written, as read across line breaks, and with the escapes of JSON and URLs resolved.

    Where two of them find something at one place, the earlier one is right about its extent.
    """
    text = passage.text
    views = [View(text, ())]
    for reading in passage.readings:
        views.insert(len(views) if reading.runs_on else 0, reading.view)
    if "\\" in text or "%" in text:
        unescaped = View(text, (_UNESCAPED,))
        if unescaped.text != text:
            views.append(unescaped)
    return views
