"""Imports and awaits the functions that a suite names as `module:function`."""

import contextlib
import importlib
import importlib.machinery
import importlib.util
import os
import re
import sys
import zlib
from collections.abc import Awaitable, Callable
from types import ModuleType
from typing import Any, TypeVar, cast

from serifu.messages import Message, message
from serifu.problems import did_you_mean

T = TypeVar("T")


class UserCodeError(Exception):
    """The function can't be had."""

    def __init__(self, cause: Message) -> None:
        super().__init__(cause)
        self.cause = cause


def is_reference(text: str) -> bool:
    return re.fullmatch(r"[\w-]+(\.[\w-]+)*:\w+(\.\w+)*", text) is not None


def describe(error: BaseException) -> str:
    name = type(error).__name__
    try:
        text = storable(str(error))
    except Exception:  # The exception's own __str__ is user code too.
        return name
    return f"{name}: {text}" if text else name


def storable(text: str) -> str:
    """A lone surrogate, as in an undecodable file name, can't be written to a record."""
    return text.encode(errors="backslashreplace").decode()


def import_module(name: str, folder: str) -> ModuleType:
    """The module named, looked for in `folder` first and then among installed packages."""
    try:
        # A module may change the working folder as it loads.
        with contextlib.chdir(os.getcwd()):
            return importlib.import_module(_name_in(os.path.abspath(folder), name))
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # pytest.skip and sys.exit raise no Exception.
        raise UserCodeError(message("planning.cannot_import", module=name, error=describe(error))) from error


def import_function(reference: str, folder: str) -> Callable[..., Any]:
    module_name, _, name = reference.partition(":")
    found: object = import_module(module_name, folder)
    for part in name.split("."):
        if not hasattr(found, part):
            advice = did_you_mean(part, dir(found))
            raise UserCodeError(message("planning.no_such_function", module=module_name, name=name, advice=advice))
        found = getattr(found, part)
    if not callable(found):
        raise UserCodeError(message("planning.not_a_function", name=reference))
    return cast("Callable[..., Any]", found)


def _name_in(folder: str, module_name: str) -> str:
    """The name to import by. Two suites may each have a `bot.py`, and neither may get the other's."""
    if folder not in sys.path:
        sys.path.insert(0, folder)
    importlib.invalidate_caches()
    top = module_name.partition(".")[0]
    local = importlib.machinery.PathFinder.find_spec(top, [folder])
    if local is None:
        return module_name
    usual = importlib.util.find_spec(top)
    if usual and usual.origin == local.origin and local.origin:
        return module_name
    package = f"_serifu_folder_{zlib.crc32(os.fsencode(folder)):08x}"
    if package not in sys.modules:
        spec = importlib.machinery.ModuleSpec(package, None, is_package=True)
        spec.submodule_search_locations = [folder]
        sys.modules[package] = importlib.util.module_from_spec(spec)
    return f"{package}.{module_name}"


def wait_for(awaitable: Awaitable[T]) -> T:
    """Runs to the end from ordinary code, also where an event loop is running, as in a notebook."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    stop: list[Callable[[], object]] = []

    async def main() -> T:
        task, loop = asyncio.current_task(), asyncio.get_running_loop()
        assert task
        stop.append(lambda: loop.call_soon_threadsafe(task.cancel))
        return await awaitable

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        with ThreadPoolExecutor(1) as pool:
            try:
                return pool.submit(asyncio.run, main()).result()
            except KeyboardInterrupt:
                for cancel in stop:
                    cancel()
                raise
    return asyncio.run(main())
