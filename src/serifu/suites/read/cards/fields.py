"""Makes a character of a card's fields."""

from pathlib import Path
from typing import Any

import msgspec

from serifu.messages import message
from serifu.model.character import Character
from serifu.problems import refusal
from serifu.suites.read.cards.lorebook import lorebook_of
from serifu.suites.read.cards.macros import Macros

_DEFAULT_USER = "User"
_SPECS = ("chara_card_v2", "chara_card_v3")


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
    user_name: str | None = None  # serifu's own.
    character_book: Any = None


def is_card(data: object) -> bool:
    return isinstance(data, dict) and ("spec" in data or {"first_mes", "personality"} <= data.keys())


def character_of(data: Any, path: str, user_name: str | None = None) -> Character:
    card = _card(data, path)
    user_name = (user_name or card.user_name or "").strip() or None
    macros = Macros(char=card.nickname or card.name, user=user_name or _DEFAULT_USER, file=path)
    fields = (
        card.system_prompt,
        card.description,
        card.personality,
        card.scenario,
        card.mes_example,
        card.post_history_instructions,
    )
    parts = [macros.filled(field or "") for field in fields]
    description = "\n\n".join(filter(None, parts))
    greeting = macros.filled(card.first_mes or "")
    return Character(
        name=card.name,
        description=description or None,
        greeting=greeting or None,
        user_name=user_name,
        lorebook=lorebook_of(card.character_book, macros, path),
    )


def _card(data: Any, path: str) -> _Card:
    outer_name = data.get("name") if isinstance(data, dict) else None
    if isinstance(data, dict) and "spec" in data:
        if data["spec"] not in _SPECS:
            raise refusal(message("cards.unknown_spec"), path)
        fields = data.get("data")
        data = {"user_name": data.get("user_name"), **fields} if isinstance(fields, dict) else None
    if not isinstance(data, dict):
        raise refusal(message("cards.no_fields"), path)
    for field in _Card.__struct_fields__:
        if field != "character_book" and not isinstance(data.get(field), str | None):
            raise refusal(message("cards.not_text", field=field), path)
    if data.get("name") is None:
        raise refusal(message("cards.no_name"), path)
    if not data["name"].strip():  # SillyTavern has exported such cards, in a file that is named after the character.
        data = data | {"name": _stand_in_name(data.get("nickname"), outer_name, path=path)}
    return msgspec.convert(data, _Card)


def _stand_in_name(*others: object, path: str) -> str:
    names = (name for name in others if isinstance(name, str) and name.strip())
    return next(names, Path(path).stem)
