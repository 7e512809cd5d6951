"""The files that `serifu init` writes: a folder for each template, and in it one for each language."""

import os
from importlib import resources
from typing import NamedTuple

from serifu.files import refuse_taken, write_file
from serifu.messages import current_language, message
from serifu.problems import refusal
from serifu.suites.discovery import DEFAULT_SUITE
from serifu.suites.read.formats import SUITE_EXTENSIONS, YAML, extension_of


class Starter(NamedTuple):
    """`suite` is among the `paths`. One that `has_bot` is for `serifu run`, and any other for `serifu check`."""

    paths: tuple[str, ...]
    suite: str
    has_bot: bool


def write_starter(template: str | None, path: str) -> Starter:
    """`path` is a folder, or the name to give the suite. If any of the files exists, none is written."""
    folder = resources.files(__name__) / (template or "starter") / current_language()
    contents = {each.name: each.read_bytes() for each in folder.iterdir() if each.is_file()}
    paths = _destinations(sorted(contents), path)
    for destination in paths.values():
        refuse_taken(destination)
    for name, destination in paths.items():
        write_file(destination, contents[name])
    return Starter(tuple(paths.values()), suite=paths[DEFAULT_SUITE], has_bot="bot.py" in paths)


def _destinations(names: list[str], path: str) -> dict[str, str]:
    extension = extension_of(path)
    if extension not in SUITE_EXTENSIONS:
        return {name: os.path.normpath(os.path.join(path, name)) for name in names}
    if len(names) > 1:
        raise refusal(message("command.template_needs_folder"), path)
    if extension not in YAML:
        raise refusal(message("command.starter_extension"), path)
    return {names[0]: path}
