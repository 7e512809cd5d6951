"""Runs the chosen command, and turns whatever ends it into an exit code."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from serifu.cli.console import in_language_of_output, prepare_streams, report_defects, reserve_output, warn
from serifu.cli.early_exit import early_exit_as_error
from serifu.cli.language import take_language_flag
from serifu.cli.parser import parse
from serifu.messages import message
from serifu.problems import Problem, SuiteError, shorten


def dispatch(words: Sequence[str], *, interrupted: bool) -> int:
    """`interrupted` says that Ctrl-C came while serifu was starting."""
    prepare_streams()
    take_language_flag(words)
    if interrupted:
        return _interrupted()
    try:
        with in_language_of_output(), early_exit_as_error():
            return _run(parse(words))
    except KeyboardInterrupt:
        return _interrupted()
    except Exception as error:
        return _crashed(error)


def _run(arguments: Namespace) -> int:
    reserve_output()
    module, _, function = arguments.handler.partition(":")
    try:
        code: int = getattr(import_module(f"serifu.cli.{module}"), function)(arguments)
    except SuiteError as error:
        report_defects(error.problems, annotate=getattr(arguments, "format", "") == "github")
        return 2
    except UnicodeEncodeError as error:
        if not _came_from_the_system(error):
            raise
        name = shorten(error.object, 200).encode(errors="surrogateescape").decode(errors="backslashreplace")
        report_defects([Problem(message("command.name_not_utf8", name=name))])
        return 2
    return code


def _came_from_the_system(error: UnicodeEncodeError) -> bool:
    """Python stands these code points in for the bytes of a file's name or an argument that it can't decode."""
    return "\udc80" <= error.object[error.start] <= "\udcff"


def _interrupted() -> int:
    warn(message("command.interrupted"))
    return 130


def _crashed(error: Exception) -> int:
    # A library that is interrupted while it loads may raise an error of its own.
    if isinstance(error.__cause__ or error.__context__, KeyboardInterrupt):
        return _interrupted()
    if os.environ.get("SERIFU_DEBUG"):
        sys.excepthook(type(error), error, error.__traceback__)
    warn(message("command.crashed", kind=type(error).__name__, error=str(error)))
    return 3
