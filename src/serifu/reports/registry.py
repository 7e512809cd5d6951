"""Which module writes which format."""

import os
from collections.abc import Iterator
from importlib import import_module

from serifu.files import whole_file
from serifu.messages import message
from serifu.model.run import Run
from serifu.problems import refusal
from serifu.reports.masking import masked_run

FORMATS = ("text", "json", "junit", "github", "markdown", "html")
BY_EXTENSION = {
    ".txt": "text",
    ".json": "json",
    ".xml": "junit",
    ".md": "markdown",
    ".html": "html",
    ".csv": "csv",
    ".xlsx": "xlsx",
}


def format_for(path: str) -> str:
    extension = os.path.splitext(path)[1].lower()
    if extension not in BY_EXTENSION:
        raise refusal(message("report.extension", extensions=tuple(BY_EXTENSION)), path)
    return BY_EXTENSION[extension]


def render(run: Run, name: str) -> Iterator[str]:
    pieces: Iterator[str] = import_module("serifu.page.html" if name == "html" else f"serifu.reports.{name}").render(
        masked_run(run)
    )
    return pieces


def write(run: Run, path: str) -> None:
    """Raises `OSError` if the write fails, and then an earlier report stays as it was."""
    from serifu.reports.earlier import is_earlier_report

    name = format_for(path)
    with whole_file(path, replaces=is_earlier_report) as file:
        if name == "xlsx":
            from serifu.reports.xlsx import workbook_of

            file.write(workbook_of(masked_run(run)))
        else:
            file.writelines(piece.encode(errors="backslashreplace") for piece in render(run, name))
