"""What can be wrong with a list of regular expressions."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from serifu.checks.base import Flaw
from serifu.checks.support import slips
from serifu.checks.support.patterns import compiled
from serifu.messages import Message, Words, message, term
from serifu.problems import shorten
from serifu.regexes import pattern

MAX_PATTERN_LENGTH = 10_000
MAX_REPEAT_PRODUCT = 100_000

_TOKEN = r"(?s)\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{\s*([0-9]{1,20})\s*(?:,[\s0-9]*)?\}|\S"
_SET_OR_ESCAPE = r"\\[\s\S]|\[(?:\\[\s\S]|[^\]\\])*\]"
_TAG = r"\[[A-Za-z]{3,}\]"


class _Slip(NamedTuple):
    """`as_written` is a pattern that matches just what this one does, and is no slip."""

    what: Words
    as_written: str


def defects(expressions: Sequence[str], *, forbids: bool) -> Iterator[Flaw]:
    for item, expression in enumerate(expressions):
        what = message("pattern_validation.backspace") if "\b" in expression else defect(expression)
        slip = None if what else _slip_in(expression, forbids=forbids)
        if slip:
            written = without_slips(expression, forbids=forbids)
            way = message("pattern_validation.as_written", pattern=shorten(written, 200))
            what = message("suite.slip", slip=slip.what, as_written=way)
        if what:
            yield (item,), what


def without_slips(expression: str, *, forbids: bool) -> str:
    """The same pattern, written so that it is plainly meant."""
    while slip := _slip_in(expression, forbids=forbids):
        expression = slip.as_written
    return expression


def _slip_in(expression: str, *, forbids: bool) -> _Slip | None:
    """A required pattern that can never match fails loudly, so only a forbidden one is examined in full."""
    tags = pattern(rf"(\(\?[a-z]+\))?({_TAG}(?:\|{_TAG})*)").fullmatch(expression)
    if tags:
        escaped = expression.replace("[", r"\[").replace("]", r"\]")
        what = message("pattern_validation.set_of_letters", pattern=shorten(expression), escaped=shorten(escaped))
        return _Slip(what, f"{tags[1] or ''}(?:{tags[2]})")
    is_verbose = pattern(r"\s*\(\?[a-z]*x").match(expression)
    return _why_never_matched(expression) if forbids and not is_verbose else None


def _why_never_matched(expression: str) -> _Slip | None:
    shown, grouped = shorten(expression.strip()), f"(?:{expression})"
    outside_sets = pattern(_SET_OR_ESCAPE).sub("_", expression)
    if pattern(r"(?s)/.+/[gimsuxy]*").fullmatch(expression.strip()):
        return _Slip(message("pattern_validation.slashes", pattern=shown), expression.replace("/", "[/]", 1))
    if pattern(r"\w｜\w").search(outside_sets):
        return _Slip(message("pattern_validation.wide_bar", pattern=shown), _rewritten(expression, "｜", "[｜]"))
    doubled = pattern(r"(?<![\\:])\\\\(?=[dsw](?![A-Za-z]))").sub(r"\\x5c", expression)
    if doubled != expression:
        return _Slip(message("pattern_validation.two_backslashes", pattern=shown), doubled)
    if pattern(r"\d{1,2}(?:\. |．)\s*[^\W\d]|[①-⑳]\s*\w").match(expression):
        return _Slip(message("pattern_validation.numbered", pattern=shown), grouped)
    if "\n" in outside_sets.lstrip():
        what = slips.invisible_slip(expression) or message("pattern_validation.line_break")
        return _Slip(what, _rewritten(expression, "\n", r"\n"))
    if slips.invisible_slip(outside_sets) or slips.is_ditto(expression):
        return _Slip(slips.invisible_slip(expression) or slips.ditto_slip(expression), grouped)
    return None


def _rewritten(expression: str, mark: str, written: str) -> str:
    """Replaces the mark outside sets and escapes."""
    parts = pattern(rf"(?P<mark>{mark})|{_SET_OR_ESCAPE}")
    return parts.sub(lambda found: written if found["mark"] else found[0], expression)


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
