"""JSON Schemas for editors, made from the same structs that validate."""

from typing import Any

import msgspec

from serifu.model.character import Character
from serifu.model.suite import SuiteFile, SuiteFileV1
from serifu.suites.validate.containers import MAY_BE_NULL

DRAFT = "https://json-schema.org/draft/2020-12/schema"
# Each of these structs takes exactly one of two keys.
_ONE_OF = {
    "Case": ("input", "turns"),
    "Turn": ("input", "user"),
    "User": ("answers", "goal"),
    "Tool": ("returns", "function"),
    "Phrase": ("text", "any_of"),
    "CountedPhrase": ("text", "any_of"),
}


def schema_of(kind: object, title: str) -> dict[str, Any]:
    """The schema of something that serifu writes."""
    return {"$schema": DRAFT, "title": title, **msgspec.json.schema(kind)}


def character_schema() -> dict[str, Any]:
    schema = schema_of(Character, "serifu character")
    _as_typed(schema["$defs"])
    return schema


def suite_schema() -> dict[str, Any]:
    (first, second), definitions = msgspec.json.schema_components((SuiteFileV1, SuiteFile))
    _as_typed(definitions)
    for name, keys in _ONE_OF.items():
        definitions[name]["oneOf"] = [{"required": [key]} for key in keys]
    is_first = {"properties": {"version": {"const": 1}}, "required": ["version"]}
    return {
        "$schema": DRAFT,
        "title": "serifu suite",
        "if": is_first,
        "then": first,
        "else": second,
        "$defs": definitions,
    }


def _as_typed(definitions: dict[str, Any]) -> None:
    """Widens the schema to what the reader takes: a bare scalar for text, and one item for a list."""
    _allow_card(definitions["Character"])
    for name, definition in definitions.items():
        for key, schema in definition["properties"].items():
            schema.pop("default", None)
            if key not in MAY_BE_NULL and {"type": "null"} in schema.get("anyOf", ()):
                schema["anyOf"].remove({"type": "null"})
            definition["properties"][key] = _widened(schema, single=not name.endswith("V1"))


def _allow_card(character: dict[str, Any]) -> None:
    """The reader puts a card's keys in the place of `card`, so no struct has that key."""
    character["properties"]["card"] = {"type": "string", "description": "A Character Card that gives the other keys."}
    character["required"] = []
    character["anyOf"] = [{"required": ["name"]}, {"required": ["card"]}]


def _widened(schema: dict[str, Any], *, single: bool) -> dict[str, Any]:
    if "anyOf" in schema:
        return {**schema, "anyOf": [_widened(option, single=single) for option in schema["anyOf"]]}
    if schema.get("type") == "string" and "pattern" not in schema:
        return {**schema, "type": ["string", "number", "boolean"]}
    values = schema.get("additionalProperties")
    if isinstance(values, dict):
        return {**schema, "additionalProperties": _widened(values, single=single)}
    if schema.get("type") != "array" or "items" not in schema:
        return schema
    item = _widened(schema["items"], single=single)
    described = {key: schema[key] for key in ("description",) if key in schema}
    listed = {**schema, "items": item}
    return {**described, "anyOf": [listed, item]} if single and "$ref" not in item else listed
