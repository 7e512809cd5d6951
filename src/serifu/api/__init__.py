"""All that the command line, the web page and the pytest plugin may ask of serifu.

Only the names that the package `serifu` itself exports are public.
"""

from serifu.api.reading import compare, load, record_named, report, sources_of
from serifu.api.redacting import redact
from serifu.api.reviewing import check_recorded_cases, check_with_stored_answers, default_reviewer, give_verdict
from serifu.api.running import check, expect, from_command_line, run
from serifu.api.suites import convert, lint

__all__ = [
    "check", "check_recorded_cases", "check_with_stored_answers", "compare", "convert", "default_reviewer", "expect",
    "from_command_line", "give_verdict", "lint", "load", "record_named", "redact", "report", "run", "sources_of",
]  # fmt: skip
