"""What the checks of a character share: one reading of each reply."""

from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from serifu.checks.base import Check, Options, Subject
from serifu.checks.support.so_far import SoFar
from serifu.messages import Message, Words, message
from serifu.model.conversation import HistoryMessage
from serifu.model.results import Verdict
from serifu.text.japanese.pronouns import Pronouns
from serifu.text.passage import Passage, fold_phrase
from serifu.text.speech.dialogue import Dialogue
from serifu.text.speech.manner import Speech
from serifu.text.speech.speakers import Cast, opening_label

# Every label of a reply is compared with each of these, and a real user has one or two.
_MOST_LABELS = 50


def _add_label(first_users: dict[str, str], said: HistoryMessage) -> None:
    """A label belongs to whichever side first opened a message with it."""
    if said.role != "system" and len(first_users) < _MOST_LABELS:
        first_users.setdefault(opening_label(said.content), said.role)


_labels: SoFar[dict[str, str]] = SoFar(dict, _add_label)


def dialogue_of(subject: Subject) -> Dialogue:
    user_names = tuple(label for label, role in _labels.of(subject.earlier).items() if label and role == "user")
    character = subject.character
    if character and character.user_name:
        user_names += (character.user_name,)
    return _dialogue(subject.passage, character.name if character else "", user_names)


def speech_of(subject: Subject) -> Speech:
    return _speech(subject.passage, dialogue_of(subject))


# The checks are applied to one reply after another, so the latest reading is the one that is asked for again.
@lru_cache(maxsize=1)
def _dialogue(passage: Passage, character: str, user_names: tuple[str, ...]) -> Dialogue:
    return Dialogue(passage, Cast(character, user_names))


_speech = lru_cache(maxsize=1)(Speech)


def with_doubt(check: Check[Options], verdict: Verdict, subject: Subject) -> Verdict:
    """The verdict of a rule about speech, with a warning if it is unclear what in the reply the character says."""
    doubt = _doubt(check.key, dialogue_of(subject)) if any(map(str.isalnum, subject.passage.text)) else None
    if doubt is None:
        return verdict
    return replace(verdict, at=check.at() if check.locate else None).saying(warning=doubt)


def _doubt(rule: str, dialogue: Dialogue) -> Message | None:
    if dialogue.has_unclear_lines:
        return message("check_character.unclear_lines", rule=rule)
    if dialogue.has_open_speech:
        return None
    if any(map(str.isalnum, dialogue.spoken)):
        return message("check_character.in_brackets", rule=rule)
    others = tuple(dict.fromkeys(line.label.name for line in dialogue.lines if line.role in ("user", "unknown")))
    if others:
        return message("check_character.only_others", rule=rule, speakers=others[:5])
    return message("check_character.no_speech", rule=rule)


class PronounRule(Check[tuple[str, ...]]):
    pronouns: ClassVar[Pronouns]
    label: ClassVar[str]

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        own = set(map(fold_phrase, self.options))
        used = speech_of(subject).pronouns(self.pronouns, own)
        strays = [hit for hit in used if hit.rule not in own]
        names = tuple(dict.fromkeys(hit.rule for hit in strays or used))
        if strays:
            detail = message("check_character.other_pronoun", used=names, allowed=self.options)
        elif used:
            detail = message("check_character.pronouns", used=names)
        else:
            detail = message("check_character.no_pronoun")
        hint = self._spelling_hint(names) if strays else ""
        found = [subject.passage.text[hit.start : hit.end] for hit in strays]
        verdict = self.verdict(
            not strays, self.label, detail, found=found, rule="surface form", hits=strays or used, hint=hint
        )
        yield with_doubt(self, verdict, subject)

    def _spelling_hint(self, strays: tuple[str, ...]) -> Words:
        for stray in strays:
            for allowed in self.options:
                if self.pronouns.same_word(stray, fold_phrase(allowed)):
                    both = (*self.options, stray)
                    return message(
                        "check_character.other_spelling",
                        used=stray,
                        allowed=allowed,
                        key=self.key,
                        both=", ".join(both),
                    )
        return ""
