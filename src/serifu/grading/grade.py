"""Applies a case's conditions to its replies. Questions for the judge or a person come out as REVIEW."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from serifu.checks import registry
from serifu.checks.base import Subject
from serifu.grading import standing_rules
from serifu.grading.opening import Opening
from serifu.grading.rubric import Rubric, backgrounds, step_number, step_of
from serifu.model.base import KeyPath
from serifu.model.conversation import HistoryMessage, Reply
from serifu.model.expect import NOTHING
from serifu.model.results import Attempt, TurnResult, Verdict, attempt_status
from serifu.model.suite import Case, Locate, Places
from serifu.text.passage import Passage

PlacedBlock = tuple[registry.Block, KeyPath, Locate | None]


def recorded_turns(case: Case) -> list[TurnResult]:
    return [TurnResult(turn.input, Reply(turn.reply or "", turn.tool_calls)) for turn in case.as_turns()]


def grade(
    rubric: Rubric, turns: Sequence[TurnResult], *, repeat: int = 1, places: Places | None = None, evidence: bool = True
) -> Attempt:
    """With `places`, a verdict says where its condition stands; without `evidence`, only if it warns."""
    subjects = _subjects(rubric, turns)
    verdicts: list[list[Verdict]] = [[] for _ in turns]
    for position, subject in subjects.items():
        turn = turns[position]
        blocks = list(_blocks(rubric, step_number(turn, position), places))
        verdicts[position] += standing_rules.of_reply(rubric, turn, subject, [block for block, _, _ in blocks])
        for block, path, locate in blocks:
            verdicts[position] += registry.apply(block, subject, path, locate, evidence=evidence)
    # A conversation that broke off is an ERROR already, and what it lacks is not the bot's fault.
    if len(subjects) == len(turns):
        for position, verdict in _of_whole(rubric, turns, list(subjects.values()), places, evidence=evidence):
            verdicts[position].append(verdict)
    graded = []
    for position, turn in enumerate(turns):
        step = step_of(rubric.case, turn, position)
        graded.append(replace(turn, verdicts=tuple(verdicts[position]), sources=step.sources if step else ()))
    if any(verdict.question for found in verdicts for verdict in found):
        from serifu.grading.questions import tie_questions

        graded = tie_questions(rubric, graded)
    return Attempt(rubric.suite, rubric.case.id, repeat, attempt_status(graded), tuple(graded))


def _subjects(rubric: Rubric, turns: Sequence[TurnResult]) -> dict[int, Subject]:
    """By position, for the turns that have a reply to grade."""
    subjects = {}
    said = list(rubric.settings.history_of(rubric.case))
    for position, (turn, background) in enumerate(zip(turns, backgrounds(rubric, turns), strict=True)):
        if turn.reply is None or turn.error:
            continue
        said.append(HistoryMessage("user", turn.input))
        subjects[position] = Subject(
            reply=turn.reply,
            passage=Passage(turn.reply.text),
            earlier=Opening(said),
            match=rubric.match,
            strict=rubric.strict,
            folder=rubric.folder,
            sources=background.sources,
            has_tools=bool(rubric.settings.tools_of(rubric.case)),
            reference=background.reference,
            system=rubric.system,
            character=rubric.settings.character,
            metadata=rubric.case.metadata,
        )
        said.append(HistoryMessage("assistant", turn.reply.text))
    return subjects


def _blocks(rubric: Rubric, step: int, places: Places | None) -> Iterator[PlacedBlock]:
    """Those that apply to a reply of this step."""
    case, settings = rubric.case, rubric.settings
    here = ("cases", rubric.index)
    if settings.expect is not NOTHING:
        yield settings.expect, ("expect",), places.suite if places else None
    if case.expect is not NOTHING:
        yield case.expect, (*here, "expect"), places.cases if places else None
    if case.turns:
        yield case.turns[step].expect, (*here, "turns", step, "expect"), places.cases if places else None
    if settings.character:
        yield settings.character, (), places.character if places else None


def _of_whole(
    rubric: Rubric, turns: Sequence[TurnResult], subjects: list[Subject], places: Places | None, *, evidence: bool
) -> Iterator[tuple[int, Verdict]]:
    """Verdicts on the conversation, each with the position of the turn that it stands on."""
    locate = places.cases if places else None
    if turns[0].step:
        yield from standing_rules.of_steps(rubric, turns, locate)
    if rubric.case.overall is not NOTHING:
        from serifu.checks import overall

        path = ("cases", rubric.index, "overall")
        yield from overall.apply(rubric.case.overall, subjects, path, locate, evidence=evidence)
