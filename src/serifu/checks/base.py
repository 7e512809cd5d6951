"""What every check is given: the reply in its conversation, and a way to state verdicts."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from msgspec import Struct

from serifu.model.base import KeyPath, Match
from serifu.model.conversation import HistoryMessage, Reply
from serifu.model.results import Span, Status, Verdict
from serifu.model.suite import Locate
from serifu.text.passage import Hit, Passage

# More marks than this help nobody, and a record would store them all.
_MOST_SPANS = 100


class Subject(Struct, frozen=True):
    """The reply under test. `earlier` ends with the input that it answers."""

    reply: Reply
    passage: Passage
    earlier: tuple[HistoryMessage, ...]
    match: Match
    strict: bool
    folder: str


class Condition(Struct, frozen=True):
    """One key of one `expect` block. Without `evidence`, verdicts are located only if they warn."""

    key: str
    path: KeyPath
    locate: Locate | None
    evidence: bool

    def verdict(
        self,
        status: Status | bool,
        label: str,
        detail: str = "",
        *,
        item: int | None = None,
        rule: str = "",
        hits: Iterable[Hit | Span] = (),
        hint: str = "",
        warning: str = "",
        question: str = "",
    ) -> Verdict:
        if isinstance(status, bool):
            status = "PASS" if status else "FAIL"
        at = None
        if self.locate and (self.evidence or warning):
            at = self.locate((*self.path, self.key) if item is None else (*self.path, self.key, item))
        spans = tuple((hit[0], hit[1]) for hit in hits)[:_MOST_SPANS]
        return Verdict(self.key, status, label, detail, rule, spans, hint, warning, at, question)


Check = Callable[[Any, Subject, Condition], Iterator[Verdict]]
"""Takes the value of its key, and yields at least one verdict."""
