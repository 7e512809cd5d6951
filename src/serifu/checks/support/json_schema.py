"""Compiles a JSON Schema, and refuses the parts that the standard would pass over in silence."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NoReturn

import msgspec

from serifu.messages import Message, Words, message, term
from serifu.messages.wording import pieces_of, wordings_of
from serifu.problems import did_you_mean, shorten
from serifu.regexes import pattern

_NAMED_SCHEMAS = ("properties", "patternProperties", "dependentSchemas", "dependencies", "$defs", "definitions")
_INNER_SCHEMAS = (
    "items", "prefixItems", "additionalItems", "contains", "additionalProperties", "propertyNames", "allOf", "anyOf",
    "oneOf", "not", "if", "then", "else", "unevaluatedItems", "unevaluatedProperties", "contentSchema",
)  # fmt: skip
_ANNOTATIONS = (
    "title", "description", "default", "examples", "example", "deprecated", "readOnly", "writeOnly", "discriminator",
    "contentEncoding", "contentMediaType", "definitions", "id", "$id", "$schema", "$defs", "$comment", "$anchor",
    "$dynamicAnchor", "$recursiveAnchor", "$vocabulary",
)  # fmt: skip
_KEYWORDS = (
    *_NAMED_SCHEMAS, *_INNER_SCHEMAS, *_ANNOTATIONS, "type", "enum", "const", "required", "dependentRequired",
    "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength", "maxLength", "pattern",
    "format", "minItems", "maxItems", "uniqueItems", "minContains", "maxContains", "minProperties", "maxProperties",
    "$ref", "$dynamicRef", "$recursiveRef",
)  # fmt: skip
# The drafts before 2020-12, newest first, each with the keywords that the next one brought.
_ADDED_AFTER = {
    "2019-09": ("prefixItems", "$dynamicRef"),
    "draft-07": (
        "dependentRequired", "dependentSchemas", "unevaluatedItems", "unevaluatedProperties", "minContains",
        "maxContains", "$recursiveRef",
    ),
    "draft-06": ("if", "then", "else"),
    "draft-04": ("const", "contains", "propertyNames"),
}  # fmt: skip
_NEEDS = {"then": "if", "else": "if", "minContains": "contains", "maxContains": "contains"}
# OpenAPI's formats describe storage, and are not meant to be checked.
_STORAGE_FORMATS = ("int32", "int64", "float", "double", "byte", "binary", "password")


def validator(schema: object) -> Any:
    return _compiled(msgspec.json.encode(schema))


def defect(schema: dict[str, Any]) -> Words | None:
    """Why the schema can't be used, if it can't."""
    try:
        validator(schema)
    except Exception as error:  # The library raises several unrelated types for a bad schema or reference.
        return _as_message(first_line(error).partition(". Adjust configuration")[0])
    draft = next((name for name in _ADDED_AFTER if name in str(schema.get("$schema"))), "2020-12")
    reasons = (_why_ignored(key, part, draft) for part in _parts(schema) for key in part)
    return next(filter(None, reasons), None)


def place_of(misfit: Any) -> str:
    return "/" + "/".join(map(str, misfit.instance_path))


def described(misfit: Any) -> Words:
    """Where a value breaks its schema, and how."""
    return message("common.at", place=place_of(misfit), what=_as_message(shorten(misfit.message, 300)))


def _as_message(complaint: str) -> Words:
    """The validator speaks English, so its commonest complaints are recognised and worded again."""
    for name in wordings_of("schema_misfit"):
        code = f"schema_misfit.{name}"
        parts = [
            re.escape(piece.text) + (f"(?P<{piece.name}>.+)" if piece.name else "") for piece in pieces_of(code, "en")
        ]
        found = pattern("".join(parts)).fullmatch(complaint[:1000])
        if found and found.end() == len(complaint):
            return Message(code, dict(found.groupdict()))
    return term("schema_misfit", complaint)


def first_line(error: Exception) -> str:
    return str(getattr(error, "message", error)).partition("\n")[0]


@lru_cache(maxsize=256)
def _compiled(schema: bytes) -> Any:
    import jsonschema_rs

    return jsonschema_rs.validator_for(
        msgspec.json.decode(schema),
        formats=dict.fromkeys(_STORAGE_FORMATS, lambda _: True),
        validate_formats=True,
        ignore_unknown_formats=False,
        retriever=_never_fetch,
    )


def _never_fetch(uri: str) -> NoReturn:
    raise ValueError("a $ref may only point inside the schema")


def _parts(schema: object) -> Iterator[dict[str, Any]]:
    """The schema, and every schema inside it."""
    if not isinstance(schema, dict):
        return
    yield schema
    for key, value in schema.items():
        if key in _NAMED_SCHEMAS and isinstance(value, dict):
            value = list(value.values())
        elif key not in _INNER_SCHEMAS:
            continue
        for inner in value if isinstance(value, list) else [value]:
            yield from _parts(inner)


def _why_ignored(key: str, schema: dict[str, Any], draft: str) -> Words | None:
    """A keyword that is ignored would let any reply pass."""
    if key in _ANNOTATIONS or key.startswith("x-"):
        return None
    if key not in _KEYWORDS:
        advice = did_you_mean(key, _KEYWORDS, message("check_json.field_or_extension"))
        return message("check_json.unknown_keyword", keyword=shorten(key), advice=advice)
    if key in _unknown_to(draft):
        return message("check_json.not_in_draft", draft=draft, keyword=key)
    if draft.startswith("draft") and "$ref" in schema and key != "$ref":
        return message("check_json.beside_ref", draft=draft, keyword=key)
    if key in _NEEDS and _NEEDS[key] not in schema:
        return message("check_json.needs_keyword", keyword=key, needed=_NEEDS[key])
    if key == "additionalItems" and not isinstance(schema.get("items"), list):
        return message("check_json.additional_items")
    return None


def _unknown_to(draft: str) -> list[str]:
    if draft not in _ADDED_AFTER:
        return ["$recursiveRef"]
    since = list(_ADDED_AFTER)[: list(_ADDED_AFTER).index(draft) + 1]
    return [key for name in since for key in _ADDED_AFTER[name]]
