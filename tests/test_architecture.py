"""The architecture page's example is all that it takes to add a check."""

import json
import re
import shutil
from pathlib import Path

import pytest
from helpers import ROOT, case, cli, read, suite, write


@pytest.fixture
def extended():
    """Runs the command from a copy of the source that has the page's check."""
    package = Path("source/serifu")
    shutil.copytree(ROOT / "src/serifu", package)
    for place, code in re.findall(r"(?ms)^```python source=(\S+)\n(.*?)^```", read(ROOT / "docs/architecture.md")):
        if place == "Expect":
            before = read(package / "model/expect.py")
            place, code = "model/expect.py", before.replace("\n    def keys(", f"{code}\n    def keys(")
        if place == "CONDITION_COLUMNS":
            before = read(package / "checks/columns.py")
            place, code = "checks/columns.py", before.replace(f"{place} = (\n", f"{place} = (\n{code}")
        (package / place).write_text(code, encoding="utf-8")
    return lambda *arguments: cli(*arguments, env={"PYTHONPATH": str(package.parent.resolve())})


def test_the_new_check_is_known_everywhere(extended):
    suite(case("loud", "はい！", max_marks=0), case("calm", "はい。", max_marks=0))
    assert extended("check").out == (
        "loud: FAIL\n  count: 1 exclamation mark, expected at most 0\ncalm: PASS\nsummary: 1 passed, 1 failed\n"
    )
    assert "感嘆符が 1 個あります" in extended("check", "--lang", "ja").out
    assert "an empty reply would pass" in extended("lint").out
    assert "max_marks" in json.dumps(json.loads(extended("schema").out))
    assert extended("redact", "scenarios.yaml", "-o", "copy.yaml").code == 0
    assert "max_marks: 0" in read("copy.yaml")
    assert "loud: FAIL" in extended("check", write("t.csv", "id,入力,応答,感嘆符の上限\nloud,q,はい！,0\n")).out
    assert 'did you mean "max_marks"?' in extended("check", suite(case(reply="x", max_mark=1))).err
