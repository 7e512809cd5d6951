"""Shortcuts for the commonest large suite: cases of plain text and phrase lists, with nothing wrong.

Each works on all cases at once, in C where it can, and only ever says yes. Whatever it can't vouch for
goes the general way, which finds and locates the defect.
"""

from collections.abc import Sequence
from itertools import chain, repeat
from operator import attrgetter
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from serifu.model.base import Spec, Text
from serifu.model.expect import Expect
from serifu.model.suite import Case, CaseV1
from serifu.regexes import pattern

_CASE_KEYS = frozenset(("id", "input", "reply", "expect", "tags"))
_EXPECT_KEYS = frozenset(("must_include", "must_not_include"))
# In texts that each follow a NUL: one that may be blank, and a phrase that may deserve a warning.
_BLANK = r"\0(?:[^\w\0]|[_\u115f\u1160\u3164\uffa0])*+(?:\0|\Z)"
_DOUBTFUL = r"\0(?:[0-9]{3}|[-•●「『［“‘])|[、,，／・;；\u3000\n]| - |[^\0-\x7f][ /]"
PHRASE_SLIPS = (
    # Marks between items; a dot between katakana joins one name.
    r"(?<=.)(?:[、／;；\u3000]|(?<!\d)[,，]|[,，](?!\d)| - )(?=.)|(?<=[^\0-\x7f])[ /](?=[^\0-\x7f])|"
    r"(?<![ァ-ー・])・(?=[^・])|(?<!・)・(?=[^ァ-ー・])|"
    # Bullets, and quotation marks around the whole.
    r"^[•●]|^-(?=[^\d-])|^[「『［“‘](?=.+[」』］”’]$)"
)


class _Phrases(Spec, frozen=True, gc=False):
    must_include: tuple[Text, ...] | UnsetType = UNSET
    must_not_include: tuple[Text, ...] | UnsetType = UNSET


class _Line(Spec, frozen=True, gc=False):
    id: Text
    input: Text
    expect: _Phrases
    reply: Text | UnsetType = UNSET
    tags: tuple[Text, ...] | UnsetType = UNSET


def from_version_1(case: CaseV1) -> Case:
    return Case(case.id, case.input, case.reply, Expect(case.expect.must_include, case.expect.must_not_include))


def plain_cases(raw: list[Any], version: int) -> tuple[Case, ...] | None:
    try:
        if version == 1:
            return tuple(map(from_version_1, msgspec.convert(raw, list[CaseV1])))
        blocks: list[Any] = list(map(dict.get, raw, repeat("expect"), repeat({})))
        phrases = chain.from_iterable(chain.from_iterable(map(dict.values, blocks)))
        plain = (
            _CASE_KEYS.issuperset(chain.from_iterable(raw))
            and _EXPECT_KEYS.issuperset(chain.from_iterable(blocks))
            and {str}.issuperset(map(type, map(dict.get, raw, repeat("input"))))
            and {str}.issuperset(map(type, phrases))
        )
        return msgspec.convert(raw, tuple[Case, ...]) if plain else None
    except (TypeError, msgspec.ValidationError):
        return None


def plain_lines(text: str) -> tuple[Case, ...] | None:
    """JSON Lines straight to cases, with no dicts in between."""
    data = text.encode(errors="replace")
    try:
        lines = list(map(msgspec.json.Decoder(_Line).decode, filter(bytes.strip, data.split(b"\n"))))
    except (ValueError, RecursionError):
        return None
    optional = ("reply", "tags", "expect.must_include", "expect.must_not_include")
    keys = 7 * len(lines) - sum(list(map(attrgetter(name), lines)).count(UNSET) for name in optional)
    # The decoder keeps the last of two equal keys, and then the text has more keys than the cases.
    if data.count(b'":') != keys or any(gap in data for gap in (b'" ', b'"\t', b'"\r')):
        return None
    return tuple(
        Case(
            line.id,
            line.input,
            line.reply or None,
            Expect(line.expect.must_include or (), line.expect.must_not_include or ()),
            tags=line.tags or (),
        )
        for line in lines
    )


def keep_the_rules(cases: Sequence[Case], id_pattern: str) -> bool:
    """Whether cases from one of the functions above would give neither a defect nor a warning."""
    ids = list(map(attrgetter("id"), cases))
    lists = {*map(attrgetter("expect.must_include"), cases), *map(attrgetter("expect.must_not_include"), cases)}
    phrases = "\0".join(["", *set(chain.from_iterable(lists))])
    replies = "\0".join(["", *(reply for reply in map(attrgetter("reply"), cases) if reply is not None)])
    return (
        all(map(pattern(id_pattern).fullmatch, ids))
        and len(set(ids)) == len(ids)
        and all(len(set(each)) == len(each) for each in lists)
        and not pattern(f"{_BLANK}|{_DOUBTFUL}").search(phrases)
        and not pattern(_BLANK).search(replies)
        and "expect:" not in replies
        and "expect:" not in "".join(map(attrgetter("input"), cases))
    )
