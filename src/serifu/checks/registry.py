"""Which function checks which key. A family is imported when a suite first uses it."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from typing import cast

from serifu.checks.base import Check, Condition, Subject
from serifu.model.base import KeyPath
from serifu.model.expect import Expect, only_phrases
from serifu.model.results import Verdict
from serifu.model.suite import Locate

FAMILIES = {
    "must_include": "phrases",
    "must_not_include": "phrases",
    "must_match": "patterns",
    "must_not_match": "patterns",
    "equals": "form",
    "starts_with": "form",
    "ends_with": "form",
    "length": "form",
    "language": "form",
    "json": "structure",
    "no_personal_data": "privacy",
    "must_not_repeat": "repetition",
    "must_call": "behaviour",
    "must_not_call": "behaviour",
    "max_seconds": "behaviour",
    "python": "custom",
    "judge": "meaning",
    "review": "meaning",
}
_PHRASE_KEYS = ("must_include", "must_not_include")


@cache
def _check_for(key: str) -> Check:
    return cast("Check", getattr(import_module(f"serifu.checks.{FAMILIES[key]}"), key))


def apply(
    expect: Expect, subject: Subject, path: KeyPath, locate: Locate | None, *, evidence: bool
) -> Iterator[Verdict]:
    """The verdicts of one block, which stands at `path`."""
    for key in _PHRASE_KEYS if only_phrases(expect) else expect.keys():
        if value := getattr(expect, key):
            yield from _check_for(key)(value, subject, Condition(key, path, locate, evidence))
