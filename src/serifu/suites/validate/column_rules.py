"""What is wrong with the names that `columns` or --column give to headings."""

from collections.abc import Iterator, Mapping

from serifu.messages import Message, message
from serifu.problems import did_you_mean, shorten


def bad_names(given: Mapping[str, str]) -> Iterator[tuple[str, Message]]:
    """Each heading that is given a name which no column has."""
    if not given:
        return
    from serifu.suites.read.tables.columns import columns, heading_of

    for heading, name in given.items():
        if heading_of(name).role not in ("key", "note"):
            # A model answer that was taken for the reply would be graded against itself.
            advice = did_you_mean(name, ["note", *(key for key in columns() if key != "reply")])
            yield heading, message("table.no_such_name", heading=shorten(heading), name=shorten(name), advice=advice)


def unused_headings(given: Mapping[str, str], found: list[str]) -> Iterator[tuple[str, Message]]:
    """Each heading that no table has. The column that was meant would be a note, and check nothing."""
    if not given:
        return
    from serifu.suites.read.tables.columns import heading_of, squeezed

    known = set(map(squeezed, found))
    for heading, name in given.items():
        if squeezed(heading) not in known and heading_of(name).role == "key":
            advice = did_you_mean(heading, found)
            yield heading, message("table.no_such_heading", heading=shorten(heading), advice=advice)
