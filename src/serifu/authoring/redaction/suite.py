"""The copy of a suite."""

from collections.abc import Iterator

from msgspec.structs import replace

from serifu.authoring.redaction.changes import Version, changed_verdicts
from serifu.authoring.redaction.common import Redaction, Redactor, Request
from serifu.authoring.redaction.ids import CopiedIds
from serifu.engine.answers import reviews_of
from serifu.engine.pairs import Pairing
from serifu.engine.plan import Entry, entries_of
from serifu.grading.grade import recorded_turns
from serifu.messages import message
from serifu.model.suite import Suite
from serifu.privacy.rewriting import texts_in
from serifu.privacy.secrets import with_public_targets
from serifu.problems import Problem, refusal
from serifu.records.format import Options
from serifu.suites.read.formats import TABLES
from serifu.suites.read.tables.grid import Grid
from serifu.suites.write import copies


def redact_suite(suite: Suite, request: Request, extension: str | None, encoding: str | None) -> Redaction:
    """The copy is in the format of the extension. With none, it is not written out."""
    original, suite = suite, copies.with_documents_written_out(suite)
    public = replace(suite, settings=with_public_targets(suite.settings), targets=with_public_targets(suite.targets))
    characters = [member.character for member in suite.cast]
    grids = copies.grids_of(suite.path, extension, encoding) if extension in TABLES else []
    texts = texts_in(public.name, public.revision, public.settings, public.targets, characters, public.cases)
    texts += [cell for grid in grids for row in ([grid.name], *grid.rows) for cell in row]
    redactor = Redactor(texts, request, (suite.settings, suite.targets), [suite.settings.character, *characters])
    copy = _copy(public, redactor)
    # A table is copied cell by cell, which leaves no way to keep two ids apart.
    if extension in TABLES and _would_share_an_id(suite, grids, redactor):
        raise refusal(message("redact.same_id"), suite.path)
    content = b""
    if extension in TABLES:
        content = copies.table_copy(grids, extension, redactor.placeholders.apply_uncounted)
    elif extension:
        content = copies.suite_copy(copy, extension)
    return Redaction(
        content=content,
        replaced=redactor.placeholders.replaced(),
        changes=list(dict.fromkeys(_changes(original, copy))),
        likely_names=redactor.likely_names(),
        hid_settings=(public.settings, public.targets) != (suite.settings, suite.targets),
    )


def _copy(suite: Suite, redactor: Redactor) -> Suite:
    ids = CopiedIds(suite.cases)
    return replace(
        suite,
        name=redactor.copy(suite.name),
        revision=redactor.copy(suite.revision),
        settings=redactor.copy(suite.settings),
        targets=redactor.copy(suite.targets),
        cast=tuple(replace(member, character=redactor.copy(member.character)) for member in suite.cast),
        cases=tuple(ids.for_copy(case, redactor.copy(case)) for case in suite.cases),
    )


def _would_share_an_id(suite: Suite, grids: list[Grid], redactor: Redactor) -> bool:
    cells = {cell.strip() for grid in grids for row in grid.rows for cell in row}
    inputs = {case.as_turns()[0].input for case in suite.cases}
    written = [case.id for case in suite.cases if case.id in cells and case.id not in inputs]
    return len(set(map(redactor.placeholders.apply_uncounted, written))) < len(written)


def _changes(suite: Suite, copy: Suite) -> Iterator[Problem]:
    pairs, copied_pairs = (Pairing([each], Options()).recorded() for each in (suite, copy))
    for pair, copied_pair in zip(pairs, copied_pairs, strict=True):
        yield from _changes_of_pair(pair, copied_pair)


def _changes_of_pair(suite: Suite, copy: Suite) -> Iterator[Problem]:
    reviews = reviews_of(suite)
    settings_changed = copy.settings.for_grading() != suite.settings.for_grading()
    for before, after in zip(entries_of(suite), entries_of(copy), strict=True):
        if (settings_changed or before.case != after.case) and before.case.has_replies:
            for change in changed_verdicts(_version(before), _version(after), reviews.settle):
                yield Problem(change, before.at, after.case.id)


def _version(entry: Entry) -> Version:
    return Version(entry.rubric(Options()), recorded_turns(entry.case))
