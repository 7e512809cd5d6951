"""Tells whose a quotation is, where no label says so. All offsets are into folded text."""

from collections.abc import Collection

from serifu.regexes import pattern
from serifu.text.folding import has_letters
from serifu.text.speech.speakers import Cast, is_form_of, sounds_like_a_person

_EMBEDDED = r"(?:と|って|など|なんて|とか|の|を|は|が|に|で|も|や|か|みたい|だ|・|、[「『])"
_OWN_TAG = (
    r"と、?(?![いゆ言]う|いった|は|の|か|も)(?![^。\n]*(?:言われ|おっしゃ|仰|"
    r"聞[いかき]|書[いか]|て(?:い?た|いまし|くれ)|思[いっう]))"
)
_PAST_SAYING = r"(?:言(?:った|いました|ってい?た|っていま|われ)|話し[たてま]|叫[んび]|答え[たま])"
_SAID_BY = rf"と、?([^、。\n]{{1,12}})[はが][^。\n]{{0,8}}{_PAST_SAYING}"
_DONE_BY = r"と、?([^、。\n]{1,12}?)(?:[はがも]|に[^。\n]{1,8}[さわか]れ)"
_SPEAKING = r"声を[か掛]け|言[っう]|尋ね|答え|叫[んぶ]|告げ|つぶや|呟"
_CALL = (
    r"(?:(?<=[「、。!? ])|(?<=[だよねぞ])(?![ぁ-ん]))"
    r"([^\W\d][^\sだよねぞ、。!?「」]{0,11}?)(さん|くん|君|先輩|殿)?[、。!?」]"
)
_HONOURED = r"(?<![一-龯ァ-ー])([一-龯ァ-ー]{2,12})(?:さん|殿)(?!(?:と|って|とでも)[呼言])"
_ANNOUNCES_WORDS = (
    r"(?:み(?:ましょう|よう|てください)|(?:以下|次)の[^。]{0,30}(?:です|ます|ください))[。:!]\s*(?:「[^「」]*」)*$"
)


def lead_of(text: str, start: int) -> str:
    """What stands before a quotation in its sentence."""
    lead: str = pattern(r"[。!?\n」]|\. ").split(text[max(0, start - 40) : start])[-1]
    return lead.strip()


def is_line(text: str, start: int, end: int) -> bool:
    """Whether a quotation is a line of dialogue, and not a term, a part of a sentence or a text that is recited."""
    lead = lead_of(text, start)
    if lead and not lead.endswith((",", ":")) and (len(lead) > 20 or pattern(r"[はがをにでもの、a-z]$").search(lead)):
        return False
    if pattern(_ANNOUNCES_WORDS).search(text[max(0, start - 120) : start]):
        return False
    return stands_as_speech(text, start, end)


def stands_as_speech(text: str, start: int, end: int) -> bool:
    """Goes by the quotation itself and what follows it."""
    after = text[end : end + 60]
    if pattern(_OWN_TAG).match(after):
        tag = pattern("[^\n「。!?]*").findall(after)[0]
        return not tag.endswith(("です", "ます", "ました", "ません", "ください", "よ", "ね"))
    if text[start] == '"' and pattern(" ?[a-z]").match(after):
        return text[end - 2] in ",.!?"
    # A title or a term has no punctuation of speech, and other sentences stand round it.
    is_alone = not has_letters(text[max(0, start - 200) : start] + after)
    speaks = pattern(r"[。、!?.,~]|[よねぞぜわなかだたすんてでうく].$").search(text, start, end)
    return bool(is_alone or speaks) and not pattern(_EMBEDDED).match(after)


class Attribution:
    """`others` are the names under which someone else speaks in the same reply."""

    def __init__(self, cast: Cast, others: Collection[str]) -> None:
        self._cast = cast
        self.others = others

    def is_character(self, name: str) -> bool:
        return is_form_of(name, self._cast.character)

    def is_other_speaker(self, name: str) -> bool:
        return name in self.others or self._cast.role_of(name) == "user"

    def said_by_another(self, text: str, start: int, end: int) -> bool:
        """Whether the sentence round the quotation, or the one before it, gives it to someone else."""
        sayer = pattern(_SAID_BY).match(text, end)
        if not sayer and pattern(rf"(?:と|って)[^。\n]{{0,8}}{_PAST_SAYING}").match(text, end):
            sayer = pattern(r"([^、]{1,12})(?<![にでと日])[はが]、?$").search(lead_of(text, start))
        if sayer:
            return not (pattern("私|わたし|僕|ぼく|俺").search(sayer[1]) or self.is_character(sayer[1]))
        # 「…」と、店主は笑った。
        doer = pattern(_DONE_BY).match(text, end)
        if doer:
            return self._is_someone_else(doer[1])
        # 佐藤は身構えた。「…」
        before = text[max(0, start - 60) : start]
        doer = pattern(r"(?:^|[。\n])([^、。\nはが]{1,12})[はが]([^。\n「]*[ただるす])。(\n?)$").search(before)
        if not doer:
            return False
        is_same_paragraph = not doer[3]
        if pattern(_SPEAKING).search(doer[2][-10:]):
            return self._is_someone_else(doer[1])
        return is_same_paragraph and self.is_other_speaker(doer[1])

    def follows_anothers_doing(self, text: str, start: int) -> bool:
        """Whether the sentence or direction before the quotation is about someone else: (店主は笑う)「…」."""
        before = text[max(0, start - 80) : start]
        doer = pattern(r"(?:^|[。\n(])([^、。\nはが()「」]{1,12})は[^。\n「」()]*(?:。\)?|\))\s?$").search(before)
        return doer is not None and self._is_someone_else(doer[1])

    def honours_the_character(self, text: str, start: int, end: int) -> bool:
        """Nobody puts さん after their own name, unless it is a part of the name."""
        if self._cast.character.endswith(("さん", "殿")):
            return False
        names = pattern(_HONOURED).findall(text, start, end)
        return any(self.is_character(name) and not self._cast.may_be_the_user(name) for name in names)

    def _is_someone_else(self, name: str) -> bool:
        """A story calls the character itself 彼女 or 少女."""
        is_person = sounds_like_a_person(name) and not name.endswith("女")
        return self.is_other_speaker(name) or (is_person and not self.is_character(name))

    def calls_the_character(self, text: str, start: int, end: int, *, is_first: bool) -> bool:
        """As in 「ありがとう、ミナさん」. A first line may hold the bare name, since characters announce themselves."""
        calls = pattern(_CALL).finditer(text, start, end)
        return any(self.is_character(call[1]) and (call[2] or not is_first) for call in calls)
