"""The ways of reading a text in which personal data is looked for. Each leads back to the original's offsets."""

from serifu.regexes import pattern
from serifu.text.escapes import UNESCAPED
from serifu.text.folding import NFKC, VISIBLE, Step, View, substitution
from serifu.text.passage import Passage

_DASHES = "[‐‑‒–—―−─━]|ー(?<=[0-9)]ー)(?=[0-9(])"


def letter_for_letter(expression: str, replacement: str) -> Step:
    """A step that moves no offset."""
    return Step(lambda text: pattern(expression).sub(replacement, text), lambda _: iter(()))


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
    return View(text, (UNESCAPED,))
