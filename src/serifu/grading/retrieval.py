"""Says whether the bot had the right document before it, so that a wrong answer can be put down to its cause."""

from collections.abc import Iterator, Sequence

from serifu.checks.reply.must_retrieve import ranks_of
from serifu.grading.rubric import Rubric
from serifu.messages import message
from serifu.model.conversation import own_sources
from serifu.model.suite import Turn
from serifu.model.verdicts import RETRIEVAL, Verdict


def note_on_retrieval(rubric: Rubric, step: Turn | None, ids: Sequence[str]) -> Iterator[Verdict]:
    """The right documents are those under `must_retrieve`, or else those that the case names as its sources."""
    blocks = (rubric.settings.expect, rubric.case.expect, *([step.expect] if step else ()))
    required = [name for block in blocks for name in block.must_retrieve]
    ranks = dict(zip(required, ranks_of(required, ids), strict=True)) or _ranks_of_sources(rubric, step, ids)
    if not ranks:
        return
    missed = tuple(name for name, rank in ranks.items() if rank is None)
    if missed:
        detail = message("documents.right_one_missed", names=missed)
    else:
        ranked = tuple(message("documents.at_rank", name=name, rank=rank) for name, rank in ranks.items() if rank)
        detail = message("documents.right_one_retrieved", names=ranked)
    yield Verdict(RETRIEVAL, "SKIP", RETRIEVAL).saying(detail=detail)


def _ranks_of_sources(rubric: Rubric, step: Turn | None, ids: Sequence[str]) -> dict[str, int | None]:
    documents = rubric.settings.documents
    if documents is None:
        return {}
    retrieved = [documents.path_of(source_id) for source_id in ids]
    # Ids of another kind, such as numbers, don't show whether a document is among them.
    if retrieved and not any(retrieved):
        return {}
    sources = own_sources(step.sources if step and step.sources else rubric.case.sources)
    paths = [path for source in sources for path in documents.paths_in(source)]
    return {documents.shortest_name(path): retrieved.index(path) + 1 if path in retrieved else None for path in paths}
