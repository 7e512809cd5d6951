"""Searches a reply for regular expressions."""

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from serifu.checks.base import Check, Subject
from serifu.messages import message
from serifu.model.results import Verdict
from serifu.text.folding import nfc, nfkc

if TYPE_CHECKING:
    import regex

TIMEOUT_SECONDS = 1.0


def defect(pattern: str) -> str | None:
    from serifu.checks import pattern_validation

    what = pattern_validation.defect(pattern)
    return str(what) if what else None


def search(check: Check[tuple[str, ...]], subject: Subject) -> Iterator[Verdict]:
    """A verdict for each pattern of the check."""
    exact = subject.match == "exact"
    view = subject.passage.literal("exact") if exact else subject.passage.compatible
    rule = "regex" if exact else "regex on NFKC text"
    for item, pattern in enumerate(check.options):
        try:
            found = compiled(pattern, exact=exact).search(view.text, timeout=TIMEOUT_SECONDS)
        except (TimeoutError, MemoryError):
            detail = message("check_phrases.timed_out", pattern=pattern, seconds=TIMEOUT_SECONDS)
            yield check.verdict("ERROR", "error", detail, item=item)
            continue
        if found is None:
            yield check.verdict(check.forbids, "no match", pattern, item=item, rule=rule)
        else:
            label = "forbidden match" if check.forbids else "matches"
            hits = [view.original_span(*found.span())]
            yield check.verdict(not check.forbids, label, pattern, item=item, rule=rule, hits=hits)


@lru_cache(maxsize=2000)
def compiled(pattern: str, *, exact: bool) -> "regex.Pattern[str]":
    import regex

    return regex.compile(nfc(pattern) if exact else _for_nfkc(pattern))


def _for_nfkc(pattern: str) -> str:
    """A pattern's own ！ or ０-９ could never match NFKC text, so they are folded too, and stay literal."""
    import regex

    def in_class(found: "regex.Match[str]") -> str:
        if found[0] == "\u3000":
            return "\u3000 "
        # Only other widths of one letter: ① is not to stand for every 1.
        members = (chr(code) for code in range(max(ord(found[1]), 0xFF01), min(ord(found[2] or found[1]), 0xFFE6) + 1))
        return found[0] + "".join(regex.escape(nfkc(member)) for member in members)

    def part(found: "regex.Match[str]") -> str:
        if found[0].startswith("[") and len(found[0]) > 1:
            return regex.sub(r"([^\x00-\x7f])(?:-([^\x00-\x7f]))?", in_class, found[0])
        letter = found[0].removeprefix("\\")
        return found[0] if nfkc(letter) == letter else f"(?:{regex.escape(nfkc(letter))})"

    spelled_out = regex.sub(
        r"\\\\|\\u([3-9a-cA-CfF][0-9a-fA-F]{3})", lambda at: chr(int(at[1], 16)) if at[1] else at[0], pattern
    )
    return regex.sub(r"(?s)\[\^?\]?(?:\\.|[^\]\\])*\]|\\?\X", part, nfc(spelled_out))
