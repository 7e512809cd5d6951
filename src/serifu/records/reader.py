"""Opens a run record. Attempts stay on disk and are read when they are wanted."""

import io
import os
from codecs import BOM_UTF8
from collections.abc import Iterator
from datetime import datetime
from typing import BinaryIO

import msgspec

from serifu.messages import Message, message
from serifu.model.results import Attempt
from serifu.problems import SuiteError, refusal, system_cause
from serifu.records.format import RECORD_FORMAT, End, Header, RecordedSuite
from serifu.records.lines import is_whole
from serifu.regexes import pattern
from serifu.suites.discovery import RECORD_START
from serifu.version import VERSION

Identity = tuple[str, str, int]
"""Suite name, case id and repeat."""

# A record up to this size is read whole, so that its Run outlives the file.
_SMALL = 8 * 1024 * 1024


class _Glance(msgspec.Struct):
    type: str = ""
    format: int = 1
    serifu: str = ""
    suite: str = ""
    case: str = ""
    repeat: int = 0
    interim: bool = False


_glance = msgspec.json.Decoder(_Glance).decode
_attempt = msgspec.json.Decoder(Attempt).decode


def _flaw(error: Exception) -> Message:
    if isinstance(error, msgspec.ValidationError):
        return message("records.misshapen", detail=str(error))
    return message("records.not_json", detail=str(error))


def _is_later(release: str) -> bool:
    def numbers(version: str) -> list[int]:
        return [int(part) for part in pattern("[0-9]{1,9}").findall(version)]

    return numbers(release) > numbers(VERSION)


class Record:
    """`header` is None only if the file was cut inside its first line."""

    def __init__(self, path: str, content: bytes | None = None) -> None:
        self.path = path
        self._location = os.path.abspath(path)
        self.header: Header | None = None
        self.started = ""
        self.end: End | None = None
        self.offsets: dict[Identity, int] = {}
        self._replaced: list[int] = []
        self._content = content
        try:
            if content is None and os.path.getsize(path) <= _SMALL:
                with open(path, "rb") as file:
                    self._content = file.read(_SMALL * 2)
            with self.open() as file:
                self._index(file)
        except OSError as error:
            raise refusal(message("records.unreadable", cause=system_cause(error)), path) from None

    def open(self) -> BinaryIO:
        return open(self._location, "rb") if self._content is None else io.BytesIO(self._content)

    def _index(self, file: BinaryIO) -> None:
        offset = 0
        for number, line in enumerate(file, 1):
            start, offset = offset, offset + len(line)
            line = line.removeprefix(BOM_UTF8)
            if not line.strip():
                continue
            torn = not line.endswith(b"\n") and not is_whole(line)
            if torn and (self.header or RECORD_START.startswith(line[: len(RECORD_START)])):
                self.end = None
                return
            try:
                self._take(line, start, number)
            except (ValueError, RecursionError) as error:
                raise self._damaged(number, _flaw(error)) from None

    def _take(self, line: bytes, offset: int, number: int) -> None:
        glance = _glance(line)
        if glance.format > RECORD_FORMAT:
            raise refusal(message("records.newer_format", found=glance.format, known=RECORD_FORMAT), self.path, number)
        self.end = None
        if glance.type == "header":
            self.header = self._next_header(line, glance.serifu, number)
            self.started = self.started or self.header.started
        elif self.header is None:
            raise self._damaged(number, message("records.no_header"))
        elif glance.type == "end":
            self.end = msgspec.json.decode(line, type=End)
        elif glance.interim:
            self._replaced.append(offset)
        elif glance.type == "attempt":
            identity = (glance.suite, glance.case, glance.repeat)
            if identity in self.offsets:
                self._replaced.append(self.offsets[identity])
            self.offsets[identity] = offset
        else:
            raise self._damaged(number, message("records.unknown_line"))

    def _next_header(self, line: bytes, written_by: str, number: int) -> Header:
        try:
            header = msgspec.json.decode(line, type=Header)
        except msgspec.ValidationError as error:
            what = message("records.damaged", cause=_flaw(error))
            if _is_later(written_by):
                what = message("records.later_release", later=written_by, this=VERSION, cause=_flaw(error))
            raise refusal(what, self.path, number) from None
        datetime.fromisoformat(header.started)  # Raises ValueError for a damaged time.
        if self.header and self.header.options.shard != header.options.shard:
            raise refusal(message("records.another_shard"), self.path, number)
        return header

    def _damaged(self, number: int, cause: Message) -> SuiteError:
        if self.header:
            return refusal(message("records.damaged", cause=cause), self.path, number)
        return refusal(message("records.not_a_record", cause=cause), self.path, number)

    def attempt(self, file: BinaryIO, identity: Identity) -> Attempt | None:
        """The last attempt of this identity, read from the open file."""
        return self._read(file, self.offsets[identity]) if identity in self.offsets else None

    def _read(self, file: BinaryIO, offset: int) -> Attempt:
        file.seek(offset)
        try:
            return _attempt(file.readline())
        except (ValueError, RecursionError) as error:
            file.seek(0)
            raise self._damaged(file.read(offset).count(b"\n") + 1, _flaw(error)) from None

    def attempts(self) -> Iterator[Attempt]:
        """Every attempt line, those that a later one replaced too: they may hold a judgement that was paid for."""
        with self.open() as file:
            yield from (self._read(file, offset) for offset in (*self._replaced, *self.offsets.values()))

    def suite_path(self, suite: RecordedSuite) -> str:
        """Where the suite is now."""
        beside = os.path.normpath(os.path.join(os.path.dirname(self.path), suite.path_from_record))
        return beside if suite.path_from_record and os.path.isfile(beside) else suite.path
