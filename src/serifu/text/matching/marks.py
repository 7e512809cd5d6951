"""Reads through whatever marks stand between letters, so that no way of writing hides a forbidden phrase.

There is no list of marks. Anything that is no letter is dropped, unless it parts two clauses.
"""

import re
from collections.abc import Iterator
from functools import lru_cache, partial

from serifu.regexes import pattern
from serifu.text.escapes import UNESCAPED
from serifu.text.folding import FOLDING_OF_LETTERS, Edit, View, editing, fold, substitution
from serifu.text.japanese.kana import has_japanese
from serifu.text.reading import WITHOUT_RUBY, WITHOUT_WRAPS

# The vowel signs of Indian and South-East Asian scripts are letters, although Python does not count them.
_MARK = r"(?:[^\w\u0900-\u109f]|_)"
# Markup that is spelled with letters: [b], {{name}}, <@42>, \textbf, :smile: and a terminal's colours.
_TAG = (
    r"\x1b\[[0-9;]{0,20}m|\[[ -Z\\^-~]{1,200}\]|\{[ -z|~]{1,200}\}|<[ -;=?-~]{1,200}>"
    r"|\\[A-Za-z]{1,20}\{|:[a-z_]{2,30}:|\|[ぁ-ヺー]{1,20}\}"
)
_MAY_HIDE_LETTERS = r"[{\x1b]|%[0-9a-f]{2}|:[a-z_]{2,30}:"
_WITHOUT_TAGS = substitution(_TAG, lambda _: "")
_PARTS_CLAUSES = r"""[,、。!?;\t-\r\x85\u2028\u2029]|(?<!\.)\.\s|:\s|":|\s[-|—]\s|[」』] ?[「『]"""
# Doubled marks at a line break are emphasis, and no bullet, heading or end of a sentence.
_MARKED_WRAP = r"(?!\r?\n\Z)(?:([^\s#.!?、。・」』])\1)?\r?\n(?:([^\s#.!?、。・「『])\2)?"
_IN_A_FIGURE = r"[-.:/~×+=*^']"
_PAUSE = r"\.|・・|—"
_DECORATION = r"[\u2600-\u27bf\u2b50\U0001f000-\U0001faff]"
_TABLE_ROW = r"(?m)^ *+\|(?!\|).*\| *\r?$"
_TABLE_RULE = r"-:? ?\| ?:?-"
_SPELLED_OUT = r"(?<![\w'])[a-z](?: [a-z](?![\w'])){3,}"


def letters_of(text: str) -> str:
    return pattern(r"[\W_]+").sub("", text)


@lru_cache(maxsize=50_000)
def letters_of_phrase(phrase: str) -> str:
    return letters_of(fold(phrase))


@lru_cache(maxsize=50_000)
def marks_of_phrase(phrase: str) -> str:
    """A phrase's own marks are not read through: C++ is not C."""
    return "".join(sorted(set(pattern(_MARK).findall(fold(phrase))) - {" "}))


def has_marks(text: str) -> bool:
    """Whether the text holds anything but letters and the Japanese marks that part clauses."""
    return pattern(r"[^\w、。！？]|[_\u115f\u1160\u3164\uffa0]").search(text) is not None


def may_hide_letters(text: str) -> bool:
    """Whether a text with no Markdown or HTML may still hold an escape or a tag."""
    return pattern(_MAY_HIDE_LETTERS).search(text) is not None


def spelled_plainly(shown: View) -> list[View]:
    """A rendered text with its escapes resolved: with what tags and ruby hold, and without it if there are any."""
    resolved = shown.then((UNESCAPED,))
    untagged = shown.then((_WITHOUT_TAGS, UNESCAPED, WITHOUT_RUBY))
    views = [resolved] if untagged.text == resolved.text else [resolved, untagged]
    return [view.then((WITHOUT_WRAPS, *FOLDING_OF_LETTERS)) for view in views]


def without_marks(plain: str, kept: str = "", *, between_words: str = "") -> View:
    """For a text that is `spelled_plainly`. Marks between two Latin letters become `between_words`."""
    return View(plain, (_CLOSED_UP, editing(partial(_gap_edits, kept=kept, between_words=between_words))))


def _spelled_out_edits(text: str) -> Iterator[Edit]:
    """The spaces of p a s s part no words."""
    for run in pattern(_SPELLED_OUT).finditer(text):
        for at in range(run.start() + 1, run.end(), 2):
            yield at, at + 1, ""


_CLOSED_UP = editing(_spelled_out_edits)


def _gap_edits(text: str, *, kept: str, between_words: str) -> Iterator[Edit]:
    mark = f"(?![{re.escape(kept)}]){_MARK}" if kept else _MARK
    cell_walls = _cell_walls(text)
    for gap in pattern(f"(?:{mark})++").finditer(text):
        start, end = gap.span()
        if not start or end == len(text):
            continue
        only_wraps = pattern(_MARKED_WRAP).fullmatch(gap[0]) and has_japanese(text[start - 1] + text[end])
        if pattern(_PARTS_CLAUSES).search(gap[0]) and not only_wraps:
            continue
        if cell_walls and not cell_walls.isdisjoint(range(start, end)):
            continue
        joint = _joint(text[max(start - 2, 0) : start], gap[0], text[end], between_words)
        if joint != gap[0]:
            yield start, end, joint


def _joint(before: str, gap: str, after: str, between_words: str) -> str:
    """What stands for a gap that holds no comma and no full stop."""
    if has_japanese(before[-1] + after):
        return gap if _ends_japanese_clause(before, gap) else ""
    if pattern(r"\s").search(gap):
        return gap if pattern(_PAUSE).search(gap) else " "
    is_in_figure = before[-1].isdigit() and after.isdigit() and pattern(_IN_A_FIGURE).fullmatch(gap)
    # He'll is not hell.
    if is_in_figure or gap in ("'", "—", "..."):
        return gap
    return between_words


def _ends_japanese_clause(before: str, gap: str) -> bool:
    """A pause or an emoji does so after the kana that end a predicate, and not in the middle of a noun."""
    if pattern(_PAUSE).search(gap):
        return pattern(r"\w[ぁ-ゖ]").fullmatch(before) is not None
    return bool(pattern(_DECORATION).search(gap) and pattern(r"[ぁ-ゖ][よねぞぜわなすただんし]").fullmatch(before))


def _cell_walls(text: str) -> set[int]:
    if "|" not in text:
        return set()
    walls = {at for row in pattern(_TABLE_ROW).finditer(text) for at in range(*row.span()) if text[at] == "|"}
    if pattern(_TABLE_RULE).search(text):
        walls.update(bar.start() for bar in pattern(r"(?<!\|)\|(?!\|)").finditer(text))
    return walls
