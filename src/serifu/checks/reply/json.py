"""A reply that is JSON, and fits a schema."""

import json
from collections.abc import Iterator
from typing import NoReturn

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.checks.support import json_schema
from serifu.messages import message, term
from serifu.model.expect import JsonShape
from serifu.model.verdicts import Span, Verdict
from serifu.regexes import pattern

_MOST_ERRORS = 5


class Json(Check[bool | JsonShape]):
    key = "json"
    summary = "the reply is JSON, bare or in a code fence, and fits the `schema` if one is given"
    requires = True

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        text = subject.passage.text
        start, end = _without_fence(text)
        schema = self.options.schema if isinstance(self.options, JsonShape) else None
        try:
            value = json.loads(text[start:end], parse_constant=_refuse_constant)
            misfits = [] if schema is None else list(json_schema.validator(schema).iter_errors(value))
        except json.JSONDecodeError as error:
            at = max(0, min(start + error.pos, len(text) - 1))
            detail = message("check_json.not_json", cause=term("check_json_syntax", error.msg.lower()))
            yield self.verdict(False, "json", detail, found=["syntax"], rule="syntax", hits=[(at, at + 1)])
            return
        except (ValueError, RecursionError) as error:
            cause = term("check_json_syntax", json_schema.first_line(error))
            yield self.verdict(
                False, "json", message("check_json.unusable", cause=cause), found=["syntax"], rule="syntax"
            )
            return
        for misfit in misfits[:_MOST_ERRORS]:
            found = [json_schema.place_of(misfit)]
            yield self.verdict(
                False, "json", json_schema.described(misfit), found=found, rule="schema", hits=[(start, end)]
            )
        if not misfits:
            yield self.verdict(True, "json", message("check_json.valid"), rule="syntax" if schema is None else "schema")

    def defects(self, writing: Writing) -> Iterator[Flaw]:
        if isinstance(self.options, JsonShape) and isinstance(self.options.schema, dict):
            defect = json_schema.defect(self.options.schema)
            if defect:
                yield ("schema",), message("check_json.bad_schema", cause=defect)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value")


def _without_fence(text: str) -> Span:
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    fence = pattern(r"(?i)(`{3,}|~{3,}) ?(?:json[c5]?)?").match(text, start)
    if fence and text.endswith(fence[1], fence.end(), end):
        return fence.end(), end - len(fence[1])
    return start, end
