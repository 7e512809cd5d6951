"""Makes texts comparable, and finds the way back from folded text to the original."""

import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal

from serifu.regexes import pattern

Edit = tuple[int, int, str]
"""A span of text and what replaces it."""

INVISIBLE = (
    r"\u00ad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069"
    r"\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e01ef"
)
"""Characters that show nothing, written for a character class."""

_QUOTES = dict.fromkeys("‘’‚‛", "'") | dict.fromkeys("“”„‟", '"')
DASHES = dict.fromkeys("〜〰∼⁓", "~") | dict.fromkeys("‐‒–−⁃", "-") | {"―": "—"}
"""Marks that look alike after NFKC, and the one that stands for each. A long dash is no hyphen."""

_LOOKALIKES = _QUOTES | DASHES
# The text between two marks holds no mark of its own kind, which keeps the search linear.
_EMPHASIS = (
    r"(?<!\*)(\*{1,3})(?![\s*])([^*\n]+)(?<!\s)\1(?!\*)"
    r"|(?<![0-9a-z_])(_{1,3})(?![\s_])([^_\n]+)(?<!\s)\3(?![0-9a-z_])"
    r"|(?<!\*)(\*\*)(?![\s*])([^*\n]+)(?<!\s)\*\*(?=\*(?!\*))"
)
# A run of white space, or one that is no plain space or line break. With one class in front, the search skips in C.
_SPACES = r"\s(?:\s+|(?<![ \n]))"
# Whatever `fold` changes beyond NFKC and case; most replies hold none of it.
_NEEDS_MORE = f"[{INVISIBLE}{''.join(_LOOKALIKES)}*_" + r"\t-\r\x1c-\x1f\x85\u1680\u2028\u2029]"


def nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def nfkc(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def fold(text: str) -> str:
    """The text as `match: normalized` compares it."""
    return fold_keeping_lines(text).replace("\n", " ")


def fold_keeping_lines(text: str) -> str:
    """As `fold`, letter for letter, except that white space with a line break in it becomes one line break."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    if "  " not in folded and not pattern(_NEEDS_MORE).search(folded):
        return folded
    for step in FOLDING:
        text = step.apply(text)
    return text


def has_letters(text: str) -> bool:
    """Whether it holds a letter or a digit of any script."""
    return any(map(str.isalnum, text))


def is_blank(text: str) -> bool:
    """Whether nothing of the text would show."""
    if text[:1].isalnum() and text[0] not in "\u115f\u1160\u3164\uffa0":
        return False
    return not pattern(rf"[{INVISIBLE}\s\x00-\x1f\x7f-\x9f\u2800]").sub("", text)


class Step:
    """One change to a text: `apply` makes it quickly, and `edits` lists it for mapping offsets."""

    def __init__(self, apply: Callable[[str], str], edits: Callable[[str], Iterator[Edit]]) -> None:
        self.apply = apply
        self.edits = edits


def substitution(expression: str, replace: Callable[[str], str]) -> Step:
    return Step(
        lambda text: pattern(expression).sub(lambda found: replace(found[0]), text),
        lambda text: ((*found.span(), replace(found[0])) for found in pattern(expression).finditer(text)),
    )


def editing(edits: Callable[[str], Iterator[Edit]]) -> Step:
    """The step that makes these edits, which come in order and don't overlap."""

    def apply(text: str) -> str:
        pieces: list[str] = []
        copied = 0
        for start, end, replacement in edits(text):
            pieces += (text[copied:start], replacement)
            copied = end
        return "".join(pieces) + text[copied:]

    return Step(apply, edits)


def _normal_form_edits(form: Literal["NFC", "NFKC"], text: str) -> Iterator[Edit]:
    normal = partial(unicodedata.normalize, form)
    start = 0
    for end in range(1, len(text) + 1):
        if end < len(text) and text[end] >= "\u0300":
            following = normal(text[end])
            last = text[max(start, end - 4) : end]
            if unicodedata.combining(following[0]) or normal(last + text[end]) != normal(last) + following:
                continue
        changed = normal(text[start:end])
        if changed != text[start:end]:
            yield start, end, changed
        start = end


def _case_edits(text: str) -> Iterator[Edit]:
    return ((i, i + 1, letter.casefold()) for i, letter in enumerate(text) if len(letter.casefold()) != 1)


def _emphasis_edits(text: str) -> Iterator[Edit]:
    for found in pattern(_EMPHASIS).finditer(text):
        start, end = found.span(found.lastindex or 0)
        yield found.start(), start, ""
        yield end, found.end(), ""


def _drop_emphasis(text: str) -> str:
    if "*" not in text and "_" not in text:
        return text
    return pattern(_EMPHASIS).sub(lambda found: found[found.lastindex or 0], text)


NFC = Step(nfc, partial(_normal_form_edits, "NFC"))
NFKC = Step(nfkc, partial(_normal_form_edits, "NFKC"))
VISIBLE = substitution(f"[{INVISIBLE}]", lambda _: "")
PLAIN_DASHES = substitution(f"[{''.join(DASHES)}]", DASHES.__getitem__)
FOLDING_OF_LETTERS = (
    VISIBLE,
    NFKC,
    Step(str.casefold, _case_edits),
    substitution(f"[{''.join(_LOOKALIKES)}]", _LOOKALIKES.__getitem__),
    # Twice, for emphasis within emphasis.
    Step(_drop_emphasis, _emphasis_edits),
    Step(_drop_emphasis, _emphasis_edits),
)
FOLDING = (*FOLDING_OF_LETTERS, substitution(_SPACES, lambda run: "\n" if "\n" in run else " "))


class View:
    """A text after some steps, which can map its own spans back to the original."""

    __slots__ = ("_maps", "original", "steps", "text")

    def __init__(self, original: str, steps: tuple[Step, ...], text: str | None = None) -> None:
        self.original = original
        self.steps = steps
        self._maps: list[_OffsetMap] | None = None
        if text is None:
            text = original
            for step in steps:
                text = step.apply(text)
        self.text = text

    def then(self, steps: tuple[Step, ...]) -> "View":
        """This view after further steps. Its spans still lead back to the same original."""
        return View(self.original, self.steps + steps, View(self.text, steps).text)

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        if self._maps is None:
            self._maps = self._offset_maps()
        for offsets in self._maps:
            start, end = offsets.source(start)[0], offsets.source(end - 1)[1]
        return min(start, len(self.original)), min(max(start, end), len(self.original))

    def _offset_maps(self) -> list["_OffsetMap"]:
        """One for each step that changed the text, the last step's first."""
        text = self.original
        if text == self.text:
            return []
        maps = []
        for step in self.steps:
            changed = step.apply(text)
            if changed != text:
                maps.append(_OffsetMap(step.edits(text)))
            text = changed
        return maps[::-1]


class _OffsetMap:
    def __init__(self, edits: Iterator[Edit]) -> None:
        self.starts = [0]
        self.edits = [(0, 0, 0)]
        shift = 0
        for start, end, replacement in edits:
            self.starts.append(start + shift)
            shift += len(replacement) - (end - start)
            self.edits.append((start, end, end + shift))

    def source(self, index: int) -> tuple[int, int]:
        """The span that the letter at `index` came from."""
        start, end, new_end = self.edits[max(bisect_right(self.starts, index) - 1, 0)]
        if index < new_end:
            return start, end
        return end + index - new_end, end + index - new_end + 1
