"""Tells flat rows in JSON, as other tools write them, from serifu's own cases."""

from collections.abc import Mapping

from serifu.model.suite import Case, SuiteFile
from serifu.problems import nearest
from serifu.suites.read.document import Document, text_of

_OWN_KEYS = frozenset(Case.__struct_fields__)
# Other tools' files have a name and a version too.
_SUITE_KEYS = frozenset(SuiteFile.__struct_fields__) - {"name", "version", "revision", "columns"}
_NESTING_KEYS = frozenset({"expect", "turns", "overall"})


def as_table_if_flat(document: Document, columns: Mapping[str, str]) -> Document:
    if _surely_holds_cases(document):
        return document
    from serifu.suites.read.tables.json_rows import grid_of, rows_in
    from serifu.suites.read.tables.mapping import Headings
    from serifu.suites.read.tables.reader import TableDocument

    rows = rows_in(document)
    keys = {key for row in rows for key in row.values}
    if not rows or keys & _NESTING_KEYS:
        return document
    nested = {key for row in rows for key, value in row.values.items() if isinstance(value, dict)}
    if any(nearest(key, ["expect"], 0.8) for key in nested):
        return document
    headings = Headings(columns)
    # Only a case can hold the calls or the history that came with its input.
    is_own_shape = keys <= _OWN_KEYS or ("input" in keys and not keys.isdisjoint(("tool_calls", "history", "tools")))
    if document.holds_only_cases and "id" in keys and is_own_shape and not any(map(headings.is_given, keys)):
        return document
    return TableDocument(document.file, [grid_of(rows, document)], columns, document.problems)


def _surely_holds_cases(document: Document) -> bool:
    """A suite is never taken for rows, which would lose its settings, even if its `cases` is mistyped."""
    data = document.data
    if not isinstance(data, dict):
        return True
    if not document.holds_only_cases:
        return text_of(data.get("version")) in ("1", "2") or not _SUITE_KEYS.isdisjoint(data)
    cases = data["cases"]
    return not cases or not isinstance(cases[0], dict) or "expect" in cases[0]
