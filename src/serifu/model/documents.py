"""A suite's documents, and the names that they go by."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any
from unicodedata import normalize

from msgspec import Struct

from serifu.model.conversation import Reply
from serifu.regexes import pattern

_LONGEST_NAME = 1000
_KNOWN_EXTENSION = r"(?i)\.(?:mdx?|markdown|txt|rst|html?|pdf|docx?|xlsx?|pptx?|[ct]sv)(?:#\S*)?$"
_ONE_WORD_WITH_EXTENSION = r"[^\s@。、]+\.[A-Za-z][A-Za-z0-9]{0,7}"


class Documents(Struct, frozen=True, dict=True):
    """`texts` are by path from the suite's folder, and `written` is the list that the suite gave."""

    texts: dict[str, str]
    written: tuple[str, ...] = ()

    @cached_property
    def memory(self) -> dict[str, Any]:
        """What each check works out from the documents once, under its key."""
        return {}

    @cached_property
    def _by_end(self) -> dict[str, list[str]]:
        paths: dict[str, list[str]] = {}
        for path in self.texts:
            for end in ends_of(path):
                paths.setdefault(end, []).append(path)
        # A whole path always names its own document, or one beside the suite could have no name.
        return paths | {as_path(path): [path] for path in self.texts}

    def paths_named(self, name: str) -> list[str]:
        """More than one if the name is not unique."""
        return self._by_end.get(as_path(name), [])

    def path_of(self, source_id: str) -> str | None:
        """The document that a bot's id names. The bot may know it by a longer path."""
        paths = next(filter(None, map(self.paths_named, ends_of_id(source_id))), [])
        return paths[0] if len(paths) == 1 else None

    def shortest_name(self, path: str) -> str:
        return next(end for end in reversed(ends_of(path)) if self.paths_named(end) == [path])

    def paths_in(self, source: str) -> list[str]:
        """Those of the documents that a source names. None if it is a text of its own."""
        found = [self.paths_named(name) for name in names_in(source)]
        return [paths[0] for paths in found] if all(len(paths) == 1 for paths in found) else []

    def texts_of(self, sources: Iterable[str]) -> tuple[str, ...]:
        """The sources, with each name replaced by its document's text."""
        texts: list[str] = []
        for source in sources:
            texts += [self.texts[path] for path in self.paths_in(source)] or [source]
        return tuple(texts)

    def read_by(self, reply: Reply) -> tuple[str, ...]:
        """A bot that only says which documents it read is taken to have read them whole."""
        if reply.sources:
            return self.texts_of(reply.sources)
        return tuple(self.texts[path] for path in map(self.path_of, reply.source_ids or ()) if path)


def names_in(source: str) -> list[str]:
    """Its lines, if each looks like a file name. A table's cell may hold several."""
    if len(source) > _LONGEST_NAME * (source.count("\n") + 1):
        return []
    lines = [line.strip() for line in source.splitlines() if line.strip()]
    return lines if all(map(_looks_like_a_file, lines)) else []


def _looks_like_a_file(line: str) -> bool:
    if "://" in line or len(line) > _LONGEST_NAME:
        return False
    return bool(pattern(_KNOWN_EXTENSION).search(line) or pattern(_ONE_WORD_WITH_EXTENSION).fullmatch(line))


def as_path(name: str) -> str:
    """One spelling for every system. macOS stores が as two code points."""
    return normalize("NFC", name.strip()).replace("\\", "/").removeprefix("./")


def ends_of(path: str) -> list[str]:
    """From the whole path down to the file's name."""
    parts = as_path(path).split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


def ends_of_id(source_id: str) -> list[str]:
    """An id may be a URL, with escapes and a query, or point at a part of its document after a #."""
    path = source_id[-_LONGEST_NAME:].partition("#")[0]
    if "://" in path:
        from urllib.parse import unquote

        path = unquote(path.partition("?")[0]).rstrip("/")
    return list(dict.fromkeys([*ends_of(source_id[-_LONGEST_NAME:]), *ends_of(path)]))
