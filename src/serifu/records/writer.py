"""Writes a run record as results arrive."""

import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from importlib import import_module
from typing import BinaryIO

from msgspec import Raw, json
from msgspec.structs import replace

from serifu.files import make_folder
from serifu.messages import message
from serifu.model.calls import Call
from serifu.model.results import Attempt
from serifu.problems import refusal, system_cause
from serifu.records.format import RUNS_FOLDER, Header, Line
from serifu.records.lines import append_encoded, encoded, mend_tail
from serifu.records.reader import Identity, Index, Record

_BEYOND_ANY_RECORD = 1 << 40
_LOCK_WAIT_SECONDS = 0.3
_CASES_IN_A_PIECE = 200


def default_record_path() -> str:
    return os.path.join(*RUNS_FOLDER.split("/"), f"{datetime.now():%Y-%m-%dT%H%M%S}-{os.urandom(3).hex()}.jsonl")


def is_being_written(path: str) -> bool:
    try:
        with open(path, "rb", buffering=0) as file:
            return not _lock(file, shared=True)
    except OSError:
        return False


def _lock(file: BinaryIO, *, shared: bool) -> bool:
    """Whether the lock was had. It goes with the file's closing."""
    if sys.platform == "win32":
        return _lock_one_byte(file)
    import portalocker

    try:
        portalocker.lock(file, (portalocker.LOCK_SH if shared else portalocker.LOCK_EX) | portalocker.LOCK_NB)
    except portalocker.AlreadyLocked:
        return False
    except portalocker.LockException:  # Some network file systems have no locks.
        return True
    return True


def _lock_one_byte(file: BinaryIO) -> bool:
    """On Windows a lock keeps readers out too, so it is put on a byte that nobody reads."""
    msvcrt = import_module("msvcrt")
    position = file.tell()
    try:
        file.seek(_BEYOND_ANY_RECORD)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    except OSError as error:
        return not isinstance(error, PermissionError)
    finally:
        file.seek(position)
    return True


def _in_pieces(header: Header) -> Iterator[bytes]:
    """The header's line. It holds every case, and a large one should not be in memory a second time."""
    mark = b"\0"  # JSON never holds this byte.
    marked = tuple(replace(suite, cases=(Raw(mark),)) if suite.cases else suite for suite in header.suites)
    *openings, ending = encoded(replace(header, suites=marked)).split(mark)
    for opening, cases in zip(openings, (suite.cases for suite in header.suites if suite.cases), strict=True):
        before = opening
        for start in range(0, len(cases), _CASES_IN_A_PIECE):
            yield before + json.encode(cases[start : start + _CASES_IN_A_PIECE])[1:-1]
            before = b","
    yield ending


class RecordWriter:
    """With no path, the record is kept in memory. `resumed` is what the file holds already."""

    def __init__(self, path: str | None, *, resumed: Record | None = None) -> None:
        self.path = path
        self._is_new = resumed is None
        self._index = resumed.index.copy() if resumed else Index()
        self._is_sound = True
        self._file: BinaryIO = io.BytesIO()
        if path is None:
            return
        try:
            make_folder(os.path.dirname(path))
            self._file = open(path, "x+b" if self._is_new else "a+b", buffering=0)  # noqa: SIM115
            if not self._take_lock():
                self._file.close()
                raise refusal(message("records.in_use"), path)
            mend_tail(self._file)
        except OSError as error:
            raise refusal(message("records.unwritable", cause=system_cause(error)), path) from None

    def _take_lock(self) -> bool:
        if _lock(self._file, shared=False):
            return True
        time.sleep(_LOCK_WAIT_SECONDS)  # `is_being_written` holds it for a moment.
        return _lock(self._file, shared=False)

    def write(self, line: Line) -> None:
        if isinstance(line, Attempt):
            self.write_attempt((line.suite, line.case, line.repeat), encoded(line), interim=line.interim)
        elif isinstance(line, Call):
            offset = self._file.tell()
            self._append(encoded(line))
            self._index.note_call((line.suite, line.case, line.repeat), offset)
        elif isinstance(line, Header):
            for piece in _in_pieces(line.with_documents_once()):
                self._append(piece)
            self._index.note_header(line)
        else:
            self._append(encoded(line))
            self._index.end = line

    def write_attempt(self, identity: Identity, line: bytes, *, interim: bool = False) -> None:
        """For an attempt that is `encoded` already."""
        offset = self._file.tell()
        self._append(line)
        self._index.note_attempt(identity, offset, interim=interim)

    def _append(self, line: bytes) -> None:
        try:
            append_encoded(self._file, line)
        except OSError:
            self._is_sound = False
            raise

    @property
    def size(self) -> int:
        return self._file.tell()

    def close(self) -> None:
        if self.path:
            self._file.close()

    def discard(self) -> None:
        """A new record that lacks its header holds nothing, and would only take its name from the next try."""
        self.close()
        if self.path and self._is_new:
            with suppress(OSError):
                os.remove(self.path)

    def read_back(self) -> Record:
        """After a failed write, only the file itself can say what it holds."""
        content = self._file.getvalue() if isinstance(self._file, io.BytesIO) else None
        return Record(self.path or "", content, self._index if self._is_sound else None)
