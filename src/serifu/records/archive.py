"""One run, from its record or from the records of its shards."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime
from typing import BinaryIO, NamedTuple, overload

from msgspec.structs import replace

from serifu.messages import message
from serifu.model.calls import in_place_of, with_spending_on
from serifu.model.results import Attempt, CaseResult, TurnResult, case_result
from serifu.model.run import Run, SuiteInfo
from serifu.problems import did_you_mean, refusal
from serifu.records.format import PlannedCase, RecordedSuite
from serifu.records.names import record_named
from serifu.records.older import with_identities
from serifu.records.reader import Record
from serifu.records.reviews import Reviews
from serifu.records.wholeness import record_faults, shard_faults
from serifu.suites.discovery import records_in
from serifu.text.folding import nfc

Files = dict[Record, BinaryIO]


class Stored(NamedTuple):
    record: Record
    suite: RecordedSuite
    planned: PlannedCase

    def result(self, attempts: tuple[Attempt, ...]) -> CaseResult:
        case = self.planned.case
        return case_result(
            self.suite,
            case,
            attempts,
            min_pass_rate=self.planned.min_pass_rate,
            at=self.planned.at,
            system=self.suite.system_of(case),
        )


class Archive:
    def __init__(self, records: Iterable[Record], reviews: Mapping[str, Reviews] | None = None) -> None:
        """`reviews` are given where the suites are loaded: those know every case, and a record may not."""
        self.records = list(records)
        self.headers = [record.header for record in self.records if record.header]
        self.suites: dict[str, RecordedSuite] = {}
        self._suite_paths: dict[str, str] = {}
        self._doubled = 0
        found: dict[tuple[str, str], Stored] = {}
        for record, suite in self._recorded_suites():
            self.suites.setdefault(suite.key, suite)
            self._suite_paths.setdefault(suite.key, record.suite_path(suite))
            for planned in suite.cases:
                stored = Stored(record, suite, planned)
                if found.setdefault((suite.key, planned.case.id), stored) is not stored:
                    self._doubled += 1
        self.cases = self._in_order(found)
        self.with_metadata = {key for key, stored in found.items() if stored.planned.case.metadata}
        self._reviews = dict(reviews or {})

    def _recorded_suites(self) -> Iterator[tuple[Record, RecordedSuite]]:
        for record in self.records:
            if record.header:
                yield from ((record, suite) for suite in record.header.suites)

    def _in_order(self, found: dict[tuple[str, str], Stored]) -> dict[tuple[str, str], Stored]:
        """Shards number their cases together, and any other record its own."""
        if len(self.records) == 1:
            return found
        are_shards = all(header.options.shard for header in self.headers)
        ranks = {key: 0 if are_shards else rank for rank, key in enumerate(self.suites)}
        return dict(sorted(found.items(), key=lambda item: (ranks[item[0][0]], item[1].planned.position)))

    @classmethod
    def of(cls, paths: Iterable[str]) -> "Archive":
        """A folder stands for the records in it."""
        files = []
        for path in map(record_named, paths):
            files += _shards_in(path) if os.path.isdir(path) else [path]
        return cls(map(Record, files))

    def narrow(self, targets: Collection[str], characters: Collection[str]) -> None:
        """Keeps only the pairs that have one of these names. An empty collection keeps all."""
        for given in targets:
            _refuse_unknown(given, [suite.target for suite in self.suites.values()], is_target=True)
        for given in characters:
            _refuse_unknown(given, [suite.character for suite in self.suites.values()], is_target=False)
        self.suites = {
            key: suite
            for key, suite in self.suites.items()
            if _is_chosen(suite.target, targets) and _is_chosen(suite.character, characters)
        }
        self.cases = {key: stored for key, stored in self.cases.items() if key[0] in self.suites}

    def forget_cases(self) -> None:
        """A resumed run takes its cases from the suites, and has no room for a second copy of many."""
        for record in self.records:
            if record.header:
                suites = tuple(replace(suite, cases=()) for suite in record.header.suites)
                record.index.header = replace(record.header, suites=suites)
        self.headers = [record.header for record in self.records if record.header]
        self.suites = {suite.key: suite for _, suite in self._recorded_suites()}
        self.cases = {}

    @contextmanager
    def opened(self) -> Iterator[Files]:
        with ExitStack() as stack:
            yield {record: stack.enter_context(record.open()) for record in self.records}

    def attempts(self, files: Files, stored: Stored) -> Iterator[Attempt]:
        """One for each repeat, with today's reviews. One that is absent or out of date is an ERROR."""
        record, suite, planned = stored
        if planned.case.skip:
            return
        for repeat in range(1, planned.repeat + 1):
            identity = (suite.key, planned.case.id, repeat)
            attempt = record.attempt(files[record], identity)
            if attempt and (attempt.input_hash, attempt.grading_hash) == (planned.input_hash, planned.grading_hash):
                attempt = self.reviews(suite.key).settle(with_identities(attempt, suite.settings, planned.case))
            else:
                why = message("dialogue.stopped_early") if record.end else message("records.not_run")
                turn = TurnResult(planned.case.as_turns()[0].input).failed(why)
                attempt = in_place_of(attempt, Attempt(*identity, "ERROR", (turn,)))
            yield with_spending_on(record.open_calls(files[record], identity), attempt)

    def result(self, files: Files, stored: Stored) -> CaseResult:
        return stored.result(tuple(self.attempts(files, stored)))

    def reviews(self, key: str) -> Reviews:
        if key not in self._reviews:
            suite = self.suites[key]
            has_every_case = not any(header.options.selection for header in self.headers)
            cases = (stored.planned.case for stored in self.cases.values() if stored.suite.key == key)
            self._reviews[key] = Reviews(
                self._suite_paths[key],
                cases if has_every_case else None,
                settled=min(datetime.fromisoformat(header.started).astimezone() for header in self.headers),
                named_files=_info(suite, self._suite_paths[key]).named_files,
                character=suite.character,
                target=suite.target,
                played=suite.settings.character,
            )
        return self._reviews[key]

    def run(self, *, strict: bool = False, joining: bool = True) -> Run:
        """The run, yet to be finished. With `joining`, the records must make up a whole one."""
        causes = [fault for record in self.records for fault in record_faults(record)]
        selection = dict.fromkeys(flag for header in self.headers for flag in header.options.selection)
        if joining:
            misfits = list(shard_faults(self.headers, self._doubled))
            causes += misfits
            if not misfits:
                selection.pop("--shard", None)  # Together they leave nothing out.
        is_one_file = len(self.records) == 1 and self.records[0].path
        return Run(
            suites=tuple(_info(suite, self._suite_paths[key]) for key, suite in self.suites.items()),
            results=_Results(self),
            strict=strict or any(header.options.strict for header in self.headers),
            causes=tuple(causes),
            started=min((record.started for record in self.records if record.started), default=""),
            record=self.records[0].path if is_one_file else None,
            selection=tuple(selection),
            finished=all(record.end for record in self.records),
        )

    def sources(self) -> list[str]:
        """The suites and the files that they name, where they are now. Records may differ on a suite of one name."""
        infos = (_info(suite, record.suite_path(suite)) for record, suite in self._recorded_suites())
        return list(dict.fromkeys(file for info in infos for file in info.files))


def _is_chosen(name: str | None, chosen: Collection[str]) -> bool:
    return not chosen or nfc(name or "") in map(nfc, chosen)


def _refuse_unknown(given: str, names: list[str | None], *, is_target: bool) -> None:
    known = [name for name in names if name]
    if nfc(given) in map(nfc, known):
        return
    advice = did_you_mean(given, known)
    if is_target:
        raise refusal(message("records.no_such_target", name=given, advice=advice))
    raise refusal(message("records.no_such_character", name=given, advice=advice))


def _info(suite: RecordedSuite, path: str) -> SuiteInfo:
    named = tuple(_moved(file, suite.path, path) for file in suite.named_files)
    return SuiteInfo(
        name=suite.name,
        path=path,
        settings=suite.settings,
        revision=suite.revision,
        content_hash=suite.content_hash,
        named_files=named,
        target=suite.target,
        character=suite.character,
    )


def _moved(file: str, suite_then: str, suite_now: str) -> str:
    """A path from the working folder of the run, as seen from today's."""
    if os.path.isabs(file) or os.path.isabs(suite_then) or suite_then == suite_now:
        return file
    from_suite = os.path.relpath(file, os.path.dirname(suite_then) or ".")
    return os.path.normpath(os.path.join(os.path.dirname(suite_now), from_suite))


def _shards_in(folder: str) -> list[str]:
    found = records_in(folder)
    if not found:
        raise refusal(message("records.none_in_folder"), folder)
    return found


class _Results(Sequence[CaseResult]):
    """Read anew on each pass, so that no more than one case's replies are in memory."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._cases = list(archive.cases.values())

    def __len__(self) -> int:
        return len(self._cases)

    def __iter__(self) -> Iterator[CaseResult]:
        return self._read(self._cases)

    @overload
    def __getitem__(self, index: int) -> CaseResult: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[CaseResult]: ...
    def __getitem__(self, index: int | slice) -> CaseResult | Sequence[CaseResult]:
        found = list(self._read(self._cases[index] if isinstance(index, slice) else [self._cases[index]]))
        return found if isinstance(index, slice) else found[0]

    def _read(self, cases: list[Stored]) -> Iterator[CaseResult]:
        with self._archive.opened() as files:
            for stored in cases:
                yield self._archive.result(files, stored)
