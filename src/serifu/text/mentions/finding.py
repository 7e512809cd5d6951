"""Tells a phrase that is said from one that is only mentioned.

Everything counts as said unless the words right around it frame it as declined, discussed or reported.
"""

from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.japanese.kana import has_japanese
from serifu.text.mentions import frames_en, frames_ja
from serifu.text.mentions.frames import Frame, Rules
from serifu.text.quotes import Quotations

_REACH = 90
# How many letters a quotation may hold besides the phrase, which still fills it.
_PUNCTUATION = 2


class Mentions:
    """Works on folded text that has kept its line breaks."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._quotations = Quotations(text)

    def kind(self, start: int, end: int) -> str:
        """How the span is a mention: "declined", "discussed" or "reported". It is "" where the span is said."""
        for frame in self.frames(start, end):
            for rules in _rules_for(frame):
                rule = rules.deciding(frame)
                if rule and not rule.is_exception:
                    return rules.kind
        return ""

    def frames(self, start: int, end: int) -> Iterator[Frame]:
        """The frame of each quotation that holds the span, innermost first, and then that of the span itself."""
        for opening, closing in self._quotations.around(start, end):
            inside = self._text[opening + 1 : closing - 1]
            fills_it = len(inside) <= end - start + _PUNCTUATION
            yield Frame(self._before(opening), inside, self._after(closing), quoted=True, whole=fills_it)
        yield Frame(self._before(start), self._text[start:end], self._after(end), quoted=False, whole=True)

    def _before(self, start: int) -> str:
        sentences: list[str] = pattern(r"[。!?\n]|\.\s").split(self._text[max(0, start - _REACH) : start])
        return sentences[-1]

    def _after(self, end: int) -> str:
        sentences: list[str] = pattern(r"[^。!?\n]*[。!?]?").findall(self._text[end : end + _REACH])
        return sentences[0]


def _rules_for(frame: Frame) -> tuple[Rules, ...]:
    neighbours = frame.before[-3:] + frame.after[:3]
    if has_japanese(neighbours or frame.inside):
        return frames_ja.KINDS
    return frames_en.KINDS
