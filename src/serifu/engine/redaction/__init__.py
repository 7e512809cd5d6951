"""Makes a copy of a suite or a record that is fit to publish, and finds where it would grade otherwise."""

from serifu.engine.redaction import record, suite
from serifu.engine.redaction.common import Redaction, Request
from serifu.model.suite import Suite
from serifu.records.archive import Archive

REDACTED = "(redacted)"


def redact_record(archive: Archive, terms: list[str]) -> Redaction:
    return record.redact_record(archive, Request(terms))


def redact_suite(original: Suite, terms: list[str], extension: str) -> Redaction:
    return suite.redact_suite(original, Request(terms), extension)
