"""Reads a file's bytes and text, within the documented limits. Every reader gets its text here."""

import codecs
import json
import re
from typing import NamedTuple

from serifu.messages import Message, message
from serifu.problems import Location, Problem, SuiteError, refusal, shorten, system_cause
from serifu.regexes import pattern

MAX_BYTES = 128 * 1024 * 1024
MAX_DEPTH = 64
TOO_DEEP = message("source.too_deep", limit=MAX_DEPTH)

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Python's codec for each legacy encoding that is guessed, and the name that people know it by.
_GUESSED = {"cp932": "Shift_JIS", "euc_jis_2004": "EUC-JP", "cp1252": "Windows-1252"}
# Files that go by these names hold Windows' additions, such as ① and ’.
_SUPERSETS = {"shift_jis_2004": "cp932", "iso8859-1": "cp1252", "ascii": "utf-8"}
# All of a run of plain ASCII but its ends.
_PLAIN_STRETCH = rb"(?<=[\t-~]{3})[\t-~]+(?=[\t-~]{2})"
_MOST_STRETCHES = 10_000


class Decoded(NamedTuple):
    """`guess` names the legacy encoding that the text was read in, if nobody declared it."""

    text: str
    guess: str | None = None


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


def read_bytes(path: str) -> bytes:
    refuse_undecodable_name(path)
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


def decode_file(path: str, encoding: str | None, *, is_unicode: bool = False) -> Decoded:
    """`encoding` is for a file that is not Unicode. `is_unicode` is for YAML and JSON, which are never guessed."""
    declared = None if encoding is None else codec_named(encoding)
    data = read_bytes(path)
    # Loading chardet takes as long as the whole of a small check.
    codec = json.detect_encoding(data) if is_unicode and not declared else _detect(data, declared)
    if codec is None:
        raise refusal(message("source.no_encoding_fits"), path)
    try:
        text = data.decode(codec).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if codec in _GUESSED and not declared:
            raise refusal(message("source.no_encoding_fits"), path) from None
        good = error.object[: error.start].decode(error.encoding, "replace")
        what = message("source.not_as_declared", encoding=_GUESSED.get(codec, codec))
        raise error_at(what if declared else message("source.not_utf8"), path, good, len(good)) from None
    if "\0" in text:
        raise error_at(message("source.nul"), path, text, text.index("\0"))
    if not text or text.isspace():
        raise refusal(message("source.empty"), path)
    return Decoded(text, None if declared or text.isascii() else _GUESSED.get(codec))


def read_text(path: str, encoding: str | None = None, warnings: list[Problem] | None = None) -> str:
    """The text of a plain text file. A guess at its encoding is added to `warnings`."""
    text, guess = decode_file(path, encoding)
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


def _telling_parts(data: bytes) -> bytes:
    """The words outside ASCII, each once. chardet weighs every byte, so English rows would outvote a Japanese cell."""
    # A letter of UTF-16 must not be cut in two.
    if b"\0" in data or data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data
    return b"".join(dict.fromkeys(re.split(_PLAIN_STRETCH, data, maxsplit=_MOST_STRETCHES)))


def _detect(data: bytes, declared: str | None) -> str | None:
    import chardet

    return chardet.detect(
        data if declared else _telling_parts(data),
        include_encodings=[*_UNICODE, *([declared] if declared else _GUESSED)],
        no_match_encoding=declared or "cp932",
        max_bytes=MAX_BYTES,  # The only letter outside ASCII may be in the last row.
        compat_names=False,
    )["encoding"]
