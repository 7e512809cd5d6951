"""What a character calls the user."""

from collections.abc import Iterator
from functools import lru_cache

from serifu.checks.base import Flaw, Subject, Writing
from serifu.checks.support.character_rules import SpeechRule, speech_of, what_was_used
from serifu.messages import message
from serifu.model.character import Character
from serifu.model.verdicts import Verdict
from serifu.text.passage import fold_phrase
from serifu.text.speech.address import Name

_name = lru_cache(maxsize=100)(Name)


class CallsUser(SpeechRule[tuple[str, ...]]):
    key = "calls_user"
    summary = "the character gives `user_name` no other form or honorific"

    def on_speech(self, subject: Subject) -> Iterator[Verdict]:
        character = subject.character
        assert character
        name = _name(character.user_name or "", (character.name,))
        used = speech_of(subject).names(name, set(map(fold_phrase, self.options)))
        strays = [hit for hit in used if hit.rule == "other"]
        unclear = [hit for hit in used if hit.rule == "unclear"]
        hits = strays or unclear or used
        forms = tuple(dict.fromkeys(subject.passage.text[hit.start : hit.end] for hit in hits))
        if strays:
            detail = message("check_character.other_form", used=forms, allowed=self.options)
            yield self.verdict(False, "calls user", detail, found=forms, rule="surface form", hits=hits)
        elif unclear:
            wording = message("check_character.may_be_the_user", used=forms, allowed=self.options)
            yield self.doubt(f"calls {character.user_name} only: {', '.join(self.options)}", wording, hits)
        else:
            yield self.verdict(True, "calls user", what_was_used(forms), rule="surface form", hits=hits)

    def defects(self, writing: Writing) -> Iterator[Flaw]:
        if isinstance(self.block, Character) and not self.block.user_name:
            yield (), message("check_character.no_user_name")
