"""Reads the lines at which an entry's content says how it is to be used, such as `@@scan_depth 2`."""

from functools import lru_cache
from typing import NamedTuple

from serifu.regexes import pattern

_COUNT = r"[0-9]{1,9}"
# What each decorator takes. Any other, and any with another value, is ignored in favour of its fallback.
_VALUES = {
    "activate": ".*",
    "dont_activate": ".*",
    "keep_activate_after_match": ".*",
    "dont_activate_after_match": ".*",
    "activate_only_after": _COUNT,
    "activate_only_every": r"[1-9][0-9]{0,8}",
    "scan_depth": _COUNT,
    "is_greeting": _COUNT,
    "depth": rf"-?{_COUNT}",
    "position": "before_desc|after_desc|personality|scenario",
    "additional_keys": ".+",
    "exclude_keys": ".+",
}


class Decorated(NamedTuple):
    text: str
    decorators: dict[str, str]

    def number(self, name: str, default: int) -> int:
        return int(self.decorators.get(name, default))

    def listed(self, name: str) -> list[str]:
        parts = (part.strip() for part in self.decorators.get(name, "").split(","))
        return [part for part in parts if part]


@lru_cache(maxsize=8192)
def decorated(content: str) -> Decorated:
    lines = []
    decorators: dict[str, str] = {}
    wants_fallback = False
    for line in content.splitlines():
        found = pattern(r"(@@@?)([A-Za-z_]+)(?:\s+(.*))?").fullmatch(line.strip())
        if found is None:
            lines.append(line)
            continue
        marks, name, value = found[1], found[2], found[3] or ""
        if marks == "@@@" and not wants_fallback:
            continue
        wants_fallback = not (name in _VALUES and pattern(_VALUES[name]).fullmatch(value))
        if not wants_fallback:
            decorators.setdefault(name, value)
    return Decorated("\n".join(lines).strip(), decorators)
