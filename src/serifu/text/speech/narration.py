"""Finds narration in a reply whose speech has no quotation marks to set it apart."""

import re
from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.speech.attribution import Attribution

_SUBJECT = r" ?(?P<name>[^、はが]{1,20})[はが](?P<comma>、?)"
# The だ of 嫌いだ and of 行くんだ is no past, as that of 急いだ and of 微笑んだ is.
_PLAIN_PAST = (
    r"(?:(?<!まし)(?<!でし)た|(?<![るいなたうくすつ])んだ|"
    r"[泳急脱注仰繋防騒稼嗅漕継塞担ら]いだ(?<!きらいだ)(?<!くらいだ))。$"
)
_PLAIN_PRESENT = r"(?:[くぐつぶむる]|[^でま]す|[一-龯]う)。$"
_LITERARY = ("のであった。", "のだった。", "のである。")


def story_among(sentences: list[re.Match[str]], attribution: Attribution) -> Iterator[re.Match[str]]:
    """The sentences of one paragraph that tell a story. Once it has plainly begun, the rest belongs to it."""
    has_begun = False
    for sentence in sentences:
        has_begun = has_begun or _begins_a_story(sentence[0], attribution)
        is_personal = pattern("[私僕俺君]|わたし|あなた|お前").search(sentence[0])
        if (has_begun and not is_personal) or _tells_of_a_speaker(sentence[0], attribution):
            yield sentence


def names_itself(sentence: str, attribution: Attribution) -> bool:
    subject = pattern(_SUBJECT).match(sentence)
    return bool(subject and attribution.is_character(subject["name"]))


def _begins_a_story(sentence: str, attribution: Attribution) -> bool:
    """As in 二人は、歩き出す。"""
    subject = pattern(_SUBJECT).match(sentence)
    if not subject:
        return False
    name = subject["name"].partition("の")[0]
    if pattern("彼女?(?:ら|たち)?").fullmatch(name):
        return sentence.endswith(_LITERARY)
    is_plain = pattern(f"{_PLAIN_PRESENT}|{_PLAIN_PAST}").search(sentence[-5:])
    is_in_the_story = name in ("二人", "ふたり") or attribution.is_character(name) or attribution.is_other_speaker(name)
    return bool(is_plain and subject["comma"] and is_in_the_story and not name.endswith(("さん", "様", "殿")))


def _tells_of_a_speaker(sentence: str, attribution: Attribution) -> bool:
    """As in ミナは微笑んだ。, or in what follows another's quoted line, which stands blanked out as 〓."""
    if not pattern(_PLAIN_PAST).search(sentence[-5:]):
        return False
    if pattern("〓+と、").match(sentence):
        return True
    subject = pattern(_SUBJECT).match(sentence)
    return bool(subject and (attribution.is_character(subject["name"]) or subject["name"] in attribution.others))
