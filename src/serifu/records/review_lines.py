"""The lines of a reviews file, and how they are read."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import BinaryIO, Literal, Protocol, TypeVar, cast

import msgspec
from msgspec import Struct

from serifu.messages import message
from serifu.model.results import TurnResult
from serifu.model.verdicts import Review
from serifu.problems import Location, Problem, SuiteError, refusal, system_cause
from serifu.records.lines import is_whole

REVIEWS_FORMAT = 1
KEPT_TURNS = 10
"""A pass keeps this many turns, so that a long conversation's reviews grow in step with its length."""

Decision = Literal["pass", "fail"]

_MERGE_MARKS = (b"<<<<<<<", b"=======", b">>>>>>>", b"|||||||")


class Exchange(Struct, frozen=True, omit_defaults=True):
    """One turn as the reviewer read it, with personal data masked. `calls` has a line for each tool call."""

    input: str
    reply: str = ""
    calls: str = ""


class ReviewLine(Review, frozen=True, omit_defaults=True):
    """One line of a reviews file: a person's answer to one question about one reply.

    `conversation` is the hash of all that the question is about, and `at` is an ISO 8601 time. `turn` counts from 1,
    and `reply` is that turn's reply, with personal data masked. `character` and `target` are set where the suite has
    several. `exchanges` are the last turns that a pass approved, ending with `turn`. A withdrawal with `own_only`
    leaves other people's answers standing. `likeness` is `conversation` for the replies without their punctuation.
    `points` are what a pass teaches, and `topic` is the hash of the turn's input and reference, for which they hold.
    `overrules` is the judge's verdict, where it was the opposite. A key that has its default value is left out.
    """

    character: str = ""
    target: str = ""
    exchanges: tuple[Exchange, ...] = ()
    own_only: bool = False
    likeness: str = ""
    topic: str = ""
    overrules: str = ""

    def as_review(self) -> Review:
        """The part that verdicts, records and reports carry."""
        return Review(**{name: getattr(self, name) for name in Review.__struct_fields__})


class _Versioned(Struct):
    format: int


class _Timed(Protocol):
    @property
    def at(self) -> str: ...


_Line = TypeVar("_Line", bound=_Timed)


def time_of(line: _Timed) -> datetime:
    return datetime.fromisoformat(line.at).astimezone()


def exchanges_of(turns: Sequence[TurnResult]) -> tuple[Exchange, ...]:
    from serifu.privacy.finding import mask_personal_data

    exchanges = []
    for turn in turns[-KEPT_TURNS:]:
        reply = turn.reply.text if turn.reply else ""
        exchanges.append(
            Exchange(
                input=mask_personal_data(turn.input),
                reply=mask_personal_data(reply),
                calls=mask_personal_data(_calls_of(turn)),
            )
        )
    return tuple(exchanges)


def _calls_of(turn: TurnResult) -> str:
    if turn.reply is None:
        return ""
    lines = []
    for call in turn.reply.tool_calls:
        line = f"{call.name}({_as_json(call.arguments)})"
        if call.result is not None:
            line += f" → {_as_json(call.result)}"
        lines.append(line)
    return "\n".join(lines)


def _as_json(value: object) -> str:
    return msgspec.json.encode(value, order="sorted").decode()


@contextmanager
def locked(path: str) -> Iterator[BinaryIO]:
    """The file, open for appending and kept from other writers."""
    import portalocker

    try:
        with open(path, "a+b", buffering=0) as raw:
            file = cast("BinaryIO", raw)
            portalocker.lock(file, portalocker.LOCK_EX)
            yield file
    except OSError as error:
        raise refusal(message("reviews_file.unwritable", cause=system_cause(error)), path) from None
    except portalocker.LockException as error:
        raise refusal(message("reviews_file.unwritable", cause=str(error)), path) from None


def time_after(last: datetime | None) -> str:
    """For a new line, which must win even over one from a machine whose clock is ahead."""
    now = datetime.now().astimezone()
    if last is not None and last >= now:
        now = last + timedelta(microseconds=1)
    return now.isoformat(timespec="microseconds")


def read_file(path: str, shape: type[_Line], newest_format: int) -> list[_Line]:
    """A file that is not there has no lines."""
    try:
        with open(path, "rb") as file:
            return read_lines(file, path, shape, newest_format)
    except FileNotFoundError:
        return []
    except OSError as error:
        raise refusal(message("reviews_file.unreadable", cause=system_cause(error)), path) from None


def read_lines(lines: Iterable[bytes], path: str, shape: type[_Line], newest_format: int) -> list[_Line]:
    """Passes over a torn last line and git's conflict markers, and refuses any other damage."""
    found, problems = [], []
    for number, raw in enumerate(lines, 1):
        line = raw.removeprefix(BOM_UTF8)
        # Such a file would pass for one torn line, and the next answer would cut it off.
        if b"}\r{" in line:
            raise refusal(message("reviews_file.cr_line_ends"), path, number)
        torn = not line.endswith(b"\n") and not is_whole(line)
        if torn or not line.strip() or line.startswith(_MERGE_MARKS):
            continue
        try:
            written_in = msgspec.json.decode(line, type=_Versioned).format
            if written_in > newest_format:
                raise refusal(message("reviews_file.newer", found=written_in, known=newest_format), path, number)
            found.append(_decoded(line, shape))
        except (ValueError, OverflowError, RecursionError) as error:
            problems.append(Problem(message("reviews_file.damaged", error=str(error)), Location(path, number)))
    if problems:
        raise SuiteError(*problems)
    return found


def _decoded(line: bytes, shape: type[_Line]) -> _Line:
    decoded = msgspec.json.decode(line, type=shape)
    time_of(decoded)  # Raises ValueError for a damaged time.
    return decoded
