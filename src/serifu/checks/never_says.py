"""Phrases that a character never says."""

from serifu.checks.base import Subject
from serifu.checks.character import speech_of
from serifu.checks.must_not_include import MustNotInclude
from serifu.text.passage import Hit


class NeverSays(MustNotInclude):
    key = "never_says"
    summary = "the character says none of these phrases"
    failure_label = "never says"

    def counted(self, hits: list[Hit], subject: Subject) -> list[Hit]:
        return [hit for hit in hits if speech_of(subject).says(hit)]
