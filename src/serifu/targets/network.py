"""What all network targets share: one request with its headers, cookies and time limit."""

from abc import abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple
from urllib.parse import urlsplit, urlunsplit

import aiohttp
import msgspec
from msgspec.structs import replace

from serifu.messages import message
from serifu.model.conversation import Reply
from serifu.model.targets import Anthropic, Dify, Http, OpenAI, Rasa
from serifu.model.templates import PLACEHOLDER
from serifu.privacy.secrets import Scrubber
from serifu.targets.arrivals import Arrivals
from serifu.targets.base import Bot, Conversation, Fault
from serifu.targets.bodies import events_of, whole_body
from serifu.targets.connection import MAX_HEADER_KB, connection_fault, proxy_for
from serifu.targets.environment import from_environment
from serifu.targets.refusals import refused
from serifu.targets.sse import Event
from serifu.version import VERSION


def endpoint(base_url: str, path: str) -> str:
    """Adds what the base lacks of the path, and keeps a query such as Azure's api-version."""
    parts = urlsplit(base_url)
    base = parts.path.rstrip("/")
    steps = [f"/{step}" for step in path.strip("/").split("/")]
    present = len(steps)
    while not base.endswith("".join(steps[:present])):
        present -= 1
    return urlunsplit(parts._replace(path=base + "".join(steps[present:]), fragment=""))


class Request(NamedTuple):
    """`query` is added to the target's address."""

    content: bytes | None
    content_type: str | None = "application/json"
    method: str = "POST"
    query: tuple[tuple[str, str], ...] = ()


class NetworkBot(Bot):
    def __init__(self, target: OpenAI | Anthropic | Dify | Rasa | Http, url: str) -> None:
        self._url = url
        self._timeout = target.timeout
        self._scrubber = Scrubber(target)
        key = from_environment(target.api_key_env) if target.api_key_env else None
        headers = {"User-Agent": f"serifu/{VERSION}", **self.own_headers(key)}
        for name, value in target.headers.items():
            headers = {known: text for known, text in headers.items() if known.lower() != name.lower()}
            headers[name] = PLACEHOLDER.sub(lambda found: from_environment(found[1].removeprefix("env.")), value)
        self._headers = headers
        self._proxy = proxy_for(url)
        self._streams = not isinstance(target, Rasa) and target.stream
        self._session: aiohttp.ClientSession | None = None

    def own_headers(self, key: str | None) -> dict[str, str]:
        return {"Authorization": f"Bearer {key}"} if key else {}

    @abstractmethod
    async def exchange(self, conversation: Conversation) -> Reply:
        """Speaks the service's protocol for one turn."""

    async def reply(self, conversation: Conversation) -> Reply:
        conversation.arrivals = Arrivals()
        try:
            reply = await self.exchange(conversation)
            if self._streams:
                reply = replace(reply, first_seconds=conversation.arrivals.first_seconds(reply.text))
            return self._scrubber.reply(reply)
        except Fault as error:
            fault = error
        except TimeoutError:
            fault = Fault(message("network.timed_out", seconds=self._timeout), "transport")
        except RecursionError:
            fault = Fault(message("network.too_deep"))
        except (aiohttp.ClientError, OSError) as error:
            fault = connection_fault(error)
        raise fault.fit_to_show(self._scrubber.message)

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def post(self, body: object, conversation: Conversation) -> bytes:
        async with self.send(Request(msgspec.json.encode(body)), conversation) as response:
            return await whole_body(response)

    @asynccontextmanager
    async def stream(self, body: object, conversation: Conversation) -> AsyncIterator[AsyncIterator[Event]]:
        async with self.send(Request(msgspec.json.encode(body)), conversation) as response:
            yield events_of(response)

    def _with_cookies(self, cookies: dict[str, str]) -> dict[str, str]:
        """Written by hand, since the standard library refuses names that servers do set, such as a[b]."""
        others = {name: value for name, value in self._headers.items() if name.lower() != "cookie"}
        own = [value for name, value in self._headers.items() if name.lower() == "cookie"]
        pairs = (f"{name}={value}" for name, value in cookies.items())
        return others | {"Cookie": "; ".join([*own, *filter(str.isprintable, pairs)])}

    @asynccontextmanager
    async def send(self, request: Request, conversation: Conversation) -> AsyncIterator[aiohttp.ClientResponse]:
        if self._session is None:
            self._session = aiohttp.ClientSession(
                # llama.cpp hangs up after a stream without notice, which would break the next request.
                connector=aiohttp.TCPConnector(limit=0, force_close=self._streams),
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(total=self._timeout, ceil_threshold=float("inf")),
                max_line_size=MAX_HEADER_KB * 1024,
                max_field_size=MAX_HEADER_KB * 1024,
            )
        # Cookies belong to one conversation, or a server's sessions would cross over.
        cookies: dict[str, str] = conversation.state.get("cookies", {})
        headers = self._with_cookies(cookies) if cookies else self._headers
        if request.content_type and "content-type" not in map(str.lower, headers):
            headers = headers | {"Content-Type": request.content_type}
        async with self._session.request(
            request.method,
            self._url,
            params=request.query,
            data=request.content,
            headers=headers,
            proxy=self._proxy,
            allow_redirects=False,
        ) as response:
            if response.status >= 300:
                raise refused(response.status, response.headers, await whole_body(response))
            if response.cookies:
                received = {name: cookie.coded_value for name, cookie in response.cookies.items()}
                conversation.state["cookies"] = cookies | received
            yield response
