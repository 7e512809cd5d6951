"""What a server means when it says no, whether by its HTTP status or inside a 200 response.

Statuses alone mislead: Dify passes on a model's rate limit as a 400, and Gemini refuses a key with one.
"""

import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any

import msgspec

from serifu.messages import Message, message
from serifu.model.templates import as_text
from serifu.targets.base import Fault, FaultKind

MAX_WAIT_SECONDS = 120
READ_OF_AN_ERROR = 20_000

_OUT_OF_QUOTA = re.compile(
    "insufficient_quota|credit_balance_exhausted|spend_limit_exceeded|usage_limit_exceeded|provider_quota_exceeded"
    "|billing_error|credit balance is too low|(?:Requests|Tokens)(?:PerModel)?PerDay|free-models-per-day"
)
_BAD_KEY = re.compile(
    "API_KEY_INVALID|API key not valid|pass a valid API key|invalid_api_key|Incorrect API key|authentication_error"
    "|Incorrect model credentials"
    "|No connected db"  # LiteLLM without a database, given any key but its master key.
)
_RATE_LIMIT = re.compile(r"(?i)rate[ _-]?limit|too[ _]?many[ _]?requests|resource_exhausted|throttl|code\W{1,6}429\b")
_MODEL_IS_DOWN = re.compile(r"(?i)overloaded|serv(?:er|ice)[ _]?unavailable|connection ?error")
_SERVER_FAILED = re.compile("server_error|api_error|timeout_error")
_NOT_SET_UP = re.compile("provider_not_initialize|app_unavailable|not_chat_app|model_currently_not_support")
_ABOUT_THIS_TURN = re.compile(
    r"(?i)content[ _]?(?:filter|policy|management)|invalid_prompt|flagged|moderation|data_inspection_failed"
    r"|context[ _]?(?:length|size|window)|prompt is too long"
)
# Such a refusal speaks of the context's length, but it is a parameter's fault and hits every turn.
_LIMIT_TOO_LARGE = re.compile(r"(?i)max_(?:completion_|output_|new_)?tokens\W[^.]{0,40}too large")
# Gemini's retryDelay, OpenRouter's retry_after_seconds, and the sentences in which OpenAI and Azure give a wait.
_WAIT_IN_BODY = re.compile(
    r"(?i)(?:retryDelay|retry[_-]after(?:_seconds)?)\W{1,8}(?P<field>\d+(?:\.\d+)?)"
    r"|(?:retry|try again) (?:in|after) (?P<prose>\d+(?:\.\d+)?) ?(?P<unit>ms|s)"
)


class Refusal(Fault):
    """A fault with what the server said, for a client that may try again in another way."""

    said = ""


def refused(status: int, headers: Mapping[str, str], body: bytes) -> Fault:
    """The fault for a status of 300 or more."""
    if status < 400:
        place = headers.get("Location", "").partition("?")[0]
        return Fault(message("network.redirected", status=status, place=place), "fatal")
    said = body[:READ_OF_AN_ERROR].decode(errors="replace")
    reason = _reason_in(said).rstrip(": ")
    if reason.strip():
        what = message("network.status_and_reason", status=status, reason=reason)
    else:
        what = message("network.status", status=status)
    # Dify's own quota has the status and the code of a rate limit.
    dify_is_spent = status == 429 and "quota" in said and '"rate_limit_error"' in said
    if dify_is_spent or status == 402 or _OUT_OF_QUOTA.search(said):
        return Fault(message("network.quota_status", what=what), "fatal")
    return _classified(what, status, said, headers)


def reported(error: object, *, status: object = None) -> Fault:
    """The fault for an error that arrives inside a 200 response. It may carry a status of its own."""
    said = ("null" if error is None else as_text(error))[:READ_OF_AN_ERROR]
    inner_status = _as_status(status) or _status_in(error)
    if inner_status == 402 or _OUT_OF_QUOTA.search(said):
        return Fault(message("network.quota_reported", error=said), "fatal")
    if inner_status is None and _SERVER_FAILED.search(said):
        inner_status = 500
    return _classified(message("network.reported", error=said), inner_status, said, {})


def _classified(what: Message, status: int | None, said: str, headers: Mapping[str, str]) -> Fault:
    if status in (401, 407) or _BAD_KEY.search(said):
        return Fault(message("network.key_refused", what=what), "fatal")
    rate_limited = status == 429 or _RATE_LIMIT.search(said) is not None
    server_failed = status is not None and status >= 500
    may_pass = rate_limited or server_failed or status in (408, 409) or _MODEL_IS_DOWN.search(said) is not None
    told_to_retry = headers.get("x-should-retry")
    if told_to_retry == "true" or (may_pass and told_to_retry != "false"):
        wait = _wait_in_headers(headers)
        if wait is None:
            wait = _wait_in_body(said)
        if wait and wait > MAX_WAIT_SECONDS:
            too_long = message("network.wait_too_long", what=what, wait=min(wait, 1e12), limit=MAX_WAIT_SECONDS)
            return Fault(too_long, "unusable")
        refusal = Refusal(what, "transport", wait=wait, rate_limited=rate_limited)
    else:
        refusal = Refusal(what, _lasting_kind(status, said))
    refusal.said = said
    return refusal


def _lasting_kind(status: int | None, said: str) -> FaultKind:
    if _LIMIT_TOO_LARGE.search(said):
        return "rejected"
    if status in (413, 414) or _ABOUT_THIS_TURN.search(said):
        return "reply"
    if status is None or status in (403, 404, 405, 429) or status >= 500 or _NOT_SET_UP.search(said):
        return "unusable"
    return "rejected"


def _as_status(value: object) -> int | None:
    text = str(value)
    return int(text) if re.fullmatch("[45][0-9][0-9]", text) else None


def _status_in(error: object) -> int | None:
    if not isinstance(error, dict):
        return None
    return _as_status(error.get("code")) or _as_status(error.get("status")) or _status_in(error.get("error"))


def _reason_in(said: str) -> str:
    """The code and message of a JSON error, or all that was said."""
    try:
        data: Any = msgspec.json.decode(said)
        if isinstance(data, list) and data:  # Gemini wraps its error in a list.
            data = data[0]
        error = data.get("error", data)
        if isinstance(error, str):
            return error
        return " ".join(str(error[key]) for key in ("code", "message") if error.get(key)) or said
    except (ValueError, AttributeError, RecursionError):
        return said


def _wait_in_headers(headers: Mapping[str, str]) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("Retry-After", 1)):
        try:
            return max(0.0, float(headers[name]) * unit)
        except (KeyError, ValueError):
            continue
    try:
        return max(0.0, parsedate_to_datetime(headers["Retry-After"]).timestamp() - time.time())
    except (KeyError, ValueError, OverflowError):
        return None


def _wait_in_body(said: str) -> float | None:
    """The longest, since Gemini gives the same wait twice and rounds one of them down."""
    waits = []
    for found in _WAIT_IN_BODY.finditer(said):
        number = float(found["field"] or found["prose"])
        waits.append(number / 1000 if found["unit"] == "ms" else number)
    return max(waits, default=None)
