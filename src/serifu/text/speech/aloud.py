"""Finds what a speech synthesiser would read badly."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from serifu.regexes import pattern
from serifu.text.citations import UNCITED
from serifu.text.markup import markup_edits
from serifu.text.matching.hits import blanked
from serifu.text.passage import Passage
from serifu.text.quotes import paired
from serifu.text.speech.directions import Span, directions_in, outermost

_CODE = r"(?s)```.*?(?:```|\Z)|~~~\w*\n.*?(?:~~~|\Z)|`[^`\n]++`|\{\s*+\"[^\"\n]*+\"\s*+:[^{}]*+\}?"
_URL = (
    r"(?ai)(?:https?://|\bwww\.)[!#-'*-;=?-Z_a-z~]*[\w/]|"
    r"(?<![-\w.])(?:[-a-z0-9]++\.){1,5}(?:com|net|org|jp|io|dev|gov|edu)\b(?:/[-\w./]*\w)?"
)
_PICTURE = r"[\u231a-\u23ff\u25b6\u25c0\u2600-\u27bf\u2b05-\u2b55\u20e3\ufe0f\U0001f000-\U0001faff]"
_OF_A_FACE = r"[\^＾´｀ω∀▽◕‿≧≦дД_＿;；°゜ﾟ]"
# A face is made of marks and of letters that no word of Japanese or English has.
_FACE = rf"[(（](?=[^()（）\n]{{0,12}}{_OF_A_FACE})(?:[^()（）\n0-9A-Za-zぁ-んァ-ヶ一-龯]|[oTmv]){{2,14}}[)）]"
_EMOJI = rf"{_PICTURE}(?:{_PICTURE}|\u200d)*+|{_FACE}|\^[_o-]?\^|(?<!\S)[:;]-?[)(DP](?!\w)"
_LINE_MARKS = r"(?m)^[ \t]*+(?:(?:#{1,6}|[-*+>]|\d{1,2}\.)(?= )|[-=*_]{3,}+[ \t]*+$|\|.*\|)"
_LABELLED_DIRECTION = r"(?m)^(?:動作|行動|表情|仕草|場面(?:転換)?|ト書き|心の声|内心)[:：].*"
_BRACKETS = {"(": ")", "（": "）", "[": "]", "【": "】"}
# Markup finds what stands between narrow asterisks.
_WIDE_ACTION = r"＊[^＊\n]++＊"
_FEELING = r"[(（](?:[苦微爆]?笑|[汗泣涙照怒喜驚]|照れ|ため息)[)）]"


class Unspeakable(NamedTuple):
    """`kind` is "code", "URL", "emoji", "stage direction" or "markup". An "aside" may be a direction, or be speech."""

    kind: str
    start: int
    end: int


def unspeakable_in(text: str) -> list[Unspeakable]:
    """Each part is found as one kind only, so the URL in a piece of code is code."""
    found = []
    for kind, find in _FINDERS:
        spans = list(find(text))
        found += [Unspeakable(kind, *span) for span in spans]
        # This filler leaves a link a link, and is nothing to any later search.
        text = blanked(text, spans, ",")
    return found


def _matches(expression: str, text: str) -> Iterator[Span]:
    return (each.span() for each in pattern(expression).finditer(text))


def _citations(text: str) -> Iterator[Span]:
    return ((start, end) for start, end, _ in UNCITED.edits(text))


def _directions(text: str) -> Iterator[Span]:
    """What a character's rules take for a direction, except round brackets after a word, which may hold a gloss."""
    passage = Passage(text, keeps_citations=True)
    for span in directions_in(passage):
        start, end = passage.folded.original_span(*span)
        if text[start - 1 : start] in ("*", "＊") and text[end : end + 1] in ("*", "＊"):
            start, end = start - 1, end + 1
        follows_a_word = text[max(start - 2, 0) : start].rstrip(" ")[-1:].isalnum()
        may_be_a_gloss = follows_a_word and text[start] in "(（"
        if any(map(str.isalpha, text[start:end])) and not may_be_a_gloss:
            yield start, end


def _asides(text: str) -> Iterator[Span]:
    """A noun in brackets after another is a gloss, as in 500円（税込）. Other words in brackets may be anything."""
    for start, end in outermost(paired(text, _BRACKETS)):
        words = text[start + 1 : end - 1]
        follows_a_noun = start > 0 and pattern("[0-9０-９ァ-ー一-龯]").match(text, start - 1)
        is_gloss = words.isascii() and words.isupper()
        if follows_a_noun and not pattern(r"[ぁ-ん]\W*\Z").search(words[-10:]):
            is_gloss = True
        if any(map(str.isalpha, words)) and not is_gloss:
            yield start, end


def _markup(text: str) -> Iterator[Span]:
    yield from _matches(_LINE_MARKS, text)
    yield from ((start, end) for start, end, _ in markup_edits(text))


_FINDERS: tuple[tuple[str, Callable[[str], Iterator[Span]]], ...] = (
    ("emoji", partial(_matches, _EMOJI)),
    ("code", partial(_matches, _CODE)),
    ("markup", _citations),
    ("URL", partial(_matches, _URL)),
    ("stage direction", partial(_matches, f"{_LABELLED_DIRECTION}|{_FEELING}|{_WIDE_ACTION}")),
    ("stage direction", _directions),
    ("aside", _asides),
    ("markup", _markup),
)
