"""Quick searches that clear most ordinary text, so that the finders need not read it.

They see text before NFKC, and may pass too much but never too little. A property test holds them to that.
"""

from serifu.regexes import pattern
from serifu.text.folding import INVISIBLE

# Each class also holds the ranges that NFKC turns into its plain members.
_STYLED = r"\u00aa-\u00be\u02b0-\u02e4\u1d2c-\u1dbf\u2070-\u2189\u2460-\u24ff\U0001d400-\U0001f1ff\U0001fbf0-\U0001fbf9"
_DIGIT = rf"0-9０-９{_STYLED}"
_WIDE_LETTER = "Ａ-Ｚａ-ｚ"
_TOKEN = rf"[A-Za-z{_DIGIT}{_WIDE_LETTER}_+/＿＋／－\\*-]"
_GAP = r"(?:[^\w,、。]|[_ーｰ])"
_TOWN = "市区町村郡"

# Each sign is a character, and what must hold right after it.
_SIGNS = {
    _DIGIT: (
        rf"(?:{_GAP}{{0,7}}[{_DIGIT}]){{6}}|"  # seven digits
        rf"(?:{_GAP}{{1,5}}[{_DIGIT}]{{1,4}}){{2}}|"  # 1-2-3
        rf"{_TOKEN}{{10}}|(?<={_TOKEN}{{11}})"  # a key
    ),
    "@＠﹫": "",
    r"(\[{<（［": r" ?(?i:at[ )\]}>）］]|secret)",
    r"_＿\-－": rf"{_TOKEN}{{10}}|-",
    "zZdD": rf"(?i:ip|(?<=cod)e)[^{_DIGIT}]{{0,30}}[{_DIGIT}]",
    "AJ": "KIA|SIA|Iza|(?<=eyJ)",
    _WIDE_LETTER: "",
    ":：": "[/／]",
    "丁": "目",
    "番": "地",
    _TOWN: rf"[^。]{{0,40}}?[{_DIGIT}番]",
}
# With one class in front, the search skips in C over everything else.
_ANY_SIGN = f"[{''.join(_SIGNS)}](?:{'|'.join(f'(?<=[{first}])(?:{rest})' for first, rest in _SIGNS.items())})"
_HIDES_TEXT = r"[<&\[\\%]"
_LIGHT_MARKUP = rf"[*`~\r\n\x85\u2028{INVISIBLE}](?:(?<=\s)[\s>]*)?"


def may_have_sign(text: str) -> bool:
    """Whether any way of reading the text could have a sign. Most markup only needs dropping, not parsing."""
    if pattern(_HIDES_TEXT).search(text):
        return True
    return has_sign(pattern(_LIGHT_MARKUP).sub("", text))


def has_sign(text: str) -> bool:
    """Whether the text, read just as it stands, could hold personal data."""
    return pattern(_ANY_SIGN).search(text) is not None
