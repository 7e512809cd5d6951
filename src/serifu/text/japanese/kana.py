"""Kana, and the spellings that one loanword may have."""

from serifu.regexes import pattern

KANJI = r"\u3005-\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
KANA = r"\u3041-\u3096\u309d\u309e\u30a1-\u30fa\u30fc-\u30fe"

_KATAKANA = {code: code + 0x60 for code in (*range(0x3041, 0x3097), 0x309D, 0x309E)}
_SAME_SOUND = {
    "ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ", "ヴュ": "ビュ", "ヴ": "ブ",
    "ティ": "チ", "ディ": "ジ", "トゥ": "ツ", "デュ": "ジュ", "テュ": "チュ", "ヂ": "ジ", "ヅ": "ズ",
    "フォ": "ホ", "ジェ": "ゼ", "シェ": "セ", "イェ": "エ", "ファ": "ファ", "フィ": "フィ", "フェ": "フェ",
    "ァ": "ア", "ィ": "イ", "ゥ": "ウ", "ェ": "エ", "ォ": "オ", "ヰ": "イ", "ヱ": "エ", "・": "",
}  # fmt: skip
_A, _I, _U = "アカガサザタダナハバパマヤャラワァ", "イキギシジチニヒビピミリィ", "ウクグスズツヌフブプムユュル"
_E, _O = "エケゲセゼテデネヘベペメレェ", "オコゴソゾトドノホボポモヨョロ"
_LENGTHENING = f"(?<=[{_A}])ア|(?<=[{_I}{_E}])イ|(?<=[{_U}{_O}])ウ|(?<=[{_E}])エ|(?<=[{_O}])オ"
# Foreign sounds that Japanese lacks, and that writers render by ear in more than one way.
_BY_EAR = {
    "ティ": "チ", "テ": "チ", "シ": "チ", "ディ": "ジ", "デ": "ジ", "トゥ": "ト", "ツ": "ト", "ドゥ": "ド",
    "フィ": "ヒ", "ファ": "ハ", "フェ": "ヘ", "ズ": "ス", "グ": "ク", "ド": "ト", "・": "", "ッ": "",
}  # fmt: skip


def to_katakana(text: str) -> str:
    return text.translate(_KATAKANA)


def has_japanese(text: str) -> bool:
    return pattern(f"[{KANA}{KANJI}]").search(text) is not None


def is_katakana(text: str) -> bool:
    return pattern(r"[\u30a1-\u30fc]+").fullmatch(text) is not None


def kanji_in(text: str) -> str:
    return "".join(pattern(f"[{KANJI}]").findall(text))


def is_subsequence(fewer: str, more: str) -> bool:
    """Whether leaving letters out of `more` can give `fewer`."""
    remaining = iter(more)
    return all(letter in remaining for letter in fewer)


def loanword_spelling(katakana: str) -> str:
    """One spelling for ヴァイオリン and バイオリン, or メイル and メール. Long vowels are all written ー."""
    text = pattern("|".join(_SAME_SOUND)).sub(lambda found: _SAME_SOUND[found[0]], katakana)
    text = pattern(f"(?<=[{_I}{_E}])ヤ").sub("ア", text)
    return pattern(_LENGTHENING).sub("ー", text)


def sound_of(reading: str) -> str:
    """A coarse key that all spellings of a word share. Different words may share it too."""
    return pattern("[ーッアイウエオヤ]").sub("", loanword_spelling(reading))


def same_loanword(one: str, other: str) -> bool:
    """Long vowels tell short words apart (ビル, ビール), but in longer ones they are a matter of style."""
    one, other = loanword_spelling(one), loanword_spelling(other)
    if one == other:
        return len(one) >= 3
    if one.rstrip("ー") == other.rstrip("ー"):
        return len(one.rstrip("ー")) >= 3
    one, other = (pattern("[ーッ]").sub("", word) for word in (one, other))
    return one == other and len(one) >= 5


def loanword_outline(katakana: str) -> str:
    """What is left of a loanword without its long vowels and the sounds that are rendered by ear."""
    text = pattern("|".join(_BY_EAR)).sub(lambda found: _BY_EAR[found[0]], katakana)
    return loanword_spelling(text).replace("ー", "")
