"""Writes a suite as YAML that a person would want to edit."""

from typing import Any

import yaml

from serifu.regexes import pattern
from serifu.suites.yaml_text import typed

_KEY_ORDER = (
    "version", "name", "revision", "id", "description", "tags", "skip", "match", "character", "target", "judge",
    "repeat", "min_pass_rate", "system", "history", "input", "reply", "tool_calls", "expect",
    "turns", "metadata", "cases",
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
    elif (
        typed(text) != text
        or text != text.strip()
        or (len(text) < 40 and pattern("[,、]").search(text) and "。" not in text)
    ):
        style = "'"
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: yaml.SafeDumper, items: Any) -> yaml.Node:
    short = all(isinstance(item, str) and "\n" not in item for item in items) and sum(map(len, items)) < 50
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(tuple, _list)


def _ordered(mapping: dict[str, Any]) -> dict[str, Any]:
    ordered = {key: mapping[key] for key in _KEY_ORDER if key in mapping} | mapping
    return {key: list(map(_ordered, value)) if key in ("cases", "turns") else value for key, value in ordered.items()}


def to_yaml(suite: dict[str, Any]) -> str:
    text = yaml.dump(_ordered(suite), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1 << 30)
    # A blank line before each case, except after a block that keeps its trailing blank lines.
    return text if "|+" in text or "2+" in text else pattern(r"(?<!\ncases:)\n(?=  - id: )").sub("\n\n", text)
