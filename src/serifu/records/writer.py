"""Writes a run record as results arrive."""

import io
import os
import secrets
import sys
from datetime import datetime
from typing import BinaryIO

from serifu.problems import refusal
from serifu.records.format import RUNS_FOLDER, Line
from serifu.records.lines import append, mend_tail
from serifu.records.reader import Record


def default_record_path() -> str:
    return os.path.join(*RUNS_FOLDER.split("/"), f"{datetime.now():%Y-%m-%dT%H%M%S}-{secrets.token_hex(3)}.jsonl")


class RecordWriter:
    """With no path, the record is kept in memory."""

    def __init__(self, path: str | None, *, resume: bool = False) -> None:
        self.path = path
        self._file: BinaryIO = io.BytesIO()
        if path is None:
            return
        try:
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            self._file = open(path, "a+b" if resume else "x+b", buffering=0)  # noqa: SIM115
            if sys.platform != "win32":  # Its locks would keep readers out too.
                import fcntl

                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            mend_tail(self._file)
        except BlockingIOError:
            self._file.close()
            raise refusal("another run is writing this record", path) from None
        except OSError as error:
            raise refusal(f"cannot write the record: {error.strerror}", path) from None

    def write(self, line: Line) -> None:
        append(self._file, line)

    def close(self) -> None:
        if self.path:
            self._file.close()

    def read_back(self) -> Record:
        return Record(self.path or "", self._file.getvalue() if isinstance(self._file, io.BytesIO) else None)
