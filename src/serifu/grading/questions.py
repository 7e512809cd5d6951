"""Ties each question to the very conversation that it is about."""

from collections.abc import Sequence

from msgspec.structs import replace

from serifu.checks.questions import states_answer
from serifu.checks.support.criteria import needs_sources
from serifu.grading.doubts import THOUGHT
from serifu.grading.rubric import Background, Rubric, backgrounds
from serifu.model.results import TurnResult
from serifu.model.verdicts import Verdict
from serifu.records.hashes import ConversationHash, digest
from serifu.text.folding import nfc
from serifu.text.punctuation import bare


def tie_questions(rubric: Rubric, turns: Sequence[TurnResult]) -> list[TurnResult]:
    """Marks each question with the hash of the conversation up to its reply, as written and without punctuation."""
    history = rubric.settings.history_of(rubric.case)
    as_written, alike = ConversationHash(rubric.settings, history), ConversationHash(rubric.settings, history)
    tied = []
    for turn, background in zip(turns, backgrounds(rubric, turns), strict=True):
        if turn.reply:
            for so_far, text in ((as_written, turn.reply.text), (alike, bare(turn.reply.text))):
                if turn.new_session:
                    so_far.add("new session", "")
                so_far.add("user", turn.input)
                so_far.add("assistant", "\n".join((text, *turn.reply.attachments)), turn.reply.tool_calls)
        verdicts = list(turn.verdicts)
        for position, verdict in enumerate(verdicts):
            if verdict.question:
                verdicts[position] = replace(
                    verdict,
                    conversation=_hash_for(verdict, as_written.value, turn, background),
                    likeness=_hash_for(verdict, alike.value, turn, background),
                )
        tied.append(replace(turn, verdicts=tuple(verdicts)))
    return tied


def _hash_for(verdict: Verdict, conversation: str, turn: TurnResult, background: Background) -> str:
    """With whatever else an answer to this question rests on."""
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
    return conversation
