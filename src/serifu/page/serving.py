"""What passes between the page and `serifu view`, apart from runs, boards and comparisons."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from serifu.model.run import Summary
from serifu.model.verdicts import Status
from serifu.page.cases import CaseView
from serifu.page.languages import Said
from serifu.page.runs import Overview
from serifu.page.view import View

Choice = Literal["pass", "fail", "withdrawn"]
ConflictKind = Literal["gone", "stale", "overruling"]


class SourceView(Struct, kw_only=True):
    """A suite or a run in the list. `selection` names the flags that made it a part of its suites.

    `pairs` names each target with each character, where a suite has several. `bot` names whatever answered in place
    of the suite's own targets. `gate` is the outcome under a gate that someone named. `shards` are the records that
    were joined, and `left_out` says which of a suite's cases are not shown.
    """

    id: str
    kind: Literal["suite", "run"]
    path: str
    started: str = ""
    suites: Sequence[str] = ()
    pairs: Sequence[str] = ()
    shards: Sequence[str] = ()
    bot: Said = ""
    models: Sequence[str] = ()
    summary: Summary | None = None
    gate: Status | None = None
    whole: bool = True
    left_out: Sequence[Said] = ()
    running: bool = False
    selection: Sequence[str] = ()
    revision: str = ""
    problem: str = ""
    said: Said = ""


class LibraryView(View, frozen=True):
    """While `sampling`, no source is listed."""

    sources: list[SourceView]
    reviewer: str
    revision: str
    sampling: bool = False


class Revisions(View, frozen=True):
    """Of the run in view, and of the list of sources."""

    run: str
    sources: str


class Submission(View, frozen=True, forbid_unknown_fields=True):
    """`replacing` is the time of the answer that this one is meant to overrule or withdraw."""

    source: str
    suite: str
    case: str
    question: str
    conversation: str
    answer: Choice
    by: str
    note: str = ""
    points: tuple[str, ...] = ()
    replacing: str = ""


class Receipt(View, frozen=True):
    """`case` and `overview` bring a page from revision `before` to `after`. Any other page loads the run again."""

    at: str
    before: str
    after: str
    case: CaseView
    overview: Overview


class RefusalBody(View, frozen=True):
    error: str
    said: Said
    kind: ConflictKind | None = None
