"""Finds a phrase in a spaced script as whole words, in British or American spelling."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from serifu.regexes import pattern
from serifu.text.japanese.kana import KANA, KANJI

_LETTER = rf"(?:[^\W\d_{KANA}{KANJI}]|[\u0300-\u036f\u0900-\u0963])"
_TOKEN = (
    rf"\d{{1,3}}(?:,\d{{3}})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+|:\d\d)*|{_LETTER}+(?:'(?:t|m|re|ve|ll)(?!{_LETTER}))?"
    rf"|(?<={_LETTER})'s(?!{_LETTER})|(?<!{_LETTER})-|-(?!{_LETTER})|[^\s-]"
)
_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_WHOLE_WORDS = {name: str(value) for value, name in enumerate(_NUMBERS.split())} | {
    "can't": "can not", "cannot": "can not", "won't": "will not", "shan't": "shall not", "okay": "ok",
    "grey": "gray", "cheque": "check", "cheques": "checks", "programme": "program", "programmes": "programs",
    "tyre": "tire", "tyres": "tires", "aluminium": "aluminum", "jewellery": "jewelry", "practise": "practice",
    "judgement": "judgment", "enquiry": "inquiry", "enquiries": "inquiries", "enquire": "inquire",
    "fulfil": "fulfill", "enrol": "enroll", "ageing": "aging",
}  # fmt: skip
_ENDINGS = (
    (r"n't$", " not"),
    (r"'m$", " am"),
    (r"'re$", " are"),
    (r"'ve$", " have"),
    (r"'ll$", " will"),
    (r"(?<=...)our(?=(s|ed|ing|ful|less|ite|ites|able|ably|hood|al)?$)", "or"),
    (r"(?<=...[iy])s(?=(e|es|ed|er|ers|ing|ation|ations)$)", "z"),
    (r"(?<=..[tb])re(?=s?$)", "er"),
    (r"(?<=^(?:lic|def|off))ence", "ense"),
    (r"(?<=...e)ll(?=(ed|ing|er|ers|ation|ations)$)", "l"),
    (r"(?<=...log)ue(?=s?$)", ""),
)
_IS_FOLLOWS = frozenset(("it", "that", "there", "here", "what", "who", "he", "she"))


class EnglishIndex:
    """A text's words joined without gaps, so that e-mail, email and risk free can be compared."""

    def __init__(self, text: str) -> None:
        self.starts: dict[int, int] = {}
        self.ends: dict[int, int] = {}
        self.spaces: set[int] = set()
        keys: list[str] = []
        length = previous_end = 0
        for token in pattern(_TOKEN).finditer(text):
            start, end = token.span()
            if text[previous_end:start].isspace() and keys and keys[-1].isalnum():
                self.spaces.add(length)
            key = spelling_of(token[0])
            if key == "'s" and keys and keys[-1] in _IS_FOLLOWS:
                key = "is"
            elif key.isdigit() and not token[0][0].isdigit() and _is_no_number(text, start):
                key = token[0]
            self.starts[length] = start
            keys.append(key)
            for part in key.split():
                length += len(part)
                # Inside a contraction: "do not" may stand for it, but "do" may not.
                self.ends[length] = -1
            self.ends[length] = previous_end = end
        self.joined = "".join(keys).replace(" ", "")
        self.text = text

    def find(self, phrase: str) -> Iterator[tuple[int, int, str]]:
        wanted = _phrase(phrase)
        if not wanted.joined:
            return
        at = self.joined.find(wanted.joined)
        while at >= 0:
            stop = at + len(wanted.joined)
            if at in self.starts and self.ends.get(stop, -1) >= 0 and self._same_gaps(wanted, at, stop):
                start, end = self.starts[at], self.ends[stop]
                yield start, end, "same letters" if self.text[start:end] == phrase else "same word, spelled otherwise"
            at = self.joined.find(wanted.joined, at + 1)

    def _same_gaps(self, wanted: "EnglishIndex", at: int, stop: int) -> bool:
        """A space must meet a word break on the other side: "now here" is not "nowhere"."""
        for offset in range(1, stop - at):
            mine, theirs = at + offset in self.ends, offset in wanted.ends
            if mine != theirs:
                digits = wanted.joined[offset - 1 : offset + 1].isdigit()
                if digits or at + offset in self.spaces or offset in wanted.spaces:
                    return False
        return True


def _is_no_number(text: str, start: int) -> bool:
    """Whether the number word at `start` is like the two of twenty-two, or the one of no one."""
    return pattern(r"(?:ty-|\bno )$").search(text, max(0, start - 3), start) is not None


@lru_cache(maxsize=20_000)
def _phrase(phrase: str) -> EnglishIndex:
    return EnglishIndex(phrase)


@lru_cache(maxsize=50_000)
def spelling_of(token: str) -> str:
    if token[0].isdigit():
        return token.replace(",", "")
    if not token.isascii() and token[0] < "\u0250":
        token = pattern(r"[\u0300-\u036f]").sub("", unicodedata.normalize("NFD", token)) or token
    if token in _WHOLE_WORDS:
        return _WHOLE_WORDS[token]
    if len(token) <= 2:
        return token
    for ending, replacement in _ENDINGS:
        token = pattern(ending).sub(replacement, token)
    return token.strip()
