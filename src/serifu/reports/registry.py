"""Which module writes which format."""

import os
from collections.abc import Iterator
from importlib import import_module

from serifu.model.run import Run
from serifu.problems import refusal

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
    if (name := BY_EXTENSION.get(os.path.splitext(path)[1].lower())) is None:
        raise refusal(f"the extension chooses a report's format; use one of {', '.join(BY_EXTENSION)}", path)
    return name


def render(run: Run, name: str) -> Iterator[str]:
    pieces: Iterator[str] = import_module(f"serifu.reports.{name}").render(run)
    return pieces


def write(run: Run, path: str) -> None:
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    if (name := format_for(path)) == "xlsx":
        import_module("serifu.reports.xlsx").write(run, path)
        return
    with open(path, "w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        file.writelines(render(run, name))
