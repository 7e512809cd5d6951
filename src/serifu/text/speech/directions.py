"""Finds stage directions: what stands in brackets or *asterisks*, apart from the sentences round it."""

from serifu.regexes import pattern
from serifu.text.passage import Passage, fold_phrase
from serifu.text.quotes import paired

Span = tuple[int, int]

_BRACKETS = {"(": ")", "【": "】", "[": "]", "〔": "〕"}
_ACTION = r"(?:^|(?<=[。！？.!?」\n])) ?[*＊]([^*＊\n]{2,})[*＊](?![*＊ぁ-ん])"


def directions_in(passage: Passage) -> list[Span]:
    """As spans of the passage's folded text."""
    text = passage.folded.text
    brackets = [span for span in paired(text, _BRACKETS) if _stands_apart(text, *span)]
    spans = outermost(brackets + _actions(passage))
    # Some models wrap their whole line in brackets, quotation marks and all.
    return [(start, end) for start, end in spans if (text[start + 1], text[end - 2]) != ("「", "」")]


def outermost(spans: list[Span]) -> list[Span]:
    kept: list[Span] = []
    for start, end in sorted(spans):
        if not kept or start >= kept[-1][1]:
            kept.append((start, end))
    return kept


def _stands_apart(text: str, start: int, end: int) -> bool:
    """Brackets inside a sentence hold a gloss or a link, as in 人工知能(AI)です, and are spoken."""
    before, after = text[max(start - 1, 0) : start], text[end : end + 2]
    is_link = text[start] == "[" and after.startswith("(")
    # What closes a sentence in square brackets is a tag, as in そうだよ[笑顔].
    goes_on = "[でだのをはがにと]" if text[start] in "[【" else "[でだのをはがにと]|$"
    is_gloss = before.isalnum() and pattern(goes_on).match(after) and end - start < 8
    return not (is_link or is_gloss)


def _actions(passage: Passage) -> list[Span]:
    """Directions written *like this*. Folding has dropped their marks, so they are found in the original."""
    spans, position = [], 0
    for found in pattern(_ACTION).finditer(passage.text):
        action = fold_phrase(found[1])
        at = passage.folded.text.find(action, position)
        if len(action) > 1 and at >= 0:
            position = at + len(action)
            spans.append((at, position))
    return spans
