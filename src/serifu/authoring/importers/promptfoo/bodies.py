"""The body of an HTTP provider's request, and the tests' variables in it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from serifu.authoring.importers.draft import NoCounterpartError
from serifu.authoring.importers.promptfoo.environment import why_unfilled
from serifu.authoring.importers.promptfoo.prompts import VARIABLE, SharedVariables, default_of
from serifu.messages import message
from serifu.privacy.secret_names import hints_at_secret
from serifu.regexes import pattern

ANY_TEMPLATE = r"\{\{.{0,200}?\}\}|\{%.{0,200}?%\}"


def parsed(body: object) -> object:
    if isinstance(body, str):
        # `{{prompt | dump}}` brings its own quotation marks.
        quoted = pattern(r'(?<!")\{\{\s*(\w+)\s*\|\s*dump\s*(?:\|\s*safe\s*)?\}\}').sub(r'"{{\1}}"', body)
        try:
            body = json.loads(quoted)
        except (ValueError, RecursionError):
            body = None
    if not isinstance(body, dict | list):
        raise NoCounterpartError(message("import_providers.not_json"))
    return body


def variables_in(part: object) -> Iterator[str]:
    if isinstance(part, str):
        names = (found["name"] for found in pattern(VARIABLE).finditer(part))
        yield from (name for name in names if name != "sessionId" and "." not in name)
    elif isinstance(part, dict):
        yield from variables_in(list(part.values()))
    elif isinstance(part, list):
        for item in part:
            yield from variables_in(item)


class Body:
    """The body, form and query of a request, with serifu's placeholders. Other variables get their usual values."""

    def __init__(self, parts: dict[str, Any], variables: SharedVariables, *, keeps_session: bool) -> None:
        self._is_chat = variables.are_messages
        self._placeholders = dict.fromkeys(("prompt", *variables.inputs), "{{input}}")
        self._placeholders["sessionId"] = "{{state.session}}" if keeps_session else "{{conversation_id}}"
        others = sorted(set(variables_in(parts)) - self._placeholders.keys())
        self.usual = variables.usual(others)
        self.value = self._translated(parts)

    def _translated(self, part: Any) -> Any:
        if isinstance(part, list):
            return [self._translated(item) for item in part]
        if isinstance(part, dict):
            return {key: self._translated(value) for key, value in part.items()}
        if not isinstance(part, str):
            return part
        text = pattern(ANY_TEMPLATE).sub(self._value_of, part)
        # promptfoo sends a prompt that is a JSON list of messages as that list.
        return "{{messages}}" if text == "{{input}}" and self._is_chat else text

    def _value_of(self, template: re.Match[str]) -> str:
        variable = pattern(VARIABLE).fullmatch(template[0])
        name = variable["name"] if variable else ""
        if name in self._placeholders:
            return self._placeholders[name]
        if variable and name in self.usual.values and not hints_at_secret(name):
            value = self.usual.values[name]
            if value is None:
                return default_of(variable) or ""
            if isinstance(value, str) and not pattern(r"\{\{|^file://").search(value):
                return value
        raise NoCounterpartError(why_unfilled(template[0]))
