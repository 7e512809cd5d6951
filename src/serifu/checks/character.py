"""A character's rules, which apply to every reply."""

from collections.abc import Iterator

from serifu.checks.base import Condition, Subject
from serifu.checks.phrases import must_not_include
from serifu.model.character import Character
from serifu.model.results import Verdict
from serifu.model.suite import Locate
from serifu.problems import shorten
from serifu.text.passage import fold_phrase
from serifu.text.speech import Speech


def apply(character: Character, subject: Subject, locate: Locate | None, *, evidence: bool) -> Iterator[Verdict]:
    speech = Speech(subject.passage, character.name)

    def rule(key: str) -> Condition:
        return Condition(key, (), locate, evidence)

    if character.first_person:
        yield _first_person(character.first_person, speech, rule("first_person"))
    if character.register:
        yield _register(character.register, speech, subject.passage.text, rule("register"))
    if character.endings and subject.reply.text:
        yield _endings(character.endings, speech, rule("endings"))
    if character.never_says:
        yield from must_not_include(character.never_says, subject, rule("never_says"), "never says", speech.says)


def _first_person(allowed: tuple[str, ...], speech: Speech, condition: Condition) -> Verdict:
    own = set(map(fold_phrase, allowed))
    used = list(speech.first_persons(own))
    strays = [hit for hit in used if hit.rule not in own]
    names = ", ".join(dict.fromkeys(hit.rule for hit in strays or used)) or "none used"
    detail = f"{names}, expected {' or '.join(allowed)}" if strays else names
    return condition.verdict(not strays, "first person", detail, rule="surface form", hits=strays or used)


def _register(wanted: str, speech: Speech, text: str, condition: Condition) -> Verdict:
    clear = list(speech.registers())
    if strays := [hit for hit in clear if hit.rule != wanted]:
        detail = f"{strays[0].rule}, expected {wanted}: {shorten(text[strays[0].start : strays[0].end], 200)}"
        return condition.verdict(False, "register", detail, rule="sentence endings", hits=strays)
    return condition.verdict(True, "register", wanted if clear else "no sentence shows it", rule="sentence endings")


def _endings(endings: tuple[str, ...], speech: Speech, condition: Condition) -> Verdict:
    spoken = speech.sentence_endings(endings)
    if fitting := [hit for hit, fits in spoken if fits]:
        return condition.verdict(True, "endings", " or ".join(endings), rule="sentence endings", hits=fitting)
    detail = f"no spoken sentence ends in {' or '.join(endings)}"
    last, hint = [hit for hit, _ in spoken[-1:]], "every sentence was tried; the last is marked" * (len(spoken) > 1)
    return condition.verdict(False, "endings", detail, rule="sentence endings", hits=last, hint=hint)
