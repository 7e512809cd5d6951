"""The marks of a model that has gone wrong."""

from collections.abc import Iterator
from functools import lru_cache

from serifu.checks.base import Check, Subject
from serifu.checks.support.excerpts import excerpts
from serifu.checks.support.so_far import SoFar
from serifu.messages import message, term
from serifu.model.conversation import HistoryMessage
from serifu.model.verdicts import Verdict
from serifu.problems import shorten
from serifu.text.citations import UNCITED
from serifu.text.glitches import debris
from serifu.text.glitches.loops import loop_in
from serifu.text.glitches.stray_words import stray_words, words_in
from serifu.text.matching.hits import blanked


@lru_cache(maxsize=256)
def _terms_in(text: str) -> frozenset[str]:
    """A text's foreign words and template tokens, which a reply may take up."""
    return frozenset(words_in(text) | {found[0] for found in debris.template_tokens(text)})


def _add_terms(terms: set[str], said: HistoryMessage) -> None:
    if said.role != "assistant":
        terms.update(_terms_in(said.content))
    # A placeholder that the prompt left unfilled is the very fault, so only the user can make one harmless.
    if said.role == "user":
        terms.update(found[0] for found in debris.placeholders(said.content))


_conversation_terms: SoFar[set[str]] = SoFar(set, _add_terms)


class NoGlitches(Check[bool]):
    key = "no_glitches"
    summary = "the reply has no [loop, template token, garbled text or stray word](characters.md#glitches)"

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        """One verdict for each kind of glitch that is found."""
        glitches = list(self._glitches(subject))
        yield from glitches or [self.verdict(True, "glitch", message("check_roleplay.none"), rule="all kinds")]

    def _glitches(self, subject: Subject) -> Iterator[Verdict]:
        text = debris.without_code(subject.passage.text)
        text = blanked(text, [(start, end) for start, end, _ in UNCITED.edits(text)], " ")
        loop = loop_in(text)
        if loop:
            detail = message("check_roleplay.loop", text=shorten(" ".join(loop.unit.split())), times=loop.times)
            yield self.verdict(False, "glitch", detail, about="loop", rule="loop", hits=loop.spans)
        vocabularies = [_conversation_terms.of(subject.earlier), *map(_terms_in, _given_texts(subject))]

        def is_known(word: str) -> bool:
            return any(word in vocabulary for vocabulary in vocabularies)

        spans_by_kind = {
            "template token": [found.span() for found in debris.template_tokens(text) if not is_known(found[0])],
            "placeholder": [found.span() for found in debris.placeholders(text) if not is_known(found[0])],
            "garbled text": [found.span() for found in debris.garbled(text)],
            "stray word": sorted(stray_words(text, is_known)),
        }
        for kind, spans in spans_by_kind.items():
            if spans:
                detail = message("check_roleplay.glitch", kind=term("rule", kind), found=excerpts(text, spans))
                yield self.verdict(False, "glitch", detail, about=kind, rule=kind, hits=spans)


def _given_texts(subject: Subject) -> list[str]:
    texts = [subject.system, subject.reference, *subject.sources, *subject.lore]
    character = subject.character
    if character:
        texts += filter(None, (character.name, character.description, character.greeting, character.user_name))
        texts += (*character.first_person, *character.second_person, *character.ending_texts, *character.calls_user)
    return texts
