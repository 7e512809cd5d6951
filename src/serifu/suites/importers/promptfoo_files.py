"""Reads promptfoo's tests from YAML, JSON and CSV, each with its place."""

import glob
import os
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from serifu.model.base import KeyPath
from serifu.problems import Location, SuiteError
from serifu.regexes import pattern
from serifu.suites.importers.draft import Draft
from serifu.suites.readers import extension_of, read_data
from serifu.suites.shape import Shaper
from serifu.suites.tables.grid import read_delimited

# In a CSV cell, anything that does not start with one of these is a text to equal.
_TYPES = (
    r"(?:i?contains(?:-[a-z]+)?|is-[a-z-]+|equals|regex|starts-with|word-count|latency|cost|llm-rubric|g-eval|grade|"
    r"javascript|python|ruby|fn|eval|webhook|similar(?::(?:cosine|dot|"
    r"euclidean))?|levenshtein|rouge-n|bleu|gleu|meteor|"
    r"perplexity(?:-score)?|factuality|model-graded-[a-z]+|(?:answer|context|"
    r"conversation)-(?:relevance|recall|faithfulness)|classifier|moderation|"
    r"guardrails|finish-reason|pi|search-rubric|agent-rubric|skill-used|tool-call-f1|trace-[a-z-]+|trajectory:[a-z-]+)"
)


class Located(NamedTuple):
    value: Any
    path: KeyPath
    locate: Callable[[KeyPath], Location]

    @property
    def at(self) -> Location:
        return self.locate(self.path)

    def get(self, key: str) -> "Located":
        return Located(self.value.get(key) if isinstance(self.value, dict) else None, (*self.path, key), self.locate)

    def items(self) -> list["Located"]:
        """The items of a list; a single value counts as a list of one."""
        if not isinstance(self.value, list):
            return [] if self.value is None else [self]
        return [Located(item, (*self.path, index), self.locate) for index, item in enumerate(self.value)]

    def file(self) -> str:
        """The file that this value names, relative to the one it stands in."""
        return os.path.join(os.path.dirname(self.at.file), str(self.value).removeprefix("file://"))


def read_located(file: str) -> Located:
    document = read_data(file)
    data = Shaper(document).free(document.data, ())
    if document.problems:
        raise SuiteError(*document.problems)
    located = Located(data, (), document.locate)
    return located.get("cases") if extension_of(file) == ".jsonl" else located


def read_tests(tests: Located, draft: Draft, depth: int = 0) -> Iterator[Located]:
    for item in tests.items():
        if isinstance(item.value, dict) and "path" not in item.value:
            yield item
            continue
        files = sorted(glob.glob(item.file())) if isinstance(item.value, str) and depth < 2 else []
        files = [file for file in files if extension_of(file) in (".csv", ".yaml", ".yml", ".json", ".jsonl")]
        if not files:
            draft.leave_out("these tests, which are in no YAML, JSON or CSV file that could be found", item.at)
        for file in files:
            yield from (
                read_csv_tests(file, draft)
                if extension_of(file) == ".csv"
                else read_tests(read_located(file), draft, depth + 1)
            )


def read_csv_tests(file: str, draft: Draft) -> Iterator[Located]:
    rows = read_delimited(file, lambda row: sum(cell.startswith("__") for cell in row) * 100 + (len(row) > 1)).rows
    top = next((index for index, row in enumerate(rows[:50]) if any(cell.startswith("__") for cell in row)), 0)
    header = [name.lower() if name.startswith("__EXP") else name for name in map(str.strip, rows[top])]
    for number, row in enumerate(rows[top + 1 :], top + 2):
        if any(cell.strip() for cell in row[len(header) :]):
            draft.leave_out("a row with more cells than the header has", Location(file, number, len(header) + 1))
        elif any(cell.strip() for cell in row):
            yield _csv_test(dict(zip(header, row, strict=False)), header, Location(file, number, 1))


def _csv_test(cells: dict[str, str], header: list[str], at: Location) -> Located:
    test: dict[str, Any] = {"vars": {}, "assert": [], "metadata": {}}
    columns = []
    for name, cell in cells.items():
        if not (name or cell.strip()):
            continue
        if not name.startswith("__"):
            test["vars"][name] = cell
        elif not cell.strip():
            continue
        elif name.startswith("__expected"):
            test["assert"].append(_csv_assertion(cell.strip()))
            columns.append(header.index(name) + 1)
        elif name.startswith("__metadata:"):
            test["metadata"][name.partition(":")[2]] = cell
        else:
            test[name[2:]] = cell

    def locate(path: KeyPath) -> Location:
        if len(path) > 1 and path[0] == "assert" and isinstance(path[1], int):
            return Location(at.file, at.line, columns[path[1]])
        return Location(at.file, at.line, header.index(f"__{path[0]}") + 1) if path and f"__{path[0]}" in header else at

    return Located(test, (), locate)


def _csv_assertion(cell: str) -> dict[str, Any]:
    found = pattern(rf"(?s)((?:not-)?{_TYPES})(?:\((\d+(?:\.\d+)?)\))?(?::(.*))?").fullmatch(cell)
    if not found:
        return {"type": "equals", "value": cell}
    kind = "llm-rubric" if found[1] == "grade" else found[1]
    return {"type": kind, "value": found[3] and found[3].strip(), "threshold": found[2] and float(found[2])}
