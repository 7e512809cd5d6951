"""argparse, with its own words in serifu's languages."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from serifu.messages import current_language, term

# Fixed, since asking for the terminal's would import three compression libraries at every start.
HELP_WIDTH = 100


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=HELP_WIDTH)

    def _format_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None) -> str:
        """argparse indents by the prefix's length, and a Japanese letter takes two cells."""
        if prefix is not None:
            return super()._format_usage(usage, actions, groups, prefix)
        prefix = _translate("usage: ")
        stand_in = "#" * sum(1 if letter.isascii() else 2 for letter in prefix)
        return super()._format_usage(usage, actions, groups, stand_in).replace(stand_in, prefix, 1)


def new_parser(prog: str, description: str, epilog: str, usage: str | None = None) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=prog, usage=usage, description=description, epilog=epilog, allow_abbrev=False, formatter_class=_Formatter
    )


def parse_in_any_order(parser: argparse.ArgumentParser, words: list[str]) -> tuple[argparse.Namespace, list[str]]:
    """The arguments, and the words that are unknown. A path may stand before or after the flags."""
    # Python 3.11 would work the usage out by cutting off as many letters as "usage: " has.
    parser.usage = parser.format_usage().partition(_translate("usage: "))[2]
    return parser.parse_known_intermixed_args(words)


@contextmanager
def argparse_translated() -> Iterator[None]:
    """argparse passes all its words through gettext's `_`. It is put back afterwards, for the sake of user code."""
    names = vars(argparse)
    original = names["_"]
    names["_"] = _translate
    try:
        yield
    finally:
        names["_"] = original


def _translate(english: str) -> str:
    if current_language() == "en":
        return english
    return str(term("argparse", english))
