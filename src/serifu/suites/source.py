"""Reads a file's bytes and text, within the documented limits."""

import json

from serifu.problems import SuiteError, refusal

MAX_BYTES = 128 * 1024 * 1024
MAX_DEPTH = 64
TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"


def read_bytes(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise refusal("no such file", path) from None
    except (OSError, ValueError) as error:
        raise refusal(f"cannot read the file: {getattr(error, 'strerror', error)}", path) from None
    if len(data) > MAX_BYTES:
        raise refusal(f"the file is larger than the limit of {MAX_BYTES >> 20} MB; split it into several", path)
    return data


def read_text(path: str) -> str:
    data = read_bytes(path)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        good = error.object[: error.start].decode(error.encoding, "replace")
        message = "wrong encoding: this is not UTF-8 (Shift_JIS, perhaps); save the file as UTF-8"
        raise error_at(message, path, good, len(good)) from None
    return checked(text, path)


def checked(text: str, path: str) -> str:
    if (at := text.find("\0")) >= 0:
        raise error_at("a NUL character (U+0000); is this a text file?", path, text, at)
    if not text or text.isspace():
        raise refusal("the file is empty", path)
    return text


def error_at(message: str, path: str, text: str, offset: int) -> SuiteError:
    return refusal(message, path, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))
