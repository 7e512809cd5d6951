"""Reads Botium's text files: scripts, and the matching mode in botium.json."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from serifu.authoring.importers.draft import Draft
from serifu.authoring.importers.located import Located
from serifu.messages import message
from serifu.problems import Location, refusal
from serifu.regexes import pattern
from serifu.suites.read.formats import read_data
from serifu.suites.read.source import read_text

_MODES = ("wildcard", "include", "regexp", "equals", "wildcardExact")
_DEFAULT_MODE = "wildcardIgnoreCase"
_FOLDERS_UP = 2


class Line(NamedTuple):
    text: str
    at: Location


class Section(NamedTuple):
    sender: str
    at: Location
    lines: list[Line]


class Script(NamedTuple):
    name: str
    description: str
    sections: list[Section]


class Matching(NamedTuple):
    mode: str
    ignore_case: bool


def is_skipped(name: str) -> bool:
    """Botium passes over a file or a script with such a name."""
    return pattern(r"(?i)skip[._-]").match(name) is not None


def files_below(folder: str) -> Iterator[str]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "node_modules"]
        yield from (os.path.normpath(os.path.join(parent, name)) for name in files)


def read_lines(file: str, draft: Draft) -> list[Line]:
    lines = pattern(r"\r\n|\r|\n").split(read_text(file, draft.encoding, draft.warnings))
    return [Line(line.strip(), Location(file, number, 1)) for number, line in enumerate(lines, 1) if line.strip()]


def read_script(file: str, draft: Draft) -> Script:
    head: list[str] = []
    sections: list[Section] = []
    for line in read_lines(file, draft):
        opener = pattern(r"#(me|bot|begin|end|include)(?: +(.*))?").fullmatch(line.text)
        if opener:
            named = [Line(opener[2], line.at)] if opener[1] == "include" and opener[2] else []
            sections.append(Section(opener[1], line.at, named))
        elif sections:
            sections[-1].lines.append(line)
        else:
            head.append(line.text)
    name = head[0] if head else os.path.basename(file).partition(".")[0]
    return Script(name, "\n".join(head[1:]), sections)


def read_matching(folder: str, draft: Draft) -> Matching:
    places = (os.path.join(folder, *[".."] * up, "botium.json") for up in range(_FOLDERS_UP + 1))
    file = next(filter(os.path.isfile, map(os.path.normpath, places)), None)
    if file is None:
        return _matching(_DEFAULT_MODE)
    document = read_data(file, draft.encoding)
    capabilities = Located(document.data, (), document.locate).get("botium").get("Capabilities")
    given = capabilities.get("SCRIPTING_MATCHING_MODE")
    matching = _matching(str(given.value or _DEFAULT_MODE))
    if matching.mode not in _MODES:
        raise refusal(message("import_botium.unknown_mode", mode=str(given.value)), file, given.at.line)
    if any(key.startswith("SCRIPTING_NORMALIZE_TEXT") for key in capabilities.mapping):
        draft.leave_out(message("import_botium.normalize_text"), Location(file))
    return matching


def _matching(name: str) -> Matching:
    mode = pattern("(?:IgnoreCase|LowerCase)$").sub("", name)
    return Matching(mode, ignore_case=mode != name)
