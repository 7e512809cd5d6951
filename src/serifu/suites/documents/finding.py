"""From the paths, folders and globs under `documents` to the text of each file."""

import glob
import os

from serifu.messages import message
from serifu.model.documents import Documents
from serifu.problems import Problem, SuiteError, refusal
from serifu.suites.documents.reading import EXTENSIONS, read_document
from serifu.suites.read.document import Document
from serifu.suites.read.formats import extension_of
from serifu.suites.validate.named_files import DocumentTexts, NamedFiles, named_at

MAX_CHARACTERS = 100_000_000


class Shelf:
    """Gathers the documents of one suite, which is in `folder`. `known` holds what other suites have read already."""

    def __init__(self, folder: str, encoding: str | None, known: DocumentTexts) -> None:
        self._folder = folder or "."
        self._encoding = encoding
        self._known = known
        self._seen: set[str] = set()
        self._characters = 0
        self.texts: dict[str, str] = {}
        self.warnings: list[Problem] = []

    def add(self, entry: str) -> None:
        """Raises `SuiteError` with the defects of all the files that the entry names."""
        problems: list[Problem] = []
        for name in self._names_matching(entry.replace("\\", "/")):
            try:
                self._add_file(name)
            except SuiteError as error:
                problems += error.problems
            if self._characters > MAX_CHARACTERS:
                raise refusal(message("documents.too_much", limit=MAX_CHARACTERS))
        if problems:
            raise SuiteError(*problems)

    def _names_matching(self, entry: str) -> list[str]:
        """The name of a file comes before a glob, since terms[2].md is both."""
        path = os.path.join(self._folder, entry)
        if os.path.isdir(path):
            wanted = os.path.join(glob.escape(entry), "**")
        elif glob.escape(entry) == entry or "\0" in entry or os.path.exists(path):
            return [entry]
        else:
            wanted = entry
        names = sorted(filter(self._is_document, glob.glob(wanted, root_dir=self._folder, recursive=True)))
        if not names:
            raise refusal(message("documents.none_found", entry=entry, extensions=EXTENSIONS))
        return names

    def _is_document(self, name: str) -> bool:
        # Word keeps a file named ~$… beside each one that is open.
        if extension_of(name) not in EXTENSIONS or os.path.basename(name).startswith("~$"):
            return False
        return not os.path.isdir(os.path.join(self._folder, name))

    def _add_file(self, name: str) -> None:
        path = os.path.normpath(os.path.join(self._folder, name))
        identity = path if "\0" in path else os.path.realpath(path)
        if identity in self._seen:
            return
        self._seen.add(identity)
        if (identity, self._encoding) not in self._known:
            self._known[identity, self._encoding] = read_document(path, self._encoding, self.warnings)
        text = self._known[identity, self._encoding]
        self.texts[os.path.normpath(name).replace(os.sep, "/")] = text
        self._characters += len(text)


def read_documents(entries: tuple[str, ...], suite: Document, files: NamedFiles) -> Documents | None:
    """None if any has a defect, which goes to the suite."""
    shelf = Shelf(os.path.dirname(suite.file), suite.encoding, files.document_texts)
    defects_before = len(suite.problems)
    for index, entry in enumerate(entries):
        with named_at(suite, ("documents", index)):
            shelf.add(entry)
    suite.warnings += shelf.warnings
    for name in shelf.texts:
        files.beside(suite, name)
    return Documents(shelf.texts, entries) if len(suite.problems) == defects_before else None
