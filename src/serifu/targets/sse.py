"""Server-sent events, from chunks that may end anywhere."""

import re
from codecs import BOM_UTF8

_LINE_END = re.compile(rb"\r\n|\r|\n")


class ErrorEvent(bytes):
    """The data of an event named "error", or of a bare `error:` field, which llama.cpp has sent."""


class EventParser:
    """Gives the data of each event. Other names are dropped, since every service repeats them in the data."""

    def __init__(self) -> None:
        self._partial: list[bytes] = []
        self._data: list[bytes] = []
        self._after_cr = self._is_error = False

    def feed(self, chunk: bytes) -> list[bytes]:
        if not chunk:
            return []
        skip = self._after_cr and chunk.startswith(b"\n")
        self._after_cr = chunk.endswith(b"\r")
        *lines, rest = _LINE_END.split(chunk[1:] if skip else chunk)
        events: list[bytes] = []
        for line in lines:
            whole = b"".join((*self._partial, line)).removeprefix(BOM_UTF8)
            self._partial.clear()
            field, colon, value = whole.partition(b":")
            if colon and field in (b"data", b"error"):
                self._data.append(value.removeprefix(b" "))
            if field == b"error" or (field == b"event" and value.strip() == b"error"):
                self._is_error = True
            if not whole:
                data = b"\n".join(self._data)
                if self._is_error or data.strip():
                    events.append(ErrorEvent(data) if self._is_error else data)
                self._data, self._is_error = [], False
        self._partial.append(rest)
        return events

    def finish(self) -> list[bytes]:
        """Some servers leave out the blank line after their last event."""
        return self.feed(b"\r\n\n")
