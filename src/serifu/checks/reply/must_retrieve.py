"""Documents that the bot must have looked up."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from serifu.checks.base import Check, Subject
from serifu.messages import Message, message
from serifu.model.documents import as_path, ends_of_id
from serifu.model.verdicts import Verdict
from serifu.problems import shorten

_MOST_LISTED = 5


class MustRetrieve(Check[tuple[str, ...]]):
    key = "must_retrieve"
    summary = "each name is the id of [a source that the bot reported](documents.md#retrieval), or the end of its path"
    needs = ("source ids",)
    overall = "some reply"

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        ids = subject.reply.source_ids
        if ids is None:
            for item, name in enumerate(self.options):
                yield self.verdict("ERROR", "error", message("documents.no_ids"), item=item, about=name)
            return
        for item, (name, rank) in enumerate(zip(self.options, ranks_of(self.options, ids), strict=True)):
            if rank:
                detail = message("documents.at_rank", name=name, rank=rank)
                found = self.verdict(True, "retrieved", detail, item=item, about=name, rule="source ids")
                yield replace(found, rank=rank)
            else:
                hint = _what_was_retrieved(ids)
                yield self.verdict(False, "not retrieved", name, item=item, about=name, rule="source ids", hint=hint)


def ranks_of(names: Iterable[str], ids: Sequence[str]) -> list[int | None]:
    """Where each name first comes among the ids, from 1."""
    ranks: dict[str, int] = {}
    for rank, source_id in enumerate(ids, 1):
        for end in ends_of_id(source_id):
            ranks.setdefault(end, rank)
    return [ranks.get(as_path(name)) for name in names]


def _what_was_retrieved(ids: Sequence[str]) -> Message:
    if not ids:
        return message("documents.retrieved_nothing")
    return message("documents.retrieved_instead", ids=tuple(shorten(each, 100) for each in ids[:_MOST_LISTED]))
