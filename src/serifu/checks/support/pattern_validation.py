"""What can be wrong with a list of regular expressions."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from serifu.checks.base import Flaw
from serifu.checks.support import slips
from serifu.checks.support.patterns import compiled
from serifu.messages import Message, Words, message, term
from serifu.problems import shorten
from serifu.regexes import pattern

MAX_PATTERN_LENGTH = 10_000
MAX_REPEAT_PRODUCT = 100_000

_TOKEN = r"(?s)\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{\s*([0-9]{1,20})\s*(?:,[\s0-9]*)?\}|\S"


def defects(expressions: Sequence[str]) -> Iterator[Flaw]:
    for item, expression in enumerate(expressions):
        what = message("pattern_validation.backspace") if "\b" in expression else defect(expression)
        if what:
            yield (item,), what


def doubts(expressions: Sequence[str]) -> Iterator[Flaw]:
    """For forbidden patterns, which pass in silence if they can never match."""
    for item, expression in enumerate(expressions):
        doubt = _why_never_matched(expression)
        if doubt:
            yield (item,), doubt


def _why_never_matched(expression: str) -> Words:
    if pattern(r"\s*\(\?[a-z]*x").match(expression):
        return ""  # In verbose mode, white space means nothing.
    shown = shorten(expression.strip())
    if pattern(r"(?s)/.+/[gimsuxy]*").fullmatch(expression.strip()):
        return message("pattern_validation.slashes", pattern=shown)
    outside_sets = pattern(r"\[(?:\\.|[^\]\\])*\]").sub("_", expression)
    if pattern(r"\w｜\w").search(outside_sets):
        return message("pattern_validation.wide_bar", pattern=shown)
    if pattern(r"(?<![\\:])\\\\[dsw](?![A-Za-z])").search(expression):
        return message("pattern_validation.two_backslashes", pattern=shown)
    if pattern(r"\d{1,2}(?:\. |．)\s*[^\W\d]|[①-⑳]\s*\w").match(expression):
        return message("pattern_validation.numbered", pattern=shown)
    if slips.invisible_slip(outside_sets):
        return slips.invisible_slip(expression)
    if expression.endswith("\n") and expression.strip():
        return message("pattern_validation.line_break")
    return slips.ditto_slip(expression)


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
    cause = term("regex_error", placed[1])
    escape = pattern(r"(?:bad|bad hex|incomplete) escape (\\.*)").fullmatch(placed[1])
    if escape:
        cause = message("regex_error.escape", said=placed[1], escape=escape[1])
    return message("pattern_validation.at_position", cause=cause, position=int(placed[2]))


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
