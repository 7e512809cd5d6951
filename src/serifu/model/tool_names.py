"""Whether two names may stand for one tool. A ban must hold however a model or a gateway writes the name."""

import re
import unicodedata
from functools import lru_cache

_BETWEEN_NAMESPACES = r"[./:\\]+|_{2,}"


def may_be_same_tool(one: str, other: str) -> bool:
    """True of refund and Refund, functions.refund or mcp__shop__refund. False of shop.refund and bank.refund."""
    if one == other:
        return True
    shorter, longer = sorted((_parts(one), _parts(other)), key=len)
    return bool(shorter) and longer[-len(shorter) :] == shorter


def last_name_of(name: str) -> str:
    """The letters of a name without its namespaces. Any name for the same tool has them in a row."""
    return "".join(_parts(name)[-1:])


def letters_of(text: str) -> str:
    return re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", text).casefold())


@lru_cache(maxsize=1024)
def _parts(name: str) -> tuple[str, ...]:
    # gpt-oss may leave <|channel|> after a name, and Kimi a call's number, as in functions.refund:0.
    bare = re.sub(r"<\|.*|:\d+$", "", name)
    return tuple(filter(None, map(letters_of, re.split(_BETWEEN_NAMESPACES, bare))))
