"""python: a check of the user's own."""

import contextlib
import inspect
import os
import sys
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

from serifu.checks.base import Condition, Subject
from serifu.model.conversation import Context
from serifu.model.expect import Expect, Function
from serifu.model.results import Status, Verdict
from serifu.problems import did_you_mean, shorten
from serifu.usercode import UserCodeError, describe, import_function, import_module, is_reference, storable, wait_for

ENTRY_POINTS = "serifu.checks"


def as_function(check: str | Function) -> Function:
    return Function(check) if isinstance(check, str) else check


def names_in(blocks: Iterable[Expect]) -> list[str]:
    return [as_function(check).function for block in blocks for check in block.python]


def defect(name: str) -> str | None:
    """Why the name can't be a check. This imports nothing of the user's."""
    if is_reference(name) or name in _installed():
        return None
    advice = did_you_mean(name, _installed(), "write module:function, or install the package that provides it")
    return f'"{name}" is not a check{advice}'


def import_defect(check: Function, folder: str) -> str | None:
    """Why the function can't be called. This imports it."""
    try:
        _resolve(check.function, os.path.abspath(folder))
    except UserCodeError as error:
        return str(error)
    return None


def source_of(name: str, folder: str) -> list[bytes]:
    """The lines of the modules that name and define the check, so that an edit there is an edited condition."""
    try:
        defining = inspect.getmodule(_resolve(name, os.path.abspath(folder))[0])
        named = import_module(_reference(name).partition(":")[0], folder)
        files = (getattr(module, "__file__", None) for module in (named, defining))
        return [line for file in files if file for line in Path(file).read_bytes().splitlines()]
    except (UserCodeError, OSError):
        return []


def _reference(name: str) -> str:
    return _installed()[name].value if name in _installed() else name


@lru_cache(maxsize=1)
def _installed() -> dict[str, Any]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group=ENTRY_POINTS)}


@lru_cache(maxsize=256)
def _resolve(name: str, folder: str) -> tuple[Callable[..., object], bool]:
    """The function, and whether it asks for the context."""
    with contextlib.redirect_stdout(sys.stderr):
        function = import_function(_reference(name), folder)
    try:
        return function, "context" in inspect.signature(function).parameters
    except ValueError:
        return function, False


def python(checks: Sequence[str | Function], subject: Subject, condition: Condition) -> Iterator[Verdict]:
    for item, check in enumerate(map(as_function, checks)):
        status, reason = _call(check, subject)
        detail = f"{check.function}: {storable(reason)}" if reason else check.function
        yield condition.verdict(
            status, "error" if status == "ERROR" else "python", detail, item=item, rule=check.function
        )


def _call(check: Function, subject: Subject) -> tuple[Status, str]:
    try:
        function, wants_context = _resolve(check.function, os.path.abspath(subject.folder))
        extra = {"context": Context(subject.reply, subject.earlier)} if wants_context else {}
        # A stray print must not end up in the report.
        with contextlib.redirect_stdout(sys.stderr):
            result = function(subject.reply.text, **check.arguments, **extra)
            if inspect.isawaitable(result):
                result = wait_for(cast("Awaitable[object]", result))
    except AssertionError as error:
        return "FAIL", str(error).partition("\n")[0]
    except UserCodeError as error:
        return "ERROR", str(error)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # pytest.fail and sys.exit raise no Exception.
        return "ERROR", describe(error)
    if isinstance(result, bool):
        return ("PASS" if result else "FAIL"), ""
    if isinstance(result, str) and result:
        return "FAIL", result
    return "ERROR", f"returned {shorten(repr(result))}; return True, False, or the reason for failing as text"
