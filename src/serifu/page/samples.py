"""A drawn question as the page shows it: with nothing that tells how it was settled."""

from serifu.analysis.sampling import Drawn
from serifu.checks.questions import prompt_of, right_answer, standards_of, states_answer
from serifu.model.conversation import HistoryMessage
from serifu.model.results import CaseResult
from serifu.model.run import SuiteInfo
from serifu.page.cases import TurnView
from serifu.page.grounds import FigureMarks, Grounds
from serifu.page.languages import Said, said
from serifu.page.runs import SuiteView, suite_view
from serifu.page.serving import Choice
from serifu.page.view import View

# A mark on a figure would show what the rule found.
_UNMARKED = FigureMarks(reply=(), reference=(), sources=())


class BlindQuestion(View, frozen=True):
    """`key` names the question and its conversation. No turn has a verdict."""

    key: str
    prompt: Said
    overall: bool
    suite: SuiteView
    system: str
    history: tuple[HistoryMessage, ...]
    turns: list[TurnView]
    standards: tuple[Said, ...] = ()


class SampleView(View, frozen=True):
    """`question` is the next to answer, and `previous` the key of the one before. `findings` come after the last."""

    path: str
    answered: int
    total: int
    question: BlindQuestion | None = None
    previous: str = ""
    findings: tuple[Said, ...] = ()


class BlindAnswer(View, frozen=True, forbid_unknown_fields=True):
    key: str
    answer: Choice
    by: str
    note: str = ""


def blind_question(masked: CaseResult, suite: SuiteInfo, drawn: Drawn, key: str) -> BlindQuestion:
    turns = masked.attempts[drawn.attempt].turns
    verdict = turns[drawn.turn].verdicts[drawn.position]
    shown = turns if verdict.overall else turns[: drawn.turn + 1]
    views = []
    for number, turn in enumerate(shown):
        is_asked_about = number == drawn.turn and not verdict.overall
        reference = right_answer([verdict] if states_answer(verdict) else turn.verdicts) if is_asked_about else ""
        sources = masked.sources_beside(turn)
        grounds = Grounds(reference=reference, sources=sources, figures=_UNMARKED) if reference or sources else None
        views.append(
            TurnView(
                input=turn.input,
                verdicts=[],
                reply=turn.reply,
                written_by=turn.written_by,
                new_session=turn.new_session,
                lore=turn.lore,
                grounds=grounds,
            )
        )
    return BlindQuestion(
        key=key,
        prompt=said(prompt_of(verdict)),
        overall=verdict.overall,
        suite=suite_view(suite),
        system=masked.system,
        history=masked.history,
        turns=views,
        standards=tuple(map(said, standards_of(verdict, suite.settings.guidance))),
    )
