"""Says of every item in a suite that serifu writes that it is meant as it stands, so that none is taken for a slip.

An item comes from another tool's file or from a record, where it had a meaning that the new suite must keep. The YAML
writer adds the quotation marks that are enough for the rest.
"""

from typing import Any

from serifu.checks.support.pattern_validation import without_slips
from serifu.checks.support.phrase_validation import unseen_slip
from serifu.checks.support.slips import is_no_tool_name

_HOLDERS = ("cases", "turns", "expect", "overall", "character", "characters")


def as_written(data: Any) -> Any:
    """`data` is a suite as plain data, or any part of it that holds conditions."""
    if isinstance(data, list | tuple):
        return list(map(as_written, data))
    if isinstance(data, dict):
        return {key: _value(key, value) for key, value in data.items()}
    return data


def _value(key: str, value: Any) -> Any:
    if key in _HOLDERS:
        return as_written(value)
    if key in ("must_not_include", "never_says"):
        return list({repr(item): item for phrase in value for item in _forbidden(phrase)}.values())
    if key in ("must_match", "must_not_match"):
        return [without_slips(expression, forbids=key == "must_not_match") for expression in value]
    if key == "must_not_call":
        return [{"name": call} if isinstance(call, str) and is_no_tool_name(call) else call for call in value]
    return value


def _forbidden(phrase: str | dict[str, Any]) -> list[Any]:
    if isinstance(phrase, str):
        return [{"text": phrase} if unseen_slip(phrase) else phrase]
    if not any(map(unseen_slip, phrase.get("any_of", ()))):
        return [phrase]
    options = {key: value for key, value in phrase.items() if key != "any_of"}
    return [{"text": text, **options} for text in phrase["any_of"]]
