"""What can be wrong with a list of regular expressions."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from serifu.checks.base import Flaw
from serifu.checks.patterns import compiled
from serifu.messages import Message, Words, message, term
from serifu.regexes import pattern

MAX_PATTERN_LENGTH = 10_000
MAX_REPEAT_PRODUCT = 100_000

_TOKEN = r"(?s)\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{\s*([0-9]{1,20})\s*(?:,[\s0-9]*)?\}|\S"


def defects(expressions: Sequence[str]) -> Iterator[Flaw]:
    for item, expression in enumerate(expressions):
        what = message("pattern_validation.backspace") if "\b" in expression else defect(expression)
        if what:
            yield (item,), what


@lru_cache(maxsize=2000)
def defect(expression: str) -> Message | None:
    """Why the pattern can't be used, if it can't."""
    import regex

    if len(expression) > MAX_PATTERN_LENGTH:
        return message("pattern_validation.too_long", limit=MAX_PATTERN_LENGTH)
    if _unrolled_size(expression) > MAX_REPEAT_PRODUCT:
        return message("pattern_validation.too_many_repeats", limit=MAX_REPEAT_PRODUCT)
    try:
        compiled(expression, exact=True)
        compiled(expression, exact=False)
    except (regex.error, RecursionError, ValueError, KeyError, OverflowError) as error:
        return message("pattern_validation.bad", cause=_cause(error))
    return None


def _cause(error: Exception) -> Words:
    placed = pattern(r"(.*) at position (\d+)").fullmatch(str(error))
    if placed is None:
        return term("regex_error", str(error))
    return message("pattern_validation.at_position", cause=term("regex_error", placed[1]), position=int(placed[2]))


def _unrolled_size(expression: str) -> int:
    """The compiler copies a repeated part as often as it must occur, so nested counts can exhaust memory."""
    sizes, last = [0], 0
    for token in pattern(_TOKEN).finditer(expression):
        if token[0] == "(":
            sizes.append(0)
        elif token[0] == ")" and len(sizes) > 1:
            last = sizes.pop()
            sizes[-1] += last
        elif token[1]:
            sizes[-1] += last * max(int(token[1]) - 1, 0)
            last *= max(int(token[1]), 1)
        else:
            last = 1
            sizes[-1] += 1
    return sum(sizes)
