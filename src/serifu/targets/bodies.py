"""Reads the body of a response, whole or as events, within its limit."""

import re
from codecs import BOM_UTF8
from collections.abc import AsyncIterator
from itertools import pairwise
from typing import Any, TypeVar

import aiohttp
import msgspec

from serifu.messages import Words, message
from serifu.targets.base import Fault
from serifu.targets.refusals import READ_OF_AN_ERROR, reported
from serifu.targets.sse import Event, EventParser

T = TypeVar("T")
MAX_RESPONSE_MB = 32


def decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.ValidationError as error:
        raise _other_shape(error) from None
    except (ValueError, RecursionError):
        # A web page in place of the API answers every request like this.
        raise Fault(message("network.not_json", body=_beginning(data)), "rejected") from None


def convert(data: object, kind: type[T]) -> T:
    """As `decode`, for a part that was kept as plain data so that it can be sent back."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        raise _other_shape(error) from None


def _other_shape(error: msgspec.ValidationError) -> Fault:
    cause: Words = str(error)
    mismatch = re.fullmatch(r"Expected `(.+?)`, got `(.+?)`(?: - at `(.+)`)?", str(error))
    if mismatch and mismatch[3]:
        cause = message("network.wrong_type_at", expected=mismatch[1], found=mismatch[2], place=mismatch[3])
    elif mismatch:
        cause = message("network.wrong_type", expected=mismatch[1], found=mismatch[2])
    return Fault(message("network.other_shape", error=cause))


def broke_off() -> Fault:
    return Fault(message("network.stream_broke_off"), "transport")


def is_cumulative(pieces: list[str]) -> bool:
    """Whether each piece of a stream repeats the text so far. Fewer than three lengths could be chance."""
    said = [piece for piece in pieces if piece.strip()]
    return len(set(map(len, said))) > 2 and all(later.startswith(earlier) for earlier, later in pairwise(said))


async def whole_body(response: aiohttp.ClientResponse) -> bytes:
    return b"".join([chunk async for chunk in _chunks(response)]).removeprefix(BOM_UTF8)


async def events_of(response: aiohttp.ClientResponse) -> AsyncIterator[Event]:
    """The server-sent events that hold data."""
    if response.content_type == "application/json":
        raise _no_stream(await whole_body(response))
    async for event in _whole_events(response, EventParser()):
        if event.name == "error":
            raise reported_by(event)
        if event.strip():
            yield event


async def events_or_lines_of(response: aiohttp.ClientResponse) -> AsyncIterator[Event]:
    """Every event, whether server-sent or a line of JSON. Services label JSON Lines with all sorts of types."""
    parser = EventParser(takes_json_lines=True)
    if response.content_type != "application/json":
        async for event in _whole_events(response, parser):
            yield event
        return
    body = await whole_body(response)
    first_line, line_end, _ = body.lstrip().partition(b"\n")
    if not (line_end and first_line.rstrip().endswith(b"}")):
        raise _no_stream(body)
    for event in parser.feed(body) + parser.finish():
        yield event


def reported_by(event: Event) -> Fault:
    return reported(_beginning(event), status=_field_of(event, "code") or _field_of(event, "status"))


async def _whole_events(response: aiohttp.ClientResponse, parser: EventParser) -> AsyncIterator[Event]:
    async for chunk in _chunks(response):
        for event in parser.feed(chunk):
            yield event
    for event in parser.finish():
        # What is left at the end is a whole event only if it closes.
        if event.strip() and not event.rstrip().endswith((b"}", b"[DONE]")):
            raise broke_off()
        yield event


async def _chunks(response: aiohttp.ClientResponse) -> AsyncIterator[bytes]:
    size = 0
    while chunk := await response.content.readany():
        size += len(chunk)
        if size > MAX_RESPONSE_MB * 1024 * 1024:
            raise Fault(message("network.too_large", limit=MAX_RESPONSE_MB))
        yield chunk


def _no_stream(body: bytes) -> Fault:
    error = _field_of(body, "error")
    return reported(error) if error else Fault(message("network.no_stream", body=_beginning(body)))


def _field_of(data: bytes, name: str) -> Any:
    try:
        return msgspec.json.decode(data, type=dict).get(name)
    except (ValueError, RecursionError):
        return None


def _beginning(data: bytes) -> str:
    return data[:READ_OF_AN_ERROR].decode(errors="replace")
