"""What a figure is, and when two of them agree."""

from decimal import Decimal
from typing import NamedTuple

from msgspec import Struct


class Amount(NamedTuple):
    """So many of a unit. Units that convert exactly share one base unit, so that 1.5 km is 1,500 m."""

    kind: str
    unit: str
    size: Decimal | int | str


class Date(NamedTuple):
    """A date, of which any part may be left unsaid."""

    year: int | None = None
    month: int | None = None
    day: int | None = None

    @property
    def kind(self) -> str:
        return "date"

    def with_less_detail(self) -> list["Date"]:
        """This date, and every date that says only a part of it."""
        year, month, day = self
        parts = [self, Date(year, month), Date(month=month, day=day), Date(year), Date(month=month), Date(day=day)]
        return [part for part in parts if part != Date()]


Value = Amount | Date


class Figure(Struct, frozen=True):
    """A span of text, and each value that it can be read as: 3時 is 3:00 or 15:00.

    `number` is the one number that was written, without its unit. A figure that is not `certain` may be an idiom or a
    count, as 一度 and 十分 may. It can bear another figure out, but is never held against a reply.
    """

    start: int
    end: int
    values: tuple[Value, ...]
    number: Decimal | None = None
    certain: bool = True

    def implied_values(self) -> set[Value]:
        """Whatever this figure says: 2027年1月5日 also says 1月5日."""
        implied = set(self.values)
        for value in self.values:
            if isinstance(value, Date):
                implied.update(value.with_less_detail())
        return implied

    def says(self, other: "Figure") -> bool:
        return not self.implied_values().isdisjoint(other.values)

    def topics(self) -> set[str]:
        """Two figures can contradict each other only if they share a topic. A year can't contradict a day."""
        topics = set()
        for value in self.values:
            if isinstance(value, Date):
                topics |= {part for part, given in value._asdict().items() if given is not None}
            else:
                topics.add(value.kind)
        return topics
