"""Turns plain data into the model's structs, and lists every place where it has the wrong shape."""

from typing import Any

from serifu.messages import message
from serifu.model.base import KeyPath
from serifu.suites.read.document import Bare, Document
from serifu.suites.read.source import MAX_DEPTH, TOO_DEEP
from serifu.suites.validate.buried import find_key_in_block
from serifu.suites.validate.containers import shape_of
from serifu.suites.validate.scalars import BAD, Building


class Shaper(Building):
    """Builds what it can: a bad optional value is left out, so that later rules still see the rest."""

    def __init__(self, document: Document, *, version: int = 2) -> None:
        super().__init__(document, version)
        self._free: dict[int, object] = {}

    def build(self, value: object, kind: Any, path: KeyPath = ()) -> Any:
        """A value of this type, or None."""
        built = shape_of(kind).build(value, path, self)
        return None if built is BAD else built

    def free(self, value: object, path: KeyPath) -> object:
        """A free-form value as JSON data. Aliased parts are converted once."""
        if isinstance(value, Bare):
            return value.value
        if not isinstance(value, dict | list):
            return value
        if len(path) >= MAX_DEPTH:
            self.defect(path, TOO_DEEP)
            return None
        if id(value) not in self._free:
            if isinstance(value, list):
                self._free[id(value)] = [self.free(item, (*path, index)) for index, item in enumerate(value)]
            else:
                self._free[id(value)] = self._free_mapping(value, path)
        return self._free[id(value)]

    def _free_mapping(self, mapping: dict[str, object], path: KeyPath) -> dict[str, object]:
        built = {}
        for key, item in mapping.items():
            here = (*path, key)
            if key.startswith(("\u3000", "\xa0")):
                self.defect(here, message("shape.wide_space_in_key", code=ord(key[0])), key=True)
            find_key_in_block(key, item, path, self.document)
            built[key] = self.free(item, here)
        return built
