"""A bot's style in words, for the board and for a comparison."""

from collections.abc import Iterable, Iterator, Sequence

from serifu.messages import Message, message
from serifu.model.pairs import pair_label
from serifu.model.style import StyleChange, StyleFigures

_FORMATS = {"recycled": ".1%", "same_opening": ".1f", "questions": ".0%", "growth": ".2f", "length": ",.0f"}
# The replies of two runs always differ a little.
_SHARES_WORTH_TELLING = {"recycled": 0.01, "questions": 0.05}
_RATIO_WORTH_TELLING = 1.1


def style_columns(rows: Sequence[StyleFigures]) -> dict[Message, list[str]]:
    return {_heading(name): [_shown(name, getattr(row, name)) for row in rows] for name in _FORMATS}


def style_lines(changes: Iterable[StyleChange]) -> Iterator[Message]:
    """One for each pair whose style moved."""
    for change in changes:
        moves = []
        for name in _FORMATS:
            base, new = getattr(change.base, name), getattr(change.new, name)
            if base is not None and new is not None and _has_moved(name, base, new):
                figure = _heading(name)
                moves.append(message("style.move", figure=figure, base=_shown(name, base), new=_shown(name, new)))
        if moves:
            pair = f" {pair_label(change.target, change.character)}".rstrip()
            yield message("style.moved", pair=pair, moves=tuple(moves))


def _heading(name: str) -> Message:
    return {
        "recycled": message("style.recycled"),
        "same_opening": message("style.same_opening"),
        "questions": message("style.questions"),
        "growth": message("style.growth"),
        "length": message("style.length"),
    }[name]


def _has_moved(name: str, base: float, new: float) -> bool:
    if name in _SHARES_WORTH_TELLING:
        return abs(new - base) >= _SHARES_WORTH_TELLING[name]
    return max(base, new) > _RATIO_WORTH_TELLING * min(base, new)


def _shown(name: str, value: float | None) -> str:
    return "" if value is None else format(value, _FORMATS[name])
