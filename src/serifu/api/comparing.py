"""What changed between two runs, and the way out for that."""

import os
from collections.abc import Iterable, Iterator
from contextlib import chdir
from itertools import chain
from typing import TYPE_CHECKING

from msgspec.structs import replace

from serifu.api.arguments import Names, Path, names
from serifu.api.reading import record_named, report
from serifu.api.reporting import vet_reports, write_report
from serifu.api.running import is_command
from serifu.messages import message
from serifu.problems import refusal
from serifu.reports import formats
from serifu.reports.masking import Masks
from serifu.reports.terminal import Style

if TYPE_CHECKING:
    from serifu.model.comparison import Comparison
    from serifu.model.preference import JudgePreference
    from serifu.records.archive import Archive


def compare(
    base: Path, new: Path, *, target: Names = (), character: Names = (), judge: Path | None = None
) -> "Comparison":
    """What changed between two runs. Each is a record, or a folder that holds the records of its shards.

    `judge` is the file of a judge, who is asked which of each case's differing conversations is better.
    """
    from serifu.records.archive import Archive

    paths = record_named(os.fspath(base)), record_named(os.fspath(new))
    before, after = (Archive.of([path]) for path in paths)
    for archive in (before, after):
        archive.narrow(names(target), names(character))
    comparison = comparison_of(before, after, paths)
    if judge is None:
        return comparison
    return replace(comparison, preference=_preference(before, after, os.fspath(judge)))


def comparison_of(base: "Archive", new: "Archive", paths: tuple[str, str]) -> "Comparison":
    from serifu.analysis.choices import people_preference
    from serifu.analysis.comparison import compare_archives

    with chdir(os.curdir):  # Regrading runs the user's checks, which may change the working folder.
        comparison = compare_archives(base, new, paths)
    return replace(comparison, people_preference=people_preference(base, new))


def _preference(base: "Archive", new: "Archive", judge_file: str) -> "JudgePreference":
    from serifu.analysis.rivals import rivals_in
    from serifu.engine.preferring import judge_preference
    from serifu.suites.loader import load_target

    judge = load_target(judge_file, key="judge")
    with chdir(os.curdir):  # A judge that is a function may change it too.
        return judge_preference(rivals_in(base, new), judge, judge_file, isolated=is_command.get())


class ComparisonReports:
    def __init__(self, comparison: "Comparison") -> None:
        # A comparison leaves out the cases that did not change, so only the runs know what was found in those.
        masks = Masks(chain(report(comparison.base).results, report(comparison.new).results))
        self.masked = masks.comparison(comparison)

    def render(self, name: str, style: Style | None = None) -> Iterator[str]:
        from serifu.reports.comparison import render

        return render(self.masked, name, style)

    def write(self, path: str) -> None:
        write_report(path, self.render(formats.format_for(path)))


def vet_comparison_reports(paths: Iterable[str], records: list[str | None]) -> None:
    for path in paths:
        if formats.BY_EXTENSION.get(os.path.splitext(path)[1].lower()) not in formats.OF_A_COMPARISON:
            raise refusal(message("command.comparison_extension"), path)
    vet_reports(paths, records)
