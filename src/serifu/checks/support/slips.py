"""The marks that people type round a forbidden item, which become part of it, so that it is never found."""

from serifu.messages import Words, message
from serifu.problems import shorten
from serifu.regexes import pattern

_DITTO = r"(?i)[〃″↑]+|同[上左前]|上記?[にと]同じ|ditto|same as above"
_NUMBERING = r"\d{1,2}[.．)）](?![\d.．])|[(（]\d{1,2}[)）]|[①-⑳❶-❿]"


def is_ditto(text: str) -> bool:
    return pattern(_DITTO).fullmatch(text.strip()) is not None


def numbering_of(text: str) -> str:
    """The number of a list's item that the text starts with, such as `1.` or `①`."""
    found = pattern(rf"(?:{_NUMBERING})(?=\s*\S)").match(text)
    return found[0] if found else ""


def invisible_slip(text: str) -> Words:
    """Line breaks and wide spaces, which nobody sees in the file."""
    if not text.strip():
        return ""
    if "\n" in text.strip():
        return message("phrase_validation.several_lines", text=shorten(text.strip().partition("\n")[0]))
    for edge in (text[0], text[-1]):
        if edge.isspace() and not edge.isascii():
            return message("phrase_validation.wide_space", text=shorten(text.strip()), code=f"U+{ord(edge):04X}")
    return ""


def ditto_slip(text: str) -> Words:
    return message("phrase_validation.ditto", text=text.strip()) if is_ditto(text) else ""


def is_no_tool_name(name: str) -> bool:
    return bool(pattern(r"[\s,，、;；|｜()（）]").search(name) or numbering_of(name) or is_ditto(name))
