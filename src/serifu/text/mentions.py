"""Tells a phrase that is said from one that is only mentioned.

Everything counts as said unless the words right around it frame it as declined, discussed or reported.
"""

from serifu.regexes import pattern
from serifu.text import mention_frames_en, mention_frames_ja
from serifu.text.frames import Frame
from serifu.text.kana import has_japanese
from serifu.text.quotes import Quotations

_REACH = 90


class Mentions:
    """Works on folded text that has kept its line breaks."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._quotations = Quotations(text)

    def reason(self, start: int, end: int) -> str:
        """Why the span is a mention, or "" where it is said."""
        for opening, closing in self._quotations.around(start, end):
            if reason := self._frame(opening, closing, quoted=True, whole=closing - opening <= end - start + 4):
                return reason
        return self._frame(start, end, quoted=False, whole=True)

    def _frame(self, start: int, end: int, *, quoted: bool, whole: bool) -> str:
        before = pattern(r"[。!?\n]|\.\s").split(self._text[max(0, start - _REACH) : start])[-1]
        after = pattern(r"[^。!?\n]*[。!?]?").findall(self._text[end : end + _REACH])[0]
        inside = self._text[start + quoted : end - quoted]
        frames = mention_frames_ja if has_japanese(before[-3:] + after[:3] or inside) else mention_frames_en
        reason: str = frames.reason(Frame(before, inside, after, quoted, whole))
        return reason
