"""The {{placeholders}} of an http target. They are filled after parsing, so no input can break the JSON."""

import re
from collections.abc import Mapping

import msgspec

PLACEHOLDER = re.compile(r"\{\{\s*([^{}\s]+)\s*\}\}")
HISTORIES = ("messages", "messages.vercel", "messages.ag_ui")
"""The placeholders for the whole conversation, each in its own shape."""


def placeholders(template: object) -> set[str]:
    if isinstance(template, str):
        return set(PLACEHOLDER.findall(template))
    if isinstance(template, dict):
        return placeholders(list(template.values()))
    if isinstance(template, list):
        return {name for part in template for name in placeholders(part)}
    return set()


def parsed(body: object) -> object:
    """A body may also be written as JSON text."""
    if isinstance(body, str) and not PLACEHOLDER.fullmatch(body):
        return msgspec.json.decode(body)
    return body


def fill(template: object, values: Mapping[str, object]) -> object:
    """A placeholder that is a whole string keeps its value's type."""
    if isinstance(template, dict):
        return {key: fill(part, values) for key, part in template.items()}
    if isinstance(template, list):
        return [fill(part, values) for part in template]
    if not isinstance(template, str):
        return template
    whole = PLACEHOLDER.fullmatch(template)
    if whole:
        return values.get(whole[1])
    return PLACEHOLDER.sub(lambda found: as_text(values.get(found[1])), template)


def as_text(value: object) -> str:
    """Text as it is, nothing for None, and anything else as JSON."""
    if value is None:
        return ""
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()
