"""The `serifu` command. It loads the rest only once it can catch Ctrl-C."""

import sys


def main() -> int:
    try:
        from serifu.cli.process import run_process

        return run_process()
    except KeyboardInterrupt:
        # Nothing that knows the language has been loaded yet.
        print("interrupted", file=sys.stderr)
        return 130
