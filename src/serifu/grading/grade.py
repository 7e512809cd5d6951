"""Applies a case's conditions to its replies. Questions for the judge or a person come out as REVIEW."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from serifu.checks import registry
from serifu.checks.base import Subject
from serifu.dialogue.replies import as_turn
from serifu.grading import doubts, standing_rules
from serifu.grading.opening import Opening
from serifu.grading.rubric import Rubric, backgrounds, step_number, step_of
from serifu.model.base import KeyPath
from serifu.model.conversation import HistoryMessage, Reply, Source, own_sources
from serifu.model.expect import NOTHING
from serifu.model.results import Attempt, TurnResult, attempt_status
from serifu.model.suite import Case, Locate, Places, is_draft
from serifu.model.verdicts import Verdict
from serifu.text.passage import Passage
from serifu.text.thoughts import split_thought

PlacedBlock = tuple[registry.Block, KeyPath, Locate | None]


def recorded_turns(case: Case) -> list[TurnResult]:
    turns = []
    for position, turn in enumerate(case.as_turns()):
        reply = Reply(turn.reply or "", turn.tool_calls)
        written = turn.sources if position else (*case.sources, *turn.sources)
        retrieved = [source for source in written if isinstance(source, Source)]
        turns.append(TurnResult(turn.input, reply.citing(retrieved) if retrieved else reply))
    return turns


def grade(
    rubric: Rubric, turns: Sequence[TurnResult], *, repeat: int = 1, places: Places | None = None, evidence: bool = True
) -> Attempt:
    """With `places`, a verdict says where its condition stands; without `evidence`, only if it warns."""
    if rubric.suite_version > 1:
        turns = [_with_thought_apart(turn) for turn in turns]
    if rubric.case.has_sessions or (rubric.settings.character and rubric.settings.character.lorebook):
        from serifu.grading.recorded import as_if_sent

        turns = as_if_sent(rubric, turns)
    subjects = _subjects(rubric, turns)
    of_conditions: list[Verdict] = []
    verdicts: list[list[Verdict]] = [[] for _ in turns]
    for position, subject in subjects.items():
        turn = turns[position]
        blocks = list(_blocks(rubric, step_number(turn, position), places))
        verdicts[position] += standing_rules.of_reply(rubric, turn, subject, [block for block, _, _ in blocks])
        for block, path, locate in blocks:
            found = _each_doubt_once(registry.apply(block, subject, path, locate, evidence=evidence))
            verdicts[position] += found
            of_conditions += found
        if subject.reply.source_ids is not None:
            from serifu.grading.retrieval import note_on_retrieval

            step = step_of(rubric.case, turn, position)
            verdicts[position] += note_on_retrieval(rubric, step, subject.reply.source_ids)
    # A conversation that broke off is an ERROR already, and what it lacks is not the bot's fault.
    if len(subjects) == len(turns):
        locate = places.cases if places else None
        if turns[0].step:
            for position, verdict in standing_rules.of_steps(rubric, turns, locate):
                verdicts[position].append(verdict)
        for position, verdict in _of_overall(rubric, list(subjects.values()), places, evidence=evidence):
            verdicts[position].append(verdict)
            of_conditions.append(verdict)
        if rubric.suite_version > 1 and _would_pass_unchecked(of_conditions, verdicts):
            verdicts[-1].append(doubts.nothing_checked(overall=len(turns) > 1))
        if is_draft(rubric.case.tags):
            at = locate(("cases", rubric.index, "tags")) if locate and evidence else None
            verdicts[-1].append(standing_rules.unaccepted_draft(at, overall=len(turns) > 1))
    graded = []
    for position, turn in enumerate(turns):
        step = step_of(rubric.case, turn, position)
        graded.append(
            replace(turn, verdicts=tuple(verdicts[position]), sources=own_sources(step.sources) if step else ())
        )
    if any(verdict.question for found in verdicts for verdict in found):
        from serifu.grading.questions import tie_questions

        graded = tie_questions(rubric, graded)
    return Attempt(rubric.suite, rubric.case.id, repeat, attempt_status(graded), tuple(graded))


def _with_thought_apart(turn: TurnResult) -> TurnResult:
    """A recorded reply is read as a live one was when it came."""
    reply = turn.reply
    if reply is None or reply.seconds is not None or reply.thought or turn.error:
        return turn
    if split_thought(reply.text).spoken == reply.text:
        return turn
    return replace(as_turn(turn.input, reply), step=turn.step)


def _each_doubt_once(verdicts: Iterable[Verdict]) -> list[Verdict]:
    """Several rules of one block may share a doubt."""
    kept = []
    asked = set()
    for verdict in verdicts:
        if verdict.is_doubt:
            if verdict.question in asked:
                continue
            asked.add(verdict.question)
        kept.append(verdict)
    return kept


def _would_pass_unchecked(of_conditions: list[Verdict], by_turn: list[list[Verdict]]) -> bool:
    """A condition that is still a question counts, since it must be answered before the case can pass."""
    if any(verdict.status != "SKIP" for verdict in of_conditions):
        return False
    return not any(verdict.status in ("FAIL", "ERROR") for verdicts in by_turn for verdict in verdicts)


def _subjects(rubric: Rubric, turns: Sequence[TurnResult]) -> dict[int, Subject]:
    """By position, for the turns that have a reply to grade."""
    subjects = {}
    sources: list[str] = []
    own = list(rubric.settings.source_texts(rubric.case.sources))
    memory: dict[str, object] = {}
    said = list(rubric.settings.history_of(rubric.case))
    for position, (turn, background) in enumerate(zip(turns, backgrounds(rubric, turns), strict=True)):
        if turn.reply is None or turn.error:
            continue
        sources += background.sources[len(sources) :]
        step = step_of(rubric.case, turn, position)
        own += rubric.settings.source_texts(step.sources) if step else ()
        said.append(HistoryMessage("user", turn.input))
        subjects[position] = Subject(
            reply=turn.reply,
            passage=Passage(turn.reply.text, keeps_citations=rubric.suite_version == 1),
            earlier=Opening(said),
            match=rubric.match,
            strict=rubric.strict,
            suite_version=rubric.suite_version,
            folder=rubric.folder,
            sources=Opening(sources),
            own_sources=Opening(own) if own else (),
            documents=rubric.settings.documents,
            reference=background.reference,
            refusals=rubric.settings.refusals,
            system=rubric.system,
            lore=background.lore,
            character=rubric.settings.character,
            metadata=rubric.case.metadata,
            memory=memory,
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


def _of_overall(
    rubric: Rubric, subjects: list[Subject], places: Places | None, *, evidence: bool
) -> Iterator[tuple[int, Verdict]]:
    """Verdicts on the conversation, each with the position of the turn that it stands on."""
    character = rubric.settings.character
    if rubric.case.overall is NOTHING and not character:
        return
    from serifu.checks import overall

    path = ("cases", rubric.index, "overall")
    yield from overall.apply(rubric.case.overall, subjects, path, places.cases if places else None, evidence=evidence)
    if character:
        yield from overall.of_character(character, subjects, places.character if places else None, evidence=evidence)
