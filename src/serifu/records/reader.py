"""Opens a run record. Attempts stay on disk and are read when they are wanted."""

import io
import os
import sys
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import BinaryIO, TypeVar

import msgspec
from msgspec.structs import replace

from serifu.messages import Message, message
from serifu.model.calls import Call
from serifu.model.results import Attempt
from serifu.problems import SuiteError, refusal, system_cause
from serifu.records.format import RECORD_FORMAT, End, Header, RecordedSuite
from serifu.records.lines import is_whole
from serifu.regexes import pattern
from serifu.suites.discovery import RECORD_START
from serifu.version import VERSION

T = TypeVar("T")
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

    def identity(self) -> Identity:
        return sys.intern(self.suite), self.case, self.repeat


_glance = msgspec.json.Decoder(_Glance).decode
_attempt = msgspec.json.Decoder(Attempt).decode
_call = msgspec.json.Decoder(Call).decode


def _flaw(error: Exception) -> Message:
    if isinstance(error, msgspec.ValidationError):
        return message("records.misshapen", detail=str(error))
    return message("records.not_json", detail=str(error))


def _is_later(release: str) -> bool:
    def numbers(version: str) -> list[int]:
        return [int(part) for part in pattern("[0-9]{1,9}").findall(version)]

    return numbers(release) > numbers(VERSION)


class Index(msgspec.Struct):
    """What is kept in memory of a record. `offsets` has the last attempt of each identity, `replaced` the others."""

    header: Header | None = None
    started: str = ""
    end: End | None = None
    offsets: dict[Identity, int] = {}
    replaced: list[int] = []
    open_calls: dict[Identity, list[int]] = {}
    """The calls that no attempt has counted yet."""

    def copy(self) -> "Index":
        open_calls = {identity: list(offsets) for identity, offsets in self.open_calls.items()}
        return replace(self, offsets=dict(self.offsets), replaced=list(self.replaced), open_calls=open_calls)

    def note_header(self, header: Header) -> None:
        self.header = header
        self.started = self.started or header.started
        self.end = None

    def note_call(self, identity: Identity, offset: int) -> None:
        self.open_calls.setdefault(identity, []).append(offset)

    def note_attempt(self, identity: Identity, offset: int, *, interim: bool) -> None:
        if interim:
            self.replaced.append(offset)
            return
        if identity in self.offsets:
            self.replaced.append(self.offsets[identity])
        self.offsets[identity] = offset
        self.open_calls.pop(identity, None)


class Record:
    """Whoever has just written the file gives its `index`, and spares it being read through."""

    def __init__(self, path: str, content: bytes | None = None, index: Index | None = None) -> None:
        self.path = path
        self.index = index or Index()
        self._location = os.path.abspath(path)
        self._content = content
        try:
            if content is None and os.path.getsize(path) <= _SMALL:
                with open(path, "rb") as file:
                    self._content = file.read(_SMALL * 2)
            if index is None:
                with self.open() as file:
                    self._read_through(file)
        except OSError as error:
            raise refusal(message("records.unreadable", cause=system_cause(error)), path) from None

    @property
    def header(self) -> Header | None:
        """None only if the file was cut inside its first line."""
        return self.index.header

    @property
    def started(self) -> str:
        return self.index.started

    @property
    def end(self) -> End | None:
        return self.index.end

    @property
    def offsets(self) -> dict[Identity, int]:
        return self.index.offsets

    def open(self) -> BinaryIO:
        return open(self._location, "rb") if self._content is None else io.BytesIO(self._content)

    def _read_through(self, file: BinaryIO) -> None:
        offset = 0
        for number, line in enumerate(file, 1):
            start, offset = offset, offset + len(line)
            line = line.removeprefix(BOM_UTF8)
            if not line or line.isspace():
                continue
            torn = not line.endswith(b"\n") and not is_whole(line)
            if torn and (self.header or RECORD_START.startswith(line[: len(RECORD_START)])):
                self.index.end = None
                return
            try:
                self._take(line, start, number)
            except (ValueError, RecursionError) as error:
                raise self._damaged(number, _flaw(error)) from None

    def _take(self, line: bytes, offset: int, number: int) -> None:
        glance = _glance(line)
        if glance.format > RECORD_FORMAT:
            raise refusal(message("records.newer_format", found=glance.format, known=RECORD_FORMAT), self.path, number)
        self.index.end = None
        if glance.type == "header":
            self._take_header(line, glance.serifu, number)
        elif self.header is None:
            raise self._damaged(number, message("records.no_header"))
        elif glance.type == "end":
            self.index.end = msgspec.json.decode(line, type=End)
        elif glance.type == "call":
            self.index.note_call(glance.identity(), offset)
        elif glance.interim or glance.type == "attempt":
            self.index.note_attempt(glance.identity(), offset, interim=glance.interim)
        else:
            raise self._damaged(number, message("records.unknown_line"))

    def _take_header(self, line: bytes, written_by: str, number: int) -> None:
        if self.index.header:  # Two large ones should not be in memory at once.
            self.index.header = replace(self.index.header, suites=())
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
        self.index.note_header(header.with_documents_shared())

    def _damaged(self, number: int, cause: Message) -> SuiteError:
        if self.header:
            return refusal(message("records.damaged", cause=cause), self.path, number)
        return refusal(message("records.not_a_record", cause=cause), self.path, number)

    def attempt(self, file: BinaryIO, identity: Identity) -> Attempt | None:
        """The last attempt of this identity, read from the open file."""
        return self._read(file, self.offsets[identity], _attempt) if identity in self.offsets else None

    def open_calls(self, file: BinaryIO, identity: Identity) -> list[Call]:
        """Those that were answered after that attempt was written, or that never became one."""
        return [self._read(file, offset, _call) for offset in self.index.open_calls.get(identity, ())]

    def _read(self, file: BinaryIO, offset: int, decode: Callable[[bytes], T]) -> T:
        file.seek(offset)
        try:
            return decode(file.readline())
        except (ValueError, RecursionError) as error:
            file.seek(0)
            raise self._damaged(file.read(offset).count(b"\n") + 1, _flaw(error)) from None

    def attempts(self) -> Iterator[Attempt]:
        """Every attempt line, those that a later one replaced too: they may hold a judgement that was paid for."""
        with self.open() as file:
            yield from (self._read(file, offset, _attempt) for offset in (*self.index.replaced, *self.offsets.values()))

    def suite_path(self, suite: RecordedSuite) -> str:
        """Where the suite is now."""
        beside = os.path.normpath(os.path.join(os.path.dirname(self.path), suite.path_from_record))
        return beside if suite.path_from_record and os.path.isfile(beside) else suite.path
