"""A last look at a point that is affirmed: is it said of the right thing, and is nothing else said of that?"""

from collections.abc import Sequence
from typing import Any

from serifu.text.meaning.english import subjects as english
from serifu.text.meaning.english.stance import EnglishReader
from serifu.text.meaning.findings import Finding
from serifu.text.meaning.japanese import subjects as japanese
from serifu.text.meaning.japanese.stance import JapaneseReader
from serifu.text.meaning.search import Reader, Search


def objection(
    reader: Reader[Any], search: Search[Any], wordings: Sequence[str], known: Sequence[str]
) -> Finding | None:
    """What keeps the point from passing. One wording that stands is enough."""
    first = None
    for wording in filter(search.has_words_of, wordings):
        found = _to_wording(reader, search, wording, tuple(known))
        if found is None:
            return None
        first = first or found
    return first and first._replace(spans=tuple(map(reader.seen.original, first.spans)))


def _to_wording(reader: Reader[Any], search: Search[Any], wording: str, known: tuple[str, ...]) -> Finding | None:
    for claim, places in search.places_of(wording):
        found = None
        if isinstance(reader, JapaneseReader):
            found = japanese.objection(reader, claim, places, search.setting, known)
        elif isinstance(reader, EnglishReader):
            found = english.objection(reader, claim, places, search.setting)
        if found:
            return found
    return None
