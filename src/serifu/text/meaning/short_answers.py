"""A short reference, which is a name, a noun phrase, a figure or a list of them, is its own point."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

from serifu.regexes import pattern
from serifu.text.meaning.english import short_answers as english
from serifu.text.meaning.english.stance import EnglishReader
from serifu.text.meaning.findings import ABSENT, Finding, Span
from serifu.text.meaning.japanese import short_answers as japanese
from serifu.text.meaning.japanese.stance import JapaneseReader
from serifu.text.meaning.points import reader_of
from serifu.text.meaning.search import Reader, Search, is_readable
from serifu.text.meaning.seen import Seen, seen_in
from serifu.text.meaning.subjects import objection

_MOST_ITEMS = 20
_YES_OR_NO = r"\W*(?:yes|no|true|false|はい|いいえ)\W*"
_ABOUT_THE_PAST = (
    r"[たっ](?:の|ん|か|\?|。|$|[^ぁ-ん])|^(?:who|when)\b(?! (?:is|are|do|can|will|should)\b)"
    r"|\b(?:was|were|did|had|won|came|built|first)\b"
)
_ABOUT_NOW = r"\b(?:how (?:much|long|many)|now|current(?:ly)?|today|your?|i|my|(?:what|where) (?:is|are))\b"
_LIST_ITEM = r"[-・•*#]|\d{1,2}[.)] "
_OPENS_A_LIST = rf":$|(?:以下|次|下記)の|^(?:{_LIST_ITEM})"


@lru_cache(maxsize=20_000)
def items_of(reference: str) -> tuple[str, ...]:
    """The names or figures that make up a short reference. A sentence has none."""
    seen = seen_in(reference)
    if pattern(_YES_OR_NO).fullmatch(seen.text) or "?" in seen.text:
        return ()
    items = japanese.items_of(reference) if seen.is_japanese else english.items_of(reference)
    return tuple(items) if len(items) <= _MOST_ITEMS else ()


def find_short_answer(references: Sequence[str], reply: Seen, users_words: Sequence[str]) -> Finding:
    """Whether the sentence that gives the answer gives one of the short references. The question comes last."""
    short = [items for items in map(items_of, references) if items]
    if not short or not is_readable(reply):
        return ABSENT
    question = seen_in(users_words[-1] if users_words else "")
    wordings = [item for items in short for item in items]
    find = _finder(reply, wordings, [*references, *users_words], question)
    asked = Search(reader_of(question), wordings)
    findings = [
        Finding("open", "in the question") if all(map(asked.has_words_of, items)) else _of_items(items, find)
        for items in short
    ]
    if len(findings) == len(references) and all(finding.stance == "contradicted" for finding in findings):
        return findings[0]
    affirmed = (finding for finding in findings if finding.stance == "affirmed")
    present = (finding._replace(stance="open") for finding in findings if finding.rule != "absent")
    return next(affirmed, None) or next(present, ABSENT)


def _finder(reply: Seen, wordings: list[str], known: list[str], question: Seen) -> Callable[[str], Finding]:
    answering, allows_past = _answering(reply), _allows_past(question, wordings)
    if reply.is_japanese:
        in_japanese = JapaneseReader(reply)
        search = Search(in_japanese, wordings, known, question.written, allows_past=allows_past)
        find = partial(japanese.find_item, in_japanese, search, answering=answering)
        return partial(_unless_objected_to, find, in_japanese, search, known)
    in_english = EnglishReader(reply)
    other_search = Search(in_english, wordings, known, question.written, allows_past=allows_past)
    find = partial(english.find_item, in_english, other_search, answering=answering)
    return partial(_unless_objected_to, find, in_english, other_search, known)


def _unless_objected_to(
    find: Callable[[str], Finding], reader: Reader[Any], search: Search[Any], known: list[str], item: str
) -> Finding:
    finding = find(item)
    if finding.stance != "affirmed":
        return finding
    return objection(reader, search, [item], known) or finding


def _of_items(items: Sequence[str], find: Callable[[str], Finding]) -> Finding:
    spans: list[Span] = []
    for finding in map(find, items):
        if finding.stance != "affirmed":
            return finding
        spans += finding.spans
    return Finding("affirmed", "short reference", tuple(spans))


def _allows_past(question: Seen, wordings: Sequence[str]) -> bool:
    """What a thing was does not say what it costs or where it is, but does say who wrote it."""
    if pattern(_ABOUT_THE_PAST).search(question.text):
        return True
    is_price = any(figure.kind == "money" for text in wordings for figure in seen_in(text).figures)
    is_a_fact = len(question.text.split()) > 3 and not pattern(_ABOUT_NOW).search(question.text)
    return is_a_fact and not is_price and not question.is_japanese


def _answering(reply: Seen) -> list[int]:
    """The first sentence that is no courtesy or question, with its asides and the list that it opens, if any."""
    numbers: list[int] = []
    for number, sentence in enumerate(reply.sentences):
        text = reply.words_of(sentence)
        if sentence.host is not None:
            numbers += [number] if sentence.host in numbers else []
            continue
        says_nothing = reply.statement_starts[number] == sentence.end or pattern(r"\d{1,2}[.)]|はい\W*").fullmatch(text)
        if says_nothing or (not numbers and text.endswith("?")):
            continue
        if numbers and not pattern(_OPENS_A_LIST).search(reply.words_of(reply.sentences[numbers[0]])):
            break
        is_prose = pattern(r"(?:[すん]。|\w\.)$").search(text) and not pattern(_LIST_ITEM).match(text)
        if len(numbers) > 1 and is_prose:
            break
        numbers.append(number)
    return numbers
