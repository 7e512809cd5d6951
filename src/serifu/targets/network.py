"""What all network targets share: one POST, its limits, and what each failure means."""

import time
import urllib.request
from abc import abstractmethod
from codecs import BOM_UTF8
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar
from urllib.parse import urlsplit, urlunsplit

import aiohttp
import msgspec

from serifu.model.conversation import Reply
from serifu.model.targets import Anthropic, Dify, Http, OpenAI, Rasa
from serifu.model.templates import PLACEHOLDER
from serifu.privacy.secrets import Scrubber
from serifu.problems import shorten
from serifu.targets.base import Bot, Conversation, Fault, FaultKind
from serifu.targets.environment import from_environment
from serifu.targets.sse import ErrorEvent, EventParser
from serifu.version import VERSION

T = TypeVar("T")
MAX_RESPONSE_BYTES = 32 * 1024 * 1024
MAX_WAIT_SECONDS = 120
_OUT_OF_QUOTA = (
    "insufficient_quota", "credit_balance_exhausted", "spend_limit_exceeded", "usage_limit_exceeded",
    "provider_quota_exceeded", "billing_error", "credit balance is too low",
)  # fmt: skip
_TRANSIENT = ("server_error", "overloaded", "api_error")
_NOT_SET_UP = ("provider_not_initialize", "app_unavailable", "not_chat_app", "model_currently_not_support")


def endpoint(base_url: str, path: str) -> str:
    """Adds what the base lacks of the path, and keeps a query such as Azure's api-version."""
    parts = urlsplit(base_url)
    base, steps = parts.path.rstrip("/"), path.strip("/").split("/")
    have = next(count for count in range(len(steps), -1, -1) if base.endswith("/".join(["", *steps[:count]])))
    return urlunsplit(parts._replace(path="/".join([base, *steps[have:]]), fragment=""))


def decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.ValidationError as error:
        raise Fault(f"the response has another shape than expected: {error}") from None
    except (ValueError, RecursionError):
        raise Fault(f"the response is not JSON: {data[:20_000].decode(errors='replace')}") from None


def broke_off() -> Fault:
    return Fault("the stream broke off before its end", "transport")


def reported(error: object, *, transient: bool = False) -> Fault:
    """An error that arrives inside a 200 response."""
    text = error if isinstance(error, str) else msgspec.json.encode(error).decode()
    if any(sign in text for sign in _OUT_OF_QUOTA):
        return Fault(f"the quota is exhausted: {text}", "fatal")
    transient = transient or any(sign in text for sign in _TRANSIENT)
    return Fault(f"the server reported an error: {text}", "transport" if transient else "unusable")


class NetworkBot(Bot):
    def __init__(self, target: OpenAI | Anthropic | Dify | Rasa | Http, url: str) -> None:
        self._url = url
        self._timeout = target.timeout
        self._scrubber = Scrubber(target)
        headers = {"Content-Type": "application/json", "User-Agent": f"serifu/{VERSION}"}
        headers |= self.own_headers(from_environment(target.api_key_env) if target.api_key_env else None)
        for name, value in target.headers.items():
            headers = {known: text for known, text in headers.items() if known.lower() != name.lower()}
            headers[name] = PLACEHOLDER.sub(lambda found: from_environment(found[1].removeprefix("env.")), value)
        self._headers = headers
        # Looked up once: aiohttp's trust_env would do it in a thread on every request, and read .netrc too.
        parts = urlsplit(url)
        proxy = None if urllib.request.proxy_bypass(parts.netloc) else urllib.request.getproxies().get(parts.scheme)
        self._proxy = proxy and (proxy if "://" in proxy else f"http://{proxy}")
        self._session: aiohttp.ClientSession | None = None

    def own_headers(self, key: str | None) -> dict[str, str]:
        return {"Authorization": f"Bearer {key}"} if key else {}

    @abstractmethod
    async def exchange(self, conversation: Conversation) -> Reply:
        """Speaks the service's protocol for one turn."""

    async def reply(self, conversation: Conversation) -> Reply:
        try:
            return self._scrubber.reply(await self.exchange(conversation))
        except Fault as error:
            fault = error
        except TimeoutError:
            fault = Fault(f"timed out after {self._timeout:g} s", "transport")
        except aiohttp.ClientConnectorError as error:
            cause = "connection refused" if isinstance(error.os_error, ConnectionRefusedError) else error.strerror
            fault = Fault(f"cannot connect to {error.host}:{error.port}: {cause}", "transport", delivered=False)
        except aiohttp.ClientResponseError as error:
            fault = Fault(f"the answer is not HTTP, or the proxy refused: {error.message}", "transport")
        except (aiohttp.ClientError, OSError) as error:
            fault = Fault(f"the connection broke off: {error or type(error).__name__}", "transport")
        # Scrubbed before it is shortened, or half a key could be left.
        message = shorten(" ".join(self._scrubber.message(str(fault.message)).split()), 400)
        raise Fault(message, fault.kind, fault.wait, fault.delivered)

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def post(self, body: object, conversation: Conversation) -> bytes:
        async with self._request(body, conversation) as response:
            return await _whole(response)

    @asynccontextmanager
    async def stream(self, body: object, conversation: Conversation) -> AsyncIterator[AsyncIterator[bytes]]:
        async with self._request(body, conversation) as response:
            yield _events(response)

    def _with_cookies(self, cookies: dict[str, str]) -> dict[str, str]:
        """Written by hand, since the standard library refuses names that servers do set, such as a[b]."""
        others = {name: value for name, value in self._headers.items() if name.lower() != "cookie"}
        own = [value for name, value in self._headers.items() if name.lower() == "cookie"]
        pairs = (f"{name}={value}" for name, value in cookies.items())
        return others | {"Cookie": "; ".join([*own, *filter(str.isprintable, pairs)])}

    @asynccontextmanager
    async def _request(self, body: object, conversation: Conversation) -> AsyncIterator[aiohttp.ClientResponse]:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(limit=0),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(total=self._timeout, ceil_threshold=float("inf")),
            )
        # Cookies belong to one conversation, or a server's sessions would cross over.
        cookies: dict[str, str] = conversation.state.get("cookies", {})
        async with self._session.post(
            self._url,
            data=msgspec.json.encode(body),
            headers=self._with_cookies(cookies) if cookies else self._headers,
            proxy=self._proxy,
            allow_redirects=False,
        ) as response:
            if response.status >= 300:
                raise _refusal(response.status, response.headers, await _whole(response))
            if response.cookies:
                conversation.state["cookies"] = cookies | {
                    name: each.coded_value for name, each in response.cookies.items()
                }
            yield response


async def _chunks(response: aiohttp.ClientResponse) -> AsyncIterator[bytes]:
    size = 0
    while chunk := await response.content.readany():
        if (size := size + len(chunk)) > MAX_RESPONSE_BYTES:
            raise Fault(f"the response is larger than the limit of {MAX_RESPONSE_BYTES >> 20} MB")
        yield chunk


async def _whole(response: aiohttp.ClientResponse) -> bytes:
    return b"".join([chunk async for chunk in _chunks(response)]).removeprefix(BOM_UTF8)


async def _events(response: aiohttp.ClientResponse) -> AsyncIterator[bytes]:
    if response.content_type == "application/json":
        raise Fault(f"a stream was asked for, but the server sent: {(await _whole(response)).decode(errors='replace')}")
    async for event in _whole_events(response):
        if isinstance(event, ErrorEvent):
            raise reported(event.decode(errors="replace"))
        yield event


async def _whole_events(response: aiohttp.ClientResponse) -> AsyncIterator[bytes]:
    parser = EventParser()
    async for chunk in _chunks(response):
        for event in parser.feed(chunk):
            yield event
    for event in parser.finish():
        # What is left at the end is a whole event only if it closes.
        if not event.rstrip().endswith((b"}", b"[DONE]")):
            raise broke_off()
        yield event


def _refusal(status: int, headers: Mapping[str, str], body: bytes) -> Fault:
    text = body[:20_000].decode(errors="replace")
    message = f"HTTP {status}: {_server_message(text)}".rstrip(": ")
    if status < 400:
        place = headers.get("Location", "").partition("?")[0]
        advice = "put that address in the target"
        return Fault(f"HTTP {status}: redirected to {place}, which is not followed; {advice}", "fatal")
    spent = status == 429 and "quota" in text and '"rate_limit_error"' in text
    if spent or status == 402 or any(sign in text for sign in _OUT_OF_QUOTA):
        return Fault(f"the quota is exhausted ({message})", "fatal")
    if status in (401, 407):
        return Fault(f"the key was refused ({message})", "fatal")
    told = headers.get("x-should-retry")
    retry = told == "true" or (told != "false" and (status in (408, 409, 429) or status >= 500))
    wait = _requested_wait(headers) if retry else None
    if wait and wait > MAX_WAIT_SECONDS:
        why = f"the server asks to wait {wait:.0f} s, past the limit of {MAX_WAIT_SECONDS} s"
        return Fault(f"{message} ({why})", "unusable")
    unusable = status in (403, 404, 405) or status >= 500 or any(sign in text for sign in _NOT_SET_UP)
    kind: FaultKind = "transport" if retry else "unusable" if unusable else "reply"
    return Fault(message, kind, wait)


def _server_message(text: str) -> str:
    try:
        data: Any = msgspec.json.decode(text)
        error = data.get("error", data)
        if isinstance(error, str):
            return error
        return " ".join(str(error[key]) for key in ("code", "message") if error.get(key)) or text
    except (ValueError, AttributeError, RecursionError):
        return text


def _requested_wait(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("Retry-After", 1)):
        try:
            return max(0.0, float(headers[name]) * unit)
        except (KeyError, ValueError):
            continue
    try:
        return max(0.0, parsedate_to_datetime(headers["Retry-After"]).timestamp() - time.time())
    except (KeyError, ValueError, OverflowError):
        return None
