"""A text apart from its punctuation, to tell whether two replies say the very same."""

import re

from serifu.regexes import pattern
from serifu.text.citations import without_citations
from serifu.text.folding import nfc

# Question marks are left out, and so are the signs and dashes that a figure may have.
_MARKS = r"[\s、。，．､｡,.!！;；:：…‥・･—「」『』｢｣“”‘’\"'()（）]+"


def bare(text: str) -> str:
    """Without citation marks and punctuation. Question marks stay, and so do marks that change a word or a figure."""
    text = nfc(without_citations(text)).replace("？", "?").replace("’", "'")
    return pattern(_MARKS).sub(_what_stays, text) or text


def _what_stays(marks: re.Match[str]) -> str:
    text, run = marks.string, marks[0]
    before, after = text[marks.start() - 1 : marks.start()], text[marks.end() : marks.end() + 1]
    if before.isnumeric() and after.isnumeric():
        return "".join(run.split()) or " "
    if run[-1] in ".．" and after.isdigit():
        return "."
    if not (_is_latin(before) and _is_latin(after)):
        return ""
    # we're, example.com
    if len(run) == 1 and not run.isspace():
        return run
    # "No, returns are taken" is the opposite of "No returns are taken".
    if run.strip() and pattern(r"(?i)\b(?:no|not|never)\Z").search(text[max(marks.start() - 6, 0) : marks.start()]):
        return ","
    return " "


def _is_latin(letter: str) -> bool:
    return letter.isascii() and letter.isalnum()
