"""Goes through the jobs of a run that calls nobody. It needs no event loop, and the cores can share the work."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial

from serifu.engine.cores import on_all_cores
from serifu.engine.events import RunStarted
from serifu.engine.keeping import Outcome
from serifu.engine.plan import Entry, Job
from serifu.engine.shortcut import Shortcut
from serifu.engine.steps import Steps
from serifu.records.format import Options
from serifu.text.folding import fold_keeping_lines
from serifu.text.japanese.kana import has_japanese

# A longer reply gains nothing from being split ahead, and its words would take much memory.
_LONGEST_REPLY = 1000


def work_at_once(jobs: Sequence[Job], steps: Steps, started: RunStarted) -> None:
    with on_all_cores(partial(_outcomes, steps=steps), jobs) as outcomes, steps.replies.opened():
        if steps.listener:  # Only now, since a listener may start a thread, and no process forks beside one.
            steps.listener(started)
        for job, shared in zip(jobs, outcomes, strict=True):
            outcome = shared or _outcome(job, steps)
            steps.keeper.keep(job, outcome)
            if steps.keeper.failure:
                return
            steps.ended(job, outcome.status)


def _outcome(job: Job, steps: Steps) -> Outcome:
    return steps.keeper.outcome(job, steps.without_calls(job))


def _outcomes(jobs: Sequence[Job], steps: Steps) -> list[Outcome | None]:
    """None for each job that runs users' code."""
    outcomes = _by_shortcut(jobs, steps)
    in_full = {position: job for position, job in enumerate(jobs) if outcomes[position] is None}
    recorded = (job.entry for job in in_full.values() if steps.replies.origin == "recorded")
    with steps.replies.opened(), _words_split_ahead(recorded, steps.options):
        for position, job in in_full.items():
            outcomes[position] = None if job.entry.runs_user_code else _outcome(job, steps)
    return outcomes


def _by_shortcut(jobs: Sequence[Job], steps: Steps) -> list[Outcome | None]:
    """None for each job that must be graded in full."""
    if not steps.keeper.takes_bare_passes:
        return [None] * len(jobs)
    outcomes = []
    suite = shortcut = None
    for job in jobs:
        if job.entry.suite is not suite:
            suite = job.entry.suite
            match = steps.options.match or suite.settings.match
            shortcut = Shortcut.of(suite, match, settles_failures=steps.keeper.takes_bare_failures)
        outcomes.append(shortcut.outcome(job.entry.case) if shortcut else None)
    return outcomes


def _words_split_ahead(entries: Iterable[Entry], options: Options) -> AbstractContextManager[None]:
    """This saves a fifth of the time under `match: words`, and changes no result."""
    replies: list[str] = []
    for entry in entries:
        if entry.match(options) not in ("words", "said"):
            continue
        if any(block.must_include or block.must_not_include for block in entry.blocks):
            replies += [holder.reply for holder in entry.case.turns or (entry.case,) if holder.reply]
    texts = [fold_keeping_lines(reply) for reply in replies if len(reply) <= _LONGEST_REPLY and has_japanese(reply)]
    if not texts:
        return nullcontext()
    from serifu.text.japanese.dictionary import split_ahead

    return split_ahead(texts)
