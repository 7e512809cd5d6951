import gc
import os
import shutil
import sys

import pytest
from helpers import ROOT, Server


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Many tests wait for a time limit, a retry or a browser, and another worker can use the core meanwhile."""
    return os.cpu_count() + 1


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What collection makes lives to the end, so the garbage collector need never walk it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    """Every test starts in an empty folder, and leaves no bot module behind for the next."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("SERIFU_DEBUG", "1")
    monkeypatch.setenv("no_proxy", "127.0.0.1,localhost")
    for name in ("NO_COLOR", "PYTHONIOENCODING", "GITHUB_WORKSPACE", "SERIFU_LANG"):
        monkeypatch.delenv(name, raising=False)
    loaded_before = set(sys.modules)
    yield
    homes = (str(tmp_path), str(ROOT / "examples"))
    for name in set(sys.modules) - loaded_before:
        if str(getattr(sys.modules[name], "__dict__", {}).get("__file__")).startswith(homes):
            del sys.modules[name]


@pytest.fixture
def serve():
    """Starts loopback servers, each answering with the function given."""
    servers = []

    def start(answer):
        servers.append(Server(answer))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


# For one module only: while Playwright is open, its event loop counts as running in this thread.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    names = (os.environ.get("SERIFU_BROWSER", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH, so the web page is not tested")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
        launched = playwright.chromium.launch(executable_path=path, args=quiet)
        yield launched
        launched.close()
