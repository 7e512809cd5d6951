"""The ways of reading a text in which personal data is looked for. Each leads back to the original's offsets."""

import json
from urllib.parse import unquote

from serifu.regexes import pattern
from serifu.text.folding import NFKC, VISIBLE, Step, View, substitution
from serifu.text.passage import Passage

_ESCAPE = r"\\{1,4}(?:u(?i:d[89ab][0-9a-f]{2}\\{1,4}ud[c-f][0-9a-f]{2}|[0-9a-f]{4})|[nrt])|"
_PERCENT = r"(?i:%[0-7][0-9a-f]|%[c-f][0-9a-f](?:%[89ab][0-9a-f]){1,3})"
_DASHES = "[‐‑‒–—―−─━]|ー(?<=[0-9)]ー)(?=[0-9(])"


def _resolved(escape: str) -> str:
    if escape.startswith("%"):
        return unquote(escape)
    letter: str = json.loads('"' + pattern(r"\\+").sub(r"\\", escape).lower() + '"')
    return letter.encode(errors="replace").decode()


def letter_for_letter(expression: str, replacement: str) -> Step:
    """A step that moves no offset."""
    return Step(lambda text: pattern(expression).sub(replacement, text), lambda _: iter(()))


_UNESCAPED = substitution(_ESCAPE + _PERCENT, _resolved)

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
        resolved = unescaped(text)
        if resolved.text != text:
            views.append(resolved)
    return views


def unescaped(text: str) -> View:
    return View(text, (_UNESCAPED,))
