"""Separates what a character says from stage directions, narration and other people's words."""

from serifu.regexes import pattern
from serifu.text.frames import REPORTED
from serifu.text.mentions import Mentions
from serifu.text.passage import Passage, fold_phrase
from serifu.text.quotes import paired

Spans = list[tuple[int, int]]

_DIRECTIONS = {"(": ")", "【": "】", "[": "]", "〔": "〕"}
_SPEECH_MARKS = {"「": "」", "『": "』", '"': '"'}
_EMBEDDED = r"(?:と|って|など|なんて|とか|の|を|は|が|に|で|も|や|か|みたい|だ|・|、[「『])"
_OWN_TAG = (
    r"と、?(?![いゆ言]う|いった|は|の|か|も)(?![^。\n]*(?:言われ|おっしゃ|仰|"
    r"聞[いかき]|書[いか]|て(?:い?た|いまし|くれ)|思[いっう]))"
)
_PAST_SAYING = r"(?:言(?:った|いました|ってい?た|っていま|われ)|話し[たてま]|叫[んび]|答え[たま])"
_SAID_BY = rf"と、?([^、。\n]{{1,12}})[はが][^。\n]{{0,8}}{_PAST_SAYING}"
_ACTION = r"(?:^|(?<=[。！？.!?」\n])) ?[*＊]([^*＊\n]{2,})[*＊](?![*＊ぁ-ん])"
_ADDRESSING = r"(?:[よねぞぜ]|くれ|ください|です|ません|[!?])[。!?]*$"


class Dialogue:
    """Works on the passage's folded text, and all spans are offsets into that."""

    def __init__(self, passage: Passage, speaker: str) -> None:
        self._passage = passage
        self._text = passage.folded.text
        self._names = pattern(r"[ ・=]").split(fold_phrase(speaker))
        self._directions = self._find_directions()
        self._bare = _blanked(self._text, self._directions, "\n")
        self._quotations = paired(self._bare, _SPEECH_MARKS)
        self._lines = [span for span in _outermost(self._quotations) if self._is_line(*span)]
        # 妖精「…」 is someone else's line only where the character's own are labelled too.
        labels = {span: self._lead(span[0]) for span in self._lines}
        labelled = any(map(self._is_speaker, labels.values()))
        self._others = [span for span, label in labels.items() if labelled and label and not self._is_speaker(label)]

    def spoken(self) -> str:
        """The text with everything blanked out that is not the character's own voice."""
        lines = set(self._lines)
        text = _blanked(self._bare, _outermost([span for span in self._quotations if span not in lines]), "〓")
        if not lines:
            return text
        # Around lines of dialogue stands narration, except where a sentence plainly speaks to someone.
        edges = [0, *(edge for start, end in self._lines for edge in (start + 1, end - 1)), len(text)]
        narration = [
            sentence.span()
            for start, end in zip(edges[::2], edges[1::2], strict=True)
            for sentence in pattern('[「」『』"]|[^。!?\n「」『』"]+[。!?]*|[。!?]').finditer(text, start, end)
            if not pattern(_ADDRESSING).search(sentence[0][-12:])
        ]
        return _blanked(text, narration + self._others, "\n")

    def surely_not_spoken(self) -> Spans:
        """Stage directions and others' speech. A term in quotation marks is still the character's word."""
        mentions, lines = Mentions(self._text), set(self._lines)
        reported = [
            (start, end)
            for start, end in self._quotations
            if (start, end) not in lines
            and (mentions.reason(start + 1, end - 1) == REPORTED or self._said_by_another(start, end))
        ]
        return self._directions + self._others + reported

    def _find_directions(self) -> Spans:
        brackets = _outermost([*filter(self._stands_apart, paired(self._text, _DIRECTIONS)), *self._actions()])
        # Some models wrap their whole line in brackets, quotation marks and all.
        return [(start, end) for start, end in brackets if (self._text[start + 1], self._text[end - 2]) != ("「", "」")]

    def _stands_apart(self, span: tuple[int, int]) -> bool:
        """Brackets inside a sentence hold a gloss or a link, as in 人工知能(AI)です, and are spoken."""
        before, after = self._text[max(span[0] - 1, 0) : span[0]], self._text[span[1] : span[1] + 2]
        is_link = self._text[span[0]] == "[" and after.startswith("(")
        return not is_link and not (
            before.isalnum() and pattern("[でだのをはがにと]|$").match(after) and span[1] - span[0] < 8
        )

    def _actions(self) -> Spans:
        """Directions written *like this*. Folding has dropped their marks, so they are found in the original."""
        spans, position = [], 0
        for found in pattern(_ACTION).finditer(self._passage.text):
            action = fold_phrase(found[1])
            if len(action) > 1 and (at := self._text.find(action, position)) >= 0:
                spans.append((at, position := at + len(action)))
        return spans

    def _lead(self, start: int) -> str:
        """What stands before a quotation in its sentence."""
        lead: str = pattern(r"[。!?\n」]|\. ").split(self._bare[max(0, start - 40) : start])[-1]
        return lead.strip()

    def _is_speaker(self, label: str) -> bool:
        label = label.strip(": ")
        return bool(label) and any(name and (name in label or label in name) for name in self._names)

    def _said_by_another(self, start: int, end: int) -> bool:
        tag = pattern(_SAID_BY).match(self._bare, end)
        if not tag and pattern(rf"(?:と|って)[^。\n]{{0,8}}{_PAST_SAYING}").match(self._bare, end):
            tag = pattern(r"([^、]{1,12})(?<![にでと日])[はが]、?$").search(self._lead(start))
        return bool(tag and not self._is_speaker(tag[1]) and not pattern("私|わたし|僕|ぼく|俺").search(tag[1]))

    def _is_line(self, start: int, end: int) -> bool:
        """Whether a quotation is a line of dialogue, and not a term or another's words inside a sentence."""
        before, after = self._lead(start), self._bare[end : end + 60]
        is_label = len(before) <= 20 and not pattern(r"[はがをにでもの、]$|[a-z] ?$").search(before)
        if (before and not is_label and not before.endswith((",", ":"))) or self._said_by_another(start, end):
            return False
        if pattern(_OWN_TAG).match(after):
            tag = pattern("[^\n「。!?]*").findall(after)[0]
            return not tag.endswith(("です", "ます", "ました", "ません", "ください", "よ", "ね"))
        if self._bare[start] == '"' and pattern(" ?[a-z]").match(after):
            return self._bare[end - 2] in ",.!?"
        # A title or a term has no punctuation of speech, and other sentences stand around it.
        alone = not any(map(str.isalnum, self._bare[max(0, start - 200) : start] + after))
        speaks = pattern(r"[。、!?.,~〜]|[よねぞぜわなかだたすんてでう].$").search(self._bare, start, end)
        return bool(alone or speaks or self._is_speaker(before)) and not pattern(_EMBEDDED).match(after)


def _blanked(text: str, spans: Spans, filler: str) -> str:
    letters = list(text)
    for start, end in spans:
        letters[start:end] = filler * (end - start)
    return "".join(letters)


def _outermost(spans: Spans) -> Spans:
    kept: Spans = []
    for start, end in sorted(spans):
        if not kept or start >= kept[-1][1]:
            kept.append((start, end))
    return kept
