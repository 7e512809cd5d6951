"""promptfoo's JavaScript transforms as JMESPath, where they only pick a value out of the response."""

import re

from serifu.authoring.importers.draft import NoCounterpartError
from serifu.messages import message
from serifu.regexes import pattern

_LONGEST = 1000
_FUNCTION = r"(?s)(?:function\s*\w*\s*\(\s*(\w+)[\w\s,]*\)|\(?\s*(\w+)[\w\s,]*\)?\s*=>)\s*(.+)"
_RETURNED = r"(?s)\{\s*return\b(.+)\}|return\b(.+)"
_OUTPUT_OF_OBJECT = r"(?s)\(?\s*\{\s*output\s*:([^,{}]+)(?:,.*)?\}\s*\)?"
_STEP = r"""\??\.([A-Za-z_]\w*)|(?:\?\.)?\[(?:(\d+)|["']([^"'\\]+)["'])\]"""
_STAND_IN = r"""'[^']*'|"[^"]*"|null|text|json|JSON\.stringify\(\w+\)"""


def jmespath_of(code: str, root: str, key: str) -> str:
    """`root` is the name by which the code knows the response, and `key` is the setting that holds the code."""
    refusal = NoCounterpartError(message("import_providers.needs", key=key))
    if len(code) > _LONGEST:
        raise refusal
    root, expression = _expression_in(code, root)
    choices = [choice.strip() for choice in expression.replace("??", "||").split("||")]
    # What stands in for a missing answer is dropped, so that the turn is an ERROR.
    while len(choices) > 1 and pattern(_STAND_IN).fullmatch(choices[-1]):
        choices.pop()
    paths = []
    for choice in choices:
        found = pattern(rf"(?:JSON\.parse\((?:text|{root})\)|{root})((?:{_STEP})+?)(?:\??\.trim\(\))?").fullmatch(
            choice
        )
        if found is None:
            raise refusal
        paths.append(pattern(_STEP).sub(_jmespath_step, found[1]).removeprefix("."))
    return " || ".join(paths)


def _expression_in(code: str, root: str) -> tuple[str, str]:
    """The name of the response, and the expression without the function or the object round it."""
    expression = _bare(pattern(r"(?m)^[ \t]*//.*").sub("", code))
    function = pattern(_FUNCTION).fullmatch(expression)
    # A session parser's function is given the response's wrapper, which `root` already spells out.
    if function and root.isidentifier():
        root, expression = function[1] or function[2], function[3]
    returned = pattern(_RETURNED).fullmatch(expression)
    if returned:
        expression = _bare(returned[1] or returned[2])
    output = pattern(_OUTPUT_OF_OBJECT).fullmatch(expression)
    # With an `error`, promptfoo fails the test whatever the output is.
    if output and not pattern(r"\berror\s*:").search(expression):
        expression = output[1]
    return re.escape(root), expression


def _bare(code: str) -> str:
    return code.strip().removesuffix(";")


def _jmespath_step(step: re.Match[str]) -> str:
    name, index, quoted = step.groups()
    if index:
        return f"[{index}]"
    return f".{name}" if name and name.isascii() else f'."{name or quoted}"'
