"""Why a request was not carried out."""

from serifu.messages import Message
from serifu.page.languages import in_both
from serifu.page.serving import ConflictKind, RefusalBody
from serifu.problems import SuiteError


class ConflictError(Exception):
    """What the request takes for granted is no longer so."""

    def __init__(self, kind: ConflictKind, why: Message) -> None:
        super().__init__(why)
        self.kind = kind
        self.why = why


def refusal_view(why: Message | SuiteError, kind: ConflictKind | None = None) -> RefusalBody:
    return RefusalBody(error=str(why), said=in_both(lambda: str(why)), kind=kind)
