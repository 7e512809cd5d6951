"""What lint says about phrases: which rule each other out, and which add nothing."""

from collections.abc import Iterator, Sequence
from typing import Any

from serifu.checks.base import Check, Flaw, Subject
from serifu.checks.support.phrase_lists import worth_checking
from serifu.checks.support.phrases import name_of
from serifu.messages import Words, message
from serifu.model.base import Match
from serifu.model.expect import CountedPhrase, Phrase, bounds_of, mode_of, texts_of
from serifu.text.passage import Passage

# Whatever the first mode finds, each of the others finds too.
_IMPLIES: dict[Match, tuple[Match, ...]] = {
    "exact": ("exact", "normalized"),
    "normalized": ("normalized",),
    "words": ("words",),
    "said": ("said", "words"),
}


def is_literal(phrase: str | Phrase, match: Match) -> bool:
    """Whether a reply that holds the phrase holds its very letters."""
    return mode_of(phrase, match) in ("exact", "normalized")


def failing_on(check: Check[Any], phrase: str | Phrase, match: Match) -> Iterator[Words]:
    """The objection of a check that forbids something, if the phrase by itself fails it."""
    if not is_literal(phrase, match):
        return
    for text in texts_of(phrase):
        if not any(verdict.status == "FAIL" for verdict in check.verdicts(Subject.of_text(text, match))):
            return
    yield message("lint.fails_check", check=check.key, line=check.at().line)


def bans_on(check: Check[Any], phrase: str | Phrase, match: Match) -> Iterator[Words]:
    """The objection of a list of forbidden phrases, if it forbids every alternative of the phrase."""
    alternatives = [Phrase(text, match=mode_of(phrase, match)) for text in texts_of(phrase)]
    bans = [next(_forbidding(each, check.options, match), None) for each in alternatives]
    first = bans[0]
    if first is not None and None not in bans:
        yield message("lint.forbidden_at", phrase=name_of(check.options[first]), line=check.at(first).line)


def caps_on(check: Check[Any], phrase: str | CountedPhrase, match: Match) -> Iterator[Words]:
    """The objections of a list of required phrases whose counts leave no room for this one."""
    least, _ = bounds_of(phrase)
    for item, capped in enumerate(check.options):
        _, most = bounds_of(capped)
        if most is not None and most < least and _entails(phrase, capped, match):
            yield message("lint.capped_at", phrase=name_of(capped), most=most, line=check.at(item).line)


def redundant_requirements(check: Check[Any], other: Check[Any], match: Match) -> Iterator[Flaw]:
    if other.key != check.key:
        return
    for item, phrase in enumerate(check.options):
        if bounds_of(phrase) != (1, None):
            continue
        for other_item, wider in enumerate(other.options):
            least, _ = bounds_of(wider)
            if not (least and _entails(wider, phrase, match)):
                continue
            if check is other and _comes_first(item, other_item, mutual=_entails(phrase, wider, match)):
                continue
            yield (item,), message("lint.redundant_requirement", phrase=name_of(phrase), wider=name_of(wider))
            break


def redundant_bans(check: Check[Any], other: Check[Any], match: Match) -> Iterator[Flaw]:
    if other.key != check.key:
        return
    for item, banned in enumerate(check.options):
        for other_item in _forbidding(banned, other.options, match):
            shorter = other.options[other_item]
            if check is other and _comes_first(item, other_item, mutual=_entails(shorter, banned, match)):
                continue
            yield (item,), message("lint.redundant_ban", phrase=name_of(banned), shorter=name_of(shorter))
            break


def _comes_first(item: int, other_item: int, *, mutual: bool) -> bool:
    """Of two phrases in one list that say the same, the later is the redundant one."""
    return item == other_item or (mutual and item < other_item)


def _entails(phrase: str | Phrase, other: str | Phrase, match: Match) -> bool:
    """Whether every reply that holds `phrase` must hold `other`."""
    mode = mode_of(other, match)
    if mode not in _IMPLIES[mode_of(phrase, match)]:
        return False
    return all(any(Passage(text).contains(part, mode) for part in texts_of(other)) for text in texts_of(phrase))


def _forbidding(phrase: str | Phrase, forbidden: Sequence[str | Phrase], match: Match) -> Iterator[int]:
    candidates = worth_checking(forbidden, Passage(texts_of(phrase)[0]), match)
    return (item for item in candidates if _entails(phrase, forbidden[item], match))
