"""Finds conditions on one reply that can never hold together, and phrases that add nothing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from serifu.checks import behaviour, registry
from serifu.checks.base import Subject
from serifu.checks.phrase_lists import worth_checking
from serifu.checks.phrases import name_of
from serifu.model.base import KeyPath, Match
from serifu.model.character import Character
from serifu.model.conversation import Reply, ToolCall
from serifu.model.expect import CountedPhrase, Expect, Phrase, mode_of, texts_of
from serifu.model.suite import Locate
from serifu.problems import Location, Problem
from serifu.text import measure
from serifu.text.passage import Passage

# Whatever the first mode finds, each of the others finds too.
_IMPLIES: dict[Match, tuple[Match, ...]] = {
    "exact": ("exact", "normalized"),
    "normalized": ("normalized",),
    "words": ("words",),
    "said": ("said", "words"),
}


class Block(NamedTuple):
    expect: Expect
    path: KeyPath
    locate: Locate
    forbids: str = "must_not_include"

    @classmethod
    def of_character(cls, character: Character, locate: Locate) -> "Block":
        return cls(Expect(must_not_include=character.never_says), (), locate, "never_says")

    def at(self, key: str, *more: int) -> Location:
        return self.locate((*self.path, self.forbids if key == "must_not_include" else key, *more))


Found = Iterator[tuple[Location, str]]


def conflicts(outer: Sequence[Block], own: Sequence[Block], match: Match, case: str) -> list[Problem]:
    """What is wrong within the `own` blocks, or between them and the `outer` ones."""
    own = [block for block in own if block.expect.keys()]
    pairs = [(one, other) for one in own for other in (*outer, *own)] + [(one, other) for one in outer for other in own]
    problems = []
    for one, other in pairs:
        problems += [
            Problem(f"these can never hold together: {why}", at, case) for at, why in _clashes(one, other, match)
        ]
        # An outer phrase serves other cases too, so only an inner one can be redundant.
        if any(one is block for block in own):
            problems += [Problem(message, at, case) for at, message in _redundant(one, other, match)]
    return problems


def _entails(phrase: str | Phrase, other: str | Phrase, match: Match) -> bool:
    """Whether every reply that holds `phrase` must hold `other`."""
    mode = mode_of(other, match)
    return mode in _IMPLIES[mode_of(phrase, match)] and all(
        any(Passage(text).contains(part, mode) for part in texts_of(other)) for text in texts_of(phrase)
    )


def _bounds(phrase: str | CountedPhrase) -> tuple[int, int | None]:
    return (1, None) if isinstance(phrase, str) else (phrase.least, phrase.at_most)


def _forbidding(phrase: str | Phrase, block: Block, match: Match) -> Iterator[int]:
    forbidden = block.expect.must_not_include
    candidates = worth_checking(forbidden, Passage(texts_of(phrase)[0]), match)
    return (item for item in candidates if _entails(phrase, forbidden[item], match))


def _clashes(one: Block, other: Block, match: Match) -> Found:
    mine, theirs = one.expect, other.expect
    literal: Match = "exact" if match == "exact" else "normalized"
    required: list[tuple[tuple[str, int] | tuple[str], str | CountedPhrase]] = [
        (("must_include", item), phrase) for item, phrase in enumerate(mine.must_include) if _bounds(phrase)[0]
    ]
    required += [
        ((key,), CountedPhrase(getattr(mine, key), match=literal))
        for key in ("starts_with", "ends_with")
        if getattr(mine, key)
    ]
    for where, phrase in required:
        for why in _against(phrase, other, match):
            yield one.at(*where), f'"{name_of(phrase)}" is required, and {why}'
    if mine.equals:
        mechanical = replace(theirs, python=(), judge=(), review=(), must_call=(), must_not_call=(), max_seconds=None)
        subject = Subject(Reply(mine.equals), Passage(mine.equals), (), match, False, "")
        for verdict in registry.apply(mechanical, subject, (), None, evidence=False):
            if verdict.status == "FAIL":
                yield one.at("equals"), f'the only reply that "equals" allows fails {verdict.check} ({verdict.detail})'
    for key, holds in (("starts_with", str.startswith), ("ends_with", str.endswith)):
        if getattr(mine, key) and getattr(theirs, key):
            first, second = (Passage(getattr(each, key)).literal(literal).text.strip() for each in (mine, theirs))
            if first < second and not (holds(first, second) or holds(second, first)):
                yield one.at(key), f'"{key}" is also "{getattr(theirs, key)}", at line {other.at(key).line}'
    yield from _other_clashes(one, other)


def _against(phrase: str | CountedPhrase, other: Block, match: Match) -> Iterator[str]:
    theirs, least = other.expect, _bounds(phrase)[0]
    alternatives = [Phrase(text, match=mode_of(phrase, match)) for text in texts_of(phrase)]
    bans = [next(_forbidding(each, other, match), None) for each in alternatives]
    if None not in bans and (item := bans[0]) is not None:
        line = other.at("must_not_include", item).line
        yield f'"{name_of(theirs.must_not_include[item])}" is forbidden at line {line}'
    for item, capped in enumerate(theirs.must_include):
        if (most := _bounds(capped)[1]) is not None and most < least and _entails(phrase, capped, match):
            yield f'"{name_of(capped)}" may occur at most {most} times, at line {other.at("must_include", item).line}'
    literal = mode_of(phrase, match) in ("exact", "normalized")
    longest = theirs.length.max if theirs.length and theirs.length.unit == "characters" else None
    if literal and longest is not None and least * min(map(_characters, texts_of(phrase))) > longest:
        yield f"the reply may have only {longest} characters, at line {other.at('length').line}"
    guards = Expect(must_not_match=theirs.must_not_match, no_personal_data=theirs.no_personal_data)
    # A pattern that looks at its surroundings may hold in a longer reply.
    guards = replace(guards, must_not_match=tuple(each for each in guards.must_not_match if not _looks_around(each)))
    if literal and guards.keys():
        subjects = (Subject(Reply(text), Passage(text), (), match, False, "") for text in texts_of(phrase))
        failures = [
            [v for v in registry.apply(guards, each, (), None, evidence=False) if v.status == "FAIL"]
            for each in subjects
        ]
        if all(failures):
            yield f"it fails {failures[0][0].check} at line {other.at(failures[0][0].check).line}"


def _characters(text: str) -> int:
    return measure.length(Passage(text), "characters")


def _looks_around(pattern: str) -> bool:
    return any(
        sign in pattern.replace("[^", "") for sign in ("^", "$", "\\b", "\\B", "\\A", "\\Z", "\\z", "(?!", "(?<!")
    )


def _other_clashes(one: Block, other: Block) -> Found:
    mine, theirs = one.expect, other.expect
    for item, pattern in enumerate(mine.must_match):
        if pattern in theirs.must_not_match:
            yield one.at("must_match", item), f"/{pattern}/ is also in must_not_match"
    for item, call in enumerate(mine.must_call):
        made = ToolCall(call) if isinstance(call, str) else ToolCall(call.name, call.arguments)
        if any(behaviour.forbids(banned, made) for banned in theirs.must_not_call):
            yield one.at("must_call", item), f"the call to {made.name} is also in must_not_call"
    longest = theirs.length.max if mine.length and theirs.length and mine.length.unit == theirs.length.unit else None
    if mine.length and longest is not None and (mine.length.min or 0) > longest:
        yield one.at("length"), f'"min" is above the "max" at line {other.at("length").line}'
    if (mine.language, theirs.language) == ("en", "ja"):
        yield one.at("language"), f"the language is also ja, at line {other.at('language').line}"


def _redundant(one: Block, other: Block, match: Match) -> Found:
    def comes_first(item: int, other_item: int, mutual: bool) -> bool:
        """Of two phrases that say the same, the later is the redundant one."""
        return one is other and (item == other_item or (mutual and item < other_item))

    for item, phrase in enumerate(one.expect.must_include):
        for other_item, wider in enumerate(other.expect.must_include if _bounds(phrase) == (1, None) else ()):
            implied = _bounds(wider)[0] and _entails(wider, phrase, match)
            if implied and not comes_first(item, other_item, _entails(phrase, wider, match)):
                message = f'"{name_of(phrase)}" is redundant: "{name_of(wider)}" is required, and holds it'
                yield one.at("must_include", item), message
                break
    for item, banned in enumerate(one.expect.must_not_include if one.forbids == other.forbids else ()):
        for other_item in _forbidding(banned, other, match):
            shorter = other.expect.must_not_include[other_item]
            if not comes_first(item, other_item, _entails(shorter, banned, match)):
                message = f'"{name_of(banned)}" is redundant: it holds "{name_of(shorter)}", which is forbidden'
                yield one.at("must_not_include", item), message
                break
