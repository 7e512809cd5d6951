"""Sentences, and the length of a text in each unit."""

from serifu.model.expect import Unit
from serifu.regexes import pattern
from serifu.text.folding import has_letters
from serifu.text.japanese.kana import KANA, KANJI, has_japanese
from serifu.text.passage import Passage

_CLOSERS = r"」』）)\]】\"'”’*_"
_EMOJI = r"[\u2600-\u27bf\u2b50\u2b55\U0001f000-\U0001faff]"
_FACE = rf"[(（](?:笑|[^()（）\s0-9０-９A-Za-z{KANA}{KANJI}]{{2,12}})[)）]"
_DECORATION = rf"(?:{_EMOJI}|{_FACE})(?:{_EMOJI}|[\ufe0f\u200d])*"
_SENTENCE_END = (
    rf"(?:[。｡！？]|[!?](?![A-Za-z0-9]{{1,20}}=))[。｡！？!?]*[{_CLOSERS}]*|\n|"
    rf"(?<![.．])[.．]++[{_CLOSERS}]*+(?=\s|$|[{KANA}{KANJI}])|(?P<decoration>{_DECORATION})"
)
# An emoji may stand for a full stop (行くよ😊 またね) or for a word (今日は☀️ 明日は☔).
_CLEARLY_FINISHED = (
    r"(?:ます|です|ません|ました|でした|ください|ましょう|でしょう|すか|[だすたるい][よねぞぜわ]|よね|にちは|ばんは)"
    r"[ーぇぉ〜～~っ]*\Z"
)
_UNFINISHED = r"[はがをにでとのもへや、,:：]\Z"
_CONTINUATION = r"\s*(?:[を、。！？!?」』）)]|って|と[言い思]|[はがにでとのもへや](?![ぁ-ん]))"
_CITED_ADDRESS = r"\[\]\([^()\s]*+\)"
# Where every letter is one of these, each is a character of its own.
_NOT_SIMPLE = r"[^\n -~\u3000-\u3029\u3041-\u3096\u30a0-\u30ff\u4e00-\u9fff\uff01-\uff9d]"
_TITLE = r"(?i)\b(?:mr|mrs|ms|dr|prof|st|vs|e\.g|i\.e|jan|feb|aug|sept?|oct|nov|dec|approx)$"
_ABBREVIATION = r"(?i:\b(?:[ap]\.m|u\.s|inc|ltd|etc)|\b[A-HJ-Z])$"
# After an abbreviation or an initial, only these show that a new sentence has begun.
_OPENER = r"\s+(?:I|It|We|You|He|She|They|The|This|That|There|Please|If|But|And|An?|Our|Your)\b"


def sentences(text: str) -> list[tuple[int, int]]:
    """The span of each sentence, without outer white space."""
    cuts = [0]
    for found in pattern(_SENTENCE_END).finditer(text):
        if found["decoration"]:
            is_end = _decoration_ends_sentence(text, *found.span())
        else:
            is_end = not _goes_on(text, cuts[-1], *found.span())
        if is_end:
            cuts.append(found.end())
    spans = []
    for start, end in zip(cuts, [*cuts[1:], len(text)], strict=True):
        piece = text[start:end]
        if has_letters(piece):
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans


def _decoration_ends_sentence(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 12) : start].rstrip(" \u3000")
    if pattern(_CONTINUATION).match(text, end):
        return False
    if pattern(_CLEARLY_FINISHED).search(before):
        return True
    if has_japanese(before.rstrip("〜～~")[-1:]):
        is_spaced = text[end : end + 1].isspace()
        return is_spaced and not pattern(_UNFINISHED).search(before)
    return bool(pattern(r"[a-z]{2}\Z").search(before) and pattern(r" +(?:[A-Z][a-z]|I\b)").match(text, end))


def _goes_on(text: str, sentence_start: int, start: int, end: int) -> bool:
    mark = text[start:end]
    if mark[-1] in "」』" and text.startswith(("と", "って", "など", "の", "を", "は", "が"), end):
        return True
    if mark[0] not in ".．":
        return mark[-1] in '"”' and pattern(r" [a-z]").match(text, end) is not None
    before = text[max(sentence_start, start - 12) : start]
    is_list_number = start - sentence_start <= 12 and before.strip(" *#").isdigit()
    is_pause = len(mark) > 1 and mark[1] in ".．" and not pattern(r"\s+[A-Z]|\s*$").match(text, end)
    abbreviates = pattern(_ABBREVIATION).search(before) and not pattern(_OPENER).match(text, end)
    return is_list_number or is_pause or bool(abbreviates or pattern(_TITLE).search(before))


def length(passage: Passage, unit: Unit) -> int:
    text = passage.uncited
    if text != passage.text:
        text = pattern(_CITED_ADDRESS).sub("", text)
    text = text.strip()
    if unit == "characters":
        return _characters(text)
    if unit == "sentences":
        return len(sentences(text))
    if unit == "lines":
        return sum(1 for line in text.splitlines() if line.strip())
    if has_japanese(passage.folded.text):
        return sum(not word.is_mark for word in passage.japanese_words.words)
    return sum(has_letters(word) for word in text.split())


def _characters(text: str) -> int:
    """As a person counts them: a letter with its accents, or a joined emoji, is one."""
    if not pattern(_NOT_SIMPLE).search(text):
        return len(text)
    import regex

    return len(regex.findall(r"\X", text))
