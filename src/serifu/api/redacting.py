"""Copying a suite or a record without its personal data."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import chdir
from typing import TYPE_CHECKING

from serifu.api.reading import load, record_named
from serifu.files import same_file, write_file
from serifu.messages import message
from serifu.model.suite import Suite
from serifu.problems import Location, Problem, refusal
from serifu.suites.discovery import REVIEWS_SUFFIX, is_record
from serifu.suites.read.formats import SUITE_EXTENSIONS, TABLES, extension_of
from serifu.suites.read.source import read_text

if TYPE_CHECKING:
    from serifu.authoring.redaction.common import Redaction as Redaction


def redact(
    file: str,
    output: str | None,
    *,
    term_files: Sequence[str],
    names: bool,
    encoding: str | None,
    columns: Mapping[str, str],
) -> tuple["Redaction", list[Problem]]:
    """With no `output`, nothing is written. Each line of `term_files` is replaced too.

    The problems are warnings about those files, and about what a suite's copy can't hold.
    """
    from serifu.authoring.redaction.common import Request
    from serifu.authoring.redaction.earlier import is_untouched_copy, remember_copy
    from serifu.authoring.redaction.record import redact_record
    from serifu.authoring.redaction.suite import redact_suite
    from serifu.records.archive import Archive

    source = record_named(file)
    warnings: list[Problem] = []
    terms = [line for each in term_files for line in read_text(each, encoding, warnings).splitlines()]
    request = Request(terms=terms, names=names)
    # Users' checks run, and may change the working folder.
    with chdir(os.curdir):
        if is_record(source):
            archive = Archive.of([source])
            _vet_output(output, [source, *term_files, *archive.sources()])
            result = redact_record(archive, request)
        else:
            suite = load(source, encoding=encoding, columns=columns)
            if output and extension_of(output) not in SUITE_EXTENSIONS:
                raise refusal(message("redact.extension", extensions=SUITE_EXTENSIONS), output)
            _vet_output(output, [source, *term_files, *suite.named_files])
            if output and extension_of(output) not in TABLES:
                suite = _with_one_reading_of_answers(suite, warnings)
                if suite.settings.documents:
                    warnings.append(Problem(message("redact.without_documents"), Location(output)))
            result = redact_suite(suite, request, extension_of(output) if output else None, encoding)
    if output:
        write_file(output, result.content, replaces=lambda path: is_untouched_copy(path, result.content))
        remember_copy(output, result.content)
    return result, warnings


def _with_one_reading_of_answers(suite: Suite, warnings: list[Problem]) -> Suite:
    """A table's 回答 is a reply to `check` and a reference to `run`. Outside a table it can only be one of them."""
    has_bot = bool(suite.settings.target or suite.targets)
    what = message("redact.answers_as_references") if has_bot else message("redact.answers_as_replies")
    warnings += [Problem(what, column.note.at) for column in suite.answer_columns]
    return suite.for_other_replies() if has_bot else suite


def _vet_output(output: str | None, originals: Iterable[str]) -> None:
    from serifu.authoring.redaction.record import is_redacted_record

    if not output:
        return
    if any(same_file(output, original) for original in originals):
        raise refusal(message("redact.is_original"), output)
    if output.lower().endswith(REVIEWS_SUFFIX):
        raise refusal(message("redact.is_reviews"), output)
    if is_record(output) and not is_redacted_record(output):
        raise refusal(message("redact.is_record"), output)
