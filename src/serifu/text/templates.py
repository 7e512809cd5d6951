"""The {{placeholders}} of an http target. They are filled after parsing, so no input can break the JSON."""

import re
from collections.abc import Mapping

import msgspec

PLACEHOLDER = re.compile(r"\{\{\s*([^{}\s]+)\s*\}\}")


def placeholders(template: object) -> set[str]:
    if isinstance(template, str):
        return set(PLACEHOLDER.findall(template))
    parts = template.values() if isinstance(template, dict) else template if isinstance(template, list) else ()
    return {name for part in parts for name in placeholders(part)}


def parsed(body: object) -> object:
    """A body may also be written as JSON text."""
    return msgspec.json.decode(body) if isinstance(body, str) and not PLACEHOLDER.fullmatch(body) else body


def fill(template: object, values: Mapping[str, object]) -> object:
    """A placeholder that is a whole string keeps its value's type."""
    if isinstance(template, dict):
        return {key: fill(part, values) for key, part in template.items()}
    if isinstance(template, list):
        return [fill(part, values) for part in template]
    if not isinstance(template, str):
        return template
    if whole := PLACEHOLDER.fullmatch(template):
        return values.get(whole[1])
    return PLACEHOLDER.sub(lambda found: _as_text(values.get(found[1])), template)


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else "" if value is None else msgspec.json.encode(value).decode()
