"""Why some records do not make up one whole run."""

from collections import Counter
from collections.abc import Iterator, Sequence

from serifu.messages import Message, Words, message
from serifu.records.format import Header, RecordedSuite
from serifu.records.hashes import identity_of
from serifu.records.reader import Record


def record_faults(record: Record) -> Iterator[Message]:
    if record.header is None:
        yield message("records.cut_in_header", path=record.path)
    elif record.end is None and record.header.command == "run":
        yield message("records.resumable", path=record.path)
    elif record.end is None:
        yield message("records.incomplete", path=record.path)
    elif record.end.stopped:
        causes: tuple[Words, ...] = record.end.stopped_messages or (record.end.stopped,)
        yield from (message("records.stopped", cause=cause) for cause in causes)


def shard_faults(headers: Sequence[Header], doubled_cases: int) -> Iterator[Message]:
    shards = Counter(header.options.shard for header in headers if header.options.shard)
    splits = {header.shard_sizes for header in headers if header.options.shard}
    if len(splits) > 1:
        yield message("records.other_splits")
    elif splits:
        sizes = splits.pop()
        for number, size in enumerate(sizes, 1):
            if size and (number, len(sizes)) not in shards:
                yield message("records.shard_missing", number=number, total=len(sizes))
    doubled = [shard for shard, count in shards.items() if count > 1]
    for number, total in doubled:
        yield message("records.shard_doubled", number=number, total=total)
    if doubled_cases and not doubled:
        yield message("records.cases_doubled", count=doubled_cases)
    flags = {(each.options.match, each.options.strict, each.options.no_judge, each.options.repeat) for each in headers}
    if len(flags) > 1:
        yield message("records.other_flags")
    editions: dict[str, list[RecordedSuite]] = {}
    for header in headers:
        for suite in header.suites:
            editions.setdefault(suite.key, []).append(suite)
    yield from dict.fromkeys(fault for same in editions.values() for fault in _edition_faults(same))


def _edition_faults(editions: list[RecordedSuite]) -> Iterator[Message]:
    first, *others = editions
    code = {item for suite in editions for item in suite.code_hashes.items()}
    has_two_codes = len(code) > len(dict(code))
    if has_two_codes or any(suite.content_hash != first.content_hash for suite in others):
        yield message("records.other_editions", suite=first.name)
    if any(identity_of(suite.settings.target) != identity_of(first.settings.target) for suite in others):
        yield message("records.other_targets", suite=first.name)
