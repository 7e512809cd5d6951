"""Whether two names may stand for one tool. A ban must hold however a model or a gateway writes the name."""

import re
import unicodedata

_BETWEEN_NAMESPACES = r"[./:\\]+|_{2,}"


def may_be_same_tool(one: str, other: str) -> bool:
    """True of refund and Refund, functions.refund or mcp__shop__refund. False of shop.refund and bank.refund."""
    if one == other:
        return True
    shorter, longer = sorted((_parts(one), _parts(other)), key=len)
    return bool(shorter) and longer[-len(shorter) :] == shorter


def _parts(name: str) -> list[str]:
    # gpt-oss may leave <|channel|> after a name, and Kimi a call's number, as in functions.refund:0.
    bare = re.sub(r"<\|.*|:\d+$", "", unicodedata.normalize("NFKC", name).casefold())
    parts = (re.sub(r"[\s_-]", "", part) for part in re.split(_BETWEEN_NAMESPACES, bare))
    return [part for part in parts if part]
