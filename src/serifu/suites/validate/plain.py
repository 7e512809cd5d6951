"""A shortcut for the commonest large suite: cases of plain text and phrase lists, with nothing wrong in their shape.

It works on all cases at once, in C where it can, and declines whatever it can't vouch for. Those cases go through
`Shaper`, which finds and locates the defect.
"""

from itertools import chain, repeat
from operator import attrgetter
from typing import Any

import msgspec

from serifu.model.expect import Expect
from serifu.model.suite import Case, CaseV1
from serifu.suites.validate.buried import key_buried_in

_CASE_KEYS = frozenset(("id", "input", "reply", "expect", "tags"))
_EXPECT_KEYS = frozenset(("must_include", "must_not_include"))


def from_version_1(case: CaseV1) -> Case:
    return Case(case.id, case.input, case.reply, Expect(case.expect.must_include, case.expect.must_not_include))


def plain_cases(raw: list[Any], version: int) -> list[Case] | None:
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
    texts = [map(attrgetter(key), cases) for key in ("id", "input", "reply")]
    lists = [map(attrgetter(key), cases) for key in ("tags", "expect.must_include", "expect.must_not_include")]
    every_text = chain(*texts, chain.from_iterable(chain(*lists)))
    return any(key_buried_in(text) for text in every_text if text and ":" in text)
