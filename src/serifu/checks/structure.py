"""json: the reply is JSON, and fits a schema."""

import json as stdlib_json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NoReturn

import msgspec

from serifu.checks.base import Condition, Subject
from serifu.model.expect import JsonShape
from serifu.model.results import Verdict
from serifu.problems import did_you_mean, shorten
from serifu.text.folding import pattern

_MOST_ERRORS = 5
_NAMED_SCHEMAS = ("properties", "patternProperties", "dependentSchemas", "$defs", "definitions")
_INNER_SCHEMAS = (
    "items", "prefixItems", "additionalItems", "contains", "additionalProperties", "propertyNames", "allOf", "anyOf",
    "oneOf", "not", "if", "then", "else", "unevaluatedItems", "unevaluatedProperties", "contentSchema",
)  # fmt: skip
_KEYWORDS = (
    *_NAMED_SCHEMAS, *_INNER_SCHEMAS, "type", "enum", "const", "required", "dependentRequired", "dependencies",
    "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength", "pattern",
    "format", "minItems", "maxItems", "uniqueItems", "minContains", "maxContains", "minProperties", "maxProperties",
    "title", "description", "default", "examples", "example", "deprecated", "readOnly", "writeOnly", "id",
    "discriminator", "contentEncoding", "contentMediaType",
)  # fmt: skip


def defect(schema: object) -> str | None:
    """Why the schema can't be used, if it can't."""
    try:
        _validator(msgspec.json.encode(schema))
    except Exception as error:  # The library raises several unrelated types for a bad schema or reference.
        return f"bad JSON Schema: {_first_line(error)}"
    return next(_misspelt(schema), None)


def _misspelt(schema: object) -> Iterator[str]:
    """JSON Schema ignores a keyword that it does not know, so a typo would let any reply pass."""
    for key, value in schema.items() if isinstance(schema, dict) else ():
        if key in _NAMED_SCHEMAS and isinstance(value, dict):
            yield from (found for inner in value.values() for found in _misspelt(inner))
        elif key in _INNER_SCHEMAS:
            yield from (
                found for inner in (value if isinstance(value, list) else [value]) for found in _misspelt(inner)
            )
        elif key not in _KEYWORDS and not key.startswith(("$", "x-")):
            advice = did_you_mean(key, _KEYWORDS, 'put a field under "properties", or start an extension with "x-"')
            yield f'bad JSON Schema: unknown keyword "{shorten(key)}"{advice}'


def _first_line(error: Exception) -> str:
    return str(getattr(error, "message", error)).partition("\n")[0]


@lru_cache(maxsize=256)
def _validator(schema: bytes) -> Any:
    import jsonschema_rs

    return jsonschema_rs.validator_for(msgspec.json.decode(schema), retriever=_never_fetch, validate_formats=True)


def _never_fetch(uri: str) -> NoReturn:
    raise ValueError("a $ref may only point inside the schema")


def _not_json(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value")


def json(shape: bool | JsonShape, subject: Subject, condition: Condition) -> Iterator[Verdict]:
    text = subject.passage.text
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    if (fence := pattern(r"(?i)(`{3,}|~{3,}) ?(?:json[c5]?)?").match(text, start)) and text.endswith(
        fence[1], fence.end(), end
    ):
        start, end = fence.end(), end - len(fence[1])
    try:
        value = stdlib_json.loads(text[start:end], parse_constant=_not_json)
        errors = (
            list(_validator(msgspec.json.encode(shape.schema)).iter_errors(value))
            if isinstance(shape, JsonShape)
            else []
        )
    except stdlib_json.JSONDecodeError as error:
        at = max(0, min(start + error.pos, len(text) - 1))
        yield condition.verdict(False, "json", f"not JSON: {error.msg.lower()}", rule="syntax", hits=[(at, at + 1)])
    except (ValueError, RecursionError) as error:
        yield condition.verdict(False, "json", f"not usable as JSON: {_first_line(error)}", rule="syntax")
    else:
        for misfit in errors[:_MOST_ERRORS]:
            place = "/" + "/".join(map(str, misfit.instance_path))
            yield condition.verdict(
                False, "json", f"{place}: {shorten(misfit.message, 300)}", rule="schema", hits=[(start, end)]
            )
        if not errors:
            yield condition.verdict(True, "json", "valid", rule="schema" if isinstance(shape, JsonShape) else "syntax")
