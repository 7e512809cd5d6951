"""Tells a copy that nobody has touched, which may be replaced, from one that someone has worked on."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from serifu.files import OWN_FOLDER, make_folder
from serifu.problems import SuiteError
from serifu.suites.read.formats import extension_of
from serifu.suites.write.copies import SIGNED, is_signed_copy

_CHECKSUMS = Path(OWN_FOLDER, "copies.txt")
"""Of the copies whose format has no room for a signature. Losing the file only makes `redact` refuse."""


def is_untouched_copy(path: str, new_content: bytes) -> bool:
    if extension_of(path) in SIGNED:
        with suppress(SuiteError):  # It is too large or unreadable.
            return is_signed_copy(path)
        return False
    checksum = _checksum(Path(path).read_bytes())
    return checksum == _checksum(new_content) or checksum in _CHECKSUMS.read_bytes().split()


def remember_copy(path: str, content: bytes) -> None:
    if extension_of(path) in SIGNED or not os.path.isfile(path):
        return
    with suppress(OSError):
        make_folder(OWN_FOLDER)
        with _CHECKSUMS.open("ab") as file:
            file.write(_checksum(content) + b"\n")


def _checksum(content: bytes) -> bytes:
    """Git may have changed the line ends."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest().encode()
