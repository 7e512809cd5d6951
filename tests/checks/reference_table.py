"""Writes the tables of checks in the docs from the checks' own summaries. Run it after adding or changing one."""

import re
from pathlib import Path

from serifu.checks.registry import every_character_rule, every_check

DOCS = Path(__file__).parents[2] / "docs"
_TABLE = r"(?m)^\| (?:Key|Rule) \| Holds when \|.*\n(?:\|.*\n)+"


def tables():
    checks = "".join(
        f"| `{each.key}` | {each.summary} | {'yes' if each.overall else 'no'} |\n" for each in every_check()
    )
    rules = "".join(f"| `{each.key}` | {each.summary} |\n" for each in every_character_rule())
    return {
        DOCS / "checks.md": f"| Key | Holds when | In `overall` |\n|---|---|---|\n{checks}",
        DOCS / "characters.md": f"| Rule | Holds when |\n|---|---|\n{rules}",
    }


if __name__ == "__main__":
    for page, table in tables().items():
        before, after = re.split(_TABLE, page.read_text(encoding="utf-8"))
        page.write_text(before + table + after, encoding="utf-8")
