"""Where the names of people stand in a set of texts. A name that one text gives away is found in the others too."""

from collections.abc import Collection, Iterator

from serifu.privacy.known import Identity, KnownValues, Occurrence
from serifu.privacy.names import NameReader, likely_names
from serifu.regexes import pattern
from serifu.text.folding import nfkc


def places_of_names(texts: Collection[str], own_names: Collection[str]) -> Iterator[tuple[str, list[Occurrence]]]:
    """Each part of a name is a value of its own, so that 山田 is still found in what 山田太郎 becomes."""
    own = _OwnNames(own_names)
    known = KnownValues()
    recognised: dict[str, set[tuple[int, int]]] = {}
    for text in texts:
        for parts in NameReader(text).names():
            if own.include("".join(spelling for _, spelling in parts)):
                continue
            for span, spelling in parts:
                known.add_term(spelling, "name")
                recognised.setdefault(text, set()).add(span)
    for text in texts:
        candidates = own.outside(text, known.find_all(text))
        if candidates:
            yield text, _as_names(text, candidates, recognised.get(text, set()))


def unreplaced_names(texts: Collection[str], own_names: Collection[str]) -> list[str]:
    own = _OwnNames(own_names)
    return [name for name in likely_names("\n".join(texts)) if not own.include(name)]


def _as_names(text: str, candidates: list[Occurrence], recognised: set[tuple[int, int]]) -> list[Occurrence]:
    """Away from its cue a name must be whole words, and one as short as 森 must read as a name there."""
    names = []
    doubtful = []
    for each in candidates:
        is_whole_phrase = each.end - each.start == len(text)
        if is_whole_phrase or (each.start, each.end) in recognised:
            names.append(each)
        else:
            doubtful.append(each)
    if not doubtful:
        return names
    reader = NameReader(text)
    edges, tagged = reader.word_edges(), reader.tagged_words()
    for each in doubtful:
        is_whole_words = each.start in edges and each.end in edges
        if (each.start, each.end) in tagged or (is_whole_words and not _is_easily_mistaken(each.identity)):
            names.append(each)
    return names


def _is_easily_mistaken(name: Identity) -> bool:
    return pattern(".|[ぁ-ゖ]{2}").fullmatch(name.value) is not None


class _OwnNames:
    def __init__(self, names: Collection[str]) -> None:
        self._spellings = [pattern(r"[\s・]").sub("", nfkc(name)) for name in names]
        self._known = KnownValues()
        for name in names:
            self._known.add_term(name)

    def include(self, name: str) -> bool:
        return any(name in spelling for spelling in self._spellings)

    def outside(self, text: str, occurrences: list[Occurrence]) -> list[Occurrence]:
        """A character who shares a family name with a person still keeps the full name."""
        if not occurrences:
            return []
        own = {at for each in self._known.find(text, []) for at in range(each.start, each.end)}
        return [each for each in occurrences if not own.issuperset(range(each.start, each.end))]
