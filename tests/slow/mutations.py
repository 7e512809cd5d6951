"""Breaks each check on purpose, both ways, and expects the tests to notice. Run by `make mutate`.

This file is also the pytest plugin that does the breaking, in a second pytest process.
"""

import os
import subprocess
import sys

import pytest
from helpers import ROOT
from msgspec.structs import replace

from serifu.checks.base import Check
from serifu.checks.registry import every_character_rule, every_check

KEYS = [check.key for check in (*every_check(), *every_character_rule())]
FOLDERS = ("checks", "privacy", "text", "targets", "grading")


def pytest_configure():
    key, status = os.environ["SERIFU_MUTATION"].split()
    honest = Check.verdict

    def verdict(self, *arguments, **options):
        found = honest(self, *arguments, **options)
        return replace(found, status=status, question="") if self.key == key else found

    Check.verdict = verdict


def files_that_name(key):
    """Those that name it most come first, since the run ends at the first failure."""
    files = [path for name in FOLDERS for path in (ROOT / "tests" / name).rglob("test_*.py")]
    uses = {str(path): path.read_text(encoding="utf-8").count(key) for path in files}
    return sorted(filter(uses.get, uses), key=uses.get, reverse=True)


@pytest.mark.parametrize("status", ["PASS", "FAIL"])
@pytest.mark.parametrize("key", KEYS)
def test_a_check_that_always_gives_one_status_is_caught(key, status):
    files = files_that_name(key)
    environment = os.environ | {
        "SERIFU_MUTATION": f"{key} {status}",
        "PYTHONPATH": os.pathsep.join(["tests/slow", "tests"]),
    }
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-xq", "-p", "mutations", *files],
        cwd=ROOT,
        env=environment,
        capture_output=True,
    )
    assert b"1 failed" in done.stdout
