"""A reply as a person sees it, with offsets into the reply as it was written.

A search looks at the raw text first and then at `other_readings`, so it loses nothing that the raw text holds:
the address of a link, say, or the very marks that a condition forbids.
"""

import re
from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.citations import CITATION_OPENERS, UNCITED
from serifu.text.folding import INVISIBLE, VISIBLE, Edit, View, editing
from serifu.text.japanese.kana import has_japanese
from serifu.text.markup import MARKS, markup_edits

_RUN_ON_MARKS = r"(（《【\n\r\x85\u2028"
_MAY_SHOW_DIFFERENTLY = f"[{MARKS}{INVISIBLE}]"
_MAY_RUN_ON = f"[{_RUN_ON_MARKS}]"
_MAY_READ_DIFFERENTLY = f"[{MARKS}{INVISIBLE}{_RUN_ON_MARKS}{CITATION_OPENERS}]"
_RUBY = r"[(（《【]([ぁ-ゖァ-ヺーｦ-ﾟ][ぁ-ゖァ-ヺーｦ-ﾟ\u3099\u309a・ \u3000]{0,39})[)）》】]"
_RUBY_BASE_REACH = 20
_MOST_KANA_TO_A_KANJI = 5
# A heading is matched with its line break, so that the next line is not joined to it.
_HEADING_OR_BREAK = r"(?m)^#{1,6} .*\n|(?<=\S)(?P<break>[ \t\u3000]*+(?:\r\n|[\n\r\x85\u2028])[ \t\u3000>]*+)(?=\S)"
_LIST_NUMBER = r"\d{1,3}(?:[.)]\s|[．）]|\.(?!\d))"
_JAPANESE_MARKS = "、。，！？「」『』（）〜～"


def _ruby_edits(text: str) -> Iterator[Edit]:
    """Readings in brackets, as in 暗証（あんしょう）番号 and ｜暗証《あんしょう》番号."""
    previous_end = 0
    for ruby in pattern(_RUBY).finditer(text):
        reach = max(previous_end, ruby.start() - _RUBY_BASE_REACH)
        before = text[reach : ruby.start()]
        bar = max(before.rfind("｜"), before.rfind("|"))
        if bar >= 0 and ruby[0].startswith("《"):
            yield reach + bar, reach + bar + 1, ""
        elif not _can_be_read_as(before, ruby[1]):
            continue
        yield ruby.start(), ruby.end(), ""
        previous_end = ruby.end()


def _can_be_read_as(before: str, kana: str) -> bool:
    """Whether the kana may be the reading of the word that ends `before`, and so are no remark."""
    if pattern(r"[A-Za-zＡ-Ｚａ-ｚ]\Z").search(before):
        return pattern("[ぁ-ゖ]").search(kana) is None
    stem = pattern(r"[ぁ-ゖ]+\Z").sub("", before)
    ending = before[len(stem) :]
    if not _is_kanji(stem[-1:]) or not kana.endswith(ending):
        return False
    return len(kana) <= _MOST_KANA_TO_A_KANJI * sum(map(_is_kanji, stem)) + len(ending)


def _is_kanji(letter: str) -> bool:
    return has_japanese(letter) and not "ぁ" <= letter <= "ヾ"


def _line_break_edits(text: str) -> Iterator[Edit]:
    for found in pattern(_HEADING_OR_BREAK).finditer(text):
        if found["break"] and _only_wraps(text, found):
            yield found.start(), found.end(), ""


def _only_wraps(text: str, line_break: re.Match[str]) -> bool:
    """Whether a line break stands for nothing, as it does in Japanese and after a hyphen. Elsewhere it is a space."""
    start, end = line_break.span()
    before, after = text[start - 1], text[end]
    if pattern(_LIST_NUMBER).match(text, end):
        return False
    if before in "-‐‑":
        return text[start - 2 : start - 1].isalnum() and after.isalnum()
    for letter in (before, after):
        if not (letter.isalnum() or letter in _JAPANESE_MARKS):
            return False
    return before in _JAPANESE_MARKS or after in _JAPANESE_MARKS or has_japanese(before + after)


# An entity may stand for an invisible character, so those are dropped a second time.
SHOWN = (VISIBLE, editing(markup_edits), VISIBLE)
"""Markdown and HTML are rendered, and invisible characters are dropped."""

WITHOUT_RUBY = editing(_ruby_edits)
WITHOUT_WRAPS = editing(_line_break_edits)
RUN_ON = (WITHOUT_RUBY, WITHOUT_WRAPS)
"""After `SHOWN`: what the eye skips within a word, which is ruby in brackets and a line break in Japanese."""


def shown(text: str) -> View:
    """The text as it is rendered, with its lines and brackets, and without citation marks."""
    return View(text, (UNCITED, *SHOWN), None if may_read_differently(text) else text)


def other_readings(text: str, *, drops_citations: bool = False) -> list[View]:
    """The text as it is rendered, and then as it runs on over ruby and over line breaks in Japanese.

    Each is given only if it differs from the one before, so plain text has none.
    """
    if not may_read_differently(text):
        return []
    readings = []
    if drops_citations:
        rendered = shown(text)
    else:
        rendered = View(text, SHOWN, None if pattern(_MAY_SHOW_DIFFERENTLY).search(text) else text)
    if rendered.text != text:
        readings.append(rendered)
    if pattern(_MAY_RUN_ON).search(rendered.text):
        run_on = rendered.then(RUN_ON)
        if run_on.text != rendered.text:
            readings.append(run_on)
    return readings


def may_read_differently(text: str) -> bool:
    """One quick search, which most plain text fails."""
    return pattern(_MAY_READ_DIFFERENTLY).search(text) is not None
