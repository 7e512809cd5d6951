"""Puts replies before people, and keeps their answers."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from serifu.api import arguments
from serifu.api.reading import load
from serifu.checks.questions import title_of
from serifu.engine.answers import reviews_of
from serifu.engine.pairs import Pairing
from serifu.engine.pipeline import carry_out
from serifu.engine.plan import Plan, entries_of
from serifu.engine.preflight import prepare, vet
from serifu.engine.replies import Replies
from serifu.engine.setup import Setup
from serifu.messages import Words, message
from serifu.model.pairs import pair_label
from serifu.model.run import Run
from serifu.model.suite import Suite
from serifu.model.verdicts import Review
from serifu.problems import Location, Problem, SuiteError, did_you_mean, refusal
from serifu.records.format import Options
from serifu.text.folding import nfc

_WITH_STORED_ANSWERS = Setup(recalls_judge=True)


class KeptVerdict(NamedTuple):
    review: Review
    path: str
    question: Words
    """As a person reads it."""


def default_reviewer() -> str:
    from serifu.grading import people

    return people.default_reviewer()


def check_recorded_cases(suite: Suite) -> Run:
    """The cases that have recorded replies, with no judge. The others are seen in the record of a live run."""
    return carry_out(_recorded_cases(suite, Options(no_judge=True)), Replies(), Setup())


def _recorded_cases(suite: Suite, options: Options) -> Plan:
    pairs = Pairing([suite], options).recorded()
    entries = [entry for pair in pairs for entry in entries_of(pair) if entry.case.has_replies]
    return vet(Plan(pairs, entries, options), Replies())


def questioned(suite: Suite, replies: str | None, target: str | None, character: str | None) -> tuple[list[Suite], Run]:
    """The suite's pairs, and their replies with every stored answer in place. Nothing is called."""
    options = Options(no_judge=True, target=target, characters=(character,) if character else ())
    source = arguments.replies_of(replies)
    are_recorded = [case.has_replies for case in suite.cases]
    if not (replies or any(are_recorded)):
        raise refusal(message("planning.no_recorded_reply"), suite.path)
    plan = prepare([suite], options, source) if replies or all(are_recorded) else _recorded_cases(suite, options)
    return list(plan.suites), carry_out(plan, source, _WITH_STORED_ANSWERS)


def check_with_stored_answers(suite: Suite, replies: str) -> Run:
    """A run's replies under today's conditions, with what its judge said. Nothing is called."""
    source = arguments.replies_of(replies)
    return carry_out(prepare([suite], Options(no_judge=True), source), source, _WITH_STORED_ANSWERS)


def give_verdict(
    suite_path: str,
    case_id: str,
    answer: Literal["pass", "fail"],
    *,
    by: str | None = None,
    note: str = "",
    points: Sequence[str] = (),
    turn: int | None = None,
    question: str | None = None,
    attempt: int | None = None,
    replies: str | None = None,
    target: str | None = None,
    character: str | None = None,
    encoding: str | None = None,
    columns: Mapping[str, str] | None = None,
) -> KeptVerdict:
    from serifu.grading.people import choose
    from serifu.records.answering import add_answer

    suite = load(suite_path, encoding=encoding, columns=columns)
    cases = {nfc(entry.case.id): entry.case for entry in entries_of(suite)}
    case = cases.get(nfc(case_id))
    if case is None:
        raise refusal(message("planning.no_such_case", id=case_id, advice=did_you_mean(case_id, cases)), suite.path)
    if not (replies or case.has_replies):
        raise SuiteError(Problem(message("planning.no_recorded_reply"), Location(suite.path), case.id))
    options = Options(only=(case.id,), no_judge=True, target=target, characters=(character,) if character else ())
    source = arguments.replies_of(replies)
    plan = prepare([suite], options, source)
    if len(plan.suites) > 1:
        pairs = tuple(pair_label(pair.target_name, pair.character_name) for pair in plan.suites)
        raise SuiteError(Problem(message("planning.several_pairs", pairs=pairs), case=case.id))
    (result, *_) = carry_out(plan, source, _WITH_STORED_ANSWERS).results
    chosen = choose(result, turn=turn, question=question, attempt=attempt, teaches=bool(points))
    reviews = reviews_of(plan.suites[0])
    review = add_answer(reviews, *chosen, answer, by=by or default_reviewer(), note=note, points=points)
    return KeptVerdict(review, reviews.path, title_of(chosen.verdict))
