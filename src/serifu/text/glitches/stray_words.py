"""Finds a foreign word that a model let slip into a Japanese sentence, as in 目がusualよりも."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from serifu.regexes import pattern
from serifu.text.folding import nfkc
from serifu.text.japanese.kana import KANA, KANJI
from serifu.text.measure import sentences

_LATIN = r"A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ"
_OTHER_SCRIPTS = r"\u0400-\u052f\u0590-\u06ff\u0900-\u0e7f\uac00-\ud7a3"
_WORD = rf"[{_LATIN}]+|[{_OTHER_SCRIPTS}]+"
_RUN = rf"[{_LATIN}]++(?:(?:,? |['’-])[{_LATIN}]++)*+|[{_OTHER_SCRIPTS}]++(?: [{_OTHER_SCRIPTS}]++)*+"
# Addresses, paths, handles, options, versions and identifiers.
_TECHNICAL = r"[A-Za-z][._/@=+\\][A-Za-z0-9/]|[A-Za-z](?:\d|\(\))|\d[A-Za-z]|(?<![A-Za-z.])(?:[#@$/.<{:&]|--)[A-Za-z]"
_ABOUT_WORDS = (
    r"[英国ツスアンイルャ]語|単語|いう意味|[a-z]の意味|綴り|スペル|発音|和訳|英訳|"
    r"コマンド|関数|変数|メソッド|引数|パッケージ|ライブラリ|ドメイン|拡張子"
)
_AS_A_VERB = r" ?(?:する|し(?:[、てたまよ]|ない|ながら)|され)"
_AS_AN_ADJECTIVE = r" ?な[一-龯ァ-ー]"
_ADVERB_OR_ADJECTIVE = (
    r"[A-Z][a-z]*(?:(?:ful|ous|ate|ent|ant|ive|ing|ed|en|ow|ck|ft|et|[a-z]{3}al)ly|[a-z]{2}ious)|"
    r"However|Meanwhile|Perhaps|Maybe|Although|Therefore|Nevertheless|Nonetheless|Moreover|Indeed"
)
# Lower-case words that Japanese writes in Latin letters: units, abbreviations, and the names of tools.
_AT_HOME = frozenset((
    "kcal", "cal", "mol", "ppm", "ppi", "dpi", "bps", "kbps", "mbps", "gbps", "fps", "rpm", "bpm", "mph", "sec",
    "min", "max", "mmhg", "lux", "etc", "ver", "vol", "feat", "and", "web", "app", "mail", "email", "blog", "wifi",
    "wi", "fi", "www", "orz", "lol", "com", "net", "org", "http", "https", "html", "css", "pdf", "csv", "xlsx",
    "docx", "txt", "zip", "png", "jpg", "jpeg", "gif", "svg", "json", "xml", "yaml", "exe", "git", "npm", "pip",
    "ssh", "sudo", "curl", "bash", "zsh", "vim", "apt", "brew", "yarn", "docker", "python", "nginx", "null", "true",
    "false", "sin", "cos", "tan", "log", "note", "mixi", "pixiv", "nanaco", "docomo", "povo", "ahamo", "mineo",
    "freee", "dyson", "adidas", "amazon", "google", "youtube",
))  # fmt: skip
_NAMES_USED_AS_VERBS = frozenset(("zoom", "skype", "slack", "line", "tweet", "get", "check", "login", "chat"))


def words_in(text: str) -> set[str]:
    """The foreign words of a text, and its letters that only Chinese uses."""
    plain = nfkc(text).casefold()
    return {*pattern(_WORD).findall(plain), *filter(_is_only_chinese, set(plain))}


def stray_words(text: str, is_known: Callable[[str], bool]) -> Iterator[tuple[int, int]]:
    """`is_known` is asked about what `words_in` would give."""
    if not (pattern(_WORD).search(text) or any(map(_is_only_chinese, set(text)))):
        return
    prose = pattern(r"[!-~]{2,}").sub(_blank_if_technical, text)
    for start, end in sentences(prose):
        sentence = prose[start:end]
        if not pattern(f"[{KANA}]").search(sentence) or _is_about_words(sentence):
            continue
        for run in pattern(_RUN).finditer(sentence):
            if _is_stray(run, is_known):
                yield start + run.start(), start + run.end()
        for run in pattern(f"[{KANJI}]+").finditer(sentence):
            if any(_is_only_chinese(letter) and not is_known(letter) for letter in run[0]) and not _is_set_apart(run):
                yield start + run.start(), start + run.end()


def _blank_if_technical(found: re.Match[str]) -> str:
    return "\0" * len(found[0]) if pattern(_TECHNICAL).search(found[0]) else found[0]


def _is_about_words(sentence: str) -> bool:
    return pattern(_ABOUT_WORDS).search(sentence) is not None


def _is_stray(run: re.Match[str], is_known: Callable[[str], bool]) -> bool:
    words = pattern(_WORD).findall(run[0])
    unknown = [word for word in words if not (word.casefold() in _AT_HOME or is_known(word.casefold()))]
    if not any(map(_is_long_enough, unknown)) or _is_set_apart(run) or not _touches_japanese(run):
        return False
    if not pattern(f"[{_LATIN}]").match(run[0]) or run[0].islower():
        return True
    # A capital marks a name, but a name is seldom made a verb, an adjective or an adverb.
    is_capitalized = len(words) == 1 and run[0].istitle() and run[0].casefold() not in _NAMES_USED_AS_VERBS
    if not is_capitalized:
        return False
    is_inflected = pattern(f"{_AS_A_VERB}|{_AS_AN_ADJECTIVE}").match(run.string, run.end())
    return bool(is_inflected or pattern(_ADVERB_OR_ADJECTIVE).fullmatch(run[0]))


def _is_long_enough(word: str) -> bool:
    """Units, laughter and the letters in a face such as (´Д`) are short, or one letter many times."""
    return len(set(word.casefold())) >= (2 if "\uac00" <= word[0] <= "\ud7a3" else 3)


def _is_set_apart(run: re.Match[str]) -> bool:
    """In quotation marks, in brackets or beside its own gloss, a foreign word is meant."""
    before, after = run.string[max(0, run.start() - 2) : run.start()], run.string[run.end() : run.end() + 12]
    is_enclosed = pattern(r"[「『“\"'（(【\[*]$").search(before) and pattern(r"[」』”\"'）)】\]*]").match(after)
    return bool(
        is_enclosed or pattern(r" ?(?:[（(][ァ-ー・]+[）)]|という|と[言呼]|とは|さん|様|氏|キー|[:：])").match(after)
    )


def _touches_japanese(run: re.Match[str]) -> bool:
    before, after = run.string[max(0, run.start() - 3) : run.start()], run.string[run.end() : run.end() + 3]
    letter = f"[{KANA}{KANJI}]"
    return bool(pattern(f"{letter}[-、, ]*$").search(before) or pattern(f"[-、, ]*{letter}").match(after))


@lru_cache(maxsize=20_000)
def _is_only_chinese(letter: str) -> bool:
    """In the mainland's character set and in none of Japan's."""
    if not "\u4e00" <= letter <= "\u9fff" or not letter.encode("gb2312", "ignore"):
        return False
    return not (letter.encode("cp932", "ignore") or letter.encode("shift_jis_2004", "ignore"))
