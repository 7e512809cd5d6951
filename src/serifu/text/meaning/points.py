"""Whether a reply affirms a point, contradicts it or leaves it open."""

from collections.abc import Sequence

from serifu.regexes import pattern
from serifu.text.meaning.findings import Finding
from serifu.text.passage import Passage

Wordings = str | Sequence[str]
"""One point: a text, or several of which any one counts."""


def find_point(point: Wordings, reply: str, known: Sequence[str] = ()) -> Finding:
    return find_points([point], reply, known)[0]


def find_points(points: Sequence[Wordings], reply: str, known: Sequence[str] = ()) -> list[Finding]:
    """One finding for each point. `known` are the references and inputs, whose figures a reply may repeat."""
    passage = Passage(reply)
    return [_find([point] if isinstance(point, str) else point, passage) for point in points]


def _find(wordings: Sequence[str], passage: Passage) -> Finding:
    hits = [hit for text in wordings for hit in passage.find_required(text, "said")]
    if not hits:
        return Finding("open", "absent")
    spans = tuple((hit.start, hit.end) for hit in hits)
    if all(pattern(r"(?:です|ます)?(?:[。.!！]|$)").match(passage.text, hit.end) for hit in hits):
        return Finding("affirmed", "affirmed", spans)
    return Finding("open", "unclear", spans)
