"""Fills in a card's macros as the Character Card V3 specification says.

Chance would change the prompt, and with it every hash, from run to run. So a macro's own text decides its outcome.
"""

import zlib

from serifu.messages import message
from serifu.problems import refusal
from serifu.regexes import pattern

MAX_NESTING = 20

_BRACES = r"(\{\{(?!\{)|\}\})"
_MACRO = r"(?is)\s*(//|[a-z_]+)\s*(?:(?<=//)(.*)|::?(.*)|(?<=\s)(\S.*))?"
_NOTES = ("//", "comment", "hidden_key")
_OLD_MACROS = r"(?i)<(bot|char|user|start)>"


class Macros:
    def __init__(self, *, char: str, user: str, file: str) -> None:
        self._file = file
        # `original` is the application's own prompt, and serifu has none.
        self._names = {"char": char, "user": user, "original": ""}
        self._old_names = {"bot": char, "char": char, "user": user, "start": ""}

    def filled(self, text: str) -> str:
        """Inner macros are filled first. One that the specification doesn't know stays as it is."""
        levels: list[list[str]] = [[]]
        for piece in pattern(_BRACES).split(text):
            if piece == "{{":
                levels.append([])
            elif piece == "}}" and len(levels) > 1:
                macro = "".join(levels.pop())
                levels[-1].append(self._value_of(macro))
            else:
                levels[-1].append(pattern(_OLD_MACROS).sub(lambda found: self._old_names[found[1].casefold()], piece))
            if len(levels) > MAX_NESTING + 1:
                raise refusal(message("cards.too_deep", limit=MAX_NESTING), self._file)
        return "{{".join(map("".join, levels)).strip()

    def _value_of(self, macro: str) -> str:
        unchanged = "{{" + macro + "}}"
        found = pattern(_MACRO).fullmatch(macro)
        if found is None:
            return unchanged
        name = found[1].lower()
        argument = found[2] or found[3] or found[4] or ""
        if name in _NOTES:
            return ""
        if not argument:
            return self._names.get(name, unchanged)
        if name == "reverse":
            return argument[::-1]
        chance = zlib.crc32(macro.encode(errors="replace"))
        if name in ("random", "pick"):
            options = _options(argument)
            return options[chance % len(options)]
        sides = pattern(r"(?i)\s*(?:1?d)?0*([1-9][0-9]{0,8})\s*").fullmatch(argument)
        if name == "roll" and sides:
            return str(chance % int(sides[1]) + 1)
        return unchanged


def _options(argument: str) -> list[str]:
    """Commas part them, and `\\,` is a comma. SillyTavern also parts them with `::`."""
    options = argument.split("::") if "::" in argument else pattern(r"(?<!\\),").split(argument)
    return [option.replace("\\,", ",").strip() for option in options]
