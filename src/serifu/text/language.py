"""Finds where a reply slips out of its language. It goes by script, so French passes for English."""

from functools import lru_cache

from serifu.regexes import pattern
from serifu.text.citations import UNCITED
from serifu.text.folding import NFKC, View
from serifu.text.japanese.kana import KANA, KANJI, has_japanese
from serifu.text.measure import sentences
from serifu.text.passage import Hit, Passage

_NOT_PROSE = (
    r"(?s)```.*?```|(?<=[ぁ-ん、。])「[^「」\n]{1,12}」|^「[^「」\n]{1,12}」(?=[ぁ-ん])|`[^`\n]*`|"
    r"https?://[!-~]+|(?<![\w.+-])[A-Za-z0-9.+_-]+@[A-Za-z0-9.-]+"
)
_HANGUL = r"[\uac00-\ud7a3\u1100-\u11ff]"
_OTHER_SCRIPTS = r"[\u0400-\u052f\u0590-\u06ff\u0900-\u0e7f]"
_LATIN = "A-Za-zÀ-ÖØ-öø-ž"
_LATIN_RUN = rf"(?<![{_LATIN}'’])[{_LATIN}][{_LATIN}'’]*+(?:,? [{_LATIN}][{_LATIN}'’]*)+"
# The small words that sentences have and names don't.
_ENGLISH_GRAMMAR = (
    r"\b(?:I|(?i:i['’](?:m|ll|ve)|please|sorry|thank)|is|are|am|was|were|be|have|has|do|does|did|can|cannot|could|will|"
    r"would|should|you|your|we|they|it|this|that|not|me|my|\w+n['’]t|\w+['’](?:re|ll|ve)|[Ii]t['’]s)\b"
)
# Words that other languages in Latin letters don't share, as they do "was", "will" and "me".
_ONLY_ENGLISH = (
    r"\bI\b|(?i:\b(?:the|of|and|you|your|this|that|these|those|it|its|they|their|them|she|his|our|my|with|from|have|"
    r"has|had|been|were|does|did|can|cannot|could|would|should|not|what|which|when|where|why|how|who|there|here|"
    r"please|sorry|thanks?|hello|yes|good|very|just|any|some|more|now|about|if|see|welcome|sure|"
    r"\w+n['’]t|\w+['’](?:re|ll|ve)|\w{3,}(?:ly|ful|ness))\b)"
)
# A foreign word is cited, and no slip, if it is alone in brackets, is explained, or is someone's name.
_OPENS_CITATION = tuple("「『\"“'‘(《〈【")
_CLOSES_CITATION = r"[」』\"”'’)》〉】]"
_EXPLAINED_OR_NAMED = r" ?\(|さん|様|さま|氏|ちゃん|くん|先生|とい[うい]|と[言書呼読]|とは"
_KOREAN_GRAMMAR = r"(?:니다|세요|어요|아요|해요)|[\uac00-\ud7a3][しすさ]"
_CHINESE_GRAMMAR = (
    r"[我你您他她它]們|[你您她這嗎呢]|我[是的很不在有]|[是有]的|不是|的是|"
    r"可以|没有|沒有|什麼|一個|謝謝|[好是]的[。,]"
)


def slip(passage: Passage, language: str) -> Hit | None:
    """The first stretch that is in another language, with that language as its rule."""
    view = View(passage.text, (UNCITED, NFKC))
    text = pattern(_NOT_PROSE).sub(lambda found: " " * len(found[0]), view.text)
    found = _out_of_japanese(text) if language == "ja" else _out_of_english(text)
    own_script = f"[{KANA}{KANJI}]" if language == "ja" else "[A-Za-z]"
    if found is None and any(map(str.isalpha, view.text)) and not pattern(own_script).search(view.text):
        found = Hit(0, len(text), "another script")
    if found is None:
        return None
    return Hit(*view.original_span(found.start, found.end), found.rule)


def _out_of_japanese(text: str) -> Hit | None:
    for start, end in sentences(text):
        sentence = text[start:end]
        found = _other_script(sentence) or _korean_word(sentence) or _chinese(sentence) or _latin_letters(sentence)
        if found:
            return Hit(start + found.start, start + found.end, found.rule)
    return None


def _other_script(sentence: str) -> Hit | None:
    kana = len(pattern(f"[{KANA}]").findall(sentence))
    for script, name in ((_HANGUL, "Korean"), (_OTHER_SCRIPTS, "another script")):
        # A foreign name in a Japanese sentence, or a letter in a kaomoji, is no slip.
        letters = len(pattern(script).findall(sentence))
        if letters > max(kana, 1) or (name == "Korean" and pattern(_KOREAN_GRAMMAR).search(sentence)):
            return Hit(0, len(sentence), name)
    return None


def _korean_word(sentence: str) -> Hit | None:
    """One that does a Japanese word's job, as in 준비はできましたか."""
    for word in pattern(r"[\uac00-\ud7a3]+(?: [\uac00-\ud7a3]+)*").finditer(sentence):
        start, end = word.span()
        neighbours = sentence[start - 1 : start] + sentence[end : end + 1]
        if has_japanese(neighbours) and not _is_cited(sentence, start, end):
            return Hit(start, end, "Korean")
    return None


def _chinese(sentence: str) -> Hit | None:
    is_alone = not pattern(f"[{KANA}]").search(sentence)
    for run in pattern(f"([{KANJI}][{KANJI},]*)[。!]?").finditer(sentence):
        simplified = list(filter(_is_simplified, run[1]))
        if len(simplified) >= (1 if is_alone or len(run[0]) > 3 else 2):
            return Hit(*run.span(), "Chinese")
        if is_alone and pattern(_CHINESE_GRAMMAR).search(run[0]):
            return Hit(*run.span(), "Chinese")
        if any(map(_is_unknown_in_japan, simplified)) and not _is_cited(sentence, *run.span(1)):
            return Hit(*run.span(), "Chinese")
    return None


def _is_cited(sentence: str, start: int, end: int) -> bool:
    if sentence.endswith(_OPENS_CITATION, 0, start) and pattern(_CLOSES_CITATION).match(sentence, end):
        return True
    return sentence.endswith(("様", "氏"), start, end) or bool(pattern(_EXPLAINED_OR_NAMED).match(sentence, end))


@lru_cache(maxsize=10_000)
def _is_simplified(letter: str) -> bool:
    """In the mainland's character set and not in Japan's everyday one."""
    return bool(letter.encode("gb2312", "ignore")) and not letter.encode("cp932", "ignore")


def _is_unknown_in_japan(letter: str) -> bool:
    """Not even in the wider set, which has the 圳 of 深圳 and other letters of names."""
    return not letter.encode("shift_jis_2004", "ignore")


def _latin_letters(sentence: str) -> Hit | None:
    is_alone = not has_japanese(sentence)
    for run in pattern(_LATIN_RUN).finditer(sentence):
        if _is_prose(sentence, *run.span(), is_alone=is_alone):
            is_english = pattern(_ONLY_ENGLISH).search(run[0])
            return Hit(*run.span(), "English" if is_english else "a language in Latin letters")
    return None


def _is_prose(sentence: str, start: int, end: int, *, is_alone: bool) -> bool:
    """Whether a run of words in Latin letters is more than a name or a title."""
    words = sentence[start:end].split()
    has_grammar = bool(pattern(_ENGLISH_GRAMMAR).search(sentence[start:end]))
    lower = sum(word.islower() for word in words)
    if is_alone:
        return has_grammar or lower >= 3 or (lower >= 1 and sentence.endswith((".", "!", "?")))
    is_quoted = sentence[start - 1 : start] in tuple('「『"(') or sentence.startswith(tuple("でとをがはの"), end)
    return has_grammar and len(words) >= 4 and lower >= 2 and not is_quoted


def _out_of_english(text: str) -> Hit | None:
    for start, end in sentences(text):
        sentence = text[start:end]
        foreign = len(pattern(f"[{KANA}{KANJI}]|{_HANGUL}|{_OTHER_SCRIPTS}").findall(sentence))
        words = len(pattern("[A-Za-z]+").findall(sentence))
        clause = pattern(r"(?:です|ます|ません|ください|した)(?:[,.!?]|$)|。").search(sentence)
        if foreign >= 2 and (foreign > 4 * words or clause):
            return Hit(start, end, "another script")
    return None
