"""A suite's cases, from the suite itself and from the files that it names, and the way back to each."""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from msgspec.structs import replace

from serifu.messages import message
from serifu.model.base import KeyPath, Match
from serifu.model.suite import AnswerColumn, Case, CaseV1
from serifu.problems import Location, SuiteError
from serifu.suites.read.document import Document, text_of
from serifu.suites.read.formats import read_case_file
from serifu.suites.read.switches import as_switch
from serifu.suites.validate.named_files import NamedFiles, named_at
from serifu.suites.validate.plain import from_version_1, plain_cases
from serifu.suites.validate.shape import Shaper
from serifu.suites.validate.versions import version_of

_BATCH = 500


class _Stretch(NamedTuple):
    """Cases that stand together in one document, from its case number `first` on."""

    document: Document
    first: int


class CaseList:
    """`misshapen` holds the positions of the cases that have defects of shape.

    `are_plain` says that every case took the shortcut of `plain_cases`.
    """

    def __init__(
        self, suite: Document, version: int, match: Match, files: NamedFiles, columns: Mapping[str, str]
    ) -> None:
        self.cases: list[Case] = []
        self.misshapen: set[int] = set()
        self.are_plain = True
        self.case_files: list[str] = []
        self.answer_columns: list[AnswerColumn] = []
        self._suite = suite
        self._match = match
        self._files = files
        self._columns = columns
        self._starts: list[int] = []
        self._stretches: list[_Stretch] = []
        raw = suite.data.get("cases") if isinstance(suite.data, dict) else None
        may_name_files = version == 2 and not suite.holds_only_cases
        if isinstance(raw, list) and may_name_files:
            self._add_mixed(raw)
        elif isinstance(raw, list):
            self._add(suite, raw, version, first=0)
        elif may_name_files:
            self._add_file(text_of(raw), ("cases",))

    def locate(self, path: KeyPath) -> Location:
        document, own_path = self._origin(path)
        return document.locate(own_path)

    def is_unquoted(self, path: KeyPath) -> bool:
        document, own_path = self._origin(path)
        return document.is_unquoted(own_path)

    def _origin(self, path: KeyPath) -> tuple[Document, KeyPath]:
        if len(path) < 2 or not isinstance(path[1], int):
            return self._suite, path
        number = bisect_right(self._starts, path[1]) - 1
        document, first = self._stretches[number]
        return document, ("cases", first + path[1] - self._starts[number], *path[2:])

    def _add_mixed(self, raw: list[Any]) -> None:
        index = 0
        for are_files, group in groupby(raw, key=lambda item: type(item) is str and item != ""):
            items = list(group)
            if are_files:
                for offset, name in enumerate(items):
                    self._add_file(name, ("cases", index + offset))
            else:
                self._add(self._suite, items, version=2, first=index)
            index += len(items)

    def _add_file(self, name: str | None, named: KeyPath) -> None:
        if not name:
            return
        path = self._files.beside(self._suite, name)
        if path in self.case_files:
            self._suite.problems.append(self._suite.problem(named, message("suite.case_file_twice", file=name)))
            return
        self.case_files.append(path)
        with named_at(self._suite, named):
            document = read_case_file(path, self._suite.encoding, plain_cases, self._columns)
            self._files.documents.append(document)
            data = document.data if isinstance(document.data, dict) else {}
            version = version_of(document) if "version" in data else 2
            raw = data.get("cases")
            if not data.keys() <= {"version", "cases"} or not isinstance(raw, list) or not raw:
                raise SuiteError(document.problem((), message("suite.only_cases")))
            if version == 1 and self._match != "exact":
                what = message("suite.version_1_cases", match=self._match)
                document.problems.append(document.problem(("version",), what))
            self._add(document, raw, version, first=0)

    def _add(self, document: Document, raw: list[Any], version: int, first: int) -> None:
        start = len(self.cases)
        for column in document.answer_columns:
            cases = range(start + column.cases.start, start + column.cases.stop)
            self.answer_columns.append(replace(column, cases=cases))
        self._starts.append(start)
        self._stretches.append(_Stretch(document, first))
        shaper = Shaper(document, version=version)
        for offset in range(0, len(raw), _BATCH):
            batch = raw[offset : offset + _BATCH]
            if not self._add_plain(batch, version):
                self._add_each(batch, shaper, first + offset)
            if not document.shares_values:
                self._release(batch)

    def _add_plain(self, batch: list[Any], version: int) -> bool:
        # The reader of JSON Lines has taken the shortcut already, for all but its last few cases.
        ready = list(takewhile(lambda item: type(item) is Case, batch))
        rest = plain_cases(batch[len(ready) :], version)
        if rest is None:
            return False
        self.cases += ready + rest
        return True

    def _add_each(self, batch: list[Any], shaper: Shaper, first: int) -> None:
        self.are_plain = False
        problems = shaper.document.problems
        for index, item in enumerate(batch, first):
            known = len(problems)
            case = self._build(item, ("cases", index), shaper)
            if len(problems) > known:
                self.misshapen.add(len(self.cases))
            self.cases.append(case)

    def _release(self, batch: list[Any]) -> None:
        """For the cases that were just added. A large suite should not be in memory both as data and as cases."""
        for position, item in enumerate(batch, len(self.cases) - len(batch)):
            if type(item) is dict and position not in self.misshapen:
                item.clear()

    def _build(self, raw: object, path: KeyPath, shaper: Shaper) -> Case:
        if isinstance(raw, Case):
            return raw
        if isinstance(raw, str) and raw and shaper.version == 2 and not shaper.document.holds_only_cases:
            shaper.defect(path, message("suite.nested_case_file"))
            return Case("")
        case: Case | CaseV1 | None = shaper.build(raw, Case if shaper.version == 2 else CaseV1, path)
        if case is None:
            return Case("")
        if isinstance(case, CaseV1):
            return from_version_1(case)
        if case.skip and as_switch(case.skip) is False:
            case = replace(case, skip=None)
        return self._with_schemas(case, shaper.document, path)

    def _with_schemas(self, case: Case, document: Document, path: KeyPath) -> Case:
        with_schema = self._files.with_schema
        if case.expect.json:
            case = replace(case, expect=with_schema(case.expect, document, (*path, "expect")))
        if not any(turn.expect.json for turn in case.turns):
            return case
        turns = [
            replace(turn, expect=with_schema(turn.expect, document, (*path, "turns", number, "expect")))
            for number, turn in enumerate(case.turns)
        ]
        return replace(case, turns=tuple(turns))
