"""Changes single values in YAML text, and leaves every other line as it is.

yamltrip finds each value, and makes room for it among block entries. The text that goes there is serifu's own, since
yamltrip writes 1.10 as 1.1. Within brackets it would remove the whole line, so there only its positions are used.
"""

import re
from typing import Any

import yamltrip
from yamltrip import FeatureKind

from serifu.model.base import KeyPath
from serifu.suites.read.document import text_of
from serifu.suites.write.yaml_writer import as_item, on_one_line

_ROOM = "serifu0makes0room0here"
_FLOW = (FeatureKind.FlowMapping, FeatureKind.FlowSequence)


class YamlEdit:
    """Each change is made both to `text` and to `data`, so that the one can be checked against the other."""

    def __init__(self, text: str, data: object) -> None:
        self._document = yamltrip.Document(text)
        self.data = _unshared(data)

    @property
    def text(self) -> str:
        return self._document.source

    def get(self, path: KeyPath) -> Any:
        """None if it is not there."""
        found = self.data
        for step in path:
            if isinstance(found, dict):
                found = found.get(step)
            elif isinstance(found, list) and isinstance(step, int) and step < len(found):
                found = found[step]
            else:
                return None
        return found

    def put(self, path: KeyPath, value: object) -> None:
        holder, last = path[:-1], path[-1]
        if self.get(holder) is None:
            self.put(holder, {last: value})
            return
        if isinstance(last, str) and self.get(path) is None:
            self._add_key(holder, last, value)
        else:
            self._splice(*self._span(path), on_one_line(value))
        self.get(holder)[last] = value

    def append(self, path: KeyPath, value: object) -> None:
        """A single value that stands for a list of one becomes a list."""
        items = self.get(path)
        if not items:
            self.put(path, [value])
            return
        if not isinstance(items, list):
            self._make_list(path, roomy=isinstance(value, dict) and not self._is_flow(path[:-1]))
        if self._is_flow(path):
            _, end = self._span((*path, len(self.get(path)) - 1))
            self._splice(end, end, f", {on_one_line(value)}")
        else:
            self._document = self._document.append(*path, value=_ROOM)
            self._fill_room(as_item(value) if isinstance(value, dict) else on_one_line(value))
        self.get(path).append(value)

    def remove(self, path: KeyPath) -> None:
        """A list or a mapping that is left empty goes too."""
        holder, last = path[:-1], path[-1]
        entries = self.get(holder)
        if not isinstance(entries, list | dict) or len(entries) == 1:
            self.remove(holder)
            return
        start, end = self._span(path)
        if isinstance(last, str):
            start = self._start_of_key(last, before=start)
        if self._is_flow(holder):
            self._remove_with_comma(start, end)
        elif isinstance(last, str) and self._line_before(start).strip():  # The dash of its list stays.
            self._splice(start, len(self.text) - len(self.text[end:].lstrip()), "")
        else:
            self._document = self._document.remove(*path)
        del self.get(holder)[last]

    def _add_key(self, holder: KeyPath, key: str, value: object) -> None:
        if (*holder, key) in self._document:  # It was written with no value.
            self._document = self._document.replace(*holder, key, value=_ROOM)
        elif self._is_flow(holder):
            _, end = self._span(holder)
            before = self.text[: end - 1].rstrip()
            comma = "" if before.endswith(("{", ",")) else ", "
            self._splice(len(before), len(before), f"{comma}{key}: {_ROOM}")
        else:
            self._document = self._document.add(*holder, key=key, value=_ROOM)
        self._fill_room(on_one_line(value))

    def _make_list(self, path: KeyPath, *, roomy: bool) -> None:
        single = self.get(path)
        single = text_of(single) or single
        start, end = self._span(path)
        if roomy:
            key = self._start_of_key(str(path[-1]), before=start)
            indent = " " * (len(self._line_before(key)) + 2)
            self._splice(key, end, f"{path[-1]}:\n{indent}- {on_one_line(single)}")
        else:
            self._splice(start, end, on_one_line([single]))
        self.get(path[:-1])[path[-1]] = [single]

    def _remove_with_comma(self, start: int, end: int) -> None:
        after = re.match(r"\s*,[ ]*", self.text[end:])
        before = self.text[:start].rstrip()
        if after:
            end += after.end()
        elif before.endswith(","):
            start = len(before) - 1
        self._splice(start, end, "")

    def _fill_room(self, written: str) -> None:
        start = self.text.index(_ROOM)
        first, *rest = written.split("\n")
        indent = " " * len(self._line_before(start))
        self._splice(start, start + len(_ROOM), "\n".join([first, *(line and indent + line for line in rest)]))

    def _is_flow(self, path: KeyPath) -> bool:
        return self._document.query(*path).kind in _FLOW

    def _span(self, path: KeyPath) -> tuple[int, int]:
        """In letters, where yamltrip counts bytes."""
        place, encoded = self._document.query(*path).location, self.text.encode()
        return len(encoded[: place.start].decode()), len(encoded[: place.end].decode().rstrip())

    def _start_of_key(self, key: str, *, before: int) -> int:
        start = self.text.rindex(key, 0, before)
        return start - 1 if self.text[start - 1 : start] in ("'", '"') else start

    def _line_before(self, offset: int) -> str:
        return self.text[self.text.rfind("\n", 0, offset) + 1 : offset]

    def _splice(self, start: int, end: int, written: str) -> None:
        self._document = yamltrip.Document(self.text[:start] + written + self.text[end:])


def _unshared(data: object) -> Any:
    """What an alias repeats is copied, so that a change which would reach another case shows as a difference."""
    if isinstance(data, dict):
        return {key: _unshared(value) for key, value in data.items()}
    return list(map(_unshared, data)) if isinstance(data, list) else data
