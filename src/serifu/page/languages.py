"""The page changes language without asking again, so whatever serifu says reaches it in both."""

import os
import pkgutil

from msgspec import Struct

from serifu.messages import LANGUAGES, Language, Message, Words, current_language, in_language, worded
from serifu.messages import catalog as catalogs
from serifu.messages.wording import Piece, pieces_of, wordings_of
from serifu.problems import SuiteError

# The stored names that the page shows.
_TERMS = ("label", "rule", "check_name")


class Both(Struct, frozen=True, gc=False):
    en: str
    ja: str


Said = Both | str
"""Plain text is a user's own, or what an old record holds only in English."""


class Setup(Struct, frozen=True):
    """The page's own words, and the language that it opens in. With none, it follows the browser."""

    language: Language | None
    catalog: dict[str, dict[Language, tuple[Piece, ...]]]


def both(english: str, japanese: str) -> Said:
    return english if english == japanese else Both(english, japanese)


def said(words: Words | SuiteError) -> Said:
    if isinstance(words, str):
        return words
    with in_language("en"):
        english = str(words)
    with in_language("ja"):
        japanese = str(words)
    return both(english, japanese)


def stored(english: str, words: Message | None) -> Said:
    """A record's English, with the message that may stand beside it."""
    if words is None:
        return english
    with in_language("ja"):
        return Both(english, worded(english, words))


def page_words() -> list[tuple[str, str]]:
    """Each area and name of the page's own words. The scripts ask by name alone, in `page` and every `page_*`."""
    areas = [module.name for module in pkgutil.iter_modules(catalogs.__path__) if module.name.split("_")[0] == "page"]
    return [(area, name) for area in areas for name in wordings_of(area)]


def setup() -> Setup:
    language = current_language()
    is_chosen = language != "en" or bool(os.environ.get("SERIFU_LANG"))
    codes = {f"page.{name}": f"{area}.{name}" for area, name in page_words()}
    codes |= {f"{area}.{name}": f"{area}.{name}" for area in _TERMS for name in wordings_of(area)}
    catalog = {key: {each: pieces_of(code, each) for each in LANGUAGES} for key, code in codes.items()}
    return Setup(language=language if is_chosen else None, catalog=catalog)
