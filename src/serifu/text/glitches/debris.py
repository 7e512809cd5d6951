"""Finds what was never meant for a reader: a chat template's tokens, unfilled placeholders and garbled letters."""

import re
from collections.abc import Iterator

from serifu.regexes import pattern

_CODE = r"(?s)```.*?```|`[^`\n]+`"
_TAG_NAMES = (
    r"_?(?:start|end|begin|beginning)_?of_?\w{1,20}|im_(?:start|end|sep)|(?:seed:)?[be]os|eo[adhmpt]|sop|sep|pad|unk|"
    r"_?end|assistant|tool_(?:call|response)s?|(?:extra_id|reserved|special)_\d+|unused\d+|0x[0-9a-f]{2}"
)
_BRACKET_NAMES = (
    r"END|EO[ST]|PAD|UNK|SEP|CLS|gMASK|/?(?:THINK|AVAILABLE_TOOLS|TOOL_CONTENT)|control_\d+|end of text|\|\w{1,20}\|"
)
_ROLE_HEADINGS = r"Instruction|Response|Input|Human|User|Assistant|指示|応答|入力"
_TOKEN = (
    r"<[|｜][^<>\s]{1,40}>|<[^<>\s|｜]{1,40}[|｜](?:LLM-jp)?>|"
    # Models also write tokens from memory, with spaces, escapes or a part missing.
    r"(?:[<＜]|&lt;)[ \\\[]?[|｜] ?\w{2,40}[ \\]?[|｜][ \]]?(?:[>＞]|&gt;)|<?[|｜](?:im|eot)_\w{1,20}(?:\|>)?|"
    r"<[|｜](?:end|start)_\w{1,20}|"
    r"\[ ?/?(?:INST?|SYS|TOOL_CALLS|TOOL_RESULTS|SYSTEM_PROMPT)(?: ?[\]>]|(?![A-Za-z]))(?!\]?キー)|\[/inst\]|<</?SYS>>|"
    rf"\[(?:{_BRACKET_NAMES})\](?!キー| key)|(?i:</?(?:{_TAG_NAMES})>)|</?s>|<START>|<NL>|"
    rf"(?m:^### ?(?:{_ROLE_HEADINGS})[:：]|^### (?:Instruction|Human|Assistant)\r?$|^ASSISTANT:|"
    # A server that drops the special tokens leaves the bare name of the role behind.
    r"^(?:user|assistant|system|model)\r?$|(?<=[。！？」）.!?])assistant\r?$)"
)
_PLACEHOLDER = (
    r"\{\{ ?\w[\w. :-]{0,40}\}\}|｛｛\w{1,40}｝｝|(?i:\$?\{(?:user|char|bot)(?:_?name)?\}|<(?:user|char|bot)>)|"
    r"(?:\[(?:ユーザー名|あなたの名前)\]|\{name\})(?=さん|様)|\[User(?:'s)? Name\]"
)
_GARBLED = (
    r"[\ufffd\ud800-\udfff]+|"
    # UTF-8 read as Shift_JIS, and as Windows-1252.
    r"(?!繧繝)(?:[縺繧繝][^縺繧繝\n]{0,3}){2,}+|(?:[一-龯][ｦ-ｯｱ-ｿ]){3,}|"
    r"(?:[ã-é][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]{1,2}){2,}|â€[™œ“”˜¦¢\x9d]|(?<=[a-z])Ã[\xa1-\xbf]|ðŸ|Â[£¥°©®]|"
    # UTF-8 read as GBK, Mac Roman and code page 437.
    r"(?:[銇銈銉][^銇銈銉\n]{0,3}){2,}|(?:„[ÅÇÉ].|π[üéâ].){2,}|"
    # Shift_JIS read as Windows-1252 or Latin-1, EUC-JP read as Latin-1 or Shift_JIS, and raw ISO-2022-JP.
    r"(?:[‚ƒ][^\s‚ƒ]){3,}|(?:[\x81-\x84].){2,}|(?:[¤¥][\xa1-\xa3\xa6-\xfe]){3,}|(?:､[ｦ-ﾟ]){3,}|\x1b\$B|"
    # Escapes that were never decoded.
    r"(?:\\u[0-9a-fA-F]{4}){3,}|(?:\\xe[3-9](?:\\x[89ab][0-9a-f]){2}){2,}"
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
