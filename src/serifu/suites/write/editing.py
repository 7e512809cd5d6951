"""Changes single values in YAML text, and leaves every other line as it is.

yamltrip finds each value, and makes room for it among block entries. The text that goes there is serifu's own, since
yamltrip writes 1.10 as 1.1. Within brackets it would remove the whole line, so there only its positions are used.
"""

import re
from typing import Any

from serifu.model.base import KeyPath
from serifu.suites.read.document import Document, text_of
from serifu.suites.write.excerpt import BLANKS, ROOM, Excerpt
from serifu.suites.write.yaml_writer import as_item, on_one_line


class YamlEdit:
    """Each change is made both to `text` and to `data`, so that the one can be checked against the other."""

    def __init__(self, text: str, document: Document) -> None:
        self._part = Excerpt(text)
        self._locate = document.locate
        self.data = _unshared(document.data)

    @property
    def text(self) -> str:
        return self._part.whole

    def narrow(self, items: KeyPath, position: int) -> None:
        """Says that only this item of a list will change, so that the others need not be read."""

        def line_of(index: int) -> int:
            return self._locate((*items, index)).line - 1

        following = line_of(position + 1) if position + 1 < len(self.get(items)) else None
        self._part.narrow((*items, position), first=line_of(0), own=line_of(position), following=following)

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
            self._part.splice(*self._part.span(path), on_one_line(value))
        self.get(holder)[last] = value

    def append(self, path: KeyPath, value: object) -> None:
        """A single value that stands for a list of one becomes a list."""
        items = self.get(path)
        if not items:
            self.put(path, [value])
            return
        if not isinstance(items, list):
            self._make_list(path, roomy=isinstance(value, dict) and not self._part.is_flow(path[:-1]))
        if self._part.is_flow(path):
            _, end = self._part.span((*path, len(self.get(path)) - 1))
            self._part.splice(end, end, f", {on_one_line(value)}")
        else:
            self._part.extend(path, lambda document, route: document.append(*route, value=ROOM))
            self._fill_room(as_item(value) if isinstance(value, dict) else on_one_line(value))
        self.get(path).append(value)

    def remove(self, path: KeyPath) -> None:
        """A list or a mapping that is left empty goes too."""
        holder, last = path[:-1], path[-1]
        entries = self.get(holder)
        if not isinstance(entries, list | dict) or len(entries) == 1:
            self.remove(holder)
            return
        start, end = self._part.span(path)
        if isinstance(last, str):
            start = self._start_of_key(last, before=start)
        if self._part.is_flow(holder):
            self._remove_with_comma(start, end)
        elif isinstance(last, str) and self._part.line_before(start).strip():  # The dash of its list stays.
            self._part.splice(start, len(self._part.text) - len(self._part.text[end:].lstrip(BLANKS)), "")
        else:
            self._part.cut_out(path)
        del self.get(holder)[last]

    def _add_key(self, holder: KeyPath, key: str, value: object) -> None:
        if self._part.has((*holder, key)):  # It was written with no value.
            self._part.change((*holder, key), lambda document, route: document.replace(*route, value=ROOM))
        elif self._part.is_flow(holder):
            _, end = self._part.span(holder)
            before = self._part.text[: end - 1].rstrip(BLANKS)
            comma = "" if before.endswith(("{", ",")) else ", "
            self._part.splice(len(before), len(before), f"{comma}{key}: {ROOM}")
        else:
            self._part.extend(holder, lambda document, route: document.add(*route, key=key, value=ROOM))
        self._fill_room(on_one_line(value))

    def _make_list(self, path: KeyPath, *, roomy: bool) -> None:
        single = self.get(path)
        single = text_of(single) or single
        start, end = self._part.span(path)
        if roomy:
            key = self._start_of_key(str(path[-1]), before=start)
            indent = " " * (len(self._part.line_before(key)) + 2)
            self._part.splice(key, end, f"{path[-1]}:\n{indent}- {on_one_line(single)}")
        else:
            self._part.splice(start, end, on_one_line([single]))
        self.get(path[:-1])[path[-1]] = [single]

    def _remove_with_comma(self, start: int, end: int) -> None:
        after = re.match(r"\s*,[ ]*", self._part.text[end:])
        before = self._part.text[:start].rstrip(BLANKS)
        if after:
            end += after.end()
        elif before.endswith(","):
            start = len(before) - 1
        self._part.splice(start, end, "")

    def _fill_room(self, written: str) -> None:
        start = self._part.text.index(ROOM)
        first, *rest = written.split("\n")
        indent = " " * len(self._part.line_before(start))
        self._part.splice(start, start + len(ROOM), "\n".join([first, *(line and indent + line for line in rest)]))

    def _start_of_key(self, key: str, *, before: int) -> int:
        start = self._part.text.rindex(key, 0, before)
        return start - 1 if self._part.text[start - 1 : start] in ("'", '"') else start


def _unshared(data: object) -> Any:
    """What an alias repeats is copied, so that a change which would reach another case shows as a difference."""
    if isinstance(data, dict):
        return {key: _unshared(value) for key, value in data.items()}
    return list(map(_unshared, data)) if isinstance(data, list) else data
