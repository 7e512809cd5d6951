"""How a character ends its sentences."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from serifu.checks.base import Placed, Subject
from serifu.checks.support.character_rules import SpeechRule, dialogue_of, speech_of
from serifu.messages import Words, message
from serifu.model.character import EndingShare
from serifu.model.verdicts import Verdict
from serifu.text.passage import Hit


class Endings(SpeechRule[tuple[str, ...] | EndingShare]):
    key = "endings"
    summary = "a spoken sentence of each reply ends in one of these, or a `share` of those in the conversation do"

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        return iter(()) if isinstance(self.options, EndingShare) else super().verdicts(subject)

    def on_speech(self, subject: Subject) -> Iterator[Verdict]:
        if subject.reply.text and not isinstance(self.options, EndingShare):
            yield self._verdict_on(subject, self.options)

    def on_conversation(self, subjects: Sequence[Subject]) -> Iterator[Placed]:
        rule = self.options
        if not isinstance(rule, EndingShare):
            return
        spoken, with_unclear = [], []
        for subject in subjects:
            spoken.append(speech_of(subject).sentence_endings(rule.any_of))
            generous = _with_unclear_speech(subject)
            with_unclear.append(speech_of(generous).sentence_endings(rule.any_of) if generous else spoken[-1])
        holds, may_hold = (_reaches(reading, rule.share) for reading in (spoken, with_unclear))
        # With no speech that is surely the character's, only lines under another name can show a failure.
        has_lines = any(spoken) or (any(with_unclear) and any(dialogue_of(subject).lines for subject in subjects))
        position, verdict = self._verdict_on_share(spoken if any(spoken) else with_unclear, rule)
        if holds != may_hold or not has_lines:
            wording = message("check_character.ask_share", endings=rule.any_of, least=rule.share)
            verdict = self.doubt(f"unclear speech: {rule.share} end in {', '.join(rule.any_of)}", wording)
        yield position, verdict

    def _verdict_on_share(self, spoken: list[list[Hit]], rule: EndingShare) -> Placed:
        """It marks the reply with the most sentences that fit, or after a failure with the most that don't."""
        sentences = [hit for hits in spoken for hit in hits]
        holds = _reaches(spoken, rule.share)
        telling = [[hit for hit in hits if (hit.rule == "same") == holds] for hits in spoken]
        position = max(range(len(telling)), key=lambda at: (len(telling[at]), at))
        detail = message(
            "check_character.ending_share",
            count=sum(hit.rule == "same" for hit in sentences),
            sentences=len(sentences),
            endings=rule.any_of,
            least=rule.share,
        )
        hint: Words = ""
        if not holds and any(hit.rule == "other kana" for hit in sentences):
            hint = message("check_character.some_in_other_kana")
        hits = telling[position]
        return position, self.verdict(
            holds, "endings", detail, about="share", rule="sentence endings", hits=hits, hint=hint
        )

    def _verdict_on(self, subject: Subject, endings: tuple[str, ...]) -> Verdict:
        spoken = speech_of(subject).sentence_endings(endings)
        fitting = [hit for hit in spoken if hit.rule == "same"]
        if fitting:
            detail = message("check_character.endings", endings=endings)
            return self.verdict(True, "endings", detail, rule="sentence endings", hits=fitting)
        respelled = [hit for hit in spoken if hit.rule == "other kana"]
        hint: Words = ""
        if respelled:
            hint = message("check_character.ending_in_other_kana")
        elif len(spoken) > 1:
            hint = message("check_character.last_is_marked")
        detail = message("check_character.no_ending", endings=endings)
        return self.verdict(
            False, "endings", detail, rule="sentence endings", hits=(respelled or spoken)[-1:], hint=hint
        )


def _with_unclear_speech(subject: Subject) -> Subject | None:
    """The reading that takes all for speech that may be, unless that changes nothing."""
    dialogue = dialogue_of(subject)
    if dialogue.has_open_speech and not dialogue.has_unclear_lines:
        return None
    character = subject.character
    strangers = [line.label.name for line in dialogue.lines if line.role == "unknown"]
    if character and strangers and not dialogue.has_open_speech:
        # The model may have given the character another name.
        return replace(subject, character=replace(character, name=strangers[0]))
    return replace(subject, unclear_is_spoken=True)


def _reaches(spoken: list[list[Hit]], share: float) -> bool:
    fits = [hit.rule == "same" for hits in spoken for hit in hits]
    return bool(fits) and sum(fits) / len(fits) >= share
