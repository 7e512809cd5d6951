"""Standard output and error, whatever they are connected to."""

import io
import os
import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, suppress
from typing import TextIO

from serifu.api import Style, annotations
from serifu.cli.language import language_for
from serifu.messages import Words, in_language, message
from serifu.problems import Problem, printable, refusal, system_cause

_WINDOWS_CLOSED_PIPE = 22
_output: TextIO | None = sys.stdout


def prepare_streams() -> None:
    """A pipe or file gets UTF-8 in any locale. A console that lacks a letter gets its escape."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=stream.encoding if chosen else "utf-8", errors="backslashreplace")


def reserve_output() -> None:
    """Keeps standard output for `emit`. Whatever user code or its children print now goes to standard error."""
    global _output
    if sys.stdout is None:
        return
    elsewhere = sys.stderr.fileno() if sys.stderr else os.open(os.devnull, os.O_WRONLY)
    descriptor = sys.stdout.fileno()
    _output = os.fdopen(os.dup(descriptor), "w", encoding=sys.stdout.encoding, errors="backslashreplace")
    os.dup2(elsewhere, descriptor)
    sys.stdout = sys.stderr


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def output_is_terminal() -> bool:
    return is_terminal(_output)


def in_language_of_output() -> AbstractContextManager[None]:
    return in_language(language_for(terminal=output_is_terminal()))


def in_language_of_errors() -> AbstractContextManager[None]:
    return in_language(language_for(terminal=is_terminal(sys.stderr)))


def in_language_of_files() -> AbstractContextManager[None]:
    return in_language(language_for(terminal=False))


def style_of_output() -> Style:
    if _output is None or not _output.isatty():
        return Style()
    colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    if colour and sys.platform == "win32":
        os.system("")  # Has the side effect of turning on escape sequences in the classic console.
    return Style(colour=colour, width=_width_of(_output))


def _width_of(terminal: TextIO) -> int:
    columns = os.environ.get("COLUMNS", "")
    if columns.isdecimal() and int(columns):
        return int(columns)
    with suppress(OSError):
        return os.get_terminal_size(terminal.fileno()).columns or 80
    return 80


def _write(stream: TextIO | None, pieces: Iterable[str]) -> None:
    if stream is None:
        return
    try:
        stream.writelines(pieces)
        stream.flush()
    except OSError as error:
        # Whoever was reading has gone. The exit code still counts, and Python must not try to flush again.
        with suppress(OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if stream is not sys.stderr and not _is_closed_pipe(error):
            raise refusal(message("command.cannot_write_output", cause=system_cause(error))) from None


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == _WINDOWS_CLOSED_PIPE)


def emit(pieces: Iterable[str], *, utf8: bool = False) -> None:
    """With `utf8`, the output is a document whose encoding is not the console's to choose."""
    if utf8 and isinstance(_output, io.TextIOWrapper) and not _output.isatty():
        _output.reconfigure(encoding="utf-8", errors="backslashreplace")
    _write(_output, pieces)


def say(*lines: Words | Problem) -> None:
    emit(f"{printable(str(line))}\n" for line in lines)


def warn(*lines: Words | Problem) -> None:
    """Standard error may have another language than standard output, so give it messages, not their text."""
    with in_language_of_errors():
        _write(sys.stderr, ["".join(f"{printable(str(line))}\n" for line in lines)])


def report_warnings(problems: Iterable[Problem]) -> None:
    warn(*(message("command.warning", what=problem.with_place) for problem in problems))


def report_errors(causes: Iterable[Words]) -> None:
    warn(*(message("command.error", what=cause) for cause in causes))


def report_defects(problems: Iterable[Problem], *, annotate: bool = False) -> None:
    warn(*(message("command.defect", what=problem.with_place) for problem in problems))
    if annotate:
        emit(annotations("error", problems, str(message("command.defect_title"))))
