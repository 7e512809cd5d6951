"""Runs the chosen command, and turns whatever ends it into an exit code."""

import gc
import os
import sys
from importlib import import_module

from serifu.cli.console import prepare_streams, report_defects, warn
from serifu.cli.parser import parse
from serifu.problems import SuiteError


def dispatch() -> int:
    prepare_streams()
    arguments = parse(sys.argv[1:])
    module, _, function = arguments.handler.partition(":")
    if function != "check":
        gc.set_threshold(20_000)
    try:
        code: int = getattr(import_module(f"serifu.cli.{module}"), function)(arguments)
    except SuiteError as error:
        report_defects(error.problems, annotate=getattr(arguments, "format", "") == "github")
        return 2
    except KeyboardInterrupt:
        warn("interrupted")
        return 130
    except Exception as error:
        if os.environ.get("SERIFU_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        warn(f"serifu crashed: {type(error).__name__}: {error}; set SERIFU_DEBUG=1 to see where")
        return 3
    return code
