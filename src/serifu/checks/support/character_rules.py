"""What the checks of a character share: one reading of each reply."""

from collections.abc import Iterator
from functools import lru_cache
from typing import ClassVar

import msgspec
from msgspec.structs import replace

from serifu.checks.base import Check, Options, Subject
from serifu.checks.support.so_far import SoFar
from serifu.messages import Message, Words, message
from serifu.model.character import Character
from serifu.model.conversation import HistoryMessage
from serifu.model.verdicts import Verdict
from serifu.text.folding import has_letters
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
    return _dialogue(subject.passage, character.name if character else "", user_names, subject.unclear_is_spoken)


def cast_of(character: Character | None) -> Cast:
    if character is None:
        return Cast()
    return Cast(character.name, [character.user_name] if character.user_name else [])


def speech_of(subject: Subject) -> Speech:
    return _speech(dialogue_of(subject))


# The checks are applied to one reply after another, so its two readings are the ones that are asked for again.
@lru_cache(maxsize=2)
def _dialogue(passage: Passage, character: str, user_names: tuple[str, ...], unclear_is_spoken: bool) -> Dialogue:
    return Dialogue(passage, Cast(character, user_names), unclear_is_spoken=unclear_is_spoken)


_speech = lru_cache(maxsize=2)(Speech)


class SpeechRule(Check[Options]):
    """A rule about what the character says. It does not pass where it could not look properly."""

    def on_speech(self, subject: Subject) -> Iterator[Verdict]:
        """The verdicts under one reading of who says what."""
        raise NotImplementedError

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        verdicts = list(self.on_speech(subject))
        if not has_letters(subject.passage.text):
            return iter(verdicts)
        no_speech = _why_no_speech(dialogue_of(subject))
        if any(verdict.status == "FAIL" for verdict in verdicts):
            return (verdict.saying(hint=no_speech) if no_speech else verdict for verdict in verdicts)
        doubt = self._doubt(subject, no_speech)
        return iter([doubt] if doubt else verdicts)

    def _doubt(self, subject: Subject, no_speech: Message | None) -> Verdict | None:
        dialogue = dialogue_of(subject)
        if dialogue.has_open_speech and not dialogue.has_unclear_lines:
            return None
        otherwise = self.on_speech(replace(subject, unclear_is_spoken=True))
        failures = [verdict for verdict in otherwise if verdict.status == "FAIL"]
        spans = sorted(span for failure in failures for span in failure.spans)
        character = subject.character or Character("-")
        if no_speech:
            # One answer settles it for all the rules.
            wording = message("check_character.keeps_rules", why=no_speech, rules=tuple(character.keys()))
            return self.doubt(f"no speech: {_written(character, character.keys())}", wording, spans)
        if not failures:
            return None
        what = failures[0].detail_message or failures[0].detail
        wording = message("check_character.unclear_speaker", rule=self.key, what=what)
        return self.doubt(f"unclear speaker: {_written(character, [self.key])}", wording, spans)


def _written(character: Character, rules: list[str]) -> str:
    """An answer holds for as long as the rules stay as they are."""
    return msgspec.json.encode({rule: getattr(character, rule) for rule in rules}).decode()


def _why_no_speech(dialogue: Dialogue) -> Message | None:
    if has_letters(dialogue.spoken):
        return None
    others = tuple(dict.fromkeys(line.label.name for line in dialogue.lines if line.role in ("user", "unknown")))
    if others:
        return message("check_character.only_others", speakers=others[:5])
    return message("check_character.no_speech")


def what_was_used(words: tuple[str, ...]) -> Message:
    """The detail of a rule that allows only some words, where it holds."""
    return message("check_character.pronouns", used=words) if words else message("check_character.no_pronoun")


class PronounRule(SpeechRule[tuple[str, ...]]):
    pronouns: ClassVar[Pronouns]
    label: ClassVar[str]

    def on_speech(self, subject: Subject) -> Iterator[Verdict]:
        own = set(map(fold_phrase, self.options))
        used = speech_of(subject).pronouns(self.pronouns, own)
        strays = [hit for hit in used if hit.rule not in own]
        names = tuple(dict.fromkeys(hit.rule for hit in strays or used))
        if strays:
            detail = message("check_character.other_pronoun", used=names, allowed=self.options)
        else:
            detail = what_was_used(names)
        hint = self._spelling_hint(names) if strays else ""
        found = [subject.passage.text[hit.start : hit.end] for hit in strays]
        yield self.verdict(
            not strays, self.label, detail, found=found, rule="surface form", hits=strays or used, hint=hint
        )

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
