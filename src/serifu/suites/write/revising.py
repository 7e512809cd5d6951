"""A suite's YAML file with some values changed, in the file's own encoding and line ends."""

import re
from collections.abc import Callable
from itertools import product, takewhile
from operator import eq

from msgspec import Struct

from serifu.files import write_file
from serifu.messages import message
from serifu.problems import SuiteError, refusal
from serifu.suites.read.document import Bare
from serifu.suites.read.source import as_if_written, codec_named, decode_file, read_bytes
from serifu.suites.read.yaml_reader import YamlDocument
from serifu.suites.write.editing import YamlEdit

_UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_LINE = r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+"


class Revision(Struct, frozen=True):
    """A file's bytes before and after a change."""

    path: str
    old: bytes
    new: bytes

    def save(self) -> None:
        """Raises `SuiteError` if the file is no longer what was changed."""
        write_file(self.path, self.new, replaces=lambda path: read_bytes(path) == self.old)


def revised(path: str, encoding: str | None, change: Callable[[YamlEdit], None]) -> Revision:
    """Writes nothing. Raises `SuiteError` unless the result reads back as the old data with just that change."""
    old = read_bytes(path)
    text = decode_file(path, encoding, is_unicode=True, data=old).text
    mark, codec = _form_of(old, text, encoding, path)
    with as_if_written(path, old):
        document = YamlDocument(path, encoding)
    try:
        edit = YamlEdit(_with_line_feeds(text), document)
        change(edit)
    except SuiteError:
        raise
    except BaseException as error:  # On YAML that it does not know, yamltrip may panic, which is no Exception.
        raise _too_intricate(path) from error
    try:
        new = (mark + _with_line_ends(edit.text, text)).encode(codec)
    except UnicodeEncodeError as error:
        letters = error.object[error.start : error.end]
        raise refusal(message("workbench.not_in_encoding", letters=letters, encoding=encoding or codec), path) from None
    if not _is_same(_read_back(path, new, encoding), edit.data):
        raise _too_intricate(path)
    return Revision(path, old, new)


def _too_intricate(path: str) -> SuiteError:
    return refusal(message("workbench.too_intricate"), path)


def _read_back(path: str, content: bytes, encoding: str | None) -> object:
    try:
        with as_if_written(path, content):
            return YamlDocument(path, encoding).data
    except SuiteError:
        return None


def _is_same(read: object, meant: object) -> bool:
    if isinstance(read, dict) and isinstance(meant, dict):
        return read.keys() == meant.keys() and all(_is_same(read[key], meant[key]) for key in read)
    if isinstance(read, list) and isinstance(meant, list):
        return len(read) == len(meant) and all(map(_is_same, read, meant))
    if isinstance(read, Bare) and isinstance(meant, bool | int | float):
        return read.value == meant
    return read == meant


def _form_of(content: bytes, text: str, encoding: str | None, path: str) -> tuple[str, str]:
    """The byte order mark and the codec that give these very bytes."""
    codecs = (*_UNICODE, codec_named(encoding)) if encoding else _UNICODE
    for codec, mark in product(codecs, ("", "\ufeff")):
        if (mark + text).encode(codec, "ignore") == content:
            return mark, codec
    raise _too_intricate(path)


def _with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _with_line_ends(edited: str, original: str) -> str:
    """Lines around the change keep their own ends, and those within it take the commonest kind."""
    if "\r" not in original:
        return edited
    lines, kept = re.findall(_LINE, edited), re.findall(_LINE, original)
    bare = re.findall(_LINE, _with_line_feeds(original))
    head = _alike(lines, bare)
    tail = _alike(lines[head:][::-1], bare[head:][::-1])
    end = max(("\r\n", "\n", "\r"), key=re.findall(r"\r\n?|\n", original).count)
    middle = [line.replace("\n", end) for line in lines[head : len(lines) - tail]]
    return "".join([*kept[:head], *middle, *kept[len(kept) - tail :]])


def _alike(lines: list[str], others: list[str]) -> int:
    """How many of their first lines are the same."""
    return sum(takewhile(bool, map(eq, lines, others)))
