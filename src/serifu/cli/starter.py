"""init: copies a starter, or one of the templates."""

from argparse import Namespace

from serifu.authoring.starters import write_starter
from serifu.cli.console import say, typed
from serifu.messages import message
from serifu.suites.discovery import DEFAULT_SUITE


def init(arguments: Namespace) -> int:
    starter = write_starter(arguments.template, arguments.path)
    command = "serifu run" if starter.has_bot else "serifu check"
    if starter.suite != DEFAULT_SUITE:
        command += f" {typed(starter.suite)}"
    say(message("command.starter_written", paths=starter.paths, command=command))
    return 0
