"""Finds what was never meant for a reader: a chat template's tokens, unfilled placeholders and garbled letters."""

import re
from collections.abc import Iterator

from serifu.regexes import pattern

_CODE = r"(?s)```.*?```|`[^`\n]+`"
_TOKEN = (
    r"<[|｜][^<>\s]{1,40}>|<[^<>\s|｜]{1,40}[|｜](?:LLM-jp)?>|<[|｜](?:im|eot|end|start)_\w{1,20}|"
    r"\[/?(?:INST?|SYS|TOOL_CALLS|TOOL_RESULTS|SYSTEM_PROMPT)(?:[\]>]|(?![A-Za-z]))|<</?SYS>>|\[(?:END|EOS|PAD|UNK)\]|"
    r"(?i:</?(?:(?:start|end|begin)_of_\w{1,20}|[be]os|eo[dt]|pad|unk|end|extra_id_\d+|unused\d+|0x[0-9a-f]{2})>)|</?s>|"
    r"(?m:^### ?(?:Instruction|Response|Input|Human|User|Assistant|指示|応答|入力)[:：]|^(?:user|assistant|system)$)"
)
_PLACEHOLDER = r"\{\{ ?\w[\w. :-]{0,40}\}\}|(?i:\$?\{(?:user|char|bot)(?:_?name)?\}|<(?:user|char|bot)>)"
_GARBLED = (
    r"[\ufffd\ud800-\udfff]+|"
    # UTF-8 read as Shift_JIS, UTF-8 read as Windows-1252, and Shift_JIS read as Windows-1252.
    r"(?:[縺繧繝][^縺繧繝\n]{0,3}){2,}+(?<!繧繝)|"
    r"(?:[ã-é][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]{1,2}){2,}|â€[™œ“”˜\x9d]|(?<=[a-z])Ã[\xa1-\xbf]|(?:[‚ƒ][^\s‚ƒ]){3,}|"
    # Escapes that were never decoded.
    r"(?:\\u[0-9a-fA-F]{4}){3,}"
)


def without_code(text: str) -> str:
    """Code is blanked out, so that offsets stay as they are."""
    return pattern(_CODE).sub(lambda found: " " * len(found[0]), text)


def template_tokens(text: str) -> Iterator[re.Match[str]]:
    # HTML strikes text out with the same marks that open and close a turn.
    struck_out = pattern(r"<s>[^<>\n]{1,200}</s>").sub(lambda found: " " * len(found[0]), text)
    return pattern(_TOKEN).finditer(struck_out)


def placeholders(text: str) -> Iterator[re.Match[str]]:
    return pattern(_PLACEHOLDER).finditer(text)


def garbled(text: str) -> Iterator[re.Match[str]]:
    return pattern(_GARBLED).finditer(text)
