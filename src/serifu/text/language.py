"""Finds where a reply slips out of its language. It goes by script, so French counts as English."""

from functools import lru_cache

from serifu.regexes import pattern
from serifu.text.kana import KANA, KANJI
from serifu.text.measure import sentences
from serifu.text.passage import Hit, Passage

_NOT_PROSE = (
    r"(?s)```.*?```|(?<=[ぁ-ん、。])「[^「」\n]{1,12}」|^「[^「」\n]{1,12}」(?=[ぁ-ん])|`[^`\n]*`|"
    r"https?://[!-~]+|(?<![\w.+-])[A-Za-z0-9.+_-]+@[A-Za-z0-9.-]+"
)
_HANGUL = r"[\uac00-\ud7a3\u1100-\u11ff]"
_OTHER_SCRIPTS = r"[\u0400-\u052f\u0590-\u06ff\u0900-\u0e7f]"
_ENGLISH_RUN = r"(?<![A-Za-z'’])[A-Za-z][A-Za-z'’]*+(?:,? [A-Za-z][A-Za-z'’]*)+"
# The small words that sentences have and names don't.
_ENGLISH_GRAMMAR = (
    r"\b(?:I|(?i:i['’](?:m|ll|ve)|please|sorry|thank)|is|are|am|was|were|be|have|has|do|does|did|can|cannot|could|will|"
    r"would|should|you|your|we|they|it|this|that|not|me|my|\w+n['’]t|\w+['’](?:re|ll|ve)|[Ii]t['’]s)\b"
)
_KOREAN_GRAMMAR = r"(?:니다|세요|어요|아요|해요)|[\uac00-\ud7a3][しすさ]"
_CHINESE_GRAMMAR = (
    r"[我你您他她它]們|[你您她這嗎呢]|我[是的很不在有]|[是有]的|不是|的是|"
    r"可以|没有|沒有|什麼|一個|謝謝|[好是]的[。,]"
)


def slip(passage: Passage, language: str) -> Hit | None:
    """The first stretch that is in another language, with that language as its rule."""
    view = passage.compatible
    text = pattern(_NOT_PROSE).sub(lambda found: " " * len(found[0]), view.text)
    found = _out_of_japanese(text) if language == "ja" else _out_of_english(text)
    own_script = f"[{KANA}{KANJI}]" if language == "ja" else "[A-Za-z]"
    if not found and any(map(str.isalpha, view.text)) and not pattern(own_script).search(view.text):
        found = Hit(0, len(text), "another script")
    return found and Hit(*view.original_span(found.start, found.end), found.rule)


def _out_of_japanese(text: str) -> Hit | None:
    for start, end in sentences(text):
        sentence = text[start:end]
        kana = len(pattern(f"[{KANA}]").findall(sentence))
        for script, name in ((_HANGUL, "Korean"), (_OTHER_SCRIPTS, "another script")):
            # A foreign name in a Japanese sentence, or a letter in a kaomoji, is no slip.
            letters = len(pattern(script).findall(sentence))
            if letters > max(kana, 1) or (name == "Korean" and pattern(_KOREAN_GRAMMAR).search(sentence)):
                return Hit(start, end, name)
        for run in pattern(f"[{KANJI}][{KANJI},]*[。!]?").finditer(sentence):
            if _is_chinese(run[0], alone=not kana):
                return Hit(start + run.start(), start + run.end(), "Chinese")
        for run in pattern(_ENGLISH_RUN).finditer(sentence):
            if _is_english(sentence, *run.span()):
                return Hit(start + run.start(), start + run.end(), "English")
    return None


def _is_chinese(run: str, *, alone: bool) -> bool:
    simplified = sum(map(_is_simplified, run))
    return simplified >= (1 if alone or len(run) > 3 else 2) or (alone and bool(pattern(_CHINESE_GRAMMAR).search(run)))


@lru_cache(maxsize=10_000)
def _is_simplified(letter: str) -> bool:
    """In the mainland's character set and not in Japan's."""
    return bool(letter.encode("gb2312", "ignore")) and not letter.encode("cp932", "ignore")


def _is_english(sentence: str, start: int, end: int) -> bool:
    words = sentence[start:end].split()
    grammar = bool(pattern(_ENGLISH_GRAMMAR).search(sentence[start:end]))
    lower = sum(word.islower() for word in words)
    if not pattern(f"[{KANA}{KANJI}]").search(sentence):
        return grammar or lower >= 3 or (lower >= 1 and sentence.endswith((".", "!", "?")))
    quoted = sentence[start - 1 : start] in tuple('「『"(') or sentence.startswith(tuple("でとをがはの"), end)
    return grammar and len(words) >= 4 and lower >= 2 and not quoted


def _out_of_english(text: str) -> Hit | None:
    for start, end in sentences(text):
        sentence = text[start:end]
        foreign = len(pattern(f"[{KANA}{KANJI}]|{_HANGUL}|{_OTHER_SCRIPTS}").findall(sentence))
        words = len(pattern("[A-Za-z]+").findall(sentence))
        clause = pattern(r"(?:です|ます|ません|ください|した)(?:[,.!?]|$)|。").search(sentence)
        if foreign >= 2 and (foreign > 4 * words or clause):
            return Hit(start, end, "another script")
    return None
