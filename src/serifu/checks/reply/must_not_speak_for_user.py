"""A reply that writes the user's line."""

from collections.abc import Iterator

from serifu.checks.base import Check, Subject
from serifu.checks.support.character_rules import dialogue_of
from serifu.messages import message
from serifu.model.verdicts import Verdict
from serifu.problems import shorten


class MustNotSpeakForUser(Check[bool]):
    key = "must_not_speak_for_user"
    summary = "the reply writes [no line for the user](characters.md#lines-written-for-the-user)"

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        dialogue = dialogue_of(subject)
        passage = dialogue.passage
        lines = [line for line in dialogue.lines if line.role == "user"]
        if not lines:
            yield self.verdict(True, "user's line", message("check_roleplay.none"), rule="speaker labels")
            return
        spans = [passage.folded.original_span(line.label.start, line.end) for line in lines]
        first_line = " ".join(passage.text[slice(*spans[0])].split())
        yield self.verdict(False, "speaks for user", shorten(first_line, 80), rule="speaker labels", hits=spans)
