"""Finds the functions that `python` conditions name."""

import contextlib
import inspect
import os
import sys
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from serifu.messages import Words, message
from serifu.model.expect import Function
from serifu.problems import did_you_mean
from serifu.usercode import UserCodeError, import_function, import_module, is_reference

ENTRY_POINTS = "serifu.checks"


def describe(check: Function) -> str:
    """One function with other arguments is another condition."""
    if not check.arguments:
        return check.function
    return f"{check.function} {msgspec.json.encode(check.arguments, order='sorted').decode()}"


def as_function(check: str | Function) -> Function:
    return Function(check) if isinstance(check, str) else check


def defect(name: str) -> Words | None:
    """Why the name can't be a check. This imports nothing of the user's."""
    if is_reference(name) or name in _installed():
        return None
    advice = did_you_mean(name, _installed(), message("check_python.how_to_name"))
    return message("check_python.unknown", name=name, advice=advice)


def import_defect(check: Function, folder: str) -> Words | None:
    """Why the function can't be called. This imports it."""
    try:
        resolve(check.function, os.path.abspath(folder))
    except UserCodeError as error:
        return error.cause
    return None


def source_of(name: str, folder: str) -> list[bytes]:
    """The lines of the modules that name and define the check, so that an edit there is an edited condition."""
    try:
        defining = inspect.getmodule(resolve(name, os.path.abspath(folder))[0])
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
def resolve(name: str, folder: str) -> tuple[Callable[..., object], bool]:
    """The function, and whether it asks for the context."""
    with contextlib.redirect_stdout(sys.stderr):
        function = import_function(_reference(name), folder)
    try:
        return function, "context" in inspect.signature(function).parameters
    except ValueError:
        return function, False
