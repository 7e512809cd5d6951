"""draft: writes cases, points or a character, for a person to accept."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from serifu.api import arguments
from serifu.api.reading import load
from serifu.files import refuse_taken, write_file
from serifu.messages import Message, message
from serifu.model.run import Progress
from serifu.model.suite import Places, Settings, Suite
from serifu.problems import Location, refusal
from serifu.suites.loader import load_target
from serifu.suites.read.formats import YAML, extension_of

if TYPE_CHECKING:
    from serifu.authoring.drafting.session import Drafted
    from serifu.authoring.drafting.work import Work
    from serifu.authoring.voice.character_file import DraftedCharacter


def draft_with_model(
    kind: str,
    paths: Sequence[str],
    output: str,
    *,
    judge: str | None,
    max_cost: float | None,
    concurrency: int,
    encoding: str | None,
    columns: Mapping[str, str],
    progress: Callable[[Progress], None],
) -> "Drafted":
    """`kind` is cases, from documents, or points, for a suite. Every defect is raised before the first call."""
    from serifu.authoring.drafting.cases import DraftedCases
    from serifu.authoring.drafting.points import DraftedPoints
    from serifu.authoring.drafting.session import Session

    _vet_output(output)
    arguments.check_limits(concurrency=concurrency, max_cost=max_cost)
    work: Work[Any]
    if kind == "cases":
        judged = _with_judge(_empty_suite(output), judge, encoding)
        work = DraftedCases(paths, output, encoding)
    elif len(paths) == 1:
        suite = load(paths[0], encoding=encoding, columns=columns)
        judged = _with_judge(suite, judge, encoding)
        work = DraftedPoints(suite, output)
    else:
        raise refusal(message("drafting.one_suite"))
    return Session(work, output, judged, max_cost=max_cost, on_progress=progress).run(concurrency)


def draft_character(log: str, output: str, *, encoding: str | None = None) -> "DraftedCharacter":
    """Writes the rules that the log's replies keep, and never over a file."""
    from serifu.authoring.voice.character_file import draft_from

    _vet_output(output)
    drafted = draft_from(log, encoding)
    write_file(output, drafted.as_yaml().encode())
    return drafted


def _vet_output(output: str) -> None:
    if extension_of(output) not in YAML:
        raise refusal(message("drafting.extension"), output)
    refuse_taken(output)


def cost_of_draft(drafted: "Drafted") -> Message:
    from serifu.reports.totals import money

    usage = drafted.expense.usage
    if usage.calls == usage.uncounted:
        return message("drafting.calls", calls=usage.calls)
    sent, received, cost = usage.input_tokens, usage.output_tokens, money(drafted.expense.cost)
    return message("drafting.cost", calls=usage.calls, sent=sent, received=received, cost=cost)


def _empty_suite(path: str) -> Suite:
    return Suite(name=path, path=path, cases=(), settings=Settings(), places=Places.all_at(Location(path)))


def _with_judge(suite: Suite, file: str | None, encoding: str | None) -> Suite:
    if file is not None:
        return suite.judged_by(load_target(file, encoding, key="judge"), file)
    if suite.settings.judge is None:
        raise refusal(message("drafting.no_judge"))
    return suite
