"""redact."""

import os
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import chdir

from serifu import api
from serifu.cli.console import report_warnings, say
from serifu.engine.redaction.common import Redaction, Request
from serifu.engine.redaction.record import is_redacted_record, redact_record
from serifu.engine.redaction.suite import redact_suite
from serifu.files import same_file, write_file
from serifu.messages import Message, message
from serifu.problems import Problem, SuiteError, refusal
from serifu.records.archive import Archive
from serifu.suites.discovery import REVIEWS_SUFFIX, is_record
from serifu.suites.read.formats import SUITE_EXTENSIONS, extension_of
from serifu.suites.read.source import read_bytes, read_text
from serifu.suites.write.copies import is_suite_copy

_MOST_NAMES_SHOWN = 20


def redact(arguments: Namespace) -> int:
    source, output = api.record_named(arguments.file), arguments.output
    request = Request(terms=_terms(arguments.also), names=arguments.names)
    # Users' checks run, and may change the working folder.
    with chdir(os.curdir):
        if is_record(source):
            archive = Archive.of([source])
            _vet_output(output, [source, *arguments.also, *archive.sources()])
            result = redact_record(archive, request)
        else:
            suite = api.load(source)
            if output and extension_of(output) not in SUITE_EXTENSIONS:
                raise refusal(message("redact.extension", extensions=SUITE_EXTENSIONS), output)
            _vet_output(output, [source, *arguments.also, *suite.named_files])
            result = redact_suite(suite, request, extension_of(output) if output else None)
    if output:
        write_file(output, result.content, replaces=lambda path: _is_earlier_copy(path, result.content))
    say(*_lines(result, request, output))
    found = result.replaced or result.hid_settings
    return 1 if found and not output else 0


def _terms(files: Iterable[str]) -> list[str]:
    warnings: list[Problem] = []
    terms = [line for file in files for line in read_text(file, warnings).splitlines()]
    report_warnings(warnings)
    return terms


def _vet_output(output: str | None, originals: Iterable[str]) -> None:
    if not output:
        return
    if any(same_file(output, original) for original in originals):
        raise refusal(message("redact.is_original"), output)
    if output.lower().endswith(REVIEWS_SUFFIX):
        raise refusal(message("redact.is_reviews"), output)
    if is_record(output) and not is_redacted_record(output):
        raise refusal(message("redact.is_record"), output)


def _is_earlier_copy(path: str, new_content: bytes) -> bool:
    if is_record(path):
        return is_redacted_record(path)
    try:
        return is_suite_copy(path) or read_bytes(path) == new_content
    except SuiteError:
        return False


def _lines(result: Redaction, request: Request, output: str | None) -> Iterator[Message]:
    for each in result.replaced:
        yield message("redact.replaced", placeholder=each.placeholder, masked=each.masked, places=each.places)
    if result.hid_settings:
        yield message("redact.hid_settings")
    for change in result.changes:
        yield message("redact.verdict", change=change.with_place)
    if result.likely_names:
        yield _names_advice(result.likely_names)
    yield message("redact.not_detected_with_names") if request.names else message("redact.not_detected")
    count = len(result.replaced) + int(result.hid_settings)
    if output:
        yield message("report.summary", counts=message("redact.count_replaced", count=count, output=output))
    else:
        yield message("report.summary", counts=message("redact.count_found", count=count))


def _names_advice(names: list[str]) -> Message:
    shown = tuple(message("redact.name", name=name) for name in names[:_MOST_NAMES_SHOWN])
    if len(names) > len(shown):
        return message("redact.many_likely_names", names=shown, more=len(names) - len(shown))
    return message("redact.likely_names", names=shown)
