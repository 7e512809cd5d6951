"""The words round a figure that say which side of it is meant: 18歳以上, up to 5 kg, 3月下旬."""

from typing import Literal, NamedTuple

from serifu.regexes import pattern

_AFTER = {
    "at least": r"以上|以降|以後|(?:or|and) (?:more|over|above|older|up|later|higher|longer)\b|\+(?![ 0-9¥$税送])",
    "more than": "を?超(?:え|過)?|より(?:多|大き|高|長|重|後|上)",
    "at most": r"以下|以前|が上限|を上限|(?:or|and) (?:less|fewer|under|below|younger|earlier|lower)\b",
    "less than": "未満|に満たな|より(?:少な|小さ|低|安|短|軽|前|下)",
    "from": "から",
    "until": "まで|迄|以内",
    "early": "の?(?:上旬|初旬|前半|初め|初頭)",
    "middle": "の?(?:中旬|半ば)",
    "late": "の?(?:下旬|後半|末(?!満))",
}
_BEFORE = {
    "at least": "最低|最[小少短]|少なくとも|at least|(?:no|not) (?:less|fewer) than|minimum(?: of)?|≧|≥|>=",
    "at most": "最[大高長多]|上限[はが:]?|at most|up to|(?:no|not) more than|maximum(?: of)?|≦|≤|<=",
    "more than": "(?:more|greater|older|longer) than|over|above|exceeding",
    "less than": "(?:less|fewer|younger|shorter) than|under|below",
    "from": "from|since|after",
    "until": "until|till|before|within",
    "early": "early",
    "middle": "mid-?",
    "late": "late",
}
_NAMES = list(_AFTER)
_ASIDE = r"(?:\(税[込抜別]み?\)|\([月火水木金土日]\)|様)?"
_ANY_AFTER = f"{_ASIDE} ?(?:" + "|".join(f"({_AFTER[name]})" for name in _NAMES) + ")"
_ANY_BEFORE = "(?<![a-z])(?:" + "|".join(f"({_BEFORE[name]})" for name in _NAMES) + r")で?も? ?約?\Z"
# Most figures follow a letter that ends none of these words.
_MAY_END_A_BOUND = r"(?<=[- =≧≥≦≤低小少短も大高長多限約])|(?<=[低小少短大高長多限][はがで:])"
_REACH = 16
_SIDES = {
    "at least": "above", "more than": "above", "from": "above",
    "at most": "below", "less than": "below", "until": "below",
}  # fmt: skip
PARTS = ("early", "middle", "late")
# A source that says 14日間 or 5冊 usually gives a limit or a starting point, without the word for it.
_OFTEN_UNSAID = ("at most", "until", "from")


class Bound(NamedTuple):
    """The span is that of the figure together with these words."""

    name: str
    start: int
    end: int


def bound_of(text: str, start: int, end: int) -> Bound | None:
    """For the figure that stands at this span of a folded text."""
    after = pattern(_ANY_AFTER).match(text, end)
    if after and after.lastindex:
        return Bound(_NAMES[after.lastindex - 1], start, after.end())
    if not pattern(_MAY_END_A_BOUND).match(text, start):
        return None
    before = pattern(_ANY_BEFORE).search(text, max(0, start - _REACH), start)
    if before and before.lastindex:
        return Bound(_NAMES[before.lastindex - 1], before.start(), end)
    return None


def agreement(said: str, known: str) -> Literal["same", "unclear", "opposed"]:
    """How a reply's bound stands to another text's bound on the same value. An empty name stands for none."""
    if not said or said == known:
        return "same"
    if not known:
        return "same" if said in _OFTEN_UNSAID else "unclear"
    if said in PARTS or known in PARTS:
        if said in ("from", "until"):
            return "same"
        return "opposed" if said in PARTS and known in PARTS else "unclear"
    pair = {said, known}
    if _SIDES[said] != _SIDES[known]:
        # What holds until 3月1日 may well change from 3月1日.
        return "unclear" if pair == {"from", "until"} else "opposed"
    if pair == {"at most", "less than"}:
        return "opposed"
    # People say "over 100" for 100 or more.
    return "unclear" if pair & {"more than", "less than"} else "same"
