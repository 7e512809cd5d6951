"""What is done for a batch of recorded replies at once, before they are graded one by one."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

from serifu.engine.plan import Entry
from serifu.records.format import Options
from serifu.text.folding import fold_keeping_lines
from serifu.text.japanese.kana import has_japanese

# A longer reply gains nothing, and its words would take much memory.
_LONGEST_REPLY = 1000


def words_split_ahead(entries: Iterable[Entry], options: Options) -> AbstractContextManager[None]:
    """This saves a fifth of the time under `match: words`, and changes no result."""
    replies: list[str] = []
    for entry in entries:
        if entry.match(options) not in ("words", "said") or entry.case.skip:
            continue
        if any(block.must_include or block.must_not_include for block in entry.blocks):
            replies += [holder.reply for holder in entry.case.turns or (entry.case,) if holder.reply]
    texts = [fold_keeping_lines(reply) for reply in replies if len(reply) <= _LONGEST_REPLY and has_japanese(reply)]
    if not texts:
        return nullcontext()
    from serifu.text.japanese.dictionary import split_ahead

    return split_ahead(texts)
