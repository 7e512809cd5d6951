"""The `serifu` command. This module imports nothing at first, so that Ctrl-C is caught from the earliest moment."""


def main() -> int:
    try:
        from serifu.cli.process import run_process

        return run_process()
    except KeyboardInterrupt:
        return 130
