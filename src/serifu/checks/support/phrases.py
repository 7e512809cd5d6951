"""Finds a phrase of a list in a reply."""

from serifu.messages import Words, message
from serifu.model.base import Match
from serifu.model.expect import Phrase, texts_of
from serifu.problems import is_glued, shorten
from serifu.text.passage import Hit, Passage, without_overlap


def find(phrase: str | Phrase, passage: Passage, mode: Match) -> list[Hit]:
    texts = texts_of(phrase)
    if len(texts) == 1:
        return passage.find(texts[0], mode)
    return without_overlap(hit for text in texts for hit in passage.find(text, mode))


def find_required(phrase: str | Phrase, passage: Passage, mode: Match) -> list[Hit]:
    hits = [hit for text in texts_of(phrase) for hit in passage.find_required(text, mode)]
    return without_overlap(hits) if len(hits) > 1 else hits


def mentions_of(phrase: str | Phrase, passage: Passage) -> list[Hit]:
    """Where the phrase stands but is not said, with the reason as the rule."""
    return [hit for text in texts_of(phrase) for hit in passage.mentions(text)]


def name_of(phrase: str | Phrase) -> Words:
    texts = texts_of(phrase)
    return texts[0] if len(texts) == 1 else message("check_phrases.any_of", texts=texts)


def surroundings(text: str, hit: Hit) -> str:
    start = max(0, hit.start - 10)
    while start < hit.start and is_glued(text, start):
        start += 1
    return shorten(text[start : hit.end + 100], hit.end - start + 16)
