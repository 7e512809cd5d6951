"""Whether drafted rules know their own character from others.

A row of voice.jsonl has `input` and `reply`, all of one character. roleplay.jsonl has the `messages` of others.
"""

import json
import tempfile
from pathlib import Path

import yaml

from benchmarks.accuracy.rates import show_rate, statuses, turns_of
from serifu.api import draft_character

FILES = ("voice.jsonl",)
BESIDE = ("roleplay.jsonl",)

_TURNS = 10


def measure(rows, others):
    first, second = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    for name, drafted_from, held_out in (("first", first, second), ("second", second, first)):
        character = _drafted(drafted_from)
        print(f"  from the {name} half: {json.dumps(character, ensure_ascii=False)}")
        own = [{"turns": held_out[start : start + _TURNS]} for start in range(len(held_out) - _TURNS + 1)]
        passes = (status == "PASS" for status in statuses(own, character=character))
        show_rate("every ten lines in a row of the other half pass", passes)
        theirs = [{"turns": turns_of(row["messages"])} for row in others]
        show_rate("others' conversations fail", (each == "FAIL" for each in statuses(theirs, character=character)))
        endings = {key: character[key] for key in ("name", "endings") if key in character}
        passes = (status == "PASS" for status in statuses(theirs, character=endings))
        show_rate("others' conversations pass `endings` alone", passes)


def _drafted(rows):
    with tempfile.TemporaryDirectory() as folder:
        log, output = Path(folder, "voice.jsonl"), Path(folder, "character.yaml")
        log.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
        draft_character(str(log), str(output))
        return yaml.safe_load(output.read_text("utf-8"))
