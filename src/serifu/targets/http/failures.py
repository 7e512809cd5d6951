"""Refuses an http target's response that says anywhere that it failed or has not finished.

A plain word for failure counts at any depth. A milder one counts only in the envelope, which is the top of the
response and whatever wraps the reply, since the bot's own data may well hold a cancelled order.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any

from serifu.messages import message
from serifu.model.finish_reasons import finish_kind
from serifu.model.targets import Http
from serifu.model.templates import as_text
from serifu.targets.base import Fault
from serifu.targets.bodies import reported_by
from serifu.targets.http.signs import ERROR_AS_TEXT, Sign, is_about_a_part, sign_in, words_of
from serifu.targets.refusals import reported
from serifu.targets.sse import Event

Place = tuple[str, ...]
"""The keys that lead to a value, without the positions in lists."""

_WRAPPERS = (
    "data", "result", "response", "output", "payload", "body", "message", "meta", "metadata", "header", "status",
    "outcome", "choices", "candidates", "prompt feedback", "run", "task", "job", "base resp",
    "moderation", "safety", "guardrail",
)  # fmt: skip
_KEYS_OF_A_FINISH = ("finish reason", "done reason", "stop reason")
_KEYS_THAT_COUNT_IN_A_STEP = ("error", "errors", *_KEYS_OF_A_FINISH)


class Failures:
    def __init__(self, target: Http) -> None:
        self._harmless = frozenset(target.harmless)
        self._wrappers = {*_WRAPPERS, *map(words_of, re.findall(r"\w+", target.reply or ""))}

    def refuse(self, data: object, *, is_last: bool, apart_from: Collection[object] = ()) -> list[str]:
        """Raises `Fault`, or gives the finish reasons in the data. `apart_from` are its reply, calls and sources."""
        reasons = []
        for place, value, holder in self._members(data, apart_from, is_last=is_last):
            if words_of(place[-1]) in _KEYS_OF_A_FINISH:
                reasons += self._finish_reason(place, value, holder)
                continue
            sign = sign_in(place[-1], value)
            if sign and self._counts(sign, place, is_last=is_last):
                raise _fault(sign, place, value, holder)
        return reasons

    def refuse_name(self, event: Event) -> None:
        setting = f"event={event.name}"
        if sign_in("event", event.name) and self._harmless.isdisjoint(("event", setting)):
            raise _with_remedy(reported_by(event) if event.strip() else reported(event.name), setting)

    def refuse_status(self, status: int) -> None:
        setting = f"http_status={status}"
        if status in (202, 206) and setting not in self._harmless:
            raise _with_remedy(Fault(message("services.unfinished", said=f"HTTP {status}")), setting)

    def refuse_text(self, text: str) -> None:
        if ERROR_AS_TEXT.match(text) and "text" not in self._harmless:
            raise _with_remedy(reported(text), "text")

    def _members(
        self, data: object, apart_from: Collection[object], *, is_last: bool
    ) -> Iterator[tuple[Place, Any, dict[str, Any]]]:
        """Each value that may speak for the answer, with its place and the object that holds it."""
        # A path may build a call anew, and then only its arguments and result are the response's own objects.
        inner = [value for each in apart_from if isinstance(each, dict) for value in each.values()]
        left_out = {id(each) for each in (*apart_from, *inner) if isinstance(each, dict | list)}
        texts = {each for each in apart_from if isinstance(each, str)}
        waiting: list[tuple[Place, object]] = [((), data)]
        while waiting:
            place, holder = waiting.pop()
            if isinstance(holder, list):
                waiting += [(place, item) for item in holder]
            if not isinstance(holder, dict):
                continue
            is_the_end = holder is data and is_last
            if id(holder) in left_out and not is_the_end:
                continue
            members = list(holder.items())
            if not is_the_end and is_about_a_part(holder):
                # A bot may recover from a failed tool or step. Only an event's own error still counts.
                members = [each for each in members if not place and words_of(each[0]) in _KEYS_THAT_COUNT_IN_A_STEP]
            for key, value in members:
                is_the_reply = isinstance(value, str) and value in texts and words_of(key) in self._wrappers
                if not (is_the_reply or self._is_harmless((*place, key), value)):
                    yield (*place, key), value, holder
                    waiting.append(((*place, key), value))

    def _is_harmless(self, place: Place, value: object) -> bool:
        return bool(self._harmless) and not self._harmless.isdisjoint((".".join(place), _setting_for(place, value)))

    def _counts(self, sign: Sign, place: Place, *, is_last: bool) -> bool:
        if sign == "failed":
            return True
        if sign == "unknown":
            return is_last and len(place) == 1
        is_in_envelope = all(words_of(key) in self._wrappers for key in place[:-1])
        return is_in_envelope and (is_last or sign == "stopped")

    def _finish_reason(self, place: Place, value: object, holder: dict[str, Any]) -> list[str]:
        if isinstance(value, dict):  # Vercel's models give the reason in its own words and in the service's.
            value = value.get("unified")
        # Beside a finish reason, vLLM's stop_reason is the text that it stopped at.
        if not (value and isinstance(value, str)) or (place[-1] == "stop_reason" and "finish_reason" in holder):
            return []
        if finish_kind(value) == "stopped":
            raise _with_remedy(
                Fault(message("dialogue.server_stopped", reason=value)), _setting_for(place, holder[place[-1]])
            )
        return [value]


def _fault(sign: Sign, place: Place, value: object, holder: dict[str, Any]) -> Fault:
    is_the_error_itself = sign == "failed" and not isinstance(value, bool) and sign_in(place[-1], "x") == "failed"
    if is_the_error_itself:
        return _with_remedy(reported(value), ".".join(place))
    said = f"{'.'.join(place)}: {as_text(value)}"
    if sign == "unfinished":
        fault = Fault(message("services.unfinished", said=said))
    elif sign == "unknown":
        fault = Fault(message("services.unknown_status", said=said))
    else:
        # The sign comes first, since a long response is cut when it is shown.
        fault = reported({place[-1]: value} | holder)
    return _with_remedy(fault, _setting_for(place, value))


def _setting_for(place: Place, value: object) -> str:
    return ".".join(place) + ("" if isinstance(value, dict | list) else f"={as_text(value)}")


def _with_remedy(fault: Fault, setting: str) -> Fault:
    return fault.saying(message("services.unless_harmless", what=fault.message, setting=setting))
