"""Finds a word that is drawn out as people say it: バーカ, ばぁか, stuuupid."""

from collections.abc import Iterator
from functools import lru_cache

from serifu.regexes import pattern
from serifu.text.folding import View, substitution
from serifu.text.japanese.dictionary import entries_spelled, split_words
from serifu.text.japanese.kana import KANA, has_japanese, to_katakana
from serifu.text.matching.hits import Hit, positions
from serifu.text.passage import Passage, fold_phrase

_STRETCH = "[ー~ァィゥェォぁぃぅぇぉッ]"
_HELD_LETTER = r"([a-z])\1\1"
_SHORTENED = (substitution(rf"{_STRETCH}(?<=[{KANA}].){_STRETCH}*|([a-z])(?<=\1\1)\1*", lambda _: ""),)


def may_be_stretched(folded: str) -> bool:
    return bool(pattern(_STRETCH).search(folded) or pattern(_HELD_LETTER).search(folded))


def shortened(folded: str) -> View:
    """The text with no sound drawn out, and no Latin letter twice running."""
    return View(folded, _SHORTENED)


@lru_cache(maxsize=20_000)
def short_forms(phrase: str) -> frozenset[str]:
    """What `shortened` leaves of the phrase and of its reading, in katakana."""
    forms = [fold_phrase(phrase).strip()]
    if has_japanese(forms[0]):
        forms.append("".join(word.reading for word in split_words(forms[0]).words))
    short = (to_katakana(shortened(form).text) for form in forms)
    return frozenset(form for form in short if len(form) > 1)


def find_stretched(phrase: str, passage: Passage) -> Iterator[Hit]:
    """Only whole words count, and none that the dictionary has as another word: ビール is no ビル."""
    text = passage.folded.text
    short, katakana = _shortened_once(text)
    wanted = fold_phrase(phrase).strip()
    for form in short_forms(phrase):
        for at in positions(form, katakana):
            start, end = short.original_span(at, at + len(form))
            rest = pattern(rf"{_STRETCH}*+" if has_japanese(form) else r"(?<=([a-z]))\1*+|").match(text, end)
            longest = rest.end() if rest else end
            if _is_drawn_out(wanted, passage, start, longest):
                yield Hit(*passage.folded.original_span(start, longest), "words: drawn out")


@lru_cache(maxsize=4)
def _shortened_once(folded: str) -> tuple[View, str]:
    short = shortened(folded)
    return short, to_katakana(short.text)


def _is_drawn_out(wanted: str, passage: Passage, start: int, end: int) -> bool:
    text = passage.folded.text
    written = text[start:end]
    if not has_japanese(wanted):
        is_whole = not pattern("[a-z]").search(text[max(start - 1, 0) : start] + text[end : end + 1])
        return is_whole and pattern(_HELD_LETTER).search(written) is not None
    if len(pattern(_STRETCH).findall(written)) <= len(pattern(_STRETCH).findall(wanted)):
        return False
    if not passage.is_whole_japanese(start, end):
        return False
    own = {word.normal for word in entries_spelled(wanted)}
    # The dictionary lists バーカ apart from バカ, and has many foreign names. Neither kind is another word.
    entries = [word for word in entries_spelled(written) if {"固有名詞", "形状詞可能"}.isdisjoint(word.grammar)]
    listed = {word.normal for word in entries}
    return not listed or not own.isdisjoint(listed)
