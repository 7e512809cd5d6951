"""The user's own word on what a heading means, from `columns` or --column."""

from collections.abc import Mapping

from serifu.suites.read.tables.columns import Heading, header_score, heading_of, squeezed


class Headings:
    """Reads a heading as the user named it, or else by its own words."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self._names = {squeezed(heading): name for heading, name in given.items()}

    def is_given(self, cell: str) -> bool:
        return bool(self._names) and squeezed(cell) in self._names

    def of(self, cell: str) -> Heading:
        if not self.is_given(cell):
            return heading_of(cell)
        meant = heading_of(self._names[squeezed(cell)])
        if meant.role != "key":
            return Heading("note", cell.strip())
        # Several columns may be given one name, where that name can be numbered.
        return meant._replace(is_numbered=meant.name == "input")

    def score(self, row: list[str]) -> int:
        return header_score(row, self.of)
