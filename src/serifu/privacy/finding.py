"""Finds personal data and secrets. Names are the job of `names`."""

import unicodedata
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from serifu.model.expect import Kind
from serifu.privacy import addresses, keys, numbers
from serifu.privacy.screening import has_sign, may_have_sign
from serifu.privacy.views import PLAIN, letter_for_letter, views_of
from serifu.regexes import pattern
from serifu.text.folding import View
from serifu.text.passage import Passage

MASK = "*"
_AT = r"@| ?[(\[{<] ?(?i:at) ?[)\]}>] ?"
_EMAIL = (
    rf"(?<![A-Za-z0-9])[A-Za-z0-9][A-Za-z0-9._%+-]{{0,63}}(?:{_AT})"
    r"(?:[A-Za-z0-9][A-Za-z0-9-]{0,62}\.){1,8}[A-Za-z]{2,24}"
)
_FILE_NAMES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
# The n of a line break that JSON wrote is no part of what follows it.
_STEPS = (*PLAIN, letter_for_letter(r"\\[nrt]", "  "))


class PersonalValue(NamedTuple):
    """A span of the original. `value` is the same for every spelling, and `seen` is this one without its markup."""

    start: int
    end: int
    kind: Kind
    value: str
    seen: str


def _emails(text: str) -> Iterator[tuple[int, int, str]]:
    if not pattern(_AT).search(text):
        return
    for found in pattern(_EMAIL).finditer(text):
        address = pattern(_AT).sub("@", found[0]).lower()
        if not (address.endswith(_FILE_NAMES) or pattern(r"git@|x+@x+\.").match(address)):
            yield *found.span(), address


# Where two kinds claim the same text, the earlier one has it.
_FINDERS: dict[Kind, Callable[[str], Iterator[tuple[int, int, str]]]] = {
    "secret": keys.keys,
    "email": _emails,
    "card": numbers.cards,
    "my_number": numbers.my_numbers,
    "phone": numbers.phones,
    "postal_code": numbers.postal_codes,
    "address": addresses.street_addresses,
}


def find_personal_data(text: str, kinds: Collection[Kind] = ()) -> list[PersonalValue]:
    """Everything found of these kinds (of all, if none is given), in order and without overlap."""
    return find_in_passage(Passage(text), kinds)


def find_in_passage(passage: Passage, kinds: Collection[Kind] = ()) -> list[PersonalValue]:
    return find_in_views(suspect_views(passage), kinds)


def suspect_views(passage: Passage) -> list[View]:
    """The readings of the text that may hold personal data. Most replies have none."""
    if not may_have_sign(passage.text):
        return []
    return [view for view in views_of(passage) if has_sign(view.text)]


def find_in_views(views: list[View], kinds: Collection[Kind] = ()) -> list[PersonalValue]:
    found = []
    taken: set[int] = set()
    for view in views:
        plain = view.then(_STEPS)
        for kind, finder in _FINDERS.items():
            if kinds and kind not in kinds:
                continue
            for start, end, value in finder(plain.text):
                span = plain.original_span(start, end)
                if taken.isdisjoint(range(*span)):
                    taken.update(range(*span))
                    found.append(PersonalValue(*span, kind=kind, value=value, seen=plain.text[start:end]))
    return sorted(found)


def allowed_values(allow: Collection[str]) -> set[str]:
    """The `value` of each entry, however it is written and even without its cue word."""
    values = set()
    for entry in allow:
        values |= {found.value for found in find_personal_data(entry)}
        plain = View(entry, _STEPS).text
        values |= {plain.strip(), pattern(r"[\s〒-]").sub("", plain)}
    return values


def mask(text: str) -> str:
    """Hides letters and digits and keeps the length, so that offsets into the text still hold."""
    return "".join(MASK if unicodedata.category(letter)[0] in "LN" and letter != "ー" else letter for letter in text)


def mask_spans(text: str, spans: Collection[tuple[int, int]]) -> str:
    if not spans:
        return text
    letters = list(text)
    for start, end in spans:
        letters[start:end] = mask(text[start:end])
    return "".join(letters)


def mask_personal_data(text: str) -> str:
    return mask_spans(text, [(found.start, found.end) for found in find_personal_data(text)])
