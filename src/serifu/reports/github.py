"""GitHub Actions annotations, each at the line of the condition that failed."""

import os
from collections.abc import Iterator

from serifu.model.run import Run
from serifu.problems import Location, printable, shorten
from serifu.reports.masking import shown
from serifu.reports.wording import findings, headline, place_of, said, warnings_of


def _data(text: str) -> str:
    return "%0A".join(printable(line) for line in text.replace("%", "%25").replace("\r", "%0D").split("\n"))


def annotation(level: str, message: str, title: str, at: Location | None) -> str:
    properties: dict[str, object] = {}
    if at:
        # GitHub finds a file by its path from the top of the repository.
        root, path = os.environ.get("GITHUB_WORKSPACE") or os.getcwd(), os.path.abspath(at.file)
        file = os.path.relpath(path, root) if path.startswith(os.path.join(root, "")) else at.file
        properties = {"file": file.replace(os.sep, "/"), "line": at.line, "col": at.column}
    pairs = (
        f"{name}={_data(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for name, value in (properties | {"title": title}).items()
        if value
    )
    return f"::{level} {','.join(pairs)}::{_data(message)}\n"


def render(run: Run) -> Iterator[str]:
    for result in shown(run):
        level = "notice" if result.status == "REVIEW" and not run.strict else "error"
        for finding in findings(result):
            reply = f"\nreply: {shorten(said(finding.turn), 500)}" if finding.turn.reply else ""
            yield annotation(level, finding.line + reply, f"{result.id}: {headline(result)}", place_of(finding, result))
        yield from (annotation("warning", warning.message, result.id, warning.at) for warning in warnings_of(result))
    yield from (
        annotation("warning", warning.message, warning.case or "serifu", warning.at) for warning in run.warnings
    )
    yield from (annotation("error", fault, "serifu", None) for fault in run.faults)
    yield f"summary: {run.summary}\n"
