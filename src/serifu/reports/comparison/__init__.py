"""A comparison as text, Markdown or JSON."""

from collections.abc import Iterator

import msgspec

from serifu.model.comparison import Comparison
from serifu.reports.comparison.data import as_report
from serifu.reports.comparison.markdown import markdown_pieces
from serifu.reports.comparison.text import text_lines
from serifu.reports.json import encoded
from serifu.reports.terminal import Style


def render(comparison: Comparison, name: str, style: Style | None = None) -> Iterator[str]:
    report = as_report(comparison)
    if name == "json":
        return iter([msgspec.json.format(encoded(report)) + "\n"])
    if name == "markdown":
        return markdown_pieces(report)
    return (f"{line}\n" for line in text_lines(report, style or Style()))
