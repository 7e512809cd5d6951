"""What can be wrong with the request and the paths of an http target."""

from collections.abc import Iterator

from msgspec.structs import asdict

from serifu.messages import Message, message
from serifu.model.base import KeyPath
from serifu.model.targets import Http
from serifu.model.templates import HISTORIES, parsed, placeholders
from serifu.problems import did_you_mean
from serifu.targets.http.paths import defect

Defects = Iterator[tuple[KeyPath, Message]]

_ONLY_FOR_JSON = ("reply", "state", "done", "cumulative", "tool_calls", "sources", "usage")


def http_defects(target: Http) -> Defects:
    yield from _response_defects(target)
    yield from _path_defects(target)
    yield from list(_request_defects(target)) or _placeholder_defects(target)


def _response_defects(target: Http) -> Defects:
    if target.plain:
        for key in _ONLY_FOR_JSON:
            if getattr(target, key):
                yield (key,), message("targets.not_with_plain", key=key)
        return
    if not target.reply:
        yield (), message("targets.no_reply_path")
    if target.done and not target.stream:
        yield ("done",), message("targets.done_without_stream")
    if target.cumulative and not target.stream:
        yield ("cumulative",), message("targets.cumulative_without_stream")


def _path_defects(target: Http) -> Defects:
    paths: dict[KeyPath, str | None] = {
        ("reply",): target.reply,
        ("done",): target.done,
        ("tool_calls",): target.tool_calls,
        ("sources",): target.sources,
        **{("state", name): path for name, path in target.state.items()},
    }
    if target.usage:
        paths |= {("usage", name): path for name, path in asdict(target.usage).items()}
    for where, expression in paths.items():
        what = defect(expression or "@")
        if what:
            yield where, what


def _request_defects(target: Http) -> Defects:
    contents = [key for key in ("body", "form") if getattr(target, key) is not None]
    if target.method == "GET" and contents:
        yield (contents[0],), message("targets.content_with_get", key=contents[0])
    elif len(contents) == 2:
        yield ("form",), message("targets.body_and_form")
    elif not (contents or target.query):
        yield (), message("targets.nothing_to_send")
    elif target.body is not None:
        yield from _body_defects(target)


def _body_defects(target: Http) -> Defects:
    if not (target.body or target.query):
        yield ("body",), message("targets.empty_body")
        return
    try:
        body = parsed(target.body)
    except (ValueError, RecursionError):
        yield ("body",), message("targets.body_not_json")
        return
    if target.params and not isinstance(body, dict):
        yield ("params",), message("targets.params_without_mapping")


def _placeholder_defects(target: Http) -> Defects:
    ids = ("conversation_id", "user_id", "request_id")
    known = ("input", *HISTORIES, *ids, *(f"state.{name}" for name in target.state))
    parts = {"body": parsed(target.body), "form": target.form, "query": target.query}
    unknown = [
        (key, name)
        for key, part in parts.items()
        for name in sorted(placeholders(part).difference(known))
        if key == "body" or not name.startswith("env.")
    ]
    for key, name in unknown:
        advice = did_you_mean(name, known, message("targets.choose_placeholder", known=known))
        yield (key,), message("targets.unknown_placeholder", name=name, advice=advice)
    if unknown:
        return
    used = placeholders(parts)
    main_key = next(key for key, part in parts.items() if part is not None)
    if used.isdisjoint(("input", *HISTORIES)):
        yield (main_key,), message("targets.without_input", key=main_key)
    if target.system and used.isdisjoint(HISTORIES):
        yield ("system",), message("targets.system_never_sent")
