"""init: copies a starter, or one of the templates."""

import os
from argparse import Namespace
from importlib import resources

from serifu.cli.console import say, typed
from serifu.files import refuse_taken, write_file
from serifu.messages import current_language, message
from serifu.problems import refusal
from serifu.suites.discovery import DEFAULT_SUITE
from serifu.suites.read.formats import SUITE_EXTENSIONS, extension_of

_YAML = (".yaml", ".yml")
_TALKS_TO_A_BOT = ("faq", "agent", "probes")


def init(arguments: Namespace) -> int:
    template = arguments.template or "starter"
    contents = _files_of(template)
    paths = _destinations(list(contents), arguments.path)
    for path in paths.values():
        refuse_taken(path)
    for name, content in contents.items():
        write_file(paths[name], content)
    say(message("command.starter_written", paths=tuple(paths.values()), command=_first_command(template, paths)))
    return 0


def _files_of(template: str) -> dict[str, bytes]:
    folder = resources.files("serifu.authoring") / "starters" / template / current_language()
    files = sorted((each for each in folder.iterdir() if each.is_file()), key=lambda each: each.name)
    return {each.name: each.read_bytes() for each in files}


def _destinations(names: list[str], path: str) -> dict[str, str]:
    """`path` is a folder, or the name to give the suite."""
    extension = extension_of(path)
    if extension not in SUITE_EXTENSIONS:
        return {name: os.path.normpath(os.path.join(path, name)) for name in names}
    if len(names) > 1:
        raise refusal(message("command.template_needs_folder"), path)
    if extension not in _YAML:
        raise refusal(message("command.starter_extension"), path)
    return {names[0]: path}


def _first_command(template: str, paths: dict[str, str]) -> str:
    command = "serifu run" if template in _TALKS_TO_A_BOT else "serifu check"
    suite = paths[DEFAULT_SUITE]
    return command if suite == DEFAULT_SUITE else f"{command} {typed(suite)}"
