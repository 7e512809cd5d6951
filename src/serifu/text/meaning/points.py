"""Whether a reply affirms a point, contradicts it or leaves it open."""

from collections.abc import Sequence
from typing import Any

from serifu.text.meaning.english.stance import EnglishReader
from serifu.text.meaning.findings import Finding
from serifu.text.meaning.japanese.stance import JapaneseReader
from serifu.text.meaning.search import Reader, Search, is_readable
from serifu.text.meaning.seen import Seen
from serifu.text.meaning.subjects import objection

Wordings = str | Sequence[str]
"""One point: a text, or several of which any one counts."""


def find_points(
    points: Sequence[Wordings], reply: str, known: Sequence[str] = (), question: str = "", *, passed: str = ""
) -> list[Finding]:
    """One finding for each point. `known` are the references and inputs, whose words and figures a reply may repeat.

    `passed` is a reply that a person passed. It shows what else the points may be said of.
    """
    seen = Seen(reply)
    if not is_readable(seen):
        return [Finding("open", "unclear") for _ in points]
    each = [[point] if isinstance(point, str) else point for point in points]
    reader = reader_of(seen)
    search = Search(reader, [text for wordings in each for text in wordings], known, question)
    findings = [search.finding(wordings) for wordings in each]
    if any(finding.stance != "affirmed" for finding in findings):
        return findings
    about = [*known, passed]
    return [
        objection(reader, search, wordings, about) or finding for wordings, finding in zip(each, findings, strict=True)
    ]


def reader_of(seen: Seen) -> Reader[Any]:
    return JapaneseReader(seen) if seen.is_japanese else EnglishReader(seen)
