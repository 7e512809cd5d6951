"""What a character's rules share."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from serifu.checks import registry
from serifu.checks.base import Subject
from serifu.model.character import Character
from serifu.model.results import Verdict
from serifu.model.suite import Locate
from serifu.text.speech import Speech

# The rules are applied to one reply after another, and share one reading of it.
_speech = lru_cache(maxsize=1)(Speech)


def speech_of(subject: Subject) -> Speech:
    return _speech(subject.passage, subject.character.name if subject.character else "")


def apply(character: Character, subject: Subject, locate: Locate | None, *, evidence: bool) -> Iterator[Verdict]:
    return registry.apply(character, replace(subject, character=character), (), locate, evidence=evidence)
