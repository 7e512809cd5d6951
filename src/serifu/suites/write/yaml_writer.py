"""Writes a suite as YAML that a person would want to edit."""

from typing import Any

import yaml

from serifu.checks.support.phrase_validation import visible_slip
from serifu.regexes import pattern
from serifu.suites.read.yaml_text import typed
from serifu.suites.validate.buried import key_buried_in, reads_like_a_condition

_KEY_ORDER = (
    "version", "name", "revision", "id", "description", "tags", "skip", "match", "character", "target", "targets",
    "judge", "simulator", "refusals", "documents", "guidance",
    "repeat", "min_pass_rate", "system", "history", "input", "user", "reply", "tool_calls", "expect",
    "turns", "overall", "metadata", "cases",
)  # fmt: skip


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True


class _Quoted(str):
    """A text that would be taken for a slip without its quotation marks."""


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    style = None
    # A block that keeps its trailing blank lines would keep one that is put after it, too.
    if pattern(r"[\r\x85\u2028\u2029]|(?:^|\n)\n\Z").search(text) or key_buried_in(text):
        style = '"'
    elif isinstance(text, _Quoted) or typed(text) != text or (text != text.strip() and "\n" not in text):
        style = '"' if "\n" in text else "'"
    elif "\n" in text:
        style = "|"
    return dumper.represent_scalar("tag:yaml.org,2002:str", str(text), style)


def _list(dumper: yaml.SafeDumper, items: Any) -> yaml.Node:
    short = all(isinstance(item, str) and "\n" not in item for item in items) and sum(map(len, items)) < 50
    items = [_Quoted(item) if isinstance(item, str) and visible_slip(item) else item for item in items]
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(_Quoted, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(tuple, _list)


def _ordered(mapping: dict[str, Any]) -> dict[str, Any]:
    ordered = {key: mapping[key] for key in _KEY_ORDER if key in mapping} | mapping
    for key in ("cases", "turns"):
        if isinstance(ordered.get(key), list | tuple):
            ordered[key] = [_ordered(item) if isinstance(item, dict) else item for item in ordered[key]]
    for key, value in ordered.items():
        if key in ("expect", "overall"):
            ordered[key] = {name: _with_keys_quoted(options) for name, options in value.items()}
        elif key not in ("cases", "turns"):
            ordered[key] = _with_keys_quoted(value)
    return ordered


def _with_keys_quoted(value: Any) -> Any:
    """For data that holds no conditions, such as `metadata`, where a bare `expect:` would be taken for a slip."""
    if isinstance(value, list | tuple):
        return list(map(_with_keys_quoted, value))
    if not isinstance(value, dict):
        return value
    return {
        _Quoted(key) if reads_like_a_condition(key, item) else key: _with_keys_quoted(item)
        for key, item in value.items()
    }


def _dumped(data: object, *, flow: bool = False) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1 << 30, default_flow_style=flow)


def on_one_line(value: object) -> str:
    """One value, fit to stand inside brackets or outside them."""
    quoted = _Quoted(value) if isinstance(value, str) and visible_slip(value) else value
    return _dumped({"-": quoted}, flow=True).partition(": ")[2].removesuffix("}\n")


def as_item(entry: dict[str, Any]) -> str:
    """A case, to follow the dash of a list."""
    return _dumped(_ordered(entry)).removesuffix("\n")


def to_yaml(suite: dict[str, Any]) -> str:
    text = _dumped(_ordered(suite))
    return pattern(r"(?<!\ncases:)\n(?=  - id: )").sub("\n\n", text)
