"""The one way to write an output file: whole or not at all, and never over something that isn't an earlier output."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from serifu.messages import message
from serifu.problems import refusal, system_cause

OWN_FOLDER = ".serifu"

IsEarlierOutput = Callable[[str], bool]
"""Says whether the file at a path is one that the same kind of command wrote. It is asked only of a plain file."""


def write_file(path: str, content: bytes, *, replaces: IsEarlierOutput | None = None) -> None:
    """Raises `SuiteError` if the name is taken or the write fails. Without `replaces`, it never overwrites."""
    try:
        with whole_file(path, replaces=replaces) as file:
            file.write(content)
    except OSError as error:
        raise refusal(message("files.cannot_write", cause=system_cause(error)), path) from None


@contextmanager
def whole_file(path: str, *, replaces: IsEarlierOutput | None = None) -> Iterator[BinaryIO]:
    """A file that gets its name only if the block ends well. A failed write raises `OSError`."""
    refuse_taken(path, replaces=replaces)
    if _is_stream(path):
        with open(path, "wb") as stream:
            yield stream
        return
    final = os.path.realpath(path)  # A link stays a link, and what it points to is replaced.
    folder = os.path.dirname(final)
    if not os.path.lexists(folder):
        make_folder(folder)
    draft = os.path.join(folder, f".serifu-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            _keep_permissions(final, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        refuse_taken(path, replaces=replaces)  # Writing may have taken a while.
        os.replace(draft, final)
    finally:
        with suppress(OSError):
            os.remove(draft)


def refuse_taken(path: str, *, replaces: IsEarlierOutput | None = None) -> None:
    """Raises `SuiteError` if writing here would lose something. A command asks before it starts any costly work."""
    if not os.path.lexists(path):
        return
    if replaces is None:
        raise refusal(message("files.exists"), path)
    if _is_stream(path) or not os.path.exists(path):
        return
    if os.path.isdir(path) or not _is_replaceable(path, replaces):
        raise refusal(message("files.not_an_output"), path)


def make_folder(path: str) -> None:
    """serifu's own folder holds whole conversations, so it is closed to other users and to git."""
    from pathlib import Path

    folder = Path(path)
    folder.mkdir(parents=True, exist_ok=True)
    for own in (each for each in (folder, *folder.parents) if each.name == OWN_FOLDER):
        # Only once, so that whoever opens the folder on purpose is not overruled.
        with suppress(OSError), open(own / ".gitignore", "x", encoding="ascii") as file:
            file.write("*\n")
            own.chmod(0o700)


def same_file(one: str, other: str) -> bool:
    if os.path.exists(one) and os.path.exists(other):
        return os.path.samefile(one, other)
    return os.path.realpath(one) == os.path.realpath(other)


def _is_stream(path: str) -> bool:
    """A device or a pipe holds nothing to lose, and can't be renamed over."""
    return os.path.exists(path) and not os.path.isfile(path) and not os.path.isdir(path)


def _is_replaceable(path: str, is_earlier_output: IsEarlierOutput) -> bool:
    try:
        return os.path.getsize(path) == 0 or is_earlier_output(path)
    except OSError:
        return False


def _keep_permissions(old: str, draft: str) -> None:
    """A private file stays private, and a read-only one is not replaced."""
    if os.path.exists(old):
        open(old, "r+b").close()
        os.chmod(draft, stat.S_IMODE(os.stat(old).st_mode))


def path_from(output: str, path: str) -> str:
    """A path or a glob, as the suite at `output` must write it."""
    try:
        moved = os.path.relpath(path, os.path.dirname(output) or ".")
    except ValueError:  # Another drive, on Windows.
        moved = os.path.abspath(path)
    return moved.replace(os.sep, "/")
