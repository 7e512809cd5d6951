"""Finds a lorebook's keys in what was said."""

import time
from typing import NamedTuple

from serifu.messages import Message, message
from serifu.problems import shorten
from serifu.regexes import pattern
from serifu.text.folding import nfkc

SECONDS_PER_TURN = 3


class SlowKey(Exception):
    """Regular expressions ran out of time, so nobody knows what the prompt should be."""

    def __init__(self, cause: Message) -> None:
        self.cause = cause
        super().__init__(cause)


class Deadline:
    """For all the keys of one turn. It counts processor time, so that a busy machine causes no error."""

    def __init__(self) -> None:
        self._end = time.thread_time() + SECONDS_PER_TURN

    def enforce(self) -> None:
        if time.thread_time() >= self._end:
            raise SlowKey(message("cards.slow_keys", seconds=SECONDS_PER_TURN))


class Key(NamedTuple):
    text: str
    minds_case: bool
    is_pattern: bool


class Log:
    """Texts that are searched for keys. Each text is searched once for each key, however long the log grows."""

    def __init__(self) -> None:
        self._texts: list[tuple[str, str]] = []
        self._searched: dict[Key, int] = {}
        self._last_seen: dict[Key, int] = {}

    def __len__(self) -> int:
        return len(self._texts)

    def add(self, text: str) -> None:
        self._texts.append((nfkc(text), nfkc(text).casefold()))

    def holds(self, key: Key, depth: int, deadline: Deadline) -> bool:
        """Whether the key is in one of the last `depth` texts."""
        for position in range(self._searched.get(key, 0), len(self._texts)):
            if key.is_pattern:
                deadline.enforce()
            if _is_in(key, *self._texts[position]):
                self._last_seen[key] = position
        self._searched[key] = len(self._texts)
        return key in self._last_seen and self._last_seen[key] >= len(self._texts) - depth


def looks_like_pattern(key: str) -> bool:
    """SillyTavern marks every entry `use_regex`, though most of its keys are plain words."""
    return pattern(r"^/|[\\^$*+?|\[({]|\.\S").search(key) is not None


def _is_in(key: Key, text: str, folded: str) -> bool:
    if key.is_pattern:
        return _matches(key, text)
    return nfkc(key.text) in text if key.minds_case else nfkc(key.text).casefold() in folded


def _matches(key: Key, text: str) -> bool:
    """The specification has it that an unusable pattern matches nothing."""
    from serifu.checks.support.pattern_validation import defect
    from serifu.checks.support.patterns import TIMEOUT_SECONDS, compiled

    expression, flags = key.text, "" if key.minds_case else "i"
    in_slashes = pattern(r"(?s)/(.+)/([dgimsuvy]*)").fullmatch(key.text)
    if in_slashes:
        expression = in_slashes[1]
        flags = "".join(flag for flag in "ims" if flag in in_slashes[2])
    if flags:
        expression = f"(?{flags}){expression}"
    if defect(expression):
        return False
    try:
        return compiled(expression, exact=False).search(text, timeout=TIMEOUT_SECONDS) is not None
    except (TimeoutError, MemoryError):
        raise SlowKey(message("cards.slow_key", key=shorten(key.text), seconds=TIMEOUT_SECONDS)) from None
