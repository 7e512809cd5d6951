"""A response that is the bare text of the reply."""

import re

import aiohttp
import msgspec

from serifu.messages import message
from serifu.targets.base import Fault
from serifu.targets.http.failures import Failures

_PAGE_OR_EVENTS = re.compile(r"\s*(?:(?i:<!doctype html|<html[\s>])|(?:event:.*\s+)?data:)")
# Servers that say Shift_JIS mean Windows' form of it, which has ① and ㈱.
_WIDER_ENCODINGS = dict.fromkeys(("shift_jis", "shift-jis", "sjis", "x-sjis", "windows-31j"), "cp932")


def plain_text(body: bytes, response: aiohttp.ClientResponse, failures: Failures) -> str:
    charset = (response.charset or "utf-8").lower()
    try:
        text = body.decode(_WIDER_ENCODINGS.get(charset, charset))
    except (ValueError, LookupError):
        raise Fault(message("services.other_encoding", charset=charset), "rejected") from None
    failures.refuse_text(text)
    data = _json_in(text)
    failures.refuse(data, is_last=True)
    # Graded as text, JSON would hide a forbidden word behind its escapes.
    if _PAGE_OR_EVENTS.match(text) or (data is not None and "json" in response.content_type):
        raise Fault(message("services.not_plain", body=text), "rejected")
    return text


def _json_in(text: str) -> object:
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        return None
