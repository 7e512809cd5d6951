"""What a figure is, and when two of them agree."""

from decimal import Decimal
from typing import NamedTuple

from msgspec import Struct

from serifu.text.figures.bounds import Bound
from serifu.text.figures.terms import Term

BARE = "number"
COUNT = "count"
CODE = "code"
IDENTIFIER = "identifier"
WEEKDAY = "weekday"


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
        parts = [self, Date(year, month), Date(None, month, day), Date(year), Date(None, month), Date(None, None, day)]
        return [part for part in parts if part != (None, None, None)]


Value = Amount | Date


def bare(number: Decimal | int) -> Amount:
    """A number with no unit, which any figure with that number bears out."""
    return Amount(BARE, "", number)


class Figure(Struct, frozen=True):
    """A span of text, and each value that it can be read as: 3時 is 3:00 or 15:00.

    `number` is the one number that was written, without its unit. A figure that is not `certain` may be an idiom, as
    一度 and 十分 may. It can bear another figure out, but never fails a reply. `also` is what it says besides its
    readings, as a URL names its site. The span leaves out the `bound`, and the rest of a word such as 3種類.
    """

    start: int
    end: int
    values: tuple[Value, ...]
    number: Decimal | None = None
    certain: bool = True
    also: tuple[Value, ...] = ()
    bound: Bound | None = None
    terms: tuple[Term, ...] = ()
    word_end: int = 0

    @property
    def kind(self) -> str:
        return self.values[0].kind

    @property
    def bound_name(self) -> str:
        return self.bound.name if self.bound else ""

    def implied_values(self) -> set[Value]:
        """Whatever this figure says: 2027年1月5日 also says 1月5日."""
        implied = {*self.values, *self.also}
        if self.number is not None and self.certain:
            implied.add(bare(self.number))
        for value in self.values:
            if isinstance(value, Date):
                implied.update(value.with_less_detail())
                if value.year:
                    implied.add(bare(value.year))
        return implied

    def says(self, other: "Figure") -> bool:
        return not self.implied_values().isdisjoint(other.values)

    def topics(self) -> set[str]:
        """Two figures can contradict each other only if they share a topic. A year can't contradict a day."""
        if len(self.values) == 1 and self.kind not in ("date", COUNT, CODE):
            return {self.kind}
        topics = set()
        for value in self.values:
            if isinstance(value, Date):
                topics |= {part for part, given in zip(Date._fields, value, strict=True) if given is not None}
            elif value.kind in (COUNT, CODE):
                topics.add(f"{value.kind} {value.unit}")
            else:
                topics.add(value.kind)
        return topics - {BARE} or topics
