"""Reads a character from a YAML or JSON file, or from a Character Card."""

import os
from typing import Any

import msgspec
from msgspec.structs import replace

from serifu.messages import message
from serifu.model.base import KeyPath
from serifu.model.character import RULES, Character
from serifu.problems import SuiteError
from serifu.suites.read.cards.fields import character_of, is_card
from serifu.suites.read.cards.macros import Macros
from serifu.suites.read.cards.png import card_in_png
from serifu.suites.read.document import Document, InMemory, text_of
from serifu.suites.read.formats import extension_of, read_data
from serifu.suites.validate.shape import Shaper

_PACKED = (".png", ".charx")


def read_character(path: str, encoding: str | None) -> tuple[Character, Document]:
    if extension_of(path) in _PACKED:
        return character_of(_card_at(path, encoding), path), InMemory(None, path)
    document = read_data(path, encoding)
    data = document.data
    if is_card(data):
        return character_of(_card_in(document), path), document
    if isinstance(data, dict) and "card" in data:
        data = with_card(data, document, (), encoding)
    character = Shaper(document).build(data, Character)
    if character is None or document.problems:
        raise SuiteError(*document.problems)
    return with_names_filled(character, path), document


def with_names_filled(character: Character, file: str) -> Character:
    """A character that names the user may use a card's macros in its own texts."""
    if character.user_name is None:
        return character
    macros = Macros(char=character.name, user=character.user_name, file=file)
    description = macros.filled(character.description or "")
    greeting = macros.filled(character.greeting or "")
    book = character.lorebook
    if book:
        entries = (replace(entry, content=macros.filled(entry.content)) for entry in book.entries)
        book = replace(book, entries=tuple(entry for entry in entries if entry.content))
    return replace(character, description=description or None, greeting=greeting or None, lorebook=book)


def with_card(own: dict[str, Any], document: Document, where: KeyPath, encoding: str | None) -> dict[str, Any]:
    """The keys of the card that a character names, under the character's own."""
    name = text_of(own["card"])
    if not name:
        raise SuiteError(document.problem((*where, "card"), message("cards.no_path")))
    path = os.path.normpath(os.path.join(os.path.dirname(document.file), name.replace("\\", "/")))
    card = character_of(_card_at(path, encoding), path, text_of(own.get("user_name")))
    keys: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(card)) | own
    del keys["card"]
    return keys


def _card_at(path: str, encoding: str | None) -> object:
    if extension_of(path) == ".charx":
        from serifu.suites.read.cards.charx import card_in_charx

        return card_in_charx(path)
    return card_in_png(path) if extension_of(path) == ".png" else _card_in(read_data(path, encoding))


def _card_in(document: Document) -> object:
    _refuse_rules(document)
    return Shaper(document).free(document.data, ())


def _refuse_rules(card: Document) -> None:
    """A card tolerates unknown fields, so a rule that was added to one would silently check nothing."""
    top = card.data if isinstance(card.data, dict) else {}
    for where, fields in (((), top), (("data",), top.get("data"))):
        for key in RULES:
            if isinstance(fields, dict) and key in fields:
                raise SuiteError(card.problem((*where, key), message("cards.rule_in_card", key=key), key=True))
