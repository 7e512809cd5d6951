"""Server-sent events, from chunks that may end anywhere."""

import re
from codecs import BOM_UTF8

_LINE_END = re.compile(rb"\r\n|\r|\n")


class EventParser:
    """Gives the data of each event. Every service that serifu speaks repeats the event's name in its data."""

    def __init__(self) -> None:
        self._partial: list[bytes] = []
        self._data: list[bytes] = []
        self._after_cr = False

    def feed(self, chunk: bytes) -> list[bytes]:
        if not chunk:
            return []
        skip = self._after_cr and chunk.startswith(b"\n")
        self._after_cr = chunk.endswith(b"\r")
        *lines, rest = _LINE_END.split(chunk[1:] if skip else chunk)
        events = []
        for line in lines:
            whole = b"".join((*self._partial, line)).removeprefix(BOM_UTF8)
            self._partial.clear()
            if whole.startswith(b"data:"):
                self._data.append(whole[5:].removeprefix(b" "))
            elif not whole and self._data:
                events.append(b"\n".join(self._data))
                self._data.clear()
        self._partial.append(rest)
        return [event for event in events if event.strip()]

    def finish(self) -> list[bytes]:
        """Some servers leave out the blank line after their last event."""
        return self.feed(b"\r\n\n")
