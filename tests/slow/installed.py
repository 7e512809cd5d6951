"""serifu as users get it: from a wheel or a git URL, in a fresh environment. Run by `make test-install`."""

import os
import shutil
import subprocess
import sys
import urllib.request
import venv
from pathlib import Path

import pytest
from helpers import ROOT, cli, read, viewing


def megabytes_in(folder):
    return sum(path.lstat().st_size for path in Path(folder).rglob("*")) / 2**20


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installs_and_does_its_job(source):
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([sys.executable, "-m", "build", "--outdir", "dist", ROOT], check=True, capture_output=True)
        (requirement,) = Path("dist").glob("*.whl")
    venv.create("env", with_pip=True)
    programs = Path("env", "Scripts" if os.name == "nt" else "bin").resolve()
    empty = megabytes_in("env")
    subprocess.run([programs / "python", "-m", "pip", "install", "--quiet", requirement], check=True)
    assert megabytes_in("env") - empty < 200
    command = [programs / "serifu"]
    shutil.copytree(ROOT / "examples", "examples")

    assert cli("init", command=command).code == 0
    assert cli("check", "--report", "r.html", "--report", "r.xlsx", command=command).code == 0
    assert "opening_hours" in read("r.html")
    assert cli("check", "examples/faq.scenarios.csv", "examples/support.scenarios.yaml", command=command).code == 0
    assert cli("run", "examples/front_desk", command=command).code == 0
    assert '"dask" extra' in cli("run", "examples/front_desk", "--cluster", "127.0.0.1:1", command=command).err
    with viewing(command=command) as url:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert b"function reviewView" in direct.open(url).read()
        address, token = url.split("?token=")
        direct.addheaders = [("Authorization", f"Bearer {token}")]
        assert b"front_desk" in direct.open(f"{address}api/sources").read()
