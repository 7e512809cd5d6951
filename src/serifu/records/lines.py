"""Append-only JSON Lines, which a crash may leave with a torn last line."""

import io
import os
from codecs import BOM_UTF8
from datetime import datetime
from typing import BinaryIO

import msgspec

_BLOCK = 1 << 16


def now(timespec: str = "seconds") -> str:
    return datetime.now().astimezone().isoformat(timespec=timespec)


def is_whole(line: bytes) -> bool:
    try:
        msgspec.json.decode(line.removeprefix(BOM_UTF8), type=msgspec.Raw)
    except (ValueError, RecursionError):
        return False
    return True


def mend_tail(file: BinaryIO) -> None:
    """Cuts off a torn last line, so that the next one does not fuse with it."""
    start = file.seek(0, os.SEEK_END)
    while start:
        block_start = max(0, start - _BLOCK)
        file.seek(block_start)
        at = file.read(start - block_start).rfind(b"\n")
        if at >= 0:
            start = block_start + at + 1
            break
        start = block_start
    file.seek(start)
    tail = file.read()
    if is_whole(tail):
        file.write(b"\n")
    elif tail:
        file.truncate(start)
    file.seek(0, os.SEEK_END)


def encoded(line: object) -> bytes:
    return msgspec.json.encode(line) + b"\n"


def append(file: BinaryIO | io.RawIOBase, line: object) -> None:
    append_encoded(file, encoded(line))


def append_encoded(file: BinaryIO | io.RawIOBase, line: bytes) -> None:
    """On an unbuffered file, so that what was appended outlives kill -9."""
    data = memoryview(line)
    while data:
        data = data[file.write(data) :]
