"""Finds where a model has fallen into repeating itself."""

from typing import NamedTuple

from serifu.regexes import pattern
from serifu.text.folding import nfkc

LEAST_REPEATS = 4
_SHORTEST_SENTENCE = 5
# Headings, speakers' names and the items of parallel lists recur in sound text, and are short.
_SHORTEST_FRAGMENT = 12
# Laughter, cries and rules are short units many times over, so a run of one must be long to count.
_SHORT_UNIT_RUN = 60
# In letters: a short sentence, or a cry or a word, again and again with nothing between.
_SHORT_SENTENCE_RUN = 16
_WORDS_RUN = 24
# Nobody writes a passage of this many letters three times running on purpose.
_SHORTEST_PASSAGE = 30
_MARKS_RUN = 300
_SEED = 6

_SENTENCE = (
    r'(?:[^。！？!?.♪♡♥\n「」（）()]|\.(?![\s"”*]|$)|(?<=\b[DM][rs])\.|(?<=\bMrs)\.)++'
    r'(?P<close>[。！？!?.♪♡♥」）)]?)(?:(?<=[.!?])["”*]+)?'
)
_LONG_NAME = r"[^ぁ-ん]*[「（(]"
_DATA = r'\s*"[^"\n]{1,60}": '
_LISTED = r"\s*(?:[-・•|#]|\*[* ]|\d+[.)])"


class Loop(NamedTuple):
    unit: str
    times: int
    spans: list[tuple[int, int]]


def loop_in(text: str) -> Loop | None:
    return _repeated_sentence(text) or _unbroken_run(text)


def _repeated_sentence(text: str) -> Loop | None:
    """The sentence that recurs most, wherever in the text."""
    places: dict[str, list[tuple[int, int]]] = {}
    for found in pattern(_SENTENCE).finditer(text):
        letters = "".join(filter(str.isalnum, nfkc(found[0]).casefold()))
        is_label = not found["close"] and pattern(_LONG_NAME).fullmatch(text, found.start(), found.end() + 1)
        if is_label or pattern(_DATA).match(found[0]):
            continue
        is_term = found["close"] == "」" and pattern("[ぁ-ん]").match(text, found.end())
        is_sentence = found["close"] and not is_term and not pattern(_LISTED).match(found[0])
        shortest = _SHORTEST_SENTENCE if is_sentence else _SHORTEST_FRAGMENT
        if _weight(letters) >= shortest:
            end = found.end() if found["close"] not in "」）)" else found.start("close")
            places.setdefault(letters, []).append((found.end() - len(found[0].lstrip()), end))
    spans = max(places.values(), key=len, default=[])
    return Loop(text[slice(*spans[0])], len(spans), spans) if len(spans) >= LEAST_REPEATS else None


def _unbroken_run(text: str) -> Loop | None:
    """One unit again and again with nothing between. Its length is the distance to where its start last stood."""
    last_seen: dict[str, int] = {}
    position = 0
    while position + _SEED <= len(text):
        seed = text[position : position + _SEED]
        start = last_seen.get(seed)
        last_seen[seed] = position
        if start is None:
            position += 1
            continue
        period, end = position - start, position + _SEED
        while end < len(text) and text[end] == text[end - period]:
            end += 1
        if end - start > 2 * period:
            unit = text[start:position]
            # The last copy may lack the space that parts the others.
            times = (end - start + len(unit) - len(unit.rstrip())) // period
            if _is_loop(unit, times):
                return Loop(unit.strip(), times, [(start, end)])
        position = end - _SEED + 1
    return None


def _is_loop(unit: str, times: int) -> bool:
    letters = "".join(filter(str.isalpha, unit))
    weight, run_length = _weight(letters), len(unit) * times
    if not letters or "|" in unit:
        # The rule under a table's heading is as long as the table is wide.
        return times >= LEAST_REPEATS and run_length >= _MARKS_RUN and bool(unit.strip("-:| \n"))
    if times < LEAST_REPEATS:
        return times == LEAST_REPEATS - 1 and weight >= _SHORTEST_PASSAGE
    if weight >= _SHORTEST_SENTENCE or run_length >= _SHORT_UNIT_RUN:
        return True
    is_sentence = pattern("[。.）)]").search(unit)
    return weight >= 2 and weight * times >= (_SHORT_SENTENCE_RUN if is_sentence else _WORDS_RUN)


def _weight(letters: str) -> float:
    """A Latin letter says about half as much as a kana or kanji."""
    return len(letters) / 2 if letters.isascii() else len(letters)
