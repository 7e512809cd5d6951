"""Which language each of the command's outputs is in."""

import os
import sys
from collections.abc import Sequence

from serifu.messages import LANGUAGES, Language
from serifu.messages.language import language_named


def take_language_flag(words: Sequence[str]) -> None:
    """Reads --lang ahead of the parser, whose own help and errors depend on it. The parser refuses a wrong value."""
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word == "--":
            return
        flag, equals, attached = word.partition("=")
        value = attached if equals else following
        if flag == "--lang" and value in LANGUAGES:
            os.environ["SERIFU_LANG"] = value


def language_for(*, terminal: bool) -> Language:
    """A program may be reading a pipe or a file, so only a terminal follows the locale."""
    chosen = language_named(os.environ.get("SERIFU_LANG", ""))
    if chosen:
        return chosen
    if terminal:
        return language_named(_locale_name()) or "en"
    return "en"


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            return os.environ[variable]
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
