"""json: the reply is JSON, and fits a schema."""

import json as stdlib_json
from collections.abc import Iterator
from typing import NoReturn

from serifu.checks.base import Condition, Subject
from serifu.checks.json_schema import first_line, validator
from serifu.model.expect import JsonShape
from serifu.model.results import Span, Verdict
from serifu.problems import shorten
from serifu.regexes import pattern

_MOST_ERRORS = 5


def _not_json(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value")


def _without_fence(text: str) -> Span:
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    fence = pattern(r"(?i)(`{3,}|~{3,}) ?(?:json[c5]?)?").match(text, start)
    if fence and text.endswith(fence[1], fence.end(), end):
        return fence.end(), end - len(fence[1])
    return start, end


def json(shape: bool | JsonShape, subject: Subject, condition: Condition) -> Iterator[Verdict]:
    text = subject.passage.text
    start, end = _without_fence(text)
    try:
        value = stdlib_json.loads(text[start:end], parse_constant=_not_json)
        errors = list(validator(shape.schema).iter_errors(value)) if isinstance(shape, JsonShape) else []
    except stdlib_json.JSONDecodeError as error:
        at = max(0, min(start + error.pos, len(text) - 1))
        yield condition.verdict(False, "json", f"not JSON: {error.msg.lower()}", rule="syntax", hits=[(at, at + 1)])
    except (ValueError, RecursionError) as error:
        yield condition.verdict(False, "json", f"not usable as JSON: {first_line(error)}", rule="syntax")
    else:
        for misfit in errors[:_MOST_ERRORS]:
            detail = f"/{'/'.join(map(str, misfit.instance_path))}: {shorten(misfit.message, 300)}"
            yield condition.verdict(False, "json", detail, rule="schema", hits=[(start, end)])
        if not errors:
            yield condition.verdict(True, "json", "valid", rule="schema" if isinstance(shape, JsonShape) else "syntax")
