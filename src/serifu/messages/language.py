"""Which language serifu speaks."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

Language = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = ("en", "ja")

_chosen: ContextVar[Language | None] = ContextVar("language", default=None)


def language_named(name: str) -> Language | None:
    """The language of a name such as ja, JA, ja-JP or ja_JP.UTF-8."""
    code = name.strip().lower().replace("-", "_").replace(".", "_").partition("_")[0]
    for language in LANGUAGES:
        if code == language:
            return language
    return None


def current_language() -> Language:
    return _chosen.get() or language_named(os.environ.get("SERIFU_LANG", "")) or "en"


@contextmanager
def in_language(language: Language) -> Iterator[None]:
    """Holds in this thread or task, so that a server can answer in both languages at once."""
    before = _chosen.set(language)
    try:
        yield
    finally:
        _chosen.reset(before)
