"""`last` and `last~1`, which stand for the newest records wherever one is named."""

import os
from datetime import datetime

from serifu.messages import message
from serifu.problems import refusal
from serifu.records.format import RUNS_FOLDER
from serifu.regexes import pattern
from serifu.suites.discovery import records_in


def record_named(name: str) -> str:
    """The path of the record. Any other name is a path already, and so is a file that is really called `last`."""
    found = pattern(r"last(?:~([0-9]{1,9}))?").fullmatch(name)
    if found is None or os.path.lexists(name):
        return name
    newest_first = sorted(records_in(os.path.normpath(RUNS_FOLDER)), key=_started, reverse=True)
    back = int(found[1] or 0)
    if back >= len(newest_first):
        raise refusal(message("records.no_last", name=name, folder=RUNS_FOLDER, count=len(newest_first)))
    return newest_first[back]


def _started(path: str) -> float:
    """From the header, since copying a folder changes its files' times, and a name is exact only to the second."""
    with open(path, "rb") as file:
        found = pattern(r'"started":"([^"]+)"').search(file.read(200).decode(errors="replace"))
    try:
        return datetime.fromisoformat(found[1] if found else "").timestamp()
    except ValueError:
        return os.path.getmtime(path)
