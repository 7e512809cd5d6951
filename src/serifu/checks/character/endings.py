"""How a character ends its sentences."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from serifu.checks.base import Placed, Subject
from serifu.checks.support.character_rules import SpeechRule, dialogue_of, speech_of
from serifu.messages import Words, message
from serifu.model.character import EndingShare
from serifu.model.results import Verdict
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
        spoken, at_most_spoken = [], []
        for subject in subjects:
            spoken.append(speech_of(subject).sentence_endings(rule.any_of))
            if dialogue_of(subject).has_unclear_lines or not dialogue_of(subject).has_open_speech:
                at_most_spoken += speech_of(replace(subject, unclear_is_spoken=True)).sentence_endings(rule.any_of)
            else:
                at_most_spoken += spoken[-1]
        sentences = [hit for hits in spoken for hit in hits]
        position, verdict = self._verdict_on_share(spoken, rule)
        is_unclear = verdict.status == "PASS" and not _reaches(at_most_spoken, rule.share)
        if is_unclear or not sentences:
            wording = message("check_character.ask_share", endings=rule.any_of, least=rule.share)
            verdict = self.doubt(f"unclear speech: {rule.share} end in {', '.join(rule.any_of)}", wording)
        yield position, verdict

    def _verdict_on_share(self, spoken: list[list[Hit]], rule: EndingShare) -> Placed:
        """It marks the reply with the most sentences that fit, or after a failure with the most that don't."""
        sentences = [hit for hits in spoken for hit in hits]
        holds = _reaches(sentences, rule.share)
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


def _reaches(sentences: list[Hit], share: float) -> bool:
    return bool(sentences) and sum(hit.rule == "same" for hit in sentences) / len(sentences) >= share
