"""Why a request was not carried out."""

import os

from serifu.messages import Message, message
from serifu.page.languages import said
from serifu.page.serving import ConflictKind, RefusalBody
from serifu.problems import SuiteError, refusal


class ConflictError(Exception):
    """What the request takes for granted is no longer so."""

    def __init__(self, kind: ConflictKind, why: Message) -> None:
        super().__init__(why)
        self.kind = kind
        self.why = why


def refusal_view(why: Message | SuiteError, kind: ConflictKind | None = None) -> RefusalBody:
    return RefusalBody(error=str(why), said=said(why), kind=kind)


def reviewer_name(typed: str) -> str:
    if not typed.strip():
        raise refusal(message("web.no_name"))
    return typed.strip()


def refuse_absent_suite(path: str) -> None:
    """Answers are kept beside the suite, so a record alone can take none."""
    if not os.path.isfile(path):
        raise refusal(message("web.suite_absent"), path)
