"""A reply that is going to be read aloud."""

from collections.abc import Iterator

from serifu.checks.base import Check, Subject
from serifu.checks.support.character_rules import cast_of
from serifu.checks.support.excerpts import excerpts
from serifu.messages import Words, message, term
from serifu.model.verdicts import Span, Verdict
from serifu.text.folding import has_letters
from serifu.text.matching.hits import blanked
from serifu.text.speech.aloud import unspeakable_in
from serifu.text.speech.tags import is_listed, possible_tags_in, tags_in


class Speakable(Check[bool]):
    key = "speakable"
    summary = "the reply holds no markup, URL, code, emoji or stage direction, which a speech synthesiser reads badly"
    overall = "every reply"

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        cast = cast_of(subject.character)
        listed = subject.character.emotion_tags if subject.character else ()
        tags = [tag.span() for tag in possible_tags_in(subject.passage.text, cast) if is_listed(tag, listed)]
        text = blanked(subject.passage.text, tags, "\n")
        spans_by_kind: dict[str, list[Span]] = {}
        for kind, start, end in unspeakable_in(text):
            spans_by_kind.setdefault(kind, []).append((start, end))
        asides = spans_by_kind.pop("aside", [])
        for kind, spans in spans_by_kind.items():
            detail = message("check_roleplay.glitch", kind=term("rule", kind), found=excerpts(text, spans))
            hint: Words = ""
            if kind == "stage direction" and any(tags_in(text, cast)):
                hint = message("check_roleplay.list_the_tag")
            yield self.verdict(False, "not speakable", detail, about=kind, rule=kind, hits=sorted(spans), hint=hint)
        if spans_by_kind:
            return
        if asides:
            wording = message("check_roleplay.may_be_a_direction", found=excerpts(text, asides))
            yield self.doubt("speakable: words in brackets", wording, asides)
        elif has_letters(text):
            yield self.verdict(True, "speakable", message("check_roleplay.speakable"))
        else:
            yield self.verdict("SKIP", "speakable", message("check_roleplay.nothing_to_speak"))
