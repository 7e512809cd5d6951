"""Shortcuts for the commonest large suite: cases of plain text and phrase lists, with nothing wrong.

Each works on all cases at once, in C where it can, and declines whatever it can't vouch for. Those cases go the
general way, which finds and locates the defect.
"""

from collections.abc import Sequence
from itertools import chain, repeat
from operator import attrgetter
from typing import Any

import msgspec

from serifu.checks.support.phrase_validation import all_sound
from serifu.model.expect import Expect
from serifu.model.suite import ID_V1, Case, CaseV1
from serifu.regexes import pattern
from serifu.suites.validate.buried import key_buried_in
from serifu.text.folding import is_blank
from serifu.text.thoughts import may_hold_thought

_CASE_KEYS = frozenset(("id", "input", "reply", "expect", "tags"))
_EXPECT_KEYS = frozenset(("must_include", "must_not_include"))


def from_version_1(case: CaseV1) -> Case:
    return Case(case.id, case.input, case.reply, Expect(case.expect.must_include, case.expect.must_not_include))


def plain_cases(raw: list[Any], version: int = 2) -> list[Case] | None:
    try:
        if version == 1:
            cases = list(map(from_version_1, msgspec.convert(raw, list[CaseV1])))
        elif _has_only_plain_keys(raw):
            cases = msgspec.convert(raw, list[Case])
        else:
            return None
    except (TypeError, msgspec.ValidationError):
        return None
    return None if _may_bury_keys(cases) else cases


def keep_the_rules(cases: Sequence[Case], version: int) -> bool:
    """Whether cases that `plain_cases` gave would have neither a defect nor a warning."""
    ids = list(map(attrgetter("id"), cases))
    if len(set(ids)) < len(ids) or not all(map(pattern(ID_V1 if version == 1 else "[!-~]+").fullmatch, ids)):
        return False
    replies = [case.reply for case in cases if case.reply is not None]
    if any(map(is_blank, replies)) or any(map(may_hold_thought, replies)):
        return False
    lists = {*map(attrgetter("expect.must_include"), cases), *map(attrgetter("expect.must_not_include"), cases)}
    if any(len(set(phrases)) < len(phrases) for phrases in lists):
        return False
    return all_sound(set(chain.from_iterable(lists)))


def _has_only_plain_keys(raw: list[Any]) -> bool:
    """Raises TypeError where a case or its block is no mapping."""
    if not _CASE_KEYS.issuperset(chain.from_iterable(raw)):
        return False
    blocks: list[Any] = list(map(dict.get, raw, repeat("expect"), repeat({})))
    if not _EXPECT_KEYS.issuperset(chain.from_iterable(blocks)):
        return False
    phrases = chain.from_iterable(chain.from_iterable(map(dict.values, blocks)))
    inputs = map(dict.get, raw, repeat("input"))
    return {str}.issuperset(map(type, chain(inputs, phrases)))


def _may_bury_keys(cases: list[Case]) -> bool:
    lists = {*map(attrgetter("expect.must_include"), cases), *map(attrgetter("expect.must_not_include"), cases)}
    items = chain.from_iterable(chain(lists, map(attrgetter("tags"), cases)))
    own = chain.from_iterable(map(attrgetter("id", "input", "reply"), cases))
    texts = list(filter(None, chain(own, items)))
    return ":" in "".join(texts) and any(map(key_buried_in, texts))
