"""Keeps keys out of everything that is stored or shown.

A secret is known by where it came from: the environment, a header, or anything under a secret-like name.
"""

import base64
import html
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any, TypeVar, cast
from urllib.parse import quote, quote_plus

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from serifu.messages import Message
from serifu.model.conversation import REMOVED_SECRET, Reply
from serifu.model.targets import Python, Target
from serifu.privacy.rewriting import rewritten
from serifu.privacy.secret_reading import with_spans_removed, without_hidden
from serifu.privacy.secret_settings import HIDDEN, SecretSettings, is_plain_word
from serifu.privacy.secret_variables import current_variables, named_as_secrets, possible_secrets
from serifu.regexes import pattern

T = TypeVar("T")
AnyWords = TypeVar("AnyWords", bound=Message | str)

# Local servers take dummy keys such as "x" or "ollama", which a reply may well hold as plain words.
_SHORTEST_IN_REPLY = 8
_SHORTEST_WITH_DIGIT_IN_REPLY = 6
_SHORTEST_IN_ERROR = 3


def without_secrets(target: Target) -> Target:
    """The settings as a record may hold them. Stored hashes are made from this."""
    return SecretSettings().target(target)


def with_public_targets(settings: T) -> T:
    """A suite's settings, with every target in them `without_secrets`: bots, judge and simulator."""
    return _with_targets_hidden(settings, SecretSettings())


def written_secrets(settings: object) -> list[str]:
    """The secrets of every target in the settings that could not be mistaken for anything else."""
    found = SecretSettings()
    _with_targets_hidden(settings, found)
    parts = [part for secret in found.secrets for part in _parts(secret)]
    return [part for part in dict.fromkeys(parts) if len(part) >= _SHORTEST_IN_REPLY and not is_plain_word(part)]


def _with_targets_hidden(value: T, found: SecretSettings) -> T:
    result: Any = value
    if isinstance(value, Target):
        result = found.target(value)
    elif isinstance(value, Struct):
        result = replace(value, **_with_targets_hidden(asdict(value), found))
    elif isinstance(value, dict):
        result = {key: _with_targets_hidden(item, found) for key, item in value.items()}
    elif isinstance(value, tuple):
        result = tuple(_with_targets_hidden(item, found) for item in value)
    return cast("T", result)


def without_environment(words: AnyWords) -> AnyWords:
    """What a user's Python code raised or gave as a reason, without the keys that it read from the environment."""
    return rewritten(words, _remover(possible_secrets(current_variables())).remove)


class Scrubber:
    """Removes secrets from what a bot, a judge or a simulator sends back.

    An error loses whatever may be a secret. A reply loses only what surely is one, since that fails its case.
    """

    def __init__(self, *targets: Target) -> None:
        self._settings = SecretSettings()
        for target in targets:
            self._settings.target(target)
        self._runs_python = any(isinstance(target, Python) for target in targets)

    def message(self, words: AnyWords) -> AnyWords:
        """Call it before the text is shortened, or half a key could be left."""
        secrets_among = possible_secrets if self._runs_python else named_as_secrets
        variables = secrets_among(current_variables())
        headers = [value for value in self._settings.doubtful if len(value) >= _SHORTEST_IN_REPLY]
        return rewritten(words, _remover((*self._settings.secrets, *headers, *variables)).remove)

    def reply(self, reply: Reply) -> Reply:
        remover = self._in_replies
        if not remover.secrets:
            return reply
        if remover.may_occur_in(msgspec.json.encode(reply)):
            # Redaction leaves a finish reason alone, but the server wrote that too.
            reply = replace(rewritten(reply, remover.remove), finish_reason=remover.remove(reply.finish_reason))
        return without_hidden(remover.secrets, reply)

    @cached_property
    def _in_replies(self) -> "_Remover":
        """Made at the first reply, by when a Python bot has loaded its own variables."""
        return _remover((*self._settings.secrets, *named_as_secrets(current_variables())), in_replies=True)


class _Remover:
    def __init__(self, secrets: Iterable[str], *, in_replies: bool = False) -> None:
        parts = {part for secret in secrets if secret != HIDDEN for part in _parts(secret)}
        if in_replies:
            parts = set(filter(_stands_out, parts))
        self.secrets = tuple(sorted(parts))
        spellings = {spelling for part in parts if len(part) >= _SHORTEST_IN_ERROR for spelling in _spellings(part)}
        self._longest_first = sorted(spellings, key=lambda spelling: (-len(spelling), spelling))
        self._as_json = [msgspec.json.encode(spelling)[1:-1] for spelling in spellings]

    def may_occur_in(self, encoded: bytes) -> bool:
        return any(sign in encoded for sign in (*self._as_json, b"\\\\u", b"%"))

    def remove(self, text: str) -> str:
        text = with_spans_removed(text, self._spans(text))
        if "\\u" not in text and "%" not in text:
            return text
        # A judge's answer is JSON inside a text, where any letter may be an escape.
        from serifu.privacy.views import unescaped

        view = unescaped(text)
        return with_spans_removed(text, [view.original_span(*span) for span in self._spans(view.text)])

    def _spans(self, text: str) -> list[tuple[int, int]]:
        present = [spelling for spelling in self._longest_first if spelling in text]
        if not present:
            return []
        # The mark comes first, so that a secret such as "secret" is not found again inside it.
        expression = "|".join([re.escape(REMOVED_SECRET), *map(_expression, present)])
        return [found.span() for found in re.finditer(expression, text)]


_remover = lru_cache(maxsize=32)(_Remover)


def _stands_out(secret: str) -> bool:
    has_digit = any(map(str.isdigit, secret))
    return len(secret) >= (_SHORTEST_WITH_DIGIT_IN_REPLY if has_digit else _SHORTEST_IN_REPLY)


def _expression(spelling: str) -> str:
    """A short secret counts only where it stands alone."""
    if len(spelling) >= _SHORTEST_IN_REPLY:
        return re.escape(spelling)
    return f"(?<![A-Za-z0-9]){re.escape(spelling)}(?![A-Za-z0-9])"


def _parts(secret: str) -> list[str]:
    """The secret, and what a server may quote of it: the key after Bearer, one cookie, a Basic password."""
    secret = secret.strip().encode(errors="backslashreplace").decode()
    parts = [secret]
    scheme = pattern(r"([A-Za-z-]+) +(\S+)").fullmatch(secret)
    if scheme:
        parts.append(scheme[2])
    if scheme and scheme[1].lower() == "basic":
        with suppress(ValueError):
            parts.append(base64.b64decode(scheme[2]).decode().partition(":")[2])
    parts += pattern(r"(?:^|[;,&\s])[\w.-]+=\"?([^\s;,&\"]{6,})").findall(secret)
    pieces = pattern(r"[^\s,;:]{8,}").findall(secret)
    return parts + [piece for piece in pieces if not is_plain_word(piece)]


def _spellings(secret: str) -> set[str]:
    """As URLs, JSON, HTML, Python and Base64 write it."""
    spellings = {
        secret,
        quote(secret),
        quote(secret, safe=""),
        quote_plus(secret),
        quote_plus(secret, safe="/?:@!$'()*,"),  # As aiohttp writes a query.
        json.dumps(secret)[1:-1],
        json.dumps(secret, ensure_ascii=False)[1:-1],
        secret.replace("/", "\\/"),
        secret.replace("_", "\\_"),
        html.escape(secret),
        repr(secret)[1:-1],
        repr(secret.encode())[2:-1],
    }
    if len(secret) >= _SHORTEST_IN_REPLY:
        spellings.add(base64.b64encode(secret.encode()).decode().rstrip("="))
    return spellings
