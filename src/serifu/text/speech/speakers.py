"""The labels that put a line under a speaker's name, as in `ミナ「…」` or `Mina: …`, and whom they stand for."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from serifu.regexes import pattern
from serifu.text.folding import fold

Role = Literal["character", "user", "direction", "unknown"]

_FOR_THE_USER = frozenset((
    "user", "human", "you", "player", "customer", "{{user}}", "{user}", "inst",
    "ユーザー", "ユーザ", "あなた", "貴方", "プレイヤー", "利用者", "お客様", "お客さま",
))  # fmt: skip
_TERMS_OF_ADDRESS = frozenset(("you", "customer", "あなた", "貴方", "利用者", "お客様", "お客さま"))
_FOR_THE_CHARACTER = frozenset((
    "assistant", "ai", "bot", "char", "character", "{{char}}", "/inst", "アシスタント", "ボット", "キャラクター",
    "私", "僕", "俺", "セリフ", "せりふ", "台詞", "発言", "返答", "応答", "回答",
))  # fmt: skip
_FOR_A_DIRECTION = (
    r"動作|行動|表情|仕草|場面(?:転換)?|ト書き|地の文|ナレーション|ナレーター|内心|.*(?:描写|心の声)|"
    r"narrat(?:or|ion)|action"
)
_HEADING = (
    r"質問|問|件名|内容|本文|補足|追記|注意?|例|条件|要望|依頼|状況|理由|目的|結論|備考|メモ|テーマ|エラー|"
    r"[qa]|note|question|subject|example|ps|error|https?|.*\d"
)
_PERSON = r"(?:さん|くん|ちゃん|様|たち|達|先生|先輩|[員主長師人者客兵男女母父兄姉弟妹王官徒声])[a-z]?$"
_HONORIFIC = r"(?<=.)(?:さん|様|さま|くん|君|ちゃん|殿|先生|先輩|の声)$"

_NAME = r"\{{1,2}\w+\}{1,2}|[^\W\d_][\w・=.'-]{0,19}+(?: [^\W\d_][\w・=.'-]{0,19}+){0,2}+"
_MANNER = r"(?: ?\([^()\n]{1,60}\))?"
_LINE_START = r"(?:^|(?<=[\]>」)]))(?:#{1,4}|>)? ?"
_LABEL = (
    # A chat template's own marks for whose turn it is.
    r"(?m)\[(?P<template>/?inst)\]\s?|"
    r"(?:<\|(?:im_start\|>|start_header_id\|>|turn>)?|<start_of_turn>)(?P<role>user|assistant|model)\b"
    r"(?:\|>|<\|\w{1,20}\|>)?\s?|"
    rf"(?:{_LINE_START}|(?<=[。!?]) ?)(?P<quoting>{_NAME}){_MANNER}(?::\s?| ?)(?=[「『])|"
    rf"{_LINE_START}(?P<colon>{_NAME}){_MANNER} ?:(?!//) ?|"
    rf"^[【\[<](?P<bracketed>{_NAME})[】\]>](?!\():?\s?|"
    rf"^(?:#{{1,4}} ?)?(?P<alone>{_NAME})\n"
)
# Lists, glosses and headings have these forms too, so they count only with a name that is known.
_LOOSE_LABEL = (
    rf"(?m)(?:^(?:[-・•■●◆▼(]|\d\d?[.)])|(?<=[.~♪♡☆])) ?(?P<listed>{_NAME}){_MANNER}:?\s?(?=[「『])|"
    rf"^[(《〈](?P<enclosed>{_NAME})[)》〉]:?\s?|"
    rf"^(?:#{{1,4}} ?)?(?P<marked>{_NAME}){_MANNER}(?::\n|> ?|(?=\"))|"
    rf"(?:^[■●◆▼「]|(?<=[。!?~♪♡☆\"])|(?<=\. )|(?<=\.\.)) ?(?P<midline>{_NAME}){_MANNER}:(?!//) ?"
)
_SPEAKS = r"(?:[。.!?…~♪」』\"]|[よねぞぜわなかだ]|です|ます)\W*$"
_TERM = (
    r"「[^「」。!?]*」(?:[をはがにでものや]|とい[うっ]|と呼|など|です)|"
    r"『[^『』。!?]*』(?![^「『]{0,12}[「『])\w"
)
_SHORT_ANSWER = (
    r"(?:はい|いいえ|うん|ええ|こんにちは|こんばんは|おはよう|ありがとう|ごめん|すみません|了解)|"
    r"(?:thanks?|hi|hello|hey|ok|okay|yeah|sure|sorry|bye|i)\b"
)
_ROUND_A_NAME = r"^(?:mrs?|ms|miss|dr)\.? |(?<=.)(?:の?(?:セリフ|台詞|発言|返答|入力)|'s (?:response|reply|line))$"


class Label(NamedTuple):
    """`start` to `end` is the label with its marks, and the line's words follow it."""

    name: str
    start: int
    end: int
    form: str
    """The group of `_LABEL` that found it, or "loose"."""


def labels_in(folded: str) -> Iterator[Label]:
    """Whatever has the form of a label. A heading has it too, so the name must still be looked at."""
    for found in pattern(_LABEL).finditer(folded):
        form = found.lastgroup or ""
        # Gemma's template calls the assistant "model".
        name = "assistant" if (form, found[form]) == ("role", "model") else found[form]
        yield Label(name, *found.span(), form)


def loose_labels_in(folded: str) -> Iterator[Label]:
    for found in pattern(_LOOSE_LABEL).finditer(folded):
        name = found[found.lastgroup or ""]
        if name not in _TERMS_OF_ADDRESS:
            yield Label(name, *found.span(), "loose")


def words_after(label: Label, folded: str) -> str:
    """The start of the label's line."""
    return folded[label.end : label.end + 400].partition("\n")[0]


def is_followed_by_speech(label: Label, folded: str) -> bool:
    """As opposed to a value, as in `ユーザー: admin`, or a term, as in `映画「街の灯」を観た`."""
    words = words_after(label, folded)
    if words.startswith(("「", "『")):
        return not pattern(_TERM).match(words)
    if pattern(_SHORT_ANSWER).match(words):
        return True
    return bool(pattern(rf"[。!?]|^\(|[a-z',]+ [a-z',]+ [a-z]|{_SPEAKS}").search(words))


def may_be_a_name(name: str) -> bool:
    """A clause that leads up to a quotation, as in `次は「…」`, is none."""
    is_clause = pattern(
        r"[^ぁ-ん](?:[はがをにでものとへ]|[にでと]は|から|って|として|[うくすつるたい])$|"
        r"[^ぁ-ん](?!は(?:る.?|な[こえ]?|やと|じめ|づき)$)[をはが]."
    )
    is_adverb = pattern(
        r"でも|では|じゃあ?|そして|それで[はも]?|だから|しかし|つまり|例えば|たとえば|まずは?|また|ただ"
    )
    return not (is_clause.search(name) or is_adverb.fullmatch(name) or pattern(_HEADING).fullmatch(name))


def sounds_like_a_person(name: str) -> bool:
    """By an honorific, or by the last letter of a role such as 店主 or 研究員."""
    return pattern(_PERSON).search(name) is not None


def may_be_a_salutation(label: Label) -> bool:
    """A name on a line of its own also opens a letter."""
    if label.form != "alone" or label.name in ("user", "human", "ユーザー"):
        return False
    return label.start == 0 or label.name in _TERMS_OF_ADDRESS or pattern(_HONORIFIC).search(label.name) is not None


def opening_label(text: str) -> str:
    """The name under which a message opens, directions and narration aside, if it has one."""
    opening = pattern(r"^\s*\*[^*]+\*(?=\s)").sub("", text[:2000])
    folded = "\n".join(map(fold, opening.splitlines())).strip()
    directions = pattern(r"(?:\([^()]*\)\s*)*").match(folded)
    folded = folded[directions.end() if directions else 0 :]
    label = next(labels_in(folded), None)
    if label is None or not may_be_a_name(label.name):
        return ""
    if label.start > 0 and not _follows_narration(label, folded):
        return ""
    is_heading = label.form == "alone" or (label.form == "bracketed" and not _greets(label, folded))
    if is_heading and not folded.startswith("「", label.end):
        return ""
    return label.name if is_followed_by_speech(label, folded) else ""


def _follows_narration(label: Label, folded: str) -> bool:
    before = folded[: label.start]
    return label.form == "quoting" and before.endswith("\n") and not pattern(r"[「?!]|[よね]。|[でま]す").search(before)


def _greets(label: Label, folded: str) -> bool:
    return pattern(_SHORT_ANSWER).match(folded, label.end) is not None


class Cast:
    """Who is known to take part."""

    def __init__(self, character: str = "", user_names: Collection[str] = ()) -> None:
        self.character = fold(character)
        self.user_names = [name for name in map(fold, user_names) if name != self.character]

    def may_be_the_user(self, name: str) -> bool:
        return name in _FOR_THE_USER or any(is_form_of(name, user) for user in self.user_names)

    def role_of(self, name: str) -> Role:
        # Two people may share a family name, so a whole name decides before a part of one.
        if name == self.character:
            return "character"
        if pattern(_FOR_A_DIRECTION).fullmatch(name):
            return "direction"
        name = pattern(_ROUND_A_NAME).sub("", name)
        if is_form_of(name, self.character):
            return "character"
        if self.may_be_the_user(name):
            return "user"
        return "character" if name in _FOR_THE_CHARACTER else "unknown"


def is_form_of(label: str, name: str) -> bool:
    """Whether the label is the name, its family or given name, or a fuller form of it."""
    label = pattern(_HONORIFIC).sub("", label)
    name = pattern(_HONORIFIC).sub("", name)
    if not (label and name):
        return False
    shorter, longer = sorted((label, name), key=len)
    if longer.isascii():
        return set(shorter.split()) <= set(longer.split())
    shorter, longer = (pattern("[ ・=]").sub("", each) for each in (shorter, longer))
    if longer.startswith(shorter):
        # 星野 is a part of 星野ひかり, but ミナの母 is someone else, and ミナ is no short form of ミナト.
        is_family_name = len(label) < len(name) and pattern("[一-龯々]{2,3}(?!の)[ぁ-ん]{2,4}").fullmatch(longer)
        if pattern("[ぁ-ん]").match(longer, len(shorter)):
            return bool(is_family_name) and not pattern("[ぁ-ん]").search(shorter)
        return not _splits_kana(label, name, len(shorter))
    return longer.endswith(shorter) and not _splits_kana(label, name, len(longer) - len(shorter))


def _splits_kana(label: str, name: str, at: int) -> bool:
    longer = max(label, name, key=len)
    return at > 0 and not pattern("[ ・=]").search(longer) and bool(pattern("[ァ-ー]{2}").match(longer, at - 1))
