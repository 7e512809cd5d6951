"""Nothing that release 1.0 could run may be slower than it was there."""

import compileall
import subprocess
import sys

from measuring import ROOT, SERIFU, best, show_ratio
from workloads import FAILING_PERCENTS, cases, failing_cases, suite

FIRST_RELEASE = "3e02c6d"
_ITS_OWN_LIBRARY = "charset-normalizer>=3.4"


def first_release(folder):
    """Its source, run by this Python with these libraries, and with the one that serifu no longer uses."""
    archive = folder / "release.tar"
    subprocess.run(["git", "archive", "--output", archive, FIRST_RELEASE, "src"], cwd=ROOT, check=True)
    subprocess.run(["tar", "-xf", archive], cwd=folder, check=True)
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder / "src", _ITS_OWN_LIBRARY]
    subprocess.run(install, check=True, capture_output=True)
    compileall.compile_dir(folder / "src", quiet=1)
    # A script like the installed command, since `-m` has imports of its own to pay for.
    script = folder / "src" / "command.py"
    script.write_text("import sys\nfrom serifu.cli import main\nsys.exit(main())\n")
    return [sys.executable, script]


def release(folder):
    earlier = first_release(folder)

    def compare(what, path, times):
        released, ours = best(times, [*earlier, "check", path], [*SERIFU, "check", path])
        assert released.output == ours.output, "the lines differ from those of release 1.0"
        show_ratio(f"speed on {what}", released, ours, "x release 1.0", least=1)

    for extension in ("yaml", "json", "jsonl", "csv", "xlsx"):
        compare(f"3 cases of {extension}", suite(folder / f"3.{extension}", cases, 3), times=15)
    for percent in FAILING_PERCENTS:
        path = suite(folder / "many.yaml", failing_cases(percent), 10_000, block_lists=True)
        compare(f"10,000 cases of yaml, {percent}% failing", path, times=3)
    for extension in ("json", "jsonl", "csv", "xlsx"):
        path = suite(folder / f"many.{extension}", failing_cases(60), 10_000)
        compare(f"10,000 cases of {extension}, 60% failing", path, times=3)
    reporting = ["check", suite(folder / "report.yaml", failing_cases(60), 10_000), "--format", "json"]
    released, ours = best(1, [*earlier, *reporting], [*SERIFU, *reporting])
    show_ratio("speed on 10,000 cases as a JSON report, 60% failing", released, ours, "x release 1.0", least=1)
