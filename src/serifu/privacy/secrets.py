"""Keeps keys out of everything that is stored or shown."""

import os
import re
from typing import Any
from urllib.parse import parse_qsl, quote, urlsplit

import msgspec
from msgspec.structs import replace

from serifu.model.conversation import REMOVED_SECRET, Reply
from serifu.model.targets import Http, Python, Target
from serifu.text.templates import PLACEHOLDER, parsed, placeholders

HIDDEN = "***"
# Local servers take dummy keys such as "x" or "ollama", which a reply may well hold as plain words.
_SHORTEST_IN_REPLY = 8
_SECRET_NAME = re.compile(
    r"(?i)(?:key|token|secret|passw(?:or)?d|signature|^sig|^code|auth(?:orization)?|credentials?|cookie)$"
)
_SECRET_HEADER = re.compile(r"(?i)key|token|secret|passw|signature|auth|credential|cookie|session")


def _from_environment(name: str) -> str:
    return os.environ.get(name, "").strip()


def without_secrets(target: Target) -> Target:
    """The settings as a record may hold them. Any header written out in full may be a secret."""
    params = _hide(target.params, [])
    if isinstance(target, Python):
        return replace(target, params=params)
    headers = {name: value if PLACEHOLDER.search(value) else HIDDEN for name, value in target.headers.items()}
    if isinstance(target, Http):
        body = _hide(parsed(target.body), [])
        return replace(target, headers=headers, params=params, url=_public_url(target.url), body=body)
    return replace(target, headers=headers, params=params, base_url=_public_url(target.base_url))


def _public_url(url: str) -> str:
    return re.sub(
        r"(?<=[?&])([^=&]+)=[^&]*", lambda pair: f"{pair[1]}={HIDDEN}" if _SECRET_NAME.search(pair[1]) else pair[0], url
    )


def _hide(value: Any, found: list[str], name: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _hide(item, found, key) for key, item in value.items()}
    if isinstance(value, list):
        return [_hide(item, found) for item in value]
    if isinstance(value, str) and _SECRET_NAME.search(name) and not PLACEHOLDER.search(value):
        found.append(value)
        return HIDDEN
    return value


class Scrubber:
    """Removes a target's own secrets from what its server sends back.

    An error loses every header's value. A reply loses only what is named like a secret, since that fails its case.
    """

    def __init__(self, target: Target) -> None:
        secrets: list[str] = []
        others: list[str] = []
        _hide(target.params, secrets)
        if not isinstance(target, Python):
            secrets += [_from_environment(target.api_key_env)] if target.api_key_env else []
            for name, value in target.headers.items():
                values = [_from_environment(used.removeprefix("env.")) for used in sorted(placeholders(value))]
                if _SECRET_HEADER.search(name):
                    secrets += values or [value]
                else:
                    others += values or ([value] if len(value) >= _SHORTEST_IN_REPLY else [])
            url = target.url if isinstance(target, Http) else target.base_url
            _hide(dict(parse_qsl(urlsplit(url).query)), secrets)
            _hide(parsed(target.body) if isinstance(target, Http) else None, secrets)
        self._in_replies = [form for form in _forms(secrets) if len(form) >= _SHORTEST_IN_REPLY]
        self._secrets = _forms(secrets + others)

    def message(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, REMOVED_SECRET)
        return text

    def reply(self, reply: Reply) -> Reply:
        if not self._in_replies:
            return reply
        before = after = msgspec.json.encode(reply)
        for secret in self._in_replies:
            after = after.replace(msgspec.json.encode(secret)[1:-1], REMOVED_SECRET.encode())
        return reply if after == before else msgspec.json.decode(after, type=Reply)


def _forms(secrets: list[str]) -> list[str]:
    """Longest first: each secret, its part after "Bearer ", and the spellings that a URL and JSON give them."""
    forms = set()
    for secret in (*secrets, *(each.split()[-1] for each in secrets if each.strip())):
        forms |= {
            secret,
            quote(secret, safe=""),
            msgspec.json.encode(secret).decode()[1:-1],
            secret.replace("/", "\\/"),
        }
    return sorted((form for form in forms if len(form) > 2), key=len, reverse=True)
