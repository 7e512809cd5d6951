"""Resolves the escapes of JSON and of URLs, such as \\u6697 and %E6%9A%97."""

import json

from serifu.regexes import pattern
from serifu.text.folding import substitution

_ESCAPE = r"\\{1,4}(?:u(?i:d[89ab][0-9a-f]{2}\\{1,4}ud[c-f][0-9a-f]{2}|[0-9a-f]{4})|[nrt])|"
_PERCENT = r"(?i:%[0-7][0-9a-f]|%[c-f][0-9a-f](?:%[89ab][0-9a-f]){1,3})"


def _resolved(escape: str) -> str:
    if escape.startswith("%"):
        from urllib.parse import unquote

        return unquote(escape)
    letter: str = json.loads('"' + pattern(r"\\+").sub(r"\\", escape).lower() + '"')
    return letter.encode(errors="replace").decode()


UNESCAPED = substitution(_ESCAPE + _PERCENT, _resolved)
