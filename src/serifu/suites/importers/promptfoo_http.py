"""promptfoo's HTTP provider as an `http` target."""

import json
import re
from typing import Any
from urllib.parse import parse_qsl, urlencode

from serifu.messages import message
from serifu.privacy.secret_names import hints_at_secret, is_secret_name, names_secret_text
from serifu.problems import shorten
from serifu.regexes import pattern
from serifu.suites.importers.draft import Draft, NoCounterpartError
from serifu.suites.importers.located import Located
from serifu.suites.importers.promptfoo_prompts import VARIABLE, SharedVariables, as_text

ENVIRONMENT = r"\{\{\s*env\.(\w+)\s*\}\}"
WHOLE_RESPONSE = "to_string(@)"

_KEYS = (
    "url", "method", "headers", "body", "queryParams", "transformResponse", "responseParser", "sessionParser",
    "maxRetries",
)  # fmt: skip
# Without these, the request would be another one.
_ESSENTIAL_KEYS = ("request", "multipart", "transformRequest", "signatureAuth", "auth", "session")
_ARROW = r"\(?\s*(\w+)[\w\s,]*\)?\s*=>\s*(.+)"
_STEP = r"""\??\.([A-Za-z_]\w*)|(?:\?\.)?\[(?:(\d+)|["']([^"'\\]+)["'])\]"""
_ANY_TEMPLATE = r"\{\{.{0,200}?\}\}|\{%.{0,200}?%\}"


def http_target(name: str, config: Located, draft: Draft, variables: SharedVariables) -> dict[str, Any]:
    for key in _ESSENTIAL_KEYS:
        if config.get(key).value:
            raise NoCounterpartError(message("import_providers.needs", key=key))
    if str(config.get("method").value or "POST").upper() != "POST":
        raise NoCounterpartError(message("import_providers.not_json"))
    reply = _reply_path(config.first_of("transformResponse", "responseParser").value)
    session = _session_path(config.get("sessionParser").value)
    body = _Body(variables, keeps_session=bool(session)).translated(_parsed(config.get("body").value))
    refuse_secrets(body)
    target = {
        "type": "http",
        "url": _url(name, config),
        "body": body,
        "headers": headers_of(config.get("headers"), draft),
        "reply": reply,
        "state": {"session": session} if session else {},
        "retries": config.get("maxRetries").value,
    }
    for key in config.other_keys(_KEYS):
        draft.leave_out(message("importing.key", key=key), config.get(key).at)
    return target


def address_of(url: str) -> str:
    """The address, unless it needs a template or holds a secret."""
    template = pattern(_ANY_TEMPLATE).search(url)
    if template:
        raise NoCounterpartError(message("import_providers.template", text=shorten(template[0], 40)))
    for name, _ in parse_qsl(url.partition("?")[2]):
        if names_secret_text(name):
            raise NoCounterpartError(message("import_providers.secret", key=name))
    return url


def refuse_secrets(data: object) -> None:
    """For a part of a request that can't take its secrets from the environment."""
    if isinstance(data, list):
        for item in data:
            refuse_secrets(item)
    elif isinstance(data, dict):
        for key, value in data.items():
            is_secret = names_secret_text(key) if isinstance(value, str) else is_secret_name(key)
            if value and is_secret and "{{" not in str(value):
                raise NoCounterpartError(message("import_providers.secret", key=key))
            refuse_secrets(value)


def headers_of(given: Located, draft: Draft) -> dict[str, str]:
    """A secret that is written out gives way to an environment variable."""
    headers = {}
    for name, value in given.mapping.items():
        text = as_text(value)
        if name.lower() == "content-type":
            continue
        if hints_at_secret(name) and not pattern(r"\{\{\s*(?:env\.|sessionId)").search(text):
            variable = pattern(r"[^A-Z0-9]").sub("_", f"BOT_{name}".upper())
            scheme = pattern(r"(?i)(?:bearer|basic|token) +").match(text)
            text = (scheme[0] if scheme else "") + "{{env." + variable + "}}"
            draft.warn(message("import_providers.key_not_copied", key=name, variable=variable), given.get(name).at)
        headers[name] = text
    return headers


def _url(name: str, config: Located) -> str:
    url = address_of(str(config.get("url").value or name))
    query = {key: address_of(as_text(value)) for key, value in config.get("queryParams").mapping.items()}
    if not query:
        return url
    return address_of(url + ("&" if "?" in url else "?") + urlencode(query))


def _parsed(body: object) -> object:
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


class _Body:
    """Turns promptfoo's variables in a body into serifu's placeholders."""

    def __init__(self, variables: SharedVariables, *, keeps_session: bool) -> None:
        self._is_chat = variables.are_messages
        self._values = {
            name: value
            for name, value in variables.constants.items()
            if isinstance(value, str) and not hints_at_secret(name) and not pattern(r"\{\{|^file://").search(value)
        }
        self._values |= dict.fromkeys(("prompt", *variables.inputs), "{{input}}")
        self._values["sessionId"] = "{{state.session}}" if keeps_session else "{{conversation_id}}"

    def translated(self, part: Any) -> Any:
        if isinstance(part, list):
            return [self.translated(item) for item in part]
        if isinstance(part, dict):
            return {key: self.translated(value) for key, value in part.items()}
        if not isinstance(part, str):
            return part
        text = pattern(_ANY_TEMPLATE).sub(self._value_of, part)
        # promptfoo sends a prompt that is a JSON list of messages as that list.
        return "{{messages}}" if text == "{{input}}" and self._is_chat else text

    def _value_of(self, template: re.Match[str]) -> str:
        variable = pattern(VARIABLE).fullmatch(template[0])
        if variable is None or variable[1] not in self._values:
            raise NoCounterpartError(message("import_providers.template", text=shorten(template[0], 40)))
        return self._values[variable[1]]


def _reply_path(transform: object) -> str:
    if not transform or transform in ("json", "text"):
        # promptfoo then grades the whole response.
        return WHOLE_RESPONSE
    return _jmespath(str(transform), "json", "transformResponse")


def _session_path(parser: object) -> str:
    return _jmespath(str(parser), "data.body", "sessionParser") if parser else ""


def _jmespath(expression: str, root: str, key: str) -> str:
    """A JavaScript expression that only picks a value out of the response, or the first of several."""
    expression = expression.strip().removesuffix(";")
    arrow = pattern(_ARROW).fullmatch(expression[:1000]) if root == "json" else None
    if arrow:
        root, expression = arrow[1], arrow[2]
    paths = []
    for choice in expression.replace("??", "||").split("||"):
        steps = choice.strip().removeprefix(root)
        if steps == choice.strip() or not pattern(f"(?:{_STEP})+").fullmatch(steps):
            raise NoCounterpartError(message("import_providers.needs", key=key))
        paths.append(pattern(_STEP).sub(_jmespath_step, steps).removeprefix("."))
    return " || ".join(paths)


def _jmespath_step(step: re.Match[str]) -> str:
    name, index, quoted = step.groups()
    if index:
        return f"[{index}]"
    return f".{name}" if name and name.isascii() else f'."{name or quoted}"'
