"""Ties each question to the very conversation that it is about."""

from collections.abc import Sequence

from msgspec.structs import replace

from serifu.checks.questions import states_answer
from serifu.checks.support.criteria import needs_sources
from serifu.grading.doubts import THOUGHT
from serifu.grading.rubric import Background, Rubric, backgrounds
from serifu.model.results import TurnResult, Verdict
from serifu.records.hashes import ConversationHash, digest
from serifu.text.folding import nfc


def tie_questions(rubric: Rubric, turns: Sequence[TurnResult]) -> list[TurnResult]:
    """Marks each question with the hash of the conversation up to its reply."""
    so_far = ConversationHash(rubric.settings, rubric.settings.history_of(rubric.case))
    tied = []
    for turn, background in zip(turns, backgrounds(rubric, turns), strict=True):
        if turn.reply:
            so_far.add("user", turn.input)
            so_far.add("assistant", "\n".join((turn.reply.text, *turn.reply.attachments)), turn.reply.tool_calls)
        verdicts = tuple(_tied(verdict, so_far.value, turn, background) for verdict in turn.verdicts)
        tied.append(replace(turn, verdicts=verdicts))
    return tied


def _tied(verdict: Verdict, conversation: str, turn: TurnResult, background: Background) -> Verdict:
    if not verdict.question:
        return verdict
    if verdict.overall:
        # The same words may also be asked about the last reply alone.
        conversation = digest(conversation, "overall")
    if verdict.check == THOUGHT and turn.reply:
        conversation = digest(conversation, nfc(turn.reply.thought))
    if needs_sources(verdict.question):
        conversation = digest(conversation, background.sources)
    # The reviewer had the reference before them. The question about the reference itself quotes it already.
    if background.reference and not states_answer(verdict):
        conversation = digest(conversation, "reference", nfc(background.reference))
    return replace(verdict, conversation=conversation)
