"""The terms on which an amount holds: per month or per year, with tax or without, before or after."""

from serifu.regexes import pattern

_PERIODS = {
    "second": "秒|sec(?:ond)?|s", "minute": "分|min(?:ute)?", "hour": "時間?|hour|hr?", "day": "日|day",
    "week": "週|week|wk", "month": "月|month|mo", "year": "年|year|yr|annum",
}  # fmt: skip
_PERIOD = "|".join(_PERIODS.values())
_PERIOD_AFTER = rf"(?:\(税..?\))?(?: ?/ ?| per | an? )({_PERIOD})(?![a-z])"
_PERIOD_BEFORE = r"(?:([日週月年])額(?:料金)?[はが:]?|([時日週月])給[はが:]?|毎([日週月年])) ?\Z"
_TAX_AFTER = r" ?\(?(?:税(込|抜|別)(?![みき]?[ではが:]? ?[0-9¥])|(incl|excl|plus|before)[a-z.]* (?:tax|vat))"
_TAX_BEFORE = r"税(込|抜|別)[みき]?(?:価格)?[ではが:)]? ?\Z"
_DIRECTIONS = {
    "前": ("time", "before"), "before": ("time", "before"), "後": ("time", "after"), "after": ("time", "after"),
    "引": ("change", "down"), "減": ("change", "down"), "増": ("change", "up"),
    "地下": ("floor", "below"), "地上": ("floor", "above"),
}  # fmt: skip
_DIRECTION_AFTER = r"(?:(?<=[日間月年分週])(前(?![後半])|後(?!半))|(?<=[円%割])([引減増])|(?<=s) (before|after)\b)"
_DIRECTION_BEFORE = r"(地[上下])\Z"
_REACH = 8

MAY_HOLD_TERMS = "[額給毎/税 ]|[前後](?<=[日間月年分週].)|[引減増](?<=[円%割].)"
MAY_HOLD_TERMS_OF_A_COUNT = "毎|地[上下]"

Term = tuple[str, str]
"""A matter, and what is said of it."""


def terms_of(text: str, start: int, end: int) -> tuple[Term, ...]:
    """For the amount that stands at this span of a folded text."""
    terms = []
    period = _word_beside(text, start, end, _PERIOD_BEFORE, _PERIOD_AFTER)
    if period:
        terms += [("period", name) for name, spellings in _PERIODS.items() if pattern(spellings).fullmatch(period)]
    tax = _word_beside(text, start, end, _TAX_BEFORE, _TAX_AFTER)
    if tax:
        terms.append(("tax", "included" if tax in ("込", "incl") else "excluded"))
    direction = _word_beside(text, start, end, _DIRECTION_BEFORE, _DIRECTION_AFTER)
    if direction:
        terms.append(_DIRECTIONS[direction])
    return tuple(terms)


def _word_beside(text: str, start: int, end: int, before: str, after: str) -> str:
    found = pattern(before).search(text, max(0, start - _REACH), start) or pattern(after).match(text, end)
    return found[found.lastindex or 0] if found else ""
