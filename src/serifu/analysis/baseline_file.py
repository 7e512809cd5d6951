"""The file of known failures: JSON Lines, so that it can be committed, diffed and merged."""

from collections.abc import Iterable
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from serifu.messages import message
from serifu.problems import Location, Problem, SuiteError, refusal
from serifu.suites.read.source import read_text

BASELINE_FORMAT = 1
_MOST_DEFECTS = 20


class Heading(Struct, frozen=True):
    """The first line of a baseline."""

    type: Literal["baseline"]
    format: int


class KnownFailure(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each further line. `times` counts conditions of one name, such as one function with different arguments."""

    suite: str
    target: str | None = None
    character: str | None = None
    case: str
    turn: Annotated[int, Meta(ge=1)] | Literal["overall"]
    condition: str
    times: Annotated[int, Meta(ge=1)] = 1


def encode_baseline(failures: Iterable[KnownFailure]) -> bytes:
    return msgspec.json.Encoder().encode_lines([Heading(type="baseline", format=BASELINE_FORMAT), *failures])


def is_baseline(path: str) -> bool:
    with open(path, "rb") as file:
        return b'{"type":"baseline",' in file.read(40)


def read_baseline(path: str) -> list[KnownFailure]:
    """Raises `SuiteError` with the line of each defect."""
    text = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        raise refusal(message("baseline.not_one"), path, 1)
    _check_heading(*lines[0], path)
    failures, defects = [], []
    for number, line in lines[1:]:
        try:
            failures.append(msgspec.json.decode(line, type=KnownFailure))
        except (ValueError, RecursionError):
            defects.append(Problem(message("baseline.damaged"), Location(path, number)))
    if defects:
        raise SuiteError(*defects[:_MOST_DEFECTS])
    return failures


def _check_heading(number: int, line: str, path: str) -> None:
    try:
        heading = msgspec.json.decode(line, type=Heading)
    except (ValueError, RecursionError):
        raise refusal(message("baseline.not_one"), path, number) from None
    if heading.format > BASELINE_FORMAT:
        raise refusal(message("baseline.newer", found=heading.format, known=BASELINE_FORMAT), path, number)
