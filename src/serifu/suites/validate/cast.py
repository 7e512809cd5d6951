"""A suite's characters, written in it or in the files that it names."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

from serifu.messages import message
from serifu.model.base import KeyPath
from serifu.model.character import Character
from serifu.model.suite import Locate
from serifu.problems import shorten
from serifu.suites.read.document import Document, text_of
from serifu.suites.validate.named_files import NamedFiles, named_at
from serifu.text.folding import nfc


class Written(NamedTuple):
    """A character, and how its keys were written."""

    character: Character
    locate: Locate
    is_unquoted: Callable[[KeyPath], bool]


def read_one(given: Character | str, suite: Document, path: KeyPath, files: NamedFiles) -> Written | None:
    """The character that the suite writes out or names at `path`. None if it has defects, which go to the suite."""
    from serifu.suites.validate.character_files import read_character, with_names_filled

    with named_at(suite, path):
        if isinstance(given, Character):
            return Written(
                character=with_names_filled(given, suite.file),
                locate=lambda own: suite.locate((*path, *own)),
                is_unquoted=lambda own: suite.is_unquoted((*path, *own)),
            )
        character, source = read_character(files.beside(suite, given), suite.encoding)
        files.documents.append(source)
        card = text_of(source.data.get("card")) if isinstance(source.data, dict) else None
        if card:
            files.beside(source, card)
        return Written(character, source.locate, source.is_unquoted)
    return None


def with_cards_read(data: dict[str, Any], suite: Document, files: NamedFiles) -> dict[str, Any]:
    """A suite's data, in which each character that names a `card` has the card's keys."""

    def read(given: object, path: KeyPath) -> object:
        if not (isinstance(given, dict) and "card" in given):
            return given
        from serifu.suites.validate.character_files import with_card

        with named_at(suite, (*path, "card")):
            keys = with_card(given, suite, path, text_of(data.get("encoding")) or suite.encoding)
            files.beside(suite, text_of(given["card"]) or "")
            return keys
        # The card's defect has been told, and the name that it would have given is not missed as well.
        return {"name": str(path)} | {key: value for key, value in given.items() if key != "card"}

    result = dict(data)
    if "character" in data:
        result["character"] = read(data["character"], ("character",))
    if isinstance(data.get("characters"), list):
        result["characters"] = [read(each, ("characters", index)) for index, each in enumerate(data["characters"])]
    elif "characters" in data:
        result["characters"] = read(data["characters"], ("characters", 0))
    return result


def read_cast(entries: tuple[Character | str, ...], suite: Document, files: NamedFiles) -> list[Written]:
    if not entries:
        return []
    from serifu.suites.validate.labels import labelled

    members: list[tuple[KeyPath, Written]] = []
    origins: list[str] = []
    for index, entry in enumerate(entries):
        path = ("characters", index)
        matches = [entry] if isinstance(entry, Character) else _files_matching(entry, suite)
        if not matches:
            suite.problems.append(suite.problem(path, message("suite.glob_matches_nothing", glob=str(entry))))
        for given in matches:
            written = read_one(given, suite, path, files)
            if written:
                members.append((path, written))
                origins.append(given if isinstance(given, str) else _card_named(suite, index))
    characters = labelled([written.character for _, written in members], origins)
    cast: dict[str, Written] = {}
    for (where, unlabelled), character in zip(members, characters, strict=True):
        member = unlabelled._replace(character=character)
        first = cast.setdefault(nfc(character.known_as).strip(), member)
        if first is not member:
            what = message(
                "suite.two_characters",
                name=shorten(character.known_as),
                first=str(first.locate(("name",))),
                second=str(member.locate(("name",))),
            )
            suite.problems.append(suite.problem(where, what))
    return list(cast.values())


def _card_named(suite: Document, index: int) -> str:
    entries = suite.data.get("characters") if isinstance(suite.data, dict) else None
    entry = entries[index] if isinstance(entries, list) else None
    return (text_of(entry.get("card")) or "") if isinstance(entry, dict) else ""


def _files_matching(name: str, suite: Document) -> list[Character | str]:
    """The name of a file comes before a glob, since mina[2].yaml is both."""
    import glob

    folder = os.path.dirname(suite.file) or "."
    name = name.replace("\\", "/")
    if glob.escape(name) == name or "\0" in name or os.path.exists(os.path.join(folder, name)):
        return [name]
    found: list[Character | str] = []
    for match in sorted(glob.glob(name, root_dir=folder, recursive=True)):
        path = os.path.join(folder, match)
        if os.path.isfile(path) and os.path.abspath(path) != os.path.abspath(suite.file):
            found.append(match)
    return found
