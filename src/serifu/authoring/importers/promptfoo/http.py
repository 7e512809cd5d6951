"""promptfoo's HTTP provider as an `http` target."""

from typing import Any
from urllib.parse import parse_qsl, urlencode

from serifu.authoring.importers.draft import Draft, NoCounterpartError
from serifu.authoring.importers.located import Located
from serifu.authoring.importers.promptfoo.bodies import ANY_TEMPLATE, Body, parsed
from serifu.authoring.importers.promptfoo.environment import why_unfilled
from serifu.authoring.importers.promptfoo.prompts import SharedVariables, Usual, as_text
from serifu.authoring.importers.promptfoo.transforms import jmespath_of
from serifu.messages import message
from serifu.privacy.secret_names import hints_at_secret, is_secret_name, names_secret_text
from serifu.problems import SuiteError
from serifu.regexes import pattern
from serifu.suites.read.source import read_text

ENVIRONMENT = r"\{\{\s*env\.(\w+)\s*\}\}"
WHOLE_RESPONSE = "to_string(@)"

_KEYS = (
    "url", "method", "headers", "body", "queryParams", "transformResponse", "responseParser", "sessionParser",
    "maxRetries", "request", "useHttps",
)  # fmt: skip
# Without these, the request would be another one.
_ESSENTIAL_KEYS = ("multipart", "transformRequest", "signatureAuth", "auth", "session")
_SET_BY_THE_CLIENT = ("content-type", "content-length", "accept-encoding", "connection")


def is_http(name: str) -> bool:
    return bool(pattern(r"https?(?:$|://)").match(name))


def http_target(
    name: str, config: Located, draft: Draft, variables: SharedVariables, transform: str
) -> tuple[dict[str, Any], Usual]:
    """The target, and the values of variables that are written into it. `transform` works on the provider's output."""
    for key in _ESSENTIAL_KEYS:
        if config.get(key).value:
            raise NoCounterpartError(message("import_providers.needs", key=key))
    config = with_raw_request_read(name, config, draft.encoding)
    reply = _reply_path(config, transform)
    parser = config.get("sessionParser").value
    session = jmespath_of(str(parser), "data.body", "sessionParser") if parser else ""
    body = Body(request_of(name, config), variables, keeps_session=bool(session))
    refuse_secrets(body.value)
    target = {
        "type": "http",
        "url": _url(name, config),
        "method": "GET" if _method_of(config) == "GET" else None,
        **body.value,
        "headers": headers_of(config.get("headers"), draft),
        "reply": reply,
        "state": {"session": session} if session else {},
        "retries": config.get("maxRetries").value,
    }
    for key in config.other_keys(_KEYS):
        draft.leave_out(message("importing.key", key=key), config.get(key).at)
    return target, body.usual


def request_of(name: str, config: Located) -> dict[str, Any]:
    """The parts of the request that may hold variables, under the keys of a target."""
    query = {key: value for key, value in _query_of(name, config) if _has_template(value)}
    given = config.get("body").value
    if _method_of(config) == "GET" or (query and not given):
        return {"query": query}
    kinds = [str(value) for key, value in config.get("headers").mapping.items() if key.lower() == "content-type"]
    if isinstance(given, str) and any("x-www-form-urlencoded" in kind for kind in kinds):
        return {"query": query, "form": dict(_fields_in(given.strip()))}
    return {"query": query, "body": parsed(given)}


def with_raw_request_read(name: str, config: Located, encoding: str | None) -> Located:
    """The settings that a `request`, written out as HTTP, stands for."""
    request = config.get("request")
    if not request.value:
        return config
    text = str(request.value)
    if text.startswith("file://"):
        try:
            text = read_text(request.file(), encoding)
        except SuiteError as error:
            raise NoCounterpartError(message("import_providers.needs", key="request")) from error
    head, _, body = text.replace("\r\n", "\n").strip().partition("\n\n")
    first_line, *lines = head.split("\n")
    headers = {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in lines)}
    host = next((key for key in headers if key.lower() == "host"), None)
    start = pattern(r"(\w+) (/\S*) HTTP/[\d.]+").fullmatch(first_line.strip())
    if host is None or start is None:
        raise NoCounterpartError(message("import_providers.needs", key="request"))
    scheme = "https" if config.get("useHttps").value or name.startswith("https") else "http"
    url = f"{scheme}://{headers.pop(host)}{start[2]}"
    return config._replace(value=config.mapping | {"method": start[1], "url": url, "headers": headers, "body": body})


def gives_whole_response(config: Located) -> bool:
    return config.first_of("transformResponse", "responseParser").value in (None, "", "json", "text")


def without_template(text: str) -> str:
    template = pattern(ANY_TEMPLATE).search(text)
    if template:
        raise NoCounterpartError(why_unfilled(template[0]))
    return text


def address_of(url: str) -> str:
    """The address, unless it needs a template or holds a secret."""
    for name, _ in parse_qsl(without_template(url).partition("?")[2]):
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
        if name.lower() in _SET_BY_THE_CLIENT:
            continue
        if hints_at_secret(name) and not pattern(r"\{\{\s*(?:env\.|sessionId)").search(text):
            variable = pattern(r"[^A-Z0-9]").sub("_", f"BOT_{name}".upper())
            scheme = pattern(r"(?i)(?:bearer|basic|token) +").match(text)
            text = (scheme[0] if scheme else "") + "{{env." + variable + "}}"
            draft.warn(message("import_providers.key_not_copied", key=name, variable=variable), given.get(name).at)
        headers[name] = text
    return headers


def _method_of(config: Located) -> str:
    method = str(config.get("method").value or "POST").upper()
    if method not in ("GET", "POST"):
        raise NoCounterpartError(message("import_providers.not_json"))
    return method


def _url(name: str, config: Located) -> str:
    """With the fields of the query that hold no variable."""
    address, _, written = str(config.get("url").value or name).partition("?")
    given = {key: as_text(value) for key, value in config.get("queryParams").mapping.items()}
    fields = [field for field in written.split("&") if field and not _has_template(field)]
    fields += [urlencode({key: address_of(value)}) for key, value in given.items() if not _has_template(value)]
    return address_of(f"{address}?{'&'.join(fields)}" if fields else address)


def _query_of(name: str, config: Located) -> list[tuple[str, str]]:
    written = str(config.get("url").value or name).partition("?")[2]
    return _fields_in(written) + [(key, as_text(value)) for key, value in config.get("queryParams").mapping.items()]


def _fields_in(encoded: str) -> list[tuple[str, str]]:
    """serifu encodes every value itself, so the filter that does so is dropped."""
    return parse_qsl(pattern(r"\s*\|\s*urlencode\b").sub("", encoded), keep_blank_values=True)


def _has_template(text: str) -> bool:
    return bool(pattern(ANY_TEMPLATE).search(text))


def _reply_path(config: Located, transform: str) -> str:
    if gives_whole_response(config):
        return jmespath_of(transform, "output", "transform") if transform else WHOLE_RESPONSE
    if transform:
        raise NoCounterpartError(message("import_providers.needs", key="transform"))
    return jmespath_of(str(config.first_of("transformResponse", "responseParser").value), "json", "transformResponse")
