"""What can be wrong with a target's settings before any call. No message repeats a value that may be a secret."""

import re
from collections.abc import Iterator
from urllib.parse import urlsplit

from serifu.model.base import KeyPath
from serifu.model.targets import Anthropic, Dify, Http, OpenAI, Python, Rasa, Target
from serifu.model.templates import parsed, placeholders
from serifu.problems import did_you_mean
from serifu.usercode import is_reference

_OWN_PARAMS = {
    OpenAI: ("model", "messages", "stream"),
    Anthropic: ("model", "messages", "stream", "system"),
    Dify: ("query", "conversation_id", "response_mode"),
    Rasa: ("sender", "message"),
}


def defects(target: Target) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(target, Python):
        if target.function and not is_reference(target.function):
            yield ("function",), 'write the function as module:name, such as "bot:reply"'
        return
    key, url = ("url", target.url) if isinstance(target, Http) else ("base_url", target.base_url)
    if url and (defect := _url_defect(url)):
        yield (key,), defect
    if target.api_key_env and not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", target.api_key_env):
        yield ("api_key_env",), "give the name of an environment variable, such as BOT_KEY, and not the key itself"
    for name, value in target.headers.items():
        if not re.fullmatch(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+", name) or re.search(r"[\x00-\x1f\x7f]", value):
            yield ("headers", name), "a header is a plain name and a value on one line"
        elif not all(used.startswith("env.") for used in placeholders(value)):
            yield ("headers", name), "only {{env.NAME}} is filled in a header"
    for name in _OWN_PARAMS.get(type(target), ()):
        if name in target.params:
            yield ("params", name), f'serifu sets "{name}" itself; remove it from "params"'
    if isinstance(target, Http):
        yield from _http_defects(target)


def _url_defect(url: str) -> str | None:
    try:
        parts = urlsplit(url)
        usable = (
            parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not re.search(r"\s|\{\{", url)
        )
    except ValueError:
        usable = False
    if not usable:
        return "give a whole address, such as http://127.0.0.1:8000/v1"
    if parts.username or parts.password:
        return 'a password does not belong in a suite; use "api_key_env", or {{env.NAME}} in "headers"'
    return None


def _http_defects(target: Http) -> Iterator[tuple[KeyPath, str]]:
    import jmespath

    paths: dict[KeyPath, str] = {
        ("reply",): target.reply,
        **{("state", name): path for name, path in target.state.items()},
    }
    for where, expression in paths.items():
        try:
            jmespath.compile(expression or "@")
        except (ValueError, RecursionError) as error:
            yield where, f"bad JMESPath: {str(error).splitlines()[0].rstrip(':')}"
    if not target.body:
        yield ("body",), '"body" is empty; write the JSON to send, with "{{input}}" in it'
        return
    try:
        body = parsed(target.body)
    except (ValueError, RecursionError):
        yield ("body",), '"body" is not JSON; write it as a mapping, with placeholders in quotes'
        return
    known = ["input", "messages", "conversation_id", *(f"state.{name}" for name in target.state)]
    used = placeholders(body)
    for name in sorted(used.difference(known)):
        advice = did_you_mean(name, known, f"choose from {', '.join(known)}")
        yield ("body",), f"unknown placeholder {{{{{name}}}}}{advice}"
    if used.issubset(known) and used.isdisjoint(("input", "messages")):
        yield ("body",), "the body would never carry the input; put {{input}} or {{messages}} in it"
    if target.system and used.issubset(known) and "messages" not in used:
        yield ("system",), '"system" would never be sent; put {{messages}} in the body, or the prompt itself'
    if target.params and not isinstance(body, dict):
        yield ("params",), '"params" can only be added to a body that is a mapping'
