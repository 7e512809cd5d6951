"""A report is written whole or not at all, and only over an earlier report."""

import os
import sys
from pathlib import Path

import openpyxl
import pytest
from helpers import case, cli, read, suite, write

from serifu.reports.formats import BY_EXTENSION

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits, modes or links")
SMALL_DISK = """if True:
    import resource, sys
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))
    from serifu.cli import main
    sys.exit(main())
"""
EVERY_REPORT = [word for extension in BY_EXTENSION for word in ("--report", f"out/r{extension}")]


@pytest.fixture(autouse=True)
def cases():
    suite(*(case(f"case_{number}", "x", must_include="y") for number in range(200)))


def written():
    return {path.name: path.read_bytes() for path in Path("out").iterdir()}


@posix_only
def test_a_failed_write_leaves_the_earlier_report_and_nothing_else():
    cli("check", "--only", "case_1", *EVERY_REPORT)
    before = written()
    done = cli("check", *EVERY_REPORT, command=[sys.executable, "-B", "-c", SMALL_DISK])
    assert (done.code, written()) == (3, before)
    assert [line.split()[:5] for line in done.err.splitlines()] == [["ERROR:", "cannot", "write", "the", "report"]] * 7


def test_an_earlier_report_is_replaced_in_either_language():
    for language, chosen in (("en", "case_1"), ("ja", "case_2"), ("en", "case_3")):
        assert cli("check", "--lang", language, "--only", chosen, *EVERY_REPORT).code == 1
    assert "case_3" in read("out/r.csv")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_an_earlier_comparison_is_replaced(language):
    cli("check", "--only", "case_1", "--record", "a.jsonl")
    reports = ("--report", "c.txt", "--report", "c.md", "--report", "c.json")
    assert [cli("compare", "a.jsonl", "a.jsonl", "--lang", language, *reports).code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("extension", BY_EXTENSION)
def test_any_other_file_is_refused_before_the_run(extension):
    path = write(f"notes{extension}", "# serifu: my notes\nsummary: later\n")
    done = cli("check", "--report", path)
    assert (done.code, done.out, read(path)) == (2, "", "# serifu: my notes\nsummary: later\n")


def test_a_report_that_someone_has_worked_on_is_theirs():
    cli("check", "--report", "r.csv", "--report", "r.xlsx")
    write("r.csv", read("r.csv").replace(",place", ",place,memo"))
    workbook = openpyxl.load_workbook("r.xlsx")
    workbook.active["M1"] = "memo"
    workbook.save("r.xlsx")
    assert [cli("check", "--report", name).code for name in ("r.csv", "r.xlsx")] == [2, 2]


@posix_only
def test_a_link_stays_a_link_and_a_private_file_private():
    write("real.txt", "").chmod(0o600)
    os.symlink("real.txt", "r.txt")
    assert cli("check", "--report", "r.txt").code == 1
    assert (os.path.islink("r.txt"), os.stat("real.txt").st_mode & 0o777) == (True, 0o600)
    assert read("real.txt").endswith("200 failed\n")
