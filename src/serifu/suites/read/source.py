"""Reads a file's bytes and text, within the documented limits. Every reader gets its text here."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from serifu.messages import Message, message
from serifu.problems import Location, Problem, SuiteError, refusal, shorten, system_cause
from serifu.regexes import pattern

MAX_BYTES = 128 * 1024 * 1024
MAX_DEPTH = 64
TOO_DEEP = message("source.too_deep", limit=MAX_DEPTH)

# Python's codec for each legacy encoding that is guessed, and the name that people know it by.
_GUESSED = {"cp932": "Shift_JIS", "euc_jis_2004": "EUC-JP", "cp1252": "Windows-1252"}
# Files that go by these names hold Windows' additions, such as ① and ’.
_SUPERSETS = {"shift_jis_2004": "cp932", "iso8859-1": "cp1252", "ascii": "utf-8"}
_WEAK_CONFIDENCE = 0.15
_NEARLY_ASCII = 0.99
_unwritten: ContextVar[tuple[str, bytes] | None] = ContextVar("unwritten", default=None)


class Decoded(NamedTuple):
    """`guess` names the legacy encoding that the text was read in, if nobody declared it."""

    text: str
    guess: str | None = None
    is_weak_guess: bool = False


def codec_named(name: str) -> str:
    """Python's codec for an encoding that a user names. Raises SuiteError for an unknown one."""
    from chardet.registry import lookup_encoding

    codec = lookup_encoding(name.strip())
    if codec is None:
        raise refusal(message("source.unknown_encoding", name=shorten(name)))
    return _SUPERSETS.get(codec, codec)


def refuse_undecodable_name(path: str) -> None:
    """Python keeps the bytes of such a name as lone surrogates, which no record or report could hold."""
    try:
        path.encode(errors="surrogateescape").decode()
    except UnicodeError:
        shown = path.encode(errors="backslashreplace").decode().replace("\\udc", "\\x")
        raise refusal(message("source.name_not_utf8"), shown) from None


@contextmanager
def as_if_written(path: str, content: bytes) -> Iterator[None]:
    """Within this, the file is read as `content`, so that a change can be validated before it is saved."""
    before = _unwritten.set((os.path.realpath(path), content))
    try:
        yield
    finally:
        _unwritten.reset(before)


def read_bytes(path: str) -> bytes:
    refuse_undecodable_name(path)
    unwritten = _unwritten.get()
    if unwritten and unwritten[0] == os.path.realpath(path):
        return unwritten[1]
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise refusal(message("source.no_file", advice=""), path) from None
    except OSError as error:
        raise refusal(message("source.unreadable", cause=system_cause(error)), path) from None
    except ValueError:
        raise refusal(message("source.impossible_name"), path) from None
    if len(data) > MAX_BYTES:
        raise refusal(message("source.too_large", megabytes=MAX_BYTES >> 20), path)
    return data


def decode_file(path: str, encoding: str | None, *, is_unicode: bool = False, data: bytes | None = None) -> Decoded:
    """`encoding` is for a file that is not Unicode. `is_unicode` is for YAML and JSON, which are never guessed."""
    declared = None if encoding is None else codec_named(encoding)
    data = read_bytes(path) if data is None else data
    try:
        decoded = Decoded(_as_unicode(data, declared))
    except UnicodeDecodeError as error:
        if declared:
            decoded = Decoded(_as_declared(data, declared, path))
        elif is_unicode:
            raise _undecodable(message("source.not_utf8"), error, path) from None
        else:
            decoded = _as_guessed(data, path)
    text = decoded.text.lstrip("\ufeff")
    if "\0" in text:
        raise error_at(message("source.nul"), path, text, text.index("\0"))
    if not text or text.isspace():
        raise refusal(message("source.empty"), path)
    return decoded._replace(text=text)


def read_text(
    path: str, encoding: str | None = None, warnings: list[Problem] | None = None, *, data: bytes | None = None
) -> str:
    """The text of a plain text file, or of its `data`. A guess at its encoding is added to `warnings`."""
    text, guess, _ = decode_file(path, encoding, data=data)
    sample = pattern(r"[^\r\n]{0,20}[^\0-\x7f][^\r\n]{0,60}").search(text) if guess else None
    if guess and sample and warnings is not None:
        warnings.append(guess_warning(guess, sample[0], place_of(path, text, sample.start())))
    return text


def guess_warning(encoding: str, sample: str, at: Location) -> Problem:
    """Shows the stretch of the sample where its first letter outside ASCII stands, since only those can be wrong."""
    first = next(index for index, letter in enumerate(sample) if not letter.isascii())
    shown = shorten(sample[max(first - 20, 0) :].strip())
    return Problem(message("source.guessed", encoding=encoding, sample=shown), at)


def place_of(path: str, text: str, offset: int) -> Location:
    return Location(path, line=text.count("\n", 0, offset) + 1, column=offset - text.rfind("\n", 0, offset))


def error_at(what: Message, path: str, text: str, offset: int) -> SuiteError:
    return SuiteError(Problem(what, place_of(path, text, offset)))


def _as_unicode(data: bytes, declared: str | None) -> str:
    """Most files are Unicode, and loading chardet takes as long as the whole of a small check."""
    # ISO-2022-JP is written in the bytes of ASCII, so it would pass for UTF-8.
    if declared and declared.startswith("iso2022") and data.isascii():
        return data.decode(declared)
    return data.decode(json.detect_encoding(data))


def _as_declared(data: bytes, codec: str, path: str) -> str:
    try:
        return data.decode(codec)
    except UnicodeDecodeError as error:
        raise _undecodable(
            message("source.not_as_declared", encoding=_GUESSED.get(codec, codec)), error, path
        ) from None


def _as_guessed(data: bytes, path: str) -> Decoded:
    import chardet

    found = chardet.detect(
        data,
        include_encodings=[*_GUESSED, "utf-16-le", "utf-16-be"],
        no_match_encoding="cp932",
        max_bytes=MAX_BYTES,  # The only letter outside ASCII may be in the last row.
        compat_names=False,
    )
    codec = found["encoding"] or "utf-8"
    try:
        text = data.decode(codec)
    except UnicodeDecodeError:
        raise refusal(message("source.no_encoding_fits"), path) from None
    # Many English rows make chardet confident of Windows-1252, whatever the few other bytes are.
    rests_on_english = codec == "cp1252" and len(text.encode("ascii", "ignore")) > _NEARLY_ASCII * len(text)
    return Decoded(text, _GUESSED.get(codec), is_weak_guess=found["confidence"] < _WEAK_CONFIDENCE or rests_on_english)


def _undecodable(what: Message, error: UnicodeDecodeError, path: str) -> SuiteError:
    good = error.object[: error.start].decode(error.encoding, "replace")
    return error_at(what, path, good, len(good))
