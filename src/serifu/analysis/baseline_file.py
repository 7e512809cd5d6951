"""The file of known failures: JSON Lines, so that it can be committed, diffed and merged."""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from serifu.messages import message
from serifu.problems import Location, Problem, SuiteError, refusal
from serifu.suites.read.source import read_text

BASELINE_FORMAT = 2
_MOST_DEFECTS = 20
_Positive = Annotated[int, Meta(ge=1)]


class Heading(Struct, frozen=True):
    """The first line of a baseline."""

    type: Literal["baseline"]
    format: int


class Listed(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Each further line names a condition that failed."""

    suite: str
    target: str | None = None
    character: str | None = None
    case: str
    turn: _Positive | Literal["overall"]
    condition: str


class KnownFailure(Listed, frozen=True, kw_only=True):
    """`input` and `found` are digests, and `personal_data` counts each kind.

    Of the case's `attempts`, `failed` broke this condition, and `failed_any` broke some condition.
    """

    input: str
    found: tuple[str, ...] = ()
    personal_data: dict[str, _Positive] = {}
    attempts: _Positive = 1
    failed: _Positive = 1
    failed_any: _Positive = 1

    def __post_init__(self) -> None:
        if not self.failed <= self.failed_any <= self.attempts:
            raise ValueError("more failures than attempts")


class FirstFailure(Listed, frozen=True, kw_only=True):
    """A line of format 1, which excuses so many conditions of its name, whatever they find and on any input."""

    times: _Positive = 1


class Baseline(NamedTuple):
    path: str
    format: int
    failures: list[Listed]


def encode_baseline(failures: Iterable[KnownFailure]) -> bytes:
    return msgspec.json.Encoder().encode_lines([Heading(type="baseline", format=BASELINE_FORMAT), *failures])


def is_baseline(path: str) -> bool:
    with open(path, "rb") as file:
        return b'{"type":"baseline",' in file.read(40)


def read_baseline(path: str) -> Baseline:
    """Raises `SuiteError` with the line of each defect."""
    text = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        raise refusal(message("baseline.not_one"), path, 1)
    written_in = _format_of(*lines[0], path)
    line_type = FirstFailure if written_in == 1 else KnownFailure
    failures: list[Listed] = []
    defects = []
    for number, line in lines[1:]:
        try:
            failures.append(msgspec.json.decode(line, type=line_type))
        except (ValueError, RecursionError):
            defects.append(Problem(message("baseline.damaged"), Location(path, number)))
    if defects:
        raise SuiteError(*defects[:_MOST_DEFECTS])
    return Baseline(path, written_in, failures)


def _format_of(number: int, line: str, path: str) -> int:
    try:
        heading = msgspec.json.decode(line, type=Heading)
    except (ValueError, RecursionError):
        raise refusal(message("baseline.not_one"), path, number) from None
    if heading.format > BASELINE_FORMAT:
        raise refusal(message("baseline.newer", found=heading.format, known=BASELINE_FORMAT), path, number)
    return heading.format
