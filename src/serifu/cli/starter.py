"""init: copies a starter, or one of the templates."""

from argparse import Namespace

from serifu import api
from serifu.cli.console import say
from serifu.messages import message
from serifu.problems import typed


def init(arguments: Namespace) -> int:
    starter = api.write_starter(arguments.template, arguments.path)
    command = "serifu run" if starter.has_bot else "serifu check"
    if starter.suite != api.DEFAULT_SUITE:
        command += f" {typed(starter.suite)}"
    say(message("command.starter_written", paths=starter.paths, command=command))
    return 0
