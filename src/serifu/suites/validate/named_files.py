"""The files that a suite names: its cases, its characters and its JSON Schemas."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from serifu.model.base import KeyPath
from serifu.model.expect import Expect, JsonShape
from serifu.problems import SuiteError
from serifu.suites.read.document import Document
from serifu.suites.read.formats import read_data
from serifu.suites.validate.shape import Shaper

DocumentTexts = dict[tuple[str, str | None], str]
"""What the suites of one run have read under `documents`, by real path and encoding."""


class NamedFiles:
    """`documents` are those that were read, which hold their own defects and warnings."""

    def __init__(self, document_texts: DocumentTexts | None = None) -> None:
        self.document_texts = {} if document_texts is None else document_texts
        self.paths: dict[str, None] = {}
        self.documents: list[Document] = []
        self._schemas: dict[str, object] = {}

    def beside(self, document: Document, name: str) -> str:
        """The path of a file that the document names."""
        path = os.path.normpath(os.path.join(os.path.dirname(document.file), name.replace("\\", "/")))
        self.paths[path] = None
        return path

    def with_schema(self, expect: Expect, document: Document, path: KeyPath) -> Expect:
        """The block, with a schema that is given as a path read in."""
        name = expect.json.schema if isinstance(expect.json, JsonShape) else None
        if not name or not isinstance(name, str):
            return expect
        file = self.beside(document, name)
        if file not in self._schemas:
            with named_at(document, (*path, "json", "schema")):
                source = read_data(file, document.encoding)
                self.documents.append(source)
                self._schemas[file] = Shaper(source).build(source.data, dict[str, Any])
        schema = self._schemas.get(file)
        return replace(expect, json=JsonShape(schema)) if isinstance(schema, dict) else expect


@contextmanager
def named_at(document: Document, path: KeyPath) -> Iterator[None]:
    """Gives the document the faults of a file that it names. One with no line of its own is shown at the name."""
    try:
        yield
    except SuiteError as error:
        for problem in error.problems:
            has_line = problem.at and problem.at.line
            document.problems.append(problem if has_line else document.problem(path, problem.with_place))
