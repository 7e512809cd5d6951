"""Writes a suite as YAML that a person would want to edit."""

from typing import Any

import yaml

from serifu.regexes import pattern
from serifu.suites.read.yaml_text import typed

_KEY_ORDER = (
    "version", "name", "revision", "id", "description", "tags", "skip", "match", "character", "target", "targets",
    "judge", "simulator",
    "repeat", "min_pass_rate", "system", "history", "input", "user", "reply", "tool_calls", "expect",
    "turns", "overall", "metadata", "cases",
)  # fmt: skip


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.Node:
    style = None
    if pattern(r"[\r\x85\u2028\u2029]").search(text):
        style = '"'
    elif "\n" in text:
        style = "|"
    elif typed(text) != text or text != text.strip() or _looks_like_a_list(text):
        style = "'"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _looks_like_a_list(text: str) -> bool:
    """Unquoted, such a phrase would draw a warning that it may be several."""
    return len(text) < 40 and "。" not in text and pattern("[,、]").search(text) is not None


def _list(dumper: yaml.SafeDumper, items: Any) -> yaml.Node:
    short = all(isinstance(item, str) and "\n" not in item for item in items) and sum(map(len, items)) < 50
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(tuple, _list)


def _ordered(mapping: dict[str, Any]) -> dict[str, Any]:
    ordered = {key: mapping[key] for key in _KEY_ORDER if key in mapping} | mapping
    for key in ("cases", "turns"):
        if isinstance(ordered.get(key), list | tuple):
            ordered[key] = [_ordered(item) if isinstance(item, dict) else item for item in ordered[key]]
    return ordered


def to_yaml(suite: dict[str, Any]) -> str:
    text = yaml.dump(_ordered(suite), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1 << 30)
    # A block that keeps its trailing blank lines would keep one that is put after it, too.
    if "|+" in text or "2+" in text:
        return text
    return pattern(r"(?<!\ncases:)\n(?=  - id: )").sub("\n\n", text)
