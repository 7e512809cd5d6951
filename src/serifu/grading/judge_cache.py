"""Keeps a judge's answers from one run to the next. Losing the file costs calls, and never a result."""

import os
from contextlib import suppress
from functools import cached_property

import msgspec

from serifu.files import OWN_FOLDER, make_folder, whole_file
from serifu.model.verdicts import Judgement

CACHE_FILE = os.path.join(OWN_FOLDER, "judge-cache.jsonl")


class JudgeCache:
    def __init__(self) -> None:
        self._path = os.path.abspath(CACHE_FILE)

    def get(self, key: str) -> Judgement | None:
        return self._answers.get(key)

    def add(self, judgement: Judgement) -> None:
        self._answers[judgement.key] = judgement
        with suppress(OSError):
            make_folder(os.path.dirname(self._path))
            with open(self._path, "ab") as file:
                file.write(msgspec.json.encode(judgement) + b"\n")

    @cached_property
    def _answers(self) -> dict[str, Judgement]:
        answers = {}
        is_damaged = False
        with suppress(OSError):
            with open(self._path, "rb") as file:
                for line in file:
                    judgement = _decoded(line)
                    if judgement:
                        answers[judgement.key] = judgement
                    is_damaged |= judgement is None
            if is_damaged:
                with whole_file(self._path, replaces=lambda _: True) as rebuilt:
                    rebuilt.write(msgspec.json.Encoder().encode_lines(answers.values()))
        return answers


def _decoded(line: bytes) -> Judgement | None:
    try:
        return msgspec.json.decode(line, type=Judgement) if line.endswith(b"\n") else None
    except (ValueError, RecursionError):
        return None
