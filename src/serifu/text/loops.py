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
_MARKS_RUN = 300
_SEED = 6

_SENTENCE = r"(?:[^。！？!?.\n「」（）()]|\.(?!\s|$))++(?P<close>[。！？!?.」）)]?)"
_DATA = r'\s*"[^"\n]{1,60}": '
_LISTED = r"\s*(?:[-*・•|#]|\d+[.)])"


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
        if pattern(_DATA).match(found[0]):
            continue
        is_term = found["close"] == "」" and pattern("[ぁ-ん]").match(text, found.end())
        is_sentence = found["close"] and not is_term and not pattern(_LISTED).match(found[0])
        shortest = _SHORTEST_SENTENCE if is_sentence else _SHORTEST_FRAGMENT
        # A Latin letter says about half as much as a kana or kanji.
        if len(letters) >= (2 * shortest if letters.isascii() else shortest):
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
        if end - start >= LEAST_REPEATS * period and _is_loop(text[start:position], end - start):
            return Loop(text[start:position].strip(), (end - start) // period, [(start, end)])
        position = end - _SEED + 1
    return None


def _is_loop(unit: str, run_length: int) -> bool:
    letters = "".join(filter(str.isalpha, unit))
    if not letters or "|" in unit:
        # The rule under a table's heading is as long as the table is wide.
        return run_length >= _MARKS_RUN and bool(unit.strip("-:| \n"))
    is_long = len(letters) >= (2 * _SHORTEST_SENTENCE if letters.isascii() else _SHORTEST_SENTENCE)
    return is_long or run_length >= _SHORT_UNIT_RUN
