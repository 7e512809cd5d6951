"""The common ways in which a service says that it failed or has not finished, one key and value at a time."""

import re
from functools import lru_cache
from typing import Literal

Sign = Literal["failed", "stopped", "unfinished", "unknown"]
"""From the plainest to the faintest. An order may be stopped (cancelled) or unfinished (pending) in a good answer."""

_STEMS: dict[Sign, str] = {
    "failed": r"errs?\b|error|exception|fail|fatal|faults?\b|crash|timeout|timed out|traceback|filtered|truncated"
    r"|ng\b|nok\b|unsuccess|not ok|エラー|失敗|異常",
    "stopped": "abort|cancel|interrupt|blocked|reject|denied|refused|stopped|terminated|killed|expired|incomplete"
    "|degraded|unavailable|overload|throttl|exceeded|limited|rate limit|invalid|unauthori|forbidden"
    "|content filter|moderat(?:ed|ion)|internal\\b|flagged|paused|suspended|replace|retract|中断",
    "unfinished": "pending|queued|running|processing|progress|partial|streaming|generating|waiting|accepted|submitted"
    "|working|unfinished|require|処理中",
}
_BEGINS_WITH = {sign: re.compile(rf"\b(?:{stems})") for sign, stems in _STEMS.items()}
_ALL_IS_WELL = re.compile(
    r"\b(?:ok|succe|complet|done|finish|end|final|ready|answer|repl(?:y|ied)|respon|normal|fine|good|active|open|closed"
    r"|resolved|stop|sent|deliver|found|idle|healthy|processed|generated|continu|handled|true|(?:[01]|2\d\d)$)"
    "|成功|正常|完了"
)
_NO_ERROR = re.compile(r"(?:|0+|2\d\d|ok|none|null|nil|false|n a|no errors?|success(?:ful)?|succeeded|なし|正常|成功)")
_ERROR_KEY = re.compile(
    r"(?:(?!on |max |no )\w+ )?(?:err|errors?|exceptions?|failures?|fail|fault|traceback|stack ?trace)"
    r"(?: ?(?:message|msg|code|no|text|type|details?|description|reason|info|count)s?)?"
    r"|(?:block|abort|cancel|incomplete) (?:reason|details)|interrupts?|エラー"
)
_SUCCESS_KEY = re.compile("(?:is )?(?:ok|success(?:ful)?|succeeded|status)")
_END_KEY = re.compile("(?:is )?(?:done|completed?|finished|final)")
_STATUS_KEY = re.compile(r"(?:\w+ )?(?:status|state|outcome)|result|code|level|severity|reason|subtype|ステータス")
_CODE_KEY = re.compile("(?:http |status |result |ret |return )?(?:code|status)|ret")
_PROSE_KEYS = ("message", "msg", "detail")
_KIND_KEYS = ("type", "event", "event type", "kind", "object")
# An event such as RUN_ERROR speaks of the whole answer. From a tool_error, a bot may well recover.
_PART = re.compile(r"\b(?:tool|function|mcp|node|step|subagent)")
_WHOLE = re.compile(r"\b(?:run|response|stream|message|chat|workflow|text|answer|content|request|task|on|user)\b")
ERROR_AS_TEXT = re.compile(
    r"(?i)\s*(?:\[error\]|\w*(?:error|exception) ?:|エラー[:：]|traceback \(most recent"
    r"|(?:5\d\d )?(?:internal server error|bad gateway|service unavailable|gateway time-?out)\W*$)"
)


def sign_in(key: str, value: object) -> Sign | None:
    name = words_of(key)
    if value is True:
        return _sign_of_flag(name)
    if not _may_tell(name):
        return None
    # A `status` of 0 is a code, and usually the good one.
    is_no = value is False or value in ("false", "False") or (value == 0 and name != "status")
    if is_no and _SUCCESS_KEY.fullmatch(name):
        return "stopped"
    if is_no and _END_KEY.fullmatch(name):
        return "unfinished"
    if name in _PROSE_KEYS:
        return "stopped" if isinstance(value, str) and ERROR_AS_TEXT.match(value) else None
    if _ERROR_KEY.fullmatch(name):
        return "failed" if _says_something(value) else None
    if not isinstance(value, str | int) or len(str(value)) > 200:
        return None
    said = words_of(str(value))
    if said.removeprefix("-").isdecimal() and _CODE_KEY.fullmatch(name):
        return _sign_of_code(int(said))
    if name in _KIND_KEYS:
        return _sign_of_kind(said)
    return _sign_of_status(name, said) if _STATUS_KEY.fullmatch(name) else None


def is_about_a_part(holder: dict[str, object]) -> bool:
    """Whether an event or an item is about one tool or step, and not about the answer."""
    for key, value in holder.items():
        name = words_of(key)
        if name in _KIND_KEYS and isinstance(value, str) and _PART.search(words_of(value)):
            return True
        if name in ("tool", "tool name", "tool call id") and value:
            return True
    return False


@lru_cache(maxsize=1024)
def words_of(name: str) -> str:
    """errorMessage, ERROR_MESSAGE and error-message are all "error message"."""
    return " ".join(re.findall(r"^-(?=\d)\d+|[^\W_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name))).lower()


@lru_cache(maxsize=1024)
def _may_tell(name: str) -> bool:
    """Most keys can't, and a stream repeats them in every event."""
    patterns = (_ERROR_KEY, _SUCCESS_KEY, _END_KEY, _STATUS_KEY, _CODE_KEY)
    return name in (*_KIND_KEYS, *_PROSE_KEYS) or any(each.fullmatch(name) for each in patterns)


@lru_cache(maxsize=1024)
def _sign_of_words(said: str) -> Sign | None:
    return next((sign for sign, stems in _BEGINS_WITH.items() if stems.search(said)), None)


def _sign_of_flag(name: str) -> Sign | None:
    """As `timed_out: true` is. A flag such as `can_cancel` or `requires_login` says nothing of the answer."""
    if _ERROR_KEY.fullmatch(name):
        return "failed"
    if name == "has more":
        return "unfinished"
    state = re.sub("^(?:is|was|has|content|response|output|answer) ", "", name)
    is_a_state = state in ("timed out", "rate limited", "in progress") or " " not in state
    return _sign_of_words(state) if is_a_state and state != "streaming" else None


def _sign_of_code(code: int) -> Sign | None:
    if code == 202:
        return "unfinished"
    return None if code in (0, 1) or 200 <= code < 300 else "stopped"


@lru_cache(maxsize=1024)
def _sign_of_kind(said: str) -> Sign | None:
    """Any error is one. A milder word must stand alone, since cancel_order may be the kind of a good answer."""
    sign = None if _PART.search(said) else _sign_of_words(said)
    is_alone = len(_WHOLE.sub("", said).replace("content filter", "filter").split()) == 1
    if sign == "failed" or (sign == "stopped" and (is_alone or said == "rate limit")):
        return sign
    return None


def _sign_of_status(name: str, said: str) -> Sign | None:
    if _NO_ERROR.fullmatch(said):
        return None
    if name == "status":
        is_good = _ALL_IS_WELL.search(said) and not said.startswith(("not ", "no "))
        return _sign_of_words(said) or (None if is_good else "unknown")
    # Under `result` or `reason`, more than a few words are prose.
    return _sign_of_words(said) if said.count(" ") < 3 else None


def _says_something(error: object) -> bool:
    """An error of null, [] or {"code": 0, "message": ""} is none."""
    if isinstance(error, dict):
        return any(map(_says_something, error.values()))
    if isinstance(error, list):
        return any(map(_says_something, error))
    said = str(error or "").strip()[:200]
    return not _NO_ERROR.fullmatch(words_of(said) or said)
