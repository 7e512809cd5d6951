"""Finds the card in a PNG picture, where it is base64 JSON in a text chunk."""

import base64
import struct
import zlib
from collections.abc import Iterator

import msgspec

from serifu.messages import message
from serifu.problems import refusal
from serifu.suites.read.source import MAX_BYTES, read_bytes

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_TEXT_CHUNKS = (b"tEXt", b"zTXt", b"iTXt")


def card_in_png(path: str) -> object:
    data = read_bytes(path)
    if not data.startswith(_SIGNATURE):
        raise refusal(message("cards.not_png"), path)
    chunks = {keyword: (kind, body) for keyword, kind, body in _text_chunks(data) if body}
    chunk = chunks.get(b"ccv3") or chunks.get(b"chara")
    if chunk is None:
        raise refusal(message("cards.no_card"), path)
    try:
        return msgspec.json.decode(base64.b64decode(_text_of(*chunk, path)))
    except (ValueError, RecursionError, zlib.error) as error:
        raise refusal(message("cards.damaged", cause=str(error)), path) from None


def _text_chunks(png: bytes) -> Iterator[tuple[bytes, bytes, bytes]]:
    """The keyword, kind and remaining bytes of each."""
    at = len(_SIGNATURE)
    while at + 8 <= len(png):
        size, kind = struct.unpack_from(">I4s", png, at)
        if kind in _TEXT_CHUNKS:
            keyword, _, body = png[at + 8 : at + 8 + size].partition(b"\0")
            yield keyword.lower(), kind, body
        at += size + 12


def _text_of(kind: bytes, body: bytes, path: str) -> bytes:
    if kind == b"tEXt":
        return body
    if kind == b"zTXt":
        return _unpacked(body[1:], path)
    # An iTXt chunk has a flag and a method of compression, a language and a translated keyword before its text.
    text = body[2:].split(b"\0", 2)[-1]
    return _unpacked(text, path) if body[0] else text


def _unpacked(packed: bytes, path: str) -> bytes:
    text = zlib.decompressobj().decompress(packed, MAX_BYTES + 1)
    if len(text) > MAX_BYTES:
        raise refusal(message("cards.too_large", megabytes=MAX_BYTES >> 20), path)
    return text
