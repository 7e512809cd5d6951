"""Reads a character from a YAML or JSON file, or from a Character Card."""

import base64
import struct
from collections.abc import Iterator

import msgspec

from serifu.model.character import Character
from serifu.problems import SuiteError, refusal
from serifu.regexes import pattern
from serifu.suites.document import Document, InMemory
from serifu.suites.readers import read_data
from serifu.suites.shape import Shaper
from serifu.suites.source import read_bytes

_PNG = b"\x89PNG\r\n\x1a\n"
_USER = "User"
_RULES = frozenset(("first_person", "register", "endings", "never_says"))


class _Card(msgspec.Struct):
    """The fields of a card that shape the prompt. Cards hold many others, which the specification says to tolerate."""

    name: str
    nickname: str | None = None
    description: str | None = None
    personality: str | None = None
    scenario: str | None = None
    first_mes: str | None = None
    mes_example: str | None = None
    system_prompt: str | None = None
    post_history_instructions: str | None = None


def read_character(path: str) -> tuple[Character, Document]:
    if path.lower().endswith(".png"):
        return _from_card(_card_in_png(path), path), InMemory(None, path)
    document = read_data(path)
    data = document.data
    if isinstance(data, dict) and ("spec" in data or {"first_mes", "personality"} <= data.keys()):
        for where, keys in (((), data), (("data",), data.get("data"))):
            for key in _RULES.intersection(keys if isinstance(keys, dict) else ()):
                message = f'"{key}" is not read from a Character Card; write the character as a file of its own'
                raise SuiteError(document.problem((*where, key), message, key=True))
        return _from_card(Shaper(document).free(data, ()), path), document
    character = Shaper(document).build(data, Character)
    if character is None or document.problems:
        raise SuiteError(*document.problems)
    return character, document


def _from_card(data: object, path: str) -> Character:
    if isinstance(data, dict) and "spec" in data:
        if data["spec"] not in ("chara_card_v2", "chara_card_v3"):
            raise refusal('unknown "spec"; a Character Card has chara_card_v2 or chara_card_v3', path)
        data = data.get("data")
    try:
        card = msgspec.convert(data, _Card)
    except msgspec.ValidationError as error:
        raise refusal(f'not a Character Card: in "data", {error}', path) from None
    if not card.name.strip():
        raise refusal("the Character Card has no name", path)

    def filled(text: str | None) -> str:
        text = pattern(r"(?i)\{\{char\}\}|<bot>|<char>").sub(lambda _: card.nickname or card.name, text or "")
        text = pattern(r"(?i)\{\{user\}\}|<user>").sub(_USER, text)
        return pattern(r"(?i)\{\{original\}\}|<start>").sub("", text).strip()

    parts = (card.system_prompt, card.description, card.personality, card.scenario, card.mes_example)
    description = "\n\n".join(filter(None, map(filled, (*parts, card.post_history_instructions))))
    return Character(card.name, description or None, filled(card.first_mes) or None)


def _card_in_png(path: str) -> object:
    data = read_bytes(path)
    if not data.startswith(_PNG):
        raise refusal("not a PNG file", path)
    texts = dict(_text_chunks(data))
    if not (encoded := texts.get(b"ccv3") or texts.get(b"chara")):
        raise refusal(
            'the picture holds no Character Card (no "ccv3" or "chara" text); an editor may have dropped it', path
        )
    try:
        return msgspec.json.decode(base64.b64decode(encoded))
    except (ValueError, RecursionError) as error:
        raise refusal(f"the Character Card in the picture is damaged: {error}", path) from None


def _text_chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_PNG)
    while at + 8 <= len(png):
        size, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"tEXt":
            keyword, _, text = png[at + 8 : at + 8 + size].partition(b"\0")
            yield keyword.lower(), text
        at += size + 12
