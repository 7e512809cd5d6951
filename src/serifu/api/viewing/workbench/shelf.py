"""The suites that the page was started on. No other can be written through it, or have its bots called."""

import hashlib
import os
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from serifu.api.reading import load_one_of_several
from serifu.api.viewing.edition import Watch
from serifu.api.viewing.library import Library
from serifu.api.viewing.refusals import ConflictError
from serifu.api.viewing.sources import Source, stamp_of
from serifu.files import write_file
from serifu.messages import Words, message
from serifu.model.base import KeyPath
from serifu.model.suite import Suite, is_draft
from serifu.page.languages import said
from serifu.page.workbench import BenchSuiteView
from serifu.problems import SuiteError, printable, refusal
from serifu.suites.loader import gc_paused
from serifu.suites.read.document import text_of
from serifu.suites.read.formats import TABLES, YAML, extension_of
from serifu.suites.read.source import as_if_written, read_bytes
from serifu.suites.read.yaml_reader import YamlDocument
from serifu.suites.write.editing import YamlEdit
from serifu.suites.write.revising import Revision, revised
from serifu.suites.write.yaml_writer import to_yaml

Change = Callable[[YamlEdit, KeyPath], None]
"""It is given the path of the file's cases."""


class Opened(NamedTuple):
    suite: Suite
    revision: str
    watch: Watch


class Shelf:
    def __init__(self, library: Callable[[], Library], encoding: str | None, columns: Mapping[str, str]) -> None:
        self._library = library
        self._encoding = encoding
        self._columns = columns
        self._opened: dict[str, Opened] = {}
        self._writing = threading.Lock()

    def listings(self) -> list[BenchSuiteView]:
        views = {os.path.realpath(source.path): self._listing(source) for source in self._library().suites()}
        parts = {os.path.realpath(file) for each in list(self._opened.values()) for file in each.suite.case_files}
        return [view for path, view in views.items() if path not in parts]

    def open(self, key: str) -> Opened:
        """As it is now. Raises ConflictError or SuiteError."""
        source = self._library().source(key)
        if source.kind != "suite":
            raise ConflictError("gone", message("web.gone"))
        known = self._opened.get(key)
        if known and not known.watch.has_changed():
            return known
        # Files are stamped before they are read, so that a change in between shows at the next look.
        before = {path: stamp_of(path) for path in (source.path, *(known.watch.stamps if known else ()))}
        suite = self._load(source.path)
        stamps = {path: before.get(path) or stamp_of(path) for path in (suite.path, *suite.named_files)}
        self._opened[key] = Opened(suite, _revision_of(suite), Watch(stamps))
        return self._opened[key]

    def changed(self, suite: Suite, file: str, change: Change) -> tuple[Revision, Suite]:
        """`file` is the suite's own or one of its case files. Raises SuiteError with any defect that would be left."""
        locked = why_locked(suite, file)
        if locked:
            raise refusal(locked)

        def apply(edit: YamlEdit) -> None:
            if text_of(edit.get(("version",))) == "1":
                raise refusal(message("workbench.version_1"), file)
            change(edit, () if isinstance(edit.data, list) else ("cases",))

        with gc_paused():
            revision = revised(file, self._encoding_of(suite, file), apply)
        with as_if_written(file, revision.new):
            return revision, self._load(suite.path)

    @contextmanager
    def unchanged(self, key: str, revision: str) -> Iterator[Suite]:
        """For saving. Raises ConflictError if the suite is not the one that the person saw."""
        with self._writing:
            suite = self.open(key).suite
            try:
                if _revision_of(suite) != revision:
                    raise ConflictError("stale", message("workbench.changed_meanwhile"))
                yield suite
            finally:
                del self._opened[key]

    def name_in_yaml(self, key: str) -> str:
        """Writes a suite beside a table, and never over a file."""
        table = self.open(key).suite.path
        if extension_of(table) not in TABLES:
            raise refusal(message("workbench.no_table"), table)
        path = os.path.splitext(table)[0] + ".yaml"
        settings = {"encoding": self._encoding, "columns": dict(self._columns)}
        given = {name: value for name, value in settings.items() if value}
        content = to_yaml({"version": 2, **given, "cases": [os.path.basename(table)]}).encode()
        with as_if_written(path, content):
            self._load(path)
        write_file(path, content)
        self._library().include(path)
        return path

    def _load(self, path: str) -> Suite:
        return load_one_of_several(path, self._encoding, self._columns)

    def _encoding_of(self, suite: Suite, file: str) -> str | None:
        head = None if file == suite.path else YamlDocument(suite.path, self._encoding).data
        return (isinstance(head, dict) and text_of(head.get("encoding"))) or self._encoding

    def _listing(self, source: Source) -> BenchSuiteView:
        path = printable(source.path)
        try:
            suite, revision, _ = self.open(source.id)
        except SuiteError as error:
            return BenchSuiteView(id=source.id, path=path, problem=said(error))
        return BenchSuiteView(
            id=source.id,
            path=path,
            name=suite.name,
            revision=revision,
            locked=said(why_locked(suite, suite.path)),
            is_table=extension_of(suite.path) in TABLES,
            targets=("",) if suite.settings.target else tuple(suite.targets),
            characters=tuple(member.character.name for member in suite.cast),
            drafts=sum(is_draft(case.tags) for case in suite.cases),
        )


def why_locked(suite: Suite, file: str) -> Words:
    """Empty if the page may write the file."""
    if suite.version == 1:
        return message("workbench.version_1")
    for path in (file, suite.path):
        if extension_of(path) not in YAML:
            return message("workbench.not_yaml", file=printable(path))
    return ""


def _revision_of(suite: Suite) -> str:
    whole = hashlib.sha256()
    for path in (suite.path, *suite.case_files):
        whole.update(hashlib.sha256(read_bytes(path)).digest())
    return whole.hexdigest()[:16]
