"""The rules that a character's lines keep, each with the count behind it."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from serifu.analysis.statistics import wilson
from serifu.authoring.voice.endings import marked_endings
from serifu.messages import Message, message, term
from serifu.text.japanese.pronouns import FIRST_PERSON, SECOND_PERSON, Pronouns
from serifu.text.passage import Passage, fold_phrase
from serifu.text.speech.address import Name
from serifu.text.speech.dialogue import Dialogue
from serifu.text.speech.manner import Speech
from serifu.text.speech.speakers import Cast
from serifu.text.speech.tags import possible_tags_in

_LEAST_USES = 3
_LEAST_SENTENCES = 10
# A character that spreads its uses over several words is likely to have one more that the log lacks.
_SHARE_OF_THE_USUAL_WORD = 0.8
_LEAST_SHARE_OF_ENDINGS = 0.3
# The share of endings leaves room for the luck of a conversation of so many sentences.
_SHORT_CONVERSATION = 10
_STEPS_OF_A_SHARE = 20


class Rule(NamedTuple):
    key: str
    value: object
    grounds: Message


class Lines:
    """All that one character said in some conversations, read as its rules will read it."""

    def __init__(self, conversations: Sequence[Sequence[str]], name: str, user_name: str) -> None:
        self._name, self._user_name = name, user_name
        self._cast = Cast(name, [user_name] if user_name else [])
        self._texts = [text for replies in conversations for text in replies]
        self._conversations = [
            [Speech(Dialogue(Passage(text), self._cast)) for text in replies] for replies in conversations
        ]
        self._speeches = [speech for speeches in self._conversations for speech in speeches]

    def rules(self) -> Iterator[Rule]:
        yield from self._pronouns("first_person", FIRST_PERSON)
        yield from self._pronouns("second_person", SECOND_PERSON)
        yield from self._calls_user()
        yield from self._register()
        yield from self._endings()
        yield from self._emotion_tags()

    def _pronouns(self, key: str, kind: Pronouns) -> Iterator[Rule]:
        uses = Counter(hit.rule for speech in self._speeches for hit in speech.pronouns(kind, ()))
        if uses.total() < _LEAST_USES:
            return
        usual = uses.most_common(1)[0][0]
        in_any_spelling = sum(count for word, count in uses.items() if kind.same_word(word, usual))
        if in_any_spelling >= _SHARE_OF_THE_USUAL_WORD * uses.total():
            yield _listing(key, uses)

    def _calls_user(self) -> Iterator[Rule]:
        if not self._user_name:
            return
        name = Name(self._user_name, [self._name])
        uses = Counter(
            text[hit.start : hit.end]
            for text, speech in zip(self._texts, self._speeches, strict=True)
            for hit in speech.names(name, ())
            if hit.rule == "other"
        )
        if uses.total() >= _LEAST_USES and max(uses.values()) >= _SHARE_OF_THE_USUAL_WORD * uses.total():
            yield _listing("calls_user", uses)

    def _register(self) -> Iterator[Rule]:
        registers = Counter(hit.rule for speech in self._speeches for hit in speech.registers())
        if len(registers) == 1 and registers.total() >= _LEAST_SENTENCES:
            (register,) = registers
            grounds = message("voice.register", count=registers.total(), register=term("register", register))
            yield Rule("register", register, grounds)

    def _endings(self) -> Iterator[Rule]:
        sentences = [sentence for speech in self._speeches for sentence in speech.bare_sentences()]
        endings = marked_endings(sentences) if len(sentences) >= _LEAST_SENTENCES else []
        if not endings:
            return
        fits = [
            [hit.rule == "same" for speech in speeches for hit in speech.sentence_endings(endings)]
            for speeches in self._conversations
        ]
        count = sum(map(sum, fits))
        if count < _LEAST_SHARE_OF_ENDINGS * len(sentences):
            return
        by_luck, _ = wilson(count / len(sentences) * _SHORT_CONVERSATION, _SHORT_CONVERSATION)
        in_the_log = [sum(each) / len(each) for each in fits if len(each) >= _SHORT_CONVERSATION]
        share = math.floor(min([by_luck, *in_the_log]) * _STEPS_OF_A_SHARE) / _STEPS_OF_A_SHARE
        if share:
            grounds = message("voice.endings", count=count, sentences=len(sentences), share=count / len(sentences))
            yield Rule("endings", {"any_of": endings, "share": share}, grounds)

    def _emotion_tags(self) -> Iterator[Rule]:
        uses = Counter(fold_phrase(tag["name"]) for text in self._texts for tag in possible_tags_in(text, self._cast))
        # Where most occur only once, they are free words in brackets and no set of tags.
        if uses.total() >= max(_LEAST_USES, 2 * len(uses)):
            yield _listing("emotion_tags", uses)


def _listing(key: str, uses: Counter[str]) -> Rule:
    counts = tuple(message("voice.uses", word=word, count=count) for word, count in uses.most_common())
    return Rule(key, [word for word, _ in uses.most_common()], message("voice.only_these", counts=counts))
