"""The terms on which an amount holds: per month or per year, with tax or without."""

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
_REACH = 8

MAY_HOLD_TERMS = "[額給毎/税 ]"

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
    return tuple(terms)


def _word_beside(text: str, start: int, end: int, before: str, after: str) -> str:
    found = pattern(before).search(text, max(0, start - _REACH), start) or pattern(after).match(text, end)
    return found[found.lastindex or 0] if found else ""
