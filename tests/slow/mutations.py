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


@pytest.mark.parametrize("status", ["PASS", "FAIL"])
@pytest.mark.parametrize("key", KEYS)
def test_a_check_that_always_gives_one_status_is_caught(key, status):
    files = [f"tests/{name}" for name in FOLDERS]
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
