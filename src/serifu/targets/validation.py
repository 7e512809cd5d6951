"""What can be wrong with a target's settings before any call. No message repeats a value that may be a secret."""

import re
from collections.abc import Iterator
from urllib.parse import urlsplit

from serifu.messages import Message, message
from serifu.model.base import KeyPath
from serifu.model.targets import Anthropic, Dify, Http, OpenAI, Python, Rasa, Target
from serifu.model.templates import placeholders
from serifu.usercode import is_reference

Defects = Iterator[tuple[KeyPath, Message]]


def defects(target: Target) -> Defects:
    if target.price and not re.fullmatch("[A-Z]{3}", target.price.currency):
        # Costs are added up by currency, so each must have one spelling.
        yield ("price", "currency"), message("targets.bad_currency")
    if isinstance(target, Python):
        if target.function and not is_reference(target.function):
            yield ("function",), message("targets.bad_function")
        return
    yield from _network_defects(target)
    if isinstance(target, Http):
        from serifu.targets.http.validation import http_defects

        yield from http_defects(target)


def _network_defects(target: OpenAI | Anthropic | Dify | Rasa | Http) -> Defects:
    key, url = ("url", target.url) if isinstance(target, Http) else ("base_url", target.base_url)
    if url and not _is_whole_address(url):
        yield (key,), message("targets.bad_address")
    elif urlsplit(url).username or urlsplit(url).password:
        yield (key,), message("targets.password_in_address")
    if target.api_key_env and not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", target.api_key_env):
        yield ("api_key_env",), message("targets.key_for_variable")
    for name, value in target.headers.items():
        if not re.fullmatch(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+", name) or re.search(r"[\x00-\x1f\x7f]", value):
            yield ("headers", name), message("targets.bad_header")
        elif not all(used.startswith("env.") for used in placeholders(value)):
            yield ("headers", name), message("targets.header_placeholder")
    for name in _own_params(target):
        if name in target.params:
            yield ("params", name), message("targets.own_param", name=name)
    if isinstance(target, OpenAI | Anthropic) and not isinstance(target.params.get("tools") or [], list):
        yield ("params", "tools"), message("targets.tools_not_a_list")
    if isinstance(target, OpenAI) and _is_whole_address(url):
        path = urlsplit(url).path.rstrip("/")
        if target.api == "chat" and path.endswith("/responses"):
            yield (key,), message("targets.address_of_other_api", api="responses")
        elif target.api == "responses" and path.endswith("/chat/completions"):
            yield (key,), message("targets.address_of_other_api", api="chat")


def _own_params(target: Target) -> tuple[str, ...]:
    """The parts of a request that serifu writes."""
    if isinstance(target, OpenAI):
        return ("model", "messages" if target.api == "chat" else "input", "stream")
    if isinstance(target, Anthropic):
        return ("model", "messages", "stream", "system")
    if isinstance(target, Dify):
        return ("query", "conversation_id", "response_mode")
    return ("sender", "message") if isinstance(target, Rasa) else ()


def _is_whole_address(url: str) -> bool:
    if re.search(r"\s|\{\{", url):
        return False
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
