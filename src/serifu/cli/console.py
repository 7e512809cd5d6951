"""Standard output and error, whatever they are connected to."""

import contextlib
import io
import os
import sys
from collections.abc import Iterable
from typing import TextIO

from serifu.problems import Problem, printable, refusal
from serifu.reports.terminal import Style
from serifu.suites.discovery import is_record, looks_like_suite


def prepare_streams() -> None:
    """A pipe or file gets UTF-8 in any locale. A console that lacks a letter gets its escape."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=stream.encoding if chosen else "utf-8", errors="backslashreplace")


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def style_of_output() -> Style:
    if not is_terminal(sys.stdout):
        return Style()
    import shutil

    colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    if colour and sys.platform == "win32":
        os.system("")  # Has the side effect of turning on escape sequences in the classic console.
    return Style(colour, shutil.get_terminal_size().columns)


def _write(stream: TextIO | None, pieces: Iterable[str]) -> None:
    if stream is None:
        return
    try:
        stream.writelines(pieces)
        stream.flush()
    except OSError as error:
        # Whoever was reading has gone. The exit code still counts, and Python must not try to flush again.
        with contextlib.suppress(OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        closed = isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == 22)
        if not closed and stream is not sys.stderr:
            raise refusal(f"cannot write to standard output: {error.strerror}") from None


def emit(pieces: Iterable[str], *, utf8: bool = False) -> None:
    """With `utf8`, the output is a document whose encoding is not the console's to choose."""
    if utf8 and isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    _write(sys.stdout, pieces)


def say(*lines: object) -> None:
    emit(f"{printable(str(line))}\n" for line in lines)


def warn(*lines: object) -> None:
    _write(sys.stderr, ["".join(f"{printable(str(line))}\n" for line in lines)])


def report_defects(problems: Iterable[Problem], *, annotate: bool = False) -> None:
    warn(*(f"CONFIG ERROR: {problem}" for problem in problems))
    if annotate:
        from serifu.reports.github import annotation

        emit(annotation("error", each.message, each.case or "CONFIG ERROR", each.at) for each in problems)


def write_file(path: str, content: bytes, *, replace: bool = False) -> None:
    try:
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        with open(path, "wb" if replace else "xb") as file:
            file.write(content)
    except FileExistsError:
        raise refusal("this file exists and is left as it is; choose another name", path) from None
    except OSError as error:
        raise refusal(f"cannot write the file: {error.strerror}", path) from None


def same_file(one: str, other: str) -> bool:
    if os.path.exists(one) and os.path.exists(other):
        return os.path.samefile(one, other)
    return os.path.abspath(one) == os.path.abspath(other)


def sources_at_risk(records: Iterable[str], reports: Iterable[str]) -> list[str]:
    """The files that the records were made from. They are looked up only if a report would replace something."""
    from serifu.records.archive import Archive

    return Archive.of(records).sources() if any(map(os.path.exists, reports)) else []


def refuse_overwriting(path: str, inputs: Iterable[str | None]) -> None:
    """A report never replaces what the command reads, nor any run record or suite."""
    precious = os.path.isdir(path) or is_record(path) or (os.path.exists(path) and looks_like_suite(path))
    if precious or any(other and same_file(path, other) for other in inputs):
        raise refusal("a report would overwrite this; choose another name", path)
