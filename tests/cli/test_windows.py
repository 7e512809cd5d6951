"""The logic that only Windows needs, with stand-ins for the system. None of this has run on Windows itself."""

import ctypes
import os
import sys
import urllib.request
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from helpers import case, defects, suite, write

import serifu
from serifu.cli import parser
from serifu.records import writer
from serifu.targets.windows_job import end_children_with_this_process

WINDOWS = SimpleNamespace(platform="win32")


def test_wildcards_are_expanded(monkeypatch):
    monkeypatch.setattr(parser, "sys", WINDOWS)
    for name in ("b.yaml", "a.yaml", "[a].csv", "a.csv", "1.jsonl"):
        write(name, "")
    arguments = parser.parse(["check", "*.yaml", "[a].csv", "*.xlsx", "--only", "*"])
    assert (arguments.paths, arguments.only) == (["a.yaml", "b.yaml", "[a].csv", "*.xlsx"], ["*"])
    assert parser.parse(["report", "?.jsonl"]).records == ["1.jsonl"]


def test_a_record_is_locked_beyond_its_end(monkeypatch, serve):
    locked = []

    def locking(descriptor, mode, length):
        place = (os.fstat(descriptor).st_ino, os.lseek(descriptor, 0, os.SEEK_CUR))
        if place in locked:
            raise PermissionError
        locked.append(place)

    monkeypatch.setattr(writer, "sys", WINDOWS)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))
    path = suite(case(must_include="ok"), target=serve(lambda request: "ok").target())
    assert serifu.run(path, record="r.jsonl").exit_code == serifu.report("r.jsonl").exit_code == 0
    assert locked[0][1] > 1000 * os.path.getsize("r.jsonl")
    # The stand-in never lets go, as if that run were still going.
    assert writer.is_being_written("r.jsonl")
    assert "another run is writing" in defects(path, serifu.run, resume="r.jsonl")[0]


@pytest.mark.skipif(ctypes.sizeof(ctypes.c_void_p) != 8, reason="the sizes are those of a 64-bit system")
def test_a_bot_s_process_joins_a_job_that_ends_its_children():
    kernel32 = Mock(**{"CreateJobObjectW.return_value": 7})
    end_children_with_this_process(kernel32)
    job, kind, limits, size = kernel32.SetInformationJobObject.call_args.args
    flags = ctypes.string_at(limits, size)[16:20]
    assert (job.value, kind, size, int.from_bytes(flags, sys.byteorder)) == (7, 9, 144, 0x2000)
    assert kernel32.AssignProcessToJobObject.call_args.args[0] is job


def test_the_system_s_proxy_is_not_used_for_this_machine(monkeypatch, serve):
    proxy, bot = serve(lambda request: "proxy"), serve(lambda request: "bot")
    monkeypatch.setattr(urllib.request, "getproxies_environment", dict)
    monkeypatch.setattr(urllib.request, "getproxies", lambda: {"http": proxy.url})
    monkeypatch.setattr(urllib.request, "proxy_bypass", lambda host: False)
    for address, answerer in ((bot.url, "bot"), ("http://bot.invalid", "proxy")):
        assert serifu.run(suite(case(equals=answerer), target=bot.target(base_url=address))).exit_code == 0
