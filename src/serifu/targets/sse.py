"""Server-sent events and JSON Lines, from chunks that may end anywhere."""

import re
from codecs import BOM_UTF8

_LINE_END = re.compile(rb"\r\n|\r|\n")


class Event(bytes):
    """The data of one event, which may be empty if the event has a name."""

    name = ""
    is_json_line = False


class EventParser:
    def __init__(self, *, takes_json_lines: bool = False) -> None:
        self._takes_json_lines = takes_json_lines
        self._are_json_lines = False
        self._partial_line: list[bytes] = []
        self._data: list[bytes] = []
        self._name = ""
        self._after_cr = False

    def feed(self, chunk: bytes) -> list[Event]:
        if not chunk:
            return []
        continues_line_end = self._after_cr and chunk.startswith(b"\n")
        self._after_cr = chunk.endswith(b"\r")
        *line_ends, rest = _LINE_END.split(chunk[1:] if continues_line_end else chunk)
        events: list[Event] = []
        for line_end in line_ends:
            line = b"".join((*self._partial_line, line_end)).removeprefix(BOM_UTF8)
            self._partial_line.clear()
            if self._is_json_line(line):
                events.append(Event(line))
                events[-1].is_json_line = True
            elif line:
                self._read_field(line)
            else:
                events += self._close_event()
        self._partial_line.append(rest)
        return events

    def finish(self) -> list[Event]:
        """Some servers leave out the blank line after their last event."""
        return self.feed(b"\r\n\n")

    def _is_json_line(self, line: bytes) -> bool:
        """After one such line every line is one, so that a traceback among them is not passed over."""
        if self._takes_json_lines and line.lstrip().startswith((b"{", b"[")):
            self._are_json_lines = True
        return self._are_json_lines and bool(line.strip())

    def _read_field(self, line: bytes) -> None:
        field, colon, value = line.partition(b":")
        if colon and field in (b"data", b"error"):
            self._data.append(value.removeprefix(b" "))
        if field == b"error":  # No standard field, but llama.cpp has sent it.
            self._name = "error"
        elif field == b"event" and self._name != "error":
            self._name = value.strip().decode(errors="replace")

    def _close_event(self) -> list[Event]:
        event = Event(b"\n".join(self._data))
        event.name = self._name
        self._data, self._name = [], ""
        return [event] if event.name or event.strip() else []
