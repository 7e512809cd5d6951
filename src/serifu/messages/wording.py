"""A message's templates, and where they are kept."""

from functools import cache
from importlib import import_module
from string import Formatter
from typing import NamedTuple

from serifu.messages.language import Language


class Wording(NamedTuple):
    """`{name}` takes a parameter, with any of Python's format specifications or one of these.

    `{count:case|cases}` gives "1 case" or "1,200 cases".
    `{names:or}` joins a tuple as alternatives; with no specification it is joined as a list.
    """

    en: str
    ja: str


class Piece(NamedTuple):
    """Literal text, and the parameter that follows it, if any."""

    text: str
    name: str | None
    specification: str


@cache
def wordings_of(area: str) -> dict[str, Wording]:
    """Empty for an area that this release lacks, which a later release's record may name."""
    if not area.isidentifier():
        return {}
    try:
        found: dict[str, Wording] = import_module(f"serifu.messages.catalog.{area}").WORDINGS
    except (ModuleNotFoundError, AttributeError):
        return {}
    return found


@cache
def pieces_of(code: str, language: Language) -> tuple[Piece, ...]:
    """Raises KeyError for an unknown code."""
    area, _, name = code.partition(".")
    template = getattr(wordings_of(area)[name], language)
    return tuple(
        Piece(text, field, specification or "") for text, field, specification, _ in Formatter().parse(template)
    )
