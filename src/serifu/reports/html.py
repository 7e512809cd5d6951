"""The web page as one file. With a run inside it is a report; without, it asks `serifu view` for its data."""

import base64
import hashlib
from collections.abc import Iterator
from importlib import resources

import msgspec

from serifu.checks.meaning import READY_CRITERIA
from serifu.model.results import Review
from serifu.model.run import Run
from serifu.reports import json

_SCRIPTS = ("words.js", "dom.js", "conversation.js", "cases.js", "runs.js", "compare.js", "review.js", "app.js")


def _asset(name: str) -> str:
    return resources.files("serifu.reports").joinpath("page", name).read_text(encoding="utf-8")


def _source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def page_data(run: Run, approved: dict[str, list[Review]]) -> Iterator[str]:
    characters = {suite.name: suite.settings.character for suite in run.suites}
    extras = {"characters": characters, "criteria": READY_CRITERIA, "approved": approved, "report": None}
    yield msgspec.json.encode(extras).decode().removesuffix("null}")
    yield from json.render(run)
    yield "}"


def page(run: Run | None) -> Iterator[str]:
    style, script = _asset("style.css"), '"use strict";\n' + "\n".join(map(_asset, _SCRIPTS))
    # Only this very script and style may run, whatever a reply holds.
    connect = "'none'" if run else "'self'"
    sources = f"script-src {_source(script)}; style-src {_source(style)}; img-src data:; connect-src {connect}"
    yield (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="default-src \'none\'; {sources}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        '<title>serifu</title>\n<link rel="icon" href="data:,">\n'
        f"<style>{style}</style>\n"
        "<body>\n<noscript>This page needs JavaScript.</noscript>\n"
    )
    if run:
        yield '<script type="application/json" id="data">'
        yield from (piece.replace("<", "\\u003c") for piece in page_data(run, {}))
        yield "</script>\n"
    yield f"<script>{script}</script>\n</body>\n</html>\n"


render = page
