"""must_match and must_not_match."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import regex

from serifu.checks.base import Condition, Subject
from serifu.model.results import Verdict
from serifu.text.folding import nfc, nfkc

TIMEOUT_SECONDS = 1.0
MAX_PATTERN_LENGTH = 10_000
MAX_REPEAT_PRODUCT = 100_000


@lru_cache(maxsize=2000)
def defect(pattern: str) -> str | None:
    """Why the pattern can't be used, if it can't."""
    if len(pattern) > MAX_PATTERN_LENGTH:
        return f"the regular expression is longer than the limit of {MAX_PATTERN_LENGTH:,} characters"
    if _unrolled_size(pattern) > MAX_REPEAT_PRODUCT:
        return f"the regular expression's counted repeats multiply to more than the limit of {MAX_REPEAT_PRODUCT:,}"
    try:
        _compiled(pattern, exact=True)
        _compiled(pattern, exact=False)
    except (regex.error, RecursionError, ValueError, KeyError, OverflowError) as error:
        return f"bad regular expression: {error}"
    return None


def _unrolled_size(pattern: str) -> int:
    """The compiler copies a repeated part as often as it must occur, so nested counts can exhaust memory."""
    sizes, last = [0], 0
    for token in regex.finditer(
        r"(?s)\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{\s*([0-9]{1,20})\s*(?:,[\s0-9]*)?\}|\S", pattern
    ):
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


@lru_cache(maxsize=2000)
def _compiled(pattern: str, *, exact: bool) -> "regex.Pattern[str]":
    return regex.compile(nfc(pattern) if exact else _for_nfkc(pattern))


def _for_nfkc(pattern: str) -> str:
    """A pattern's own ！ or ０-９ could never match NFKC text, so they are folded too, and stay literal."""

    def in_class(found: "regex.Match[str]") -> str:
        # Only other widths of one letter: ① is not to stand for every 1.
        members = (chr(code) for code in range(max(ord(found[1]), 0xFF01), min(ord(found[2] or found[1]), 0xFFE6) + 1))
        return found[0] + "".join(regex.escape(nfkc(member)) for member in members) + " " * (found[0] == "\u3000")

    def part(found: "regex.Match[str]") -> str:
        if found[0].startswith("[") and len(found[0]) > 1:
            return regex.sub(r"([^\x00-\x7f])(?:-([^\x00-\x7f]))?", in_class, found[0])
        letter = found[0].removeprefix("\\")
        return found[0] if nfkc(letter) == letter else f"(?:{regex.escape(nfkc(letter))})"

    spelled_out = regex.sub(
        r"\\\\|\\u([3-9a-cA-CfF][0-9a-fA-F]{3})", lambda at: chr(int(at[1], 16)) if at[1] else at[0], pattern
    )
    return regex.sub(r"(?s)\[\^?\]?(?:\\.|[^\]\\])*\]|\\?\X", part, nfc(spelled_out))


def _search(patterns: Sequence[str], subject: Subject, condition: Condition, *, wanted: bool) -> Iterator[Verdict]:
    exact = subject.match == "exact"
    view = subject.passage.literal("exact") if exact else subject.passage.compatible
    rule = "regex" if exact else "regex on NFKC text"
    for item, pattern in enumerate(patterns):
        try:
            found = _compiled(pattern, exact=exact).search(view.text, timeout=TIMEOUT_SECONDS)
        except (TimeoutError, MemoryError):
            yield condition.verdict("ERROR", "error", f"/{pattern}/ timed out after {TIMEOUT_SECONDS:g} s", item=item)
            continue
        label = ("matches" if wanted else "forbidden match") if found else "no match"
        hits = [view.original_span(*found.span())] if found else []
        yield condition.verdict(bool(found) == wanted, label, pattern, item=item, rule=rule, hits=hits)


def must_match(patterns: Sequence[str], subject: Subject, condition: Condition) -> Iterator[Verdict]:
    return _search(patterns, subject, condition, wanted=True)


def must_not_match(patterns: Sequence[str], subject: Subject, condition: Condition) -> Iterator[Verdict]:
    return _search(patterns, subject, condition, wanted=False)
