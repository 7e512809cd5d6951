"""Writes the ordinary cases of a large suite directly, since PyYAML takes longer over a case than grading it does.

A property test checks that the text is what `to_yaml` gives. Any case that is not ordinary is left to that.
"""

from functools import lru_cache
from typing import Any

from serifu.regexes import pattern
from serifu.suites.write.yaml_writer import to_yaml

_SHOWN = r"!-~\xa1-\u167f\u1681-\u1fff\u2010-\u2027\u2030-\ud7ff\ue000-\ufefe\uff00-\ufffd\U00010000-\U0010fffe"
_LINE = rf"(?![\s])[ {_SHOWN}]+(?<!\s)"
_LINES = rf"{_LINE}(?:\n+ *{_LINE})+"
_NEEDS_QUOTES = r"""^[#,\[\]{}&*!|>'"%@`]|: |:$| #"""
_NEEDS_QUOTES_IN_LIST = _NEEDS_QUOTES + r"|[,?:\[\]{}]"
_LONG = 40
# What opens so may be a number, a date or a mark of YAML's own.
_DOUBTFUL = r"[-?.]|[-+0-9][-+0-9_.:A-Za-z ]*$"
_LONGEST_KEY = 100
# Such a block would take in the blank line that parts two cases.
_KEEPS_BLANK_LINES = r"\|2?\+\n"


class _NotOrdinaryError(Exception):
    pass


def suite_as_yaml(suite: dict[str, Any]) -> str:
    outline = to_yaml(suite | {"cases": ["x"]})
    cases = [_case(case) for case in suite["cases"]]
    if any(map(pattern(_KEEPS_BLANK_LINES).search, (outline, *cases))):
        return to_yaml(suite)
    return outline.replace("\ncases: [x]\n", "\ncases:\n" + "\n".join(cases), 1)


def _case(case: dict[str, Any]) -> str:
    try:
        return "  - " + _mapping(_in_order(case), "    ")
    except _NotOrdinaryError:
        return to_yaml({"cases": [case]}).removeprefix("cases:").lstrip("\n")


def _in_order(step: dict[str, Any]) -> dict[str, Any]:
    ordered = {key: step[key] for key in _key_order(tuple(step))}
    if "turns" in ordered:
        ordered["turns"] = list(map(_in_order, ordered["turns"]))
    return ordered


@lru_cache(maxsize=1024)
def _key_order(keys: tuple[str, ...]) -> list[str]:
    return [line.partition(":")[0] for line in to_yaml(dict.fromkeys(keys, 0)).splitlines()]


def _mapping(mapping: dict[str, Any], indent: str) -> str:
    """Its first line has no indent, so that it can follow a dash."""
    return indent.join([f"{_key(key)}:{_value(value, indent + '  ')}" for key, value in mapping.items()])


@lru_cache(maxsize=1024)
def _key(key: str) -> str:
    if not pattern(r"\w+").fullmatch(key) or len(key) > _LONGEST_KEY:
        raise _NotOrdinaryError
    return _line(key, in_list=False)


def _value(value: Any, indent: str) -> str:
    """What follows a colon, up to the end of its last line."""
    if isinstance(value, str):
        return f" {_text(value, indent)}\n"
    if isinstance(value, dict):
        return f"\n{indent}{_mapping(value, indent)}" if value else " {}\n"
    if not isinstance(value, list):
        return f" {_by_pyyaml(value, in_list=False)}\n"
    is_short = all(isinstance(item, str) and "\n" not in item for item in value) and sum(map(len, value)) < 50
    if is_short:
        return f" [{', '.join([_line(item, in_list=True) for item in value])}]\n"
    return "\n" + "".join([f"{indent}- {_item(item, indent + '  ')}" for item in value])


def _item(item: object, indent: str) -> str:
    if isinstance(item, str):
        return f"{_text(item, indent)}\n"
    if isinstance(item, dict) and item:
        return _mapping(item, indent)
    raise _NotOrdinaryError


def _text(text: str, indent: str) -> str:
    if "\n" not in text:
        return _line(text, in_list=False)
    if not pattern(_LINES).fullmatch(text):
        raise _NotOrdinaryError
    return "|-" + pattern(r"\n(?!\n)").sub("\n" + indent, "\n" + text)


def _line(text: str, *, in_list: bool) -> str:
    if not pattern(_LINE).fullmatch(text):
        raise _NotOrdinaryError
    may_be_switch = len(text) <= len("false") and text.isascii()
    if may_be_switch or pattern(_DOUBTFUL).match(text):
        return _by_pyyaml(text, in_list=in_list)
    looks_like_a_list = len(text) < _LONG and "。" not in text and ("," in text or "、" in text)
    needs_quotes = pattern(_NEEDS_QUOTES_IN_LIST if in_list else _NEEDS_QUOTES).search(text)
    if looks_like_a_list or needs_quotes:
        return "'" + text.replace("'", "''") + "'"
    return text


@lru_cache(maxsize=4096, typed=True)
def _by_pyyaml(value: str | float | None, *, in_list: bool) -> str:
    if in_list:
        return to_yaml({"a": [value]}).removeprefix("a: [").removesuffix("]\n")
    return to_yaml({"a": value}).removeprefix("a: ").removesuffix("\n")
