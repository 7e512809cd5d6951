"""What two spellings of one finding have in common."""

from decimal import Decimal

from serifu.text.passage import fold_phrase


def figure_by_value(found: str) -> str:
    """3,000円 and 三千円 are one figure."""
    # Reading a table loads every check, and most tables hold no figure.
    from serifu.text.figures.stated import Stated

    stated = Stated(found)
    parts = [part for figure in stated.claims() for part in (*figure.values[0], figure.bound_name) if part != ""]
    return " ".join(map(_spelled, parts)) or fold_phrase(found)


def _spelled(part: object) -> str:
    return f"{part.normalize():f}" if isinstance(part, Decimal) else str(part)
