"""What some texts state, kept so that looking a figure up takes the same time however long they are."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from serifu.text.figures.bounds import PARTS
from serifu.text.figures.terms import Term
from serifu.text.figures.values import BARE, COUNT, IDENTIFIER, WEEKDAY, Amount, Date, Figure, Value


class Index:
    def __init__(self) -> None:
        self.bounds: defaultdict[Value, set[str]] = defaultdict(set)
        """Each value that is implied, and the names of the bounds that it comes with."""
        self.terms: set[tuple[Value, str | Term]] = set()
        """Each value with each of its terms, and with the matter of that term."""
        self.yearless_dates: set[Date] = set()
        self.topics: set[str] = set()
        self.unitless: set[Decimal] = set()
        """Numbers that stand with no unit, and so may be a count of anything."""
        self.loose: set[Decimal] = set()
        """Numbers whose unit may be another name for a reply's counter."""

    def add(self, figures: Iterable[Figure], unclaimed: Iterable[Value] = ()) -> None:
        for figure in figures:
            self._add(figure)
        for value in unclaimed:
            self.bounds[value].add("")
            self._note_weekday(value)

    def _add(self, figure: Figure) -> None:
        bound = figure.bound_name
        for value in figure.implied_values():
            # 1月5日まで puts no bound on 1月.
            is_part = bound and isinstance(value, Date) and value.day is None and value not in figure.values
            self.bounds[value].add("" if is_part and bound not in PARTS else bound)
        for value in figure.values:
            self._note_weekday(value)
            for term in figure.terms:
                self.terms |= {(value, term), (value, term[0])}
            if isinstance(value, Date) and value.year is None:
                self.yearless_dates.add(value)
        if figure.certain or figure.kind == COUNT:
            self.topics |= figure.topics()
        if figure.number is None:
            return
        if figure.kind == BARE and figure.certain:
            self.unitless.add(figure.number)
        elif figure.kind in (COUNT, IDENTIFIER):
            self.loose.add(figure.number)

    def _note_weekday(self, value: Value) -> None:
        if isinstance(value, Amount) and value.kind == WEEKDAY and value.unit:
            self.topics.add(f"{WEEKDAY} {value.unit}")

    def update(self, other: "Index") -> None:
        for value, bounds in other.bounds.items():
            self.bounds[value] |= bounds
        self.yearless_dates |= other.yearless_dates
        self.terms |= other.terms
        self.topics |= other.topics
        self.unitless |= other.unitless
        self.loose |= other.loose
