"""Whether a character speaks politely or plainly."""

from collections.abc import Iterator

from serifu.checks.base import Subject
from serifu.checks.support.character_rules import SpeechRule, speech_of
from serifu.messages import message, term
from serifu.model.verdicts import Verdict
from serifu.problems import shorten


class Register(SpeechRule[str]):
    key = "register"
    summary = "the character's sentences are `polite` (です・ます) or `plain`"
    not_users_text = (key,)

    def on_speech(self, subject: Subject) -> Iterator[Verdict]:
        clear = list(speech_of(subject).registers())
        strays = [hit for hit in clear if hit.rule != self.options]
        detail = term("register", self.options) if clear else message("check_character.no_register")
        if strays:
            first = strays[0]
            detail = message(
                "check_character.other_register",
                found=term("register", first.rule),
                expected=term("register", self.options),
                sentence=shorten(subject.passage.text[first.start : first.end], 200),
            )
        yield self.verdict(not strays, "register", detail, rule="sentence endings", hits=strays)
