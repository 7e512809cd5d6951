"""Finds the suites that a list of paths stands for, and names them."""

import os
from collections.abc import Iterator

from serifu.suites.read.formats import SUITE_EXTENSIONS, extension_of

DEFAULT_SUITE = "scenarios.yaml"
REVIEWS_SUFFIX = ".reviews.jsonl"
RECORD_START = b'{"type":"header"'


def looks_like_suite(path: str) -> bool:
    name = os.path.basename(path).lower()
    if not (name.startswith("scenarios.") or ".scenarios." in name) or extension_of(name) not in SUITE_EXTENSIONS:
        return False
    # Excel's lock files start with ~$, and macOS's resource forks with a dot.
    return not name.startswith((".", "~$")) and not name.endswith(REVIEWS_SUFFIX) and not is_record(path)


def is_record(path: str) -> bool:
    try:
        if os.path.isfile(path):  # A pipe can be read only once.
            with open(path, "rb") as file:
                return file.read(len(RECORD_START)) == RECORD_START
    except OSError:
        pass
    return False


def records_in(folder: str) -> list[str]:
    if not os.path.isdir(folder) or not os.access(folder, os.R_OK):
        return []
    paths = [os.path.join(folder, name) for name in sorted(os.listdir(folder)) if name.endswith(".jsonl")]
    return list(filter(is_record, paths))


def suites_below(folder: str) -> Iterator[str]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (os.path.normpath(os.path.join(parent, name)) for name in sorted(files))
        yield from filter(looks_like_suite, paths)


def git_root(path: str) -> str | None:
    folder = os.path.dirname(os.path.abspath(path))
    while not os.path.exists(os.path.join(folder, ".git")):
        parent = os.path.dirname(folder)
        if parent == folder:
            return None
        folder = parent
    return folder


def default_name(path: str) -> str:
    """The same from any working folder and on any system, since records identify cases by it."""
    root = git_root(path)
    name = os.path.relpath(path, root) if root else os.path.basename(path)
    return os.path.splitext(name)[0].replace(os.sep, "/")
