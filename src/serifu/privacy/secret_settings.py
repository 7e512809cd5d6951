"""Takes the secrets out of a target's settings."""

import os
import re
from typing import Any
from urllib.parse import unquote, unquote_plus

import msgspec
from msgspec.structs import replace

from serifu.model.targets import Http, Python, Target
from serifu.model.templates import PLACEHOLDER, parsed, placeholders
from serifu.privacy.secret_names import hints_at_secret, is_secret_name, names_secret_text
from serifu.regexes import pattern

HIDDEN = "***"
_URL = r"(?i)[a-z][a-z0-9+.:-]{0,30}://\S+"
_PASSWORD_IN_URL = r"(?<=://)([^/:@]*):([^/]+)@"
_QUERY_PAIR = r"(?<=[?&])([^=&]+)=([^&]*)"
_SCHEME = r"[A-Za-z-]{1,20} +(?=\{\{)"
# A placeholder, a name before its equals sign, or a piece of a value.
_TEMPLATE_PART = PLACEHOLDER.pattern + r"|[\w.-]{1,40}=(?=[^\s;,=])|(?P<value>[^\s;,:&\"'{}]+)"
_DESCRIBES_THE_REQUEST = r"(?i)accept.*|content-.*|user-agent|(?:http-)?referer|origin|host|x-title|.*-(?:version|beta)"
_SHORTEST_BESIDE_PLACEHOLDER = 8


def is_plain_word(text: str) -> bool:
    """Such as production or front-desk, which a bot may well say of its own accord."""
    return len(text) < 16 and not any(map(str.isdigit, text))


class SecretSettings:
    """Hides secrets, and collects what it hid. `doubtful` are the values of headers that only describe a request."""

    def __init__(self) -> None:
        self.secrets: list[str] = []
        self.doubtful: list[str] = []

    def target(self, target: Target) -> Target:
        params = self.data(target.params)
        if isinstance(target, Python):
            return replace(target, params=params)
        if target.api_key_env:
            self._note_variable(target.api_key_env)
        headers = {name: self._header(name, value) for name, value in target.headers.items()}
        if isinstance(target, Http):
            return replace(self._request(target), headers=headers, params=params)
        return replace(target, headers=headers, params=params, base_url=self.url(target.base_url))

    def _request(self, target: Http) -> Http:
        for name in sorted(placeholders([target.form, target.query])):
            if name.startswith("env."):
                self._note_variable(name.removeprefix("env."))
        body, form, query = self.data(parsed(target.body)), self.data(target.form), self.data(target.query)
        return replace(target, url=self.url(target.url), body=body, form=form, query=query)

    def url(self, url: str) -> str:
        def without_password(found: re.Match[str]) -> str:
            self.secrets += [found[2], unquote(found[2])]
            return f"{found[1]}:{HIDDEN}@"

        def without_value(pair: re.Match[str]) -> str:
            if not names_secret_text(unquote(pair[1])):
                return pair[0]
            self.secrets += [pair[2], unquote(pair[2]), unquote_plus(pair[2])]
            return f"{pair[1]}={HIDDEN}"

        return pattern(_QUERY_PAIR).sub(without_value, pattern(_PASSWORD_IN_URL).sub(without_password, url))

    def data(self, value: Any, name: str = "", *, secret: bool = False) -> Any:
        """`secret` is set below a secret-like name."""
        secret = secret or is_secret_name(name)
        if isinstance(value, dict):
            return {key: self._member(value, key, name, secret=secret) for key in value}
        if isinstance(value, list):
            return [self.data(item, secret=secret) for item in value]
        if isinstance(value, str):
            if secret or names_secret_text(name):
                return self._secret_text(value, shortest=_SHORTEST_BESIDE_PLACEHOLDER)
            return self._ordinary_text(value)
        is_a_count = name.lower().endswith("tokens")
        if secret and not (value is None or isinstance(value, bool) or is_a_count):
            return self._secret_text(str(value))
        return value

    def _member(self, mapping: dict[str, Any], key: str, parent: str, *, secret: bool) -> Any:
        name = key
        if parent == "properties" and isinstance(mapping[key], dict) and "type" in mapping[key]:
            name = ""  # A JSON Schema only describes a password.
        elif key == "value" and is_secret_name(str(mapping.get("name") or mapping.get("key") or "")):
            secret = True
        return self.data(mapping[key], name, secret=secret)

    def _ordinary_text(self, text: str) -> str:
        """An address, or JSON written as text, may have a secret inside."""
        if pattern(_URL).fullmatch(text) and not PLACEHOLDER.search(text):
            return self.url(text)
        if not text.lstrip().startswith(("{", "[")):
            return text
        try:
            inner = msgspec.json.decode(text)
            hidden = self.data(inner)
        except (ValueError, RecursionError):
            return text
        return text if hidden == inner else msgspec.json.encode(hidden).decode()

    def _secret_text(self, text: str, *, shortest: int = 1) -> str:
        """Placeholders stay, with the scheme or the names that frame them: `Bearer {{env.A}}`, `a=***; b={{env.B}}`."""
        if not PLACEHOLDER.search(text):
            self.secrets.append(text)
            return HIDDEN

        def without_value(part: re.Match[str]) -> str:
            if len(part["value"] or "") < shortest:
                return part[0]
            self.secrets.append(part[0])
            return HIDDEN

        scheme = pattern(_SCHEME).match(text)
        start = scheme.end() if scheme else 0
        return text[:start] + pattern(_TEMPLATE_PART).sub(without_value, text[start:])

    def _header(self, name: str, value: str) -> str:
        """Any header written out in full may be a secret."""
        variables = sorted(placeholders(value))
        for variable in variables:
            self._note_variable(variable.removeprefix("env."))
        is_ordinary = is_plain_word(value) or pattern(_DESCRIBES_THE_REQUEST).fullmatch(name)
        if is_ordinary and not hints_at_secret(name):
            if variables:
                return value
            self.doubtful.append(value)
            return HIDDEN
        return self._secret_text(value)

    def _note_variable(self, name: str) -> None:
        self.secrets.append(os.environ.get(name, "").strip())
