"""The formats of a report. Each is written by `render(run)` in the module that is named here."""

import os

from serifu.messages import message
from serifu.problems import refusal

MODULES = {
    "text": "reports.text",
    "json": "reports.json",
    "junit": "reports.junit",
    "github": "reports.github",
    "markdown": "reports.markdown",
    "html": "page.html",
    "csv": "reports.csv",
    "xlsx": "reports.xlsx",
}
PRINTED = ("text", "json", "junit", "github", "markdown", "html")
"""Those that `--format` offers."""
BY_EXTENSION = {
    ".txt": "text",
    ".json": "json",
    ".xml": "junit",
    ".md": "markdown",
    ".html": "html",
    ".csv": "csv",
    ".xlsx": "xlsx",
}
OF_A_COMPARISON = ("text", "markdown", "json")


def format_for(path: str) -> str:
    extension = os.path.splitext(path)[1].lower()
    if extension not in BY_EXTENSION:
        raise refusal(message("report.extension", extensions=tuple(BY_EXTENSION)), path)
    return BY_EXTENSION[extension]
