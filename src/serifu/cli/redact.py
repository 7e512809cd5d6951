"""redact."""

from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from serifu import api
from serifu.cli.console import report_warnings, say
from serifu.messages import Message, message

if TYPE_CHECKING:
    from serifu.api.redacting import Redaction

_MOST_NAMES_SHOWN = 20


def redact(arguments: Namespace) -> int:
    output = arguments.output
    result, warnings = api.redact(
        arguments.file,
        output,
        term_files=arguments.also,
        names=arguments.names,
        encoding=arguments.encoding,
        columns=dict(arguments.column),
    )
    report_warnings(warnings)
    say(*_lines(result, output, names=arguments.names))
    found = result.replaced or result.hid_settings
    return 1 if found and not output else 0


def _lines(result: "Redaction", output: str | None, *, names: bool) -> Iterator[Message]:
    for each in result.replaced:
        yield message("redact.replaced", placeholder=each.placeholder, masked=each.masked, places=each.places)
    if result.hid_settings:
        yield message("redact.hid_settings")
    for change in result.changes:
        yield message("redact.verdict", change=change.with_place)
    if result.likely_names:
        yield _names_advice(result.likely_names)
    yield message("redact.not_detected_with_names") if names else message("redact.not_detected")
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
