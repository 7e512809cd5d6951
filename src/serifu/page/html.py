"""The web page as one file. With a run inside it is a report; without, it asks `serifu view` for its data."""

import base64
import hashlib
import os
from collections.abc import Iterable, Iterator
from html import escape

import msgspec
from msgspec.structs import replace

from serifu.messages import current_language, message
from serifu.model.run import Run
from serifu.page import linking, plain
from serifu.page.boards import board_view
from serifu.page.languages import setup
from serifu.page.runs import RunViewer
from serifu.problems import shorten
from serifu.reports.masking import Masks

# The report goes through the results several times. A record up to this size is read only once for that.
_SMALL_RECORD = 16 * 1024 * 1024
# Laying out thousands of failures that the script is about to replace would take seconds. If it fails, they show.
_HIDE_PLAIN = (
    '{ const classes = document.documentElement.classList; classes.add("scripted");'
    ' addEventListener("error", () => classes.remove("scripted")); }'
)


def render(run: Run) -> Iterator[str]:
    if run.record and os.path.isfile(run.record) and os.path.getsize(run.record) <= _SMALL_RECORD:
        run = replace(run, results=tuple(run.results))
    viewer = RunViewer(run, Masks(()))  # A report is given its run masked already.
    yield _head(shorten(plain.title(run), 200), connect="'none'")
    board = board_view(run)
    yield from plain.render(run, board)
    overview = viewer.overview(run)
    cases = map(viewer.case, run.results)
    yield from _data("run", viewer.as_json(overview, cases, board=board))
    yield from _ending()


def live_page() -> str:
    head = _head("serifu", connect="'self'")
    return "".join([head, f"<noscript>{message('page.needs_script')}</noscript>\n", *_ending()])


def _head(title: str, *, connect: str) -> str:
    # Only these very scripts and this style may run, whatever a reply holds.
    sources = f"script-src {_hash(_HIDE_PLAIN)} {_hash(linking.script())}; style-src {_hash(linking.style())}"
    policy = f"default-src 'none'; {sources}; img-src data:; connect-src {connect}"
    return (
        f'<!doctype html>\n<html lang="{current_language()}">\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<title>{escape(title)}</title>\n<link rel="icon" href="data:,">\n'
        f"<style>{linking.style()}</style>\n<script>{_HIDE_PLAIN}</script>\n<body>\n"
    )


def _ending() -> Iterator[str]:
    yield from _data("setup", [msgspec.json.encode(setup())])
    yield f"<script>{linking.script()}</script>\n</body>\n</html>\n"


def _data(name: str, json: Iterable[bytes]) -> Iterator[str]:
    yield f'<script type="application/json" id="{name}">'
    yield from (piece.decode().replace("<", "\\u003c") for piece in json)
    yield "</script>\n"


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
