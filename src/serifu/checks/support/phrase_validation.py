"""What can be wrong with a list of phrases."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from serifu.checks.base import Check, Flaw, Writing
from serifu.checks.support import slips
from serifu.messages import Words, message
from serifu.model.base import KeyPath, Match
from serifu.model.expect import CountedPhrase, Phrase, mode_of, texts_of
from serifu.problems import shorten
from serifu.regexes import pattern
from serifu.text.folding import fold

_LIST_MARKS = (
    # Marks between items; a dot between katakana joins one name.
    r"(?<=.)(?:[、／;；\u3000]|(?<!\d)[,，]|[,，](?!\d)| - )(?=.)|(?<=[^\0-\x7f])[ /](?=[^\0-\x7f])|"
    r"(?<![ァ-ー・])・(?=[^・])|(?<!・)・(?=[^ァ-ー・])|(?<=[^\s<|｜]) ?[|｜] ?(?=[^\s>|｜])|(?<=[^\0-\x7f]) / |"
    # Bullets, and quotation marks around the whole.
    r"^[•●]|^[■□◆◇▶▷►→✓☑](?=\s*\w)|^\*(?= \w)|^-(?=[^\d-])|^[「『［“‘](?=.+[」』］”’]$)|"
    # A list as a program prints it into a cell.
    r"^\[(?=[\"'].+[\"']\]$)"
)
_LIKE_A_PATTERN = r"^/[^/]+/[gimsu]*$|\.[*+]|\\[dsw](?![A-Za-z])"
# A wave dash or circles before a phrase, as in 〜と思います, mean "anything".
_PLACEHOLDER = r"^(?:[〜～]|[○〇◯]{2,})(?=[ぁ-ヶ一-龯])"
# In phrases that each follow a NUL: one of which nothing may be left, and one that may deserve a warning.
_MAYBE_BLANK = r"\0(?:[^\w\0]|[_\u115f\u1160\u3164\uffa0])*+(?:\0|\Z)"
_MAYBE_DOUBTFUL = (
    r"\0(?:\W|\d{3}|\d+[.．)）]|[①-⑳❶-❿〇]|同[上左前]|上記?[にと]同じ|(?i:ditto|same as above))|"
    r"[、,，／・;；|｜\\]|[^\S ]| - |\.[*+]|[^\0-\x7f][ /]"
)


def all_sound(phrases: Collection[str]) -> bool:
    """Whether none of these phrases can be a defect or a doubt, duplicates aside. One search, for large suites."""
    joined = "\0".join(["", *phrases])
    return not (pattern(_MAYBE_BLANK).search(joined) or pattern(_MAYBE_DOUBTFUL).search(joined))


def defects(phrases: Sequence[str | Phrase], match: Match) -> Iterator[Flaw]:
    seen: dict[str | Phrase, int] = {}
    for item, phrase in enumerate(phrases):
        first = seen.setdefault(phrase, item)
        if first != item:
            name = shorten(" or ".join(texts_of(phrase)))
            yield (item,), message("phrase_validation.duplicate", phrase=name, first=first + 1)
        if isinstance(phrase, Phrase) and bool(phrase.text) == bool(phrase.any_of):
            yield (item,), message("phrase_validation.text_or_any_of")
        if isinstance(phrase, CountedPhrase):
            if phrase.at_most is not None and phrase.least > phrase.at_most:
                yield (item,), message("phrase_validation.most_below_least", least=phrase.least)
            elif phrase.at_most is None and phrase.least == 0:
                yield (item,), message("phrase_validation.always_holds")
        if mode_of(phrase, match) != "exact" and not all(fold(text).strip() for text in texts_of(phrase)):
            yield (item,), message("phrase_validation.nothing_left")


def doubts(check: Check[Any], writing: Writing) -> Iterator[Flaw]:
    """A required phrase that never matches fails loudly, so only a forbidden one is examined in full."""
    yield from _list_doubts(check, check.options, (), writing)


def _list_doubts(check: Check[Any], phrases: Sequence[str | Phrase], path: KeyPath, writing: Writing) -> Iterator[Flaw]:
    for item, phrase in enumerate(phrases):
        if isinstance(phrase, Phrase):
            yield from _list_doubts(check, phrase.any_of, (*path, item, "any_of"), writing)
            continue
        previous = phrases[item - 1] if item else None
        if isinstance(previous, str) and _is_split_number(check, previous, phrase, path, item, writing):
            yield (*path, item - 1), message("phrase_validation.split_number", whole=f"{previous},{phrase}")
        if check.forbids:
            doubt = _why_never_found(phrase, (*check.path, check.key, *path, item), writing)
            if doubt:
                yield (*path, item), doubt


def _is_split_number(check: Check[Any], previous: str, phrase: str, path: KeyPath, item: int, writing: Writing) -> bool:
    """In YAML, [3,300円] is a list of two."""
    if not (previous[-1:].isdigit() and len(phrase) >= 3 and phrase[:3].isdigit()):
        return False
    if not writing.is_unquoted((*check.path, check.key, *path, item)):
        return False
    before, here = check.at(*path, item - 1), check.at(*path, item)
    return (here.line, here.column) == (before.line, before.column + len(previous) + 1)


def _why_never_found(phrase: str, path: KeyPath, writing: Writing) -> Words:
    if not pattern(_MAYBE_DOUBTFUL).search(f"\0{phrase}"):
        return ""
    hidden = slips.invisible_slip(phrase)
    if hidden:
        return hidden
    # Quotation marks say that a mark is meant.
    visible = slips.ditto_slip(phrase) or _stray_mark(phrase)
    if visible and writing.is_unquoted(path):
        return visible
    return message("phrase_validation.line_break") if phrase.endswith("\n") and phrase.strip() else ""


def _stray_mark(phrase: str) -> Words:
    if pattern(_LIKE_A_PATTERN).search(phrase):
        return message("phrase_validation.like_a_pattern", phrase=shorten(phrase))
    placeholder = pattern(_PLACEHOLDER).match(phrase)
    if placeholder:
        return message("phrase_validation.placeholder", phrase=shorten(phrase), mark=placeholder[0])
    found = pattern(_LIST_MARKS).search(phrase)
    mark = slips.numbering_of(phrase)
    if found and not mark:
        mark = found[0].strip() or found[0]
    return message("phrase_validation.list_in_one", phrase=shorten(phrase), mark=mark) if mark else ""
