"""The `serifu` command."""

import gc


def main() -> int:
    # Start-up and loading make many objects and no garbage. Commands that run for long collect again.
    gc.set_threshold(10_000_000)
    from serifu.cli.dispatch import dispatch

    code = dispatch()
    gc.freeze()  # Spares the interpreter its last walks over everything.
    return code
