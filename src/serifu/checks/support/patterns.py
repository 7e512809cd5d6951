"""Searches a reply for regular expressions."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from serifu import regexes
from serifu.checks.base import Check, Subject
from serifu.messages import message
from serifu.model.verdicts import Span, Verdict
from serifu.text.folding import DASHES, NFKC, PLAIN_DASHES, Step, View, editing, nfc, nfkc
from serifu.text.passage import Passage

if TYPE_CHECKING:
    import regex

TIMEOUT_SECONDS = 1.0
MOST_MATCHES = 100


# Marks that a pattern names for their look, and the plain one that it then matches too.
_SAME_LOOK = {"〜": "~", "〰": "~", "‐": "-", "‑": "-", "−": "-"}
_SETS = r"(?s)(?P<escape>\\[pPN]\{[^}]*\}|\\u\w{4}|\\U\w{8}|\\x\w\w)|\\.|\[\^?(?P<members>\]?(?:\\.|[^\]\\])*)\]"
_NEGATED_PARTS = r"(?s)\\.|\[\^(\]?(?:\\.|[^\]\\])*)\]|\(\?<?!(.*)"
_NAMES_MARKUP = r"[_`~〜‐‑‒–−\u200b\ufeff]|(?<!\?)<|&|\\[*\[\]\\]|\\u(?:20|fe|FE)|\\p\{Cf"
# Each of these would come to mean something else if lines ran on, or if brackets were gone.
_MINDS_LINES = r"[\^$。]|\\[AZzSDW]|\(\?<?!|(?<!\\)\.(?:[*+]|\{\d*,?\d\d|\{\d+,\})"


def search(check: Check[tuple[str, ...]], subject: Subject) -> Iterator[Verdict]:
    """A verdict for each pattern of the check."""
    exact = subject.match == "exact"
    rule = "regex" if exact else "regex on NFKC text"
    for item, pattern in enumerate(check.options):
        try:
            spans = matches(pattern, subject.passage, exact=exact, most=MOST_MATCHES if check.forbids else 1)
        except (TimeoutError, MemoryError):
            detail = message("check_phrases.timed_out", pattern=pattern, seconds=TIMEOUT_SECONDS)
            yield check.verdict("ERROR", "error", detail, item=item, about=pattern)
            continue
        if not spans:
            yield check.verdict(check.forbids, "no match", pattern, item=item, about=pattern, rule=rule)
        elif check.forbids:
            found = [subject.passage.text[start:end] for start, end in spans]
            yield check.verdict(
                False, "forbidden match", pattern, item=item, about=pattern, found=found, rule=rule, hits=spans[:1]
            )
        else:
            yield check.verdict(True, "matches", pattern, item=item, about=pattern, rule=rule, hits=spans)


def matches(pattern: str, passage: Passage, *, exact: bool, most: int = MOST_MATCHES) -> list[Span]:
    """In the first view that has any. Running out of time after one match loses only the later ones."""
    expression = compiled(pattern, exact=exact)
    views = [passage.literal("exact")] if exact else _views(pattern, passage)
    for view in views:
        spans: list[Span] = []
        try:
            for found in islice(expression.finditer(view.text, timeout=TIMEOUT_SECONDS), most):
                spans.append(view.original_span(*found.span()))
        except TimeoutError:
            if not spans:
                raise
        if spans:
            return spans
    return []


def _views(pattern: str, passage: Passage) -> Iterator[View]:
    """The raw text, and then the readings that can't change what the pattern means."""
    compatible = _nfkc_for(pattern, passage.text)
    raw = passage.compatible if compatible is NFKC else View(passage.text, (compatible,))
    yield raw
    if _rules_out_markup(pattern):
        return
    yield from _with_plain_dashes(raw)
    for reading in passage.readings:
        if reading.runs_on and regexes.pattern(_MINDS_LINES).search(pattern):
            return
        view = reading.view.then((compatible,))
        yield view
        yield from _with_plain_dashes(view)


def _nfkc_for(pattern: str, text: str) -> Step:
    """NFKC makes three dots of …, which `[…♪]` could never match. So a letter that the pattern names is left as is."""
    named = _sets_in(pattern)
    if not named or nfkc(text) == text:
        return NFKC
    # A pattern takes in the other widths of its letters by itself.
    changed = [letter for letter in set(text) if nfkc(letter) != letter and not _is_other_width(letter)]
    kept = {letter for letter in changed for each in named if each.match(letter) and not each.match(nfkc(letter))}
    if not kept:
        return NFKC
    return editing(lambda source: (edit for edit in NFKC.edits(source) if source[edit[0]] not in kept))


def _is_other_width(letter: str) -> bool:
    return letter == "\u3000" or "\uff01" <= letter <= "\uffe6"


@lru_cache(maxsize=2000)
def _sets_in(pattern: str) -> list["regex.Pattern[str]"]:
    """Each class of the pattern without its negation, and each letter or property that it names by an escape."""
    import regex

    sets = []
    for part in regex.finditer(_SETS, pattern):
        with suppress(regex.error):
            if part["members"]:
                sets.append(regex.compile(f"[{part['members']}]"))
            elif part["escape"]:
                sets.append(regex.compile(part["escape"].replace("\\P", "\\p")))
    return sets


def _with_plain_dashes(view: View) -> Iterator[View]:
    if any(dash in view.text for dash in DASHES):
        yield view.then((PLAIN_DASHES,))


@lru_cache(maxsize=2000)
def _rules_out_markup(pattern: str) -> bool:
    """Whether it says where a mark must not be, as `\\A[^*]*\\Z` does. Any rendered text would satisfy that."""
    for members, looked_at in regexes.pattern(_NEGATED_PARTS).findall(pattern):
        if "*" in members or "[" in members or regexes.pattern(_NAMES_MARKUP).search(members + looked_at):
            return True
    return False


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
        if found[0] in _SAME_LOOK:
            # The mark stands on both sides, in case it is an end of a range.
            return f"{found[0]}\\{_SAME_LOOK[found[0]]}{found[0]}"
        # Only other widths of one letter: ① is not to stand for every 1.
        members = (chr(code) for code in range(max(ord(found[1]), 0xFF01), min(ord(found[2] or found[1]), 0xFFE6) + 1))
        return found[0] + "".join(regex.escape(nfkc(member)) for member in members)

    def part(found: "regex.Match[str]") -> str:
        if found[0].startswith("[") and len(found[0]) > 1:
            return regex.sub(r"([^\x00-\x7f])(?:-([^\x00-\x7f]))?", in_class, found[0])
        letter = found[0].removeprefix("\\")
        if letter in _SAME_LOOK:
            return f"[{_SAME_LOOK[letter]}{nfkc(letter)}]"
        return found[0] if nfkc(letter) == letter else f"(?:{regex.escape(nfkc(letter))}|{letter})"

    spelled_out = regex.sub(
        r"\\\\|\\u([3-9a-cA-CfF][0-9a-fA-F]{3})", lambda at: chr(int(at[1], 16)) if at[1] else at[0], pattern
    )
    return regex.sub(r"(?s)\[\^?\]?(?:\\.|[^\]\\])*\]|\\?\X", part, nfc(spelled_out))
