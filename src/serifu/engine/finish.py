"""The last step of every run, whether it was just made or is read from a record."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from serifu.analysis.gate import GateCount
from serifu.analysis.retrieval import checks_retrieval
from serifu.model.run import Run, Summary
from serifu.model.verdicts import Status


def finish(run: Run, baseline: Callable[[Run], Run] | None = None) -> Run:
    """The run with its totals and its gate's decision, from which its exit code follows.

    `baseline` marks the failures that are known.
    """
    if baseline:
        run = baseline(run)
    statuses: Counter[Status] = Counter()
    gate = GateCount(run.suites, strict=run.strict)
    of_retrieval = False
    for result in run.results:
        statuses[result.status] += 1
        gate.add(result)
        if result.attempts and not of_retrieval:
            of_retrieval = checks_retrieval(result)
    summary = Summary.of(statuses.elements())
    return replace(run, summary=summary, gate=gate.result(is_whole=not run.causes), checks_retrieval=of_retrieval)
