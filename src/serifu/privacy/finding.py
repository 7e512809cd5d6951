"""Finds personal data and secrets. It does not find names."""

import unicodedata
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from serifu.model.expect import Kind
from serifu.privacy import addresses, numbers
from serifu.regexes import pattern
from serifu.text.folding import NFKC, VISIBLE, Step, View, substitution

_EMAIL = r"(?<![A-Za-z0-9])[A-Za-z0-9][A-Za-z0-9._%+-]{0,63}@(?:[A-Za-z0-9][A-Za-z0-9-]{0,62}\.){1,8}[A-Za-z]{2,24}"
_FILE_NAMES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_SECRETS = (
    r"(?<![A-Za-z0-9_-])(?:sk-(?=[\w-]{0,80}[0-9A-Z])[\w-]{20,}|"
    r"[sr]k_(?:live|test)_\w{16,}|app-(?=\w*[0-9A-Z])\w{24}\b|"
    r"(?:AKIA|ASIA)[0-9A-Z]{16}|gh[pousr]_\w{30,}|github_pat_\w{22,}|glpat-[\w-]{20,}|xox[abprs]-[\w-]{10,}|"
    r"AIza[\w-]{35}|hf_[A-Za-z0-9]{30,}|npm_[A-Za-z0-9]{36}|eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{8,})|"
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----[A-Za-z0-9+/=\s]*(?:-----END [A-Z ]*PRIVATE KEY-----)?|\[secret removed\]"
)
_NAMED_SECRET = (
    r"(?ai)(?:api[ _-]?key|secret(?:[ _-]?(?:access[ _-]?)?key)?|token|bearer|apiキー|トークン|"
    r"シークレット)[\"'`」]?(?: is|[ :=はが「\"'`]){1,5}"
    r"((?=[\w+/-]{0,80}\d)(?=[\w+/-]{0,80}[a-z])[\w+/-]{20,}=*)"
)
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−─━", "-"))


def _plain_marks(text: str) -> str:
    """Letter for letter. ー is a dash only between digits, and a line break may be written as JSON writes it."""
    return pattern(r"\\[nrt]").sub("  ", pattern(r"(?<=[\d)])ー(?=[\d(])").sub("-", text.translate(_DASHES)))


_STEPS = (VISIBLE, NFKC, substitution(r"\*\*|\\(?=_)", lambda _: ""), Step(_plain_marks, lambda _: iter(())))


class Finding(NamedTuple):
    """`value` is the same for every way of writing the same thing."""

    start: int
    end: int
    kind: Kind
    value: str


def _emails(text: str) -> Iterator[tuple[int, int, str]]:
    for found in pattern(_EMAIL).finditer(text) if "@" in text else ():
        if not (found[0].lower().endswith(_FILE_NAMES) or pattern(r"(?i)git@|x+@x+\.").match(found[0])):
            yield *found.span(), found[0].lower()


def _secrets(text: str) -> Iterator[tuple[int, int, str]]:
    for found in pattern(f"(?a){_SECRETS}").finditer(text):
        if not pattern(r"(?i:x{16})$|YOUR_").search(found[0]):
            yield *found.span(), found[0]
    yield from ((*found.span(1), found[1]) for found in pattern(_NAMED_SECRET).finditer(text))


# Where two kinds claim the same text, the earlier one has it.
_FINDERS: dict[Kind, Callable[[str], Iterator[tuple[int, int, str]]]] = {
    "secret": _secrets,
    "email": _emails,
    "card": numbers.cards,
    "my_number": numbers.my_numbers,
    "phone": numbers.phones,
    "postal_code": numbers.postal_codes,
    "address": addresses.street_addresses,
}


def find_personal_data(text: str, kinds: Collection[Kind] = ()) -> list[Finding]:
    """Everything found of these kinds (of all, if none is given), in order and without overlap."""
    view = View(text, _STEPS)
    taken = bytearray(len(view.text))
    findings = []
    for kind, finder in _FINDERS.items():
        for start, end, value in finder(view.text) if not kinds or kind in kinds else ():
            if not any(taken[start:end]):
                taken[start:end] = b"\x01" * (end - start)
                findings.append(Finding(*view.original_span(start, end), kind, value))
    return sorted(findings)


def allowed_values(allow: Collection[str]) -> set[str]:
    """The `Finding.value` of each entry, however it is written and even without its cue word."""
    values = set()
    for entry in allow:
        values |= {finding.value for finding in find_personal_data(entry)}
        values.add(pattern(r"[\s〒-]").sub("", View(entry, _STEPS).text))
    return values


def mask(text: str) -> str:
    """Hides letters and digits and keeps the length, so that offsets into the text still hold."""
    return "".join("*" if unicodedata.category(letter)[0] in "LN" and letter != "ー" else letter for letter in text)


def mask_personal_data(text: str) -> str:
    letters = list(text)
    for finding in find_personal_data(text):
        letters[finding.start : finding.end] = mask(text[finding.start : finding.end])
    return "".join(letters)
