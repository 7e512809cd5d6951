"""A suite or a run as one row of the list."""

import os

from serifu.api.viewing.sources import Source
from serifu.messages import Words, message
from serifu.model.run import Run
from serifu.page.languages import said
from serifu.page.outcomes import outcome_of
from serifu.page.runs import pair_name
from serifu.page.serving import SourceView
from serifu.problems import SuiteError, printable


def listing_of(source: Source, run: Run, *, running: bool, revision: str) -> SourceView:
    pairs = {pair_name(suite.target, suite.character) for suite in run.suites}
    left_out = run.causes if source.kind == "suite" else ()
    return SourceView(
        id=source.id,
        kind=source.kind,
        path=printable(source.path),
        shards=[printable(os.path.basename(path)) for path in source.shards],
        started=run.started,
        suites=list(dict.fromkeys(suite.name for suite in run.suites)),
        pairs=sorted(pairs - {""}),
        bot=said(_bot_of(source, run)),
        models=list(dict.fromkeys(filter(None, (getattr(suite.settings.target, "model", "") for suite in run.suites)))),
        summary=run.summary,
        gate=None if run.gate.is_default or running or left_out else outcome_of(run),
        whole=not run.causes,
        left_out=[said(cause) for cause in left_out],
        running=running,
        selection=run.selection,
        revision=revision,
    )


def broken_listing(source: Source, error: SuiteError) -> SourceView:
    path = printable(source.path)
    return SourceView(id=source.id, kind=source.kind, path=path, problem=str(error), said=said(error))


def _bot_of(source: Source, run: Run) -> Words:
    """Empty for the suite's own targets, which stay the same bots while their models and prompts change."""
    if source.kind == "suite":
        return ""
    if source.origin.command == "check":
        return message("web.recorded_replies")
    named = {suite.target for suite in run.suites}
    files = (os.path.normpath(given) for given in source.origin.options.chosen_targets if given not in named)
    return printable(", ".join(sorted(files)))
