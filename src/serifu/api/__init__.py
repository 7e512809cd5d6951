"""All that the command line, the web server and the pytest plugin may ask of serifu.

Only the names that the package `serifu` itself exports are public.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from serifu.api.reporting import RunReports, annotations, vet_reports
from serifu.api.running import check, from_command_line, run
from serifu.reports import formats
from serifu.reports.terminal import Style
from serifu.suites.discovery import DEFAULT_SUITE

if TYPE_CHECKING:
    from serifu.api.comparing import ComparisonReports, compare, vet_comparison_reports
    from serifu.api.drafting import cost_of_draft, draft_character, draft_with_model
    from serifu.api.expecting import expect
    from serifu.api.reading import load, record_named, report, write_baseline
    from serifu.api.redacting import redact
    from serifu.api.reviewing import check_recorded_cases, check_with_stored_answers, default_reviewer, give_verdict
    from serifu.api.suites import convert, lint, schema, write_starter

__all__ = [
    "DEFAULT_SUITE",
    "ComparisonReports",
    "RunReports",
    "Style",
    "annotations",
    "check",
    "check_recorded_cases",
    "check_with_stored_answers",
    "compare",
    "convert",
    "cost_of_draft",
    "default_reviewer",
    "draft_character",
    "draft_with_model",
    "expect",
    "formats",
    "from_command_line",
    "give_verdict",
    "lint",
    "load",
    "record_named",
    "redact",
    "report",
    "run",
    "schema",
    "vet_comparison_reports",
    "vet_reports",
    "write_baseline",
    "write_starter",
]  # fmt: skip

# What `check` and `run` do without is imported on first use.
_LATER = {
    "comparing": ("ComparisonReports", "compare", "vet_comparison_reports"),
    "drafting": ("cost_of_draft", "draft_character", "draft_with_model"),
    "expecting": ("expect",),
    "reading": ("load", "record_named", "report", "write_baseline"),
    "redacting": ("redact",),
    "reviewing": ("check_recorded_cases", "check_with_stored_answers", "default_reviewer", "give_verdict"),
    "suites": ("convert", "lint", "schema", "write_starter"),
}

if not TYPE_CHECKING:  # A type checker would take any name for one of these.

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names:
                return getattr(import_module(f"serifu.api.{module}"), name)
        raise AttributeError(f"module 'serifu.api' has no attribute {name!r}")
