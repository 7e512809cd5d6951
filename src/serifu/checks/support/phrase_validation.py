"""What can be wrong with a list of phrases."""

import json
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
    r"^([\"'])(?=.+\1$)|"
    # A list as a program prints it into a cell.
    r"^\[(?=[\"'].+[\"']\]$)"
)
_LONGEST_SHOWN = 60
_LIKE_A_PATTERN = r"^/[^/]+/[gimsu]*$|\.[*+]|\\[dsw](?![A-Za-z])"
# A wave dash or circles before a phrase, as in 〜と思います, mean "anything".
_PLACEHOLDER = r"^(?:[〜～]|[○〇◯]{2,})(?=[ぁ-ヶ一-龯])"
# In phrases that each follow a NUL: one of which nothing may be left, and one that may be a slip.
_MAYBE_BLANK = r"\0(?:[^\w\0]|[_\u115f\u1160\u3164\uffa0])*+(?:\0|\Z)"
_MAYBE_SLIP = (
    r"\0(?:\W|\d{3}|\d+[.．)）]|[①-⑳❶-❿〇]|同[上左前]|上記?[にと]同じ|(?i:ditto|same as above))|"
    r"[、,，／・;；|｜\\]|[^\S ]| - |\.[*+]|[^\0-\x7f][ /]"
)


def all_sound(phrases: Collection[str]) -> bool:
    """Whether none of these phrases can be a defect or a slip, duplicates aside. One search, for large suites."""
    joined = "\0".join(["", *phrases])
    return not (pattern(_MAYBE_BLANK).search(joined) or pattern(_MAYBE_SLIP).search(joined))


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


def slips_in(check: Check[Any], writing: Writing) -> Iterator[tuple[Flaw, Words]]:
    """A required phrase that never matches fails loudly, so only a forbidden one is examined in full."""
    lists: dict[KeyPath, Sequence[str | Phrase]] = {(): check.options}
    lists |= {(item, "any_of"): each.any_of for item, each in enumerate(check.options) if not isinstance(each, str)}
    for path, phrases in lists.items():
        for item, phrase in enumerate(phrases):
            if not isinstance(phrase, str):
                continue
            previous = phrases[item - 1] if item else None
            if isinstance(previous, str) and _is_split_number(check, previous, phrase, path, item, writing):
                what = message("phrase_validation.split_number", whole=f"{previous},{phrase}")
                yield ((*path, item - 1), what), message("phrase_validation.as_two", first=previous, second=phrase)
            if check.forbids:
                yield from _never_found(check, phrase, (*path, item), writing)


def _is_split_number(check: Check[Any], previous: str, phrase: str, path: KeyPath, item: int, writing: Writing) -> bool:
    """In YAML, [3,300円] is a list of two."""
    if not (previous[-1:].isdigit() and len(phrase) >= 3 and phrase[:3].isdigit()):
        return False
    if not writing.is_unquoted((*check.path, check.key, *path, item)):
        return False
    before, here = check.at(*path, item - 1), check.at(*path, item)
    return (here.line, here.column) == (before.line, before.column + len(previous) + 1)


def _never_found(check: Check[Any], phrase: str, path: KeyPath, writing: Writing) -> Iterator[tuple[Flaw, Words]]:
    if not pattern(_MAYBE_SLIP).search(f"\0{phrase}"):
        return
    marks = visible_slip(phrase)
    # Quotation marks say that a mark is meant, but not that a space or a line break was seen.
    if marks and not slips.invisible_slip(phrase) and writing.is_unquoted((*check.path, check.key, *path)):
        from serifu.checks.columns import CONDITION_COLUMNS

        way = message("phrase_validation.as_quoted", phrase=_quoted(phrase))
        if any(column.key == check.key for column in CONDITION_COLUMNS):
            way = message("phrase_validation.as_quoted_or_literal", phrase=_quoted(phrase), key=check.key)
        yield (path, marks), way
    elif unseen_slip(phrase):
        yield (path, unseen_slip(phrase)), message("phrase_validation.as_text", phrase=_quoted(phrase))


def _quoted(phrase: str) -> str:
    return json.dumps(phrase if len(phrase) <= _LONGEST_SHOWN else "…", ensure_ascii=False)


def unseen_slip(phrase: str) -> Words:
    """What is a slip in a forbidden phrase, unless it is written as {text: …}."""
    if phrase.endswith("\n") and phrase.strip():
        return slips.invisible_slip(phrase) or message("phrase_validation.line_break")
    return slips.invisible_slip(phrase)


def visible_slip(phrase: str) -> Words:
    """What is a slip in a forbidden phrase, unless it is quoted."""
    if slips.is_ditto(phrase):
        return slips.ditto_slip(phrase)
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
