"""Reads promptfoo's tests from YAML, JSON and CSV, each with its place."""

import glob
from collections.abc import Iterator
from typing import Any

from serifu.authoring.importers.draft import Draft
from serifu.authoring.importers.located import Located
from serifu.messages import message
from serifu.model.base import KeyPath
from serifu.problems import Location, SuiteError
from serifu.regexes import pattern
from serifu.suites.read.formats import extension_of, read_data
from serifu.suites.read.tables.grid import HEADER_REACH, read_delimited
from serifu.suites.validate.shape import Shaper

_DEEPEST_FILE = 2
# In a CSV cell, anything that does not start with one of these is a text to equal.
_TYPES = (
    r"(?:i?contains(?:-[a-z]+)?|is-[a-z-]+|equals|regex|starts-with|word-count|latency|cost|llm-rubric|g-eval|grade|"
    r"javascript|python|ruby|fn|eval|webhook|similar(?::(?:cosine|dot|"
    r"euclidean))?|levenshtein|rouge-n|bleu|gleu|meteor|"
    r"perplexity(?:-score)?|factuality|model-graded-[a-z]+|(?:answer|context|"
    r"conversation)-(?:relevance|recall|faithfulness)|classifier|moderation|"
    r"guardrails|finish-reason|pi|search-rubric|agent-rubric|skill-used|tool-call-f1|trace-[a-z-]+|trajectory:[a-z-]+)"
)


def read_located(file: str, encoding: str | None) -> Located:
    document = read_data(file, encoding)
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
        files = sorted(glob.glob(item.file())) if isinstance(item.value, str) and depth < _DEEPEST_FILE else []
        files = [file for file in files if extension_of(file) in (".csv", ".yaml", ".yml", ".json", ".jsonl")]
        if not files:
            draft.leave_out(message("import_promptfoo.no_test_file"), item.at)
        for file in files:
            if extension_of(file) == ".csv":
                yield from read_csv_tests(file, draft)
            else:
                yield from read_tests(read_located(file, draft.encoding), draft, depth + 1)


def _header_score(row: list[str]) -> int:
    """promptfoo's own columns decide. Failing those, several cells make a better header than one."""
    own_columns = sum(cell.startswith("__") for cell in row)
    return 2 * own_columns + min(len(row), 2)


def read_csv_tests(file: str, draft: Draft) -> Iterator[Located]:
    grid = read_delimited(file, draft.encoding, _header_score)
    draft.warnings += grid.warnings
    rows = grid.rows
    top = next(
        (index for index, row in enumerate(rows[:HEADER_REACH]) if any(cell.startswith("__") for cell in row)), 0
    )
    header = [name.lower() if name.startswith("__EXP") else name for name in map(str.strip, rows[top])]
    for number, row in enumerate(rows[top + 1 :], top + 2):
        if any(cell.strip() for cell in row[len(header) :]):
            draft.leave_out(message("importing.wide_row"), Location(file, number, len(header) + 1))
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
        if path and f"__{path[0]}" in header:
            return Location(at.file, at.line, header.index(f"__{path[0]}") + 1)
        return at

    return Located(test, (), locate)


def _csv_assertion(cell: str) -> dict[str, Any]:
    found = pattern(rf"(?s)((?:not-)?{_TYPES})(?:\((\d+(?:\.\d+)?)\))?(?::(.*))?").fullmatch(cell)
    if not found:
        return {"type": "equals", "value": cell}
    kind = "llm-rubric" if found[1] == "grade" else found[1]
    return {"type": kind, "value": found[3] and found[3].strip(), "threshold": found[2] and float(found[2])}
