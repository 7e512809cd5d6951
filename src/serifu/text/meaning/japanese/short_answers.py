"""Whether a Japanese sentence gives a name or a figure as the answer to a question."""

from collections.abc import Sequence

from serifu.regexes import pattern
from serifu.text.meaning.findings import Finding, Place
from serifu.text.meaning.japanese.places import Claim
from serifu.text.meaning.japanese.stance import JapaneseReader
from serifu.text.meaning.japanese.terms import Term
from serifu.text.meaning.japanese.vocabulary import TOPICS
from serifu.text.meaning.search import Search
from serifu.text.meaning.seen import seen_in

_MOST_WORDS = 10
_OR = r"(?:(?<![ぁ-ん])か|または|又は|あるいは|もしくは|ないし)\W*$"
_BETWEEN_ITEMS = r"[、\n]|[,，] ?(?!\d{3})|(?<=[^ぁ-ん\s])(?:と|および|及び)(?=[^ぁ-ん])"


def items_of(reference: str) -> list[str]:
    """The names or figures of a short reference. A sentence has none."""
    items = list(filter(None, map(str.strip, pattern(_BETWEEN_ITEMS).split(reference))))
    return items if all(map(_is_phrase, items)) else []


def _is_phrase(item: str) -> bool:
    claims = JapaneseReader.claims_of(item)
    if not claims or sum(sentence.host is None for sentence in seen_in(item).sentences) > 1:
        return False
    terms = [piece.term for piece in claims[0]]
    if len(terms) > _MOST_WORDS or not terms[-1].is_noun or terms[-1].ending.is_predicate:
        return False
    return not any(term.ending.particle.endswith("は") or term.ending.link == "condition" for term in terms)


def find_item(reader: JapaneseReader, search: Search[Claim], item: str, answering: Sequence[int]) -> Finding:
    finding = search.finding([item])
    if finding.stance != "affirmed":
        return finding
    for claim, places in search.places_of(item):
        in_answer = [place for place in places if place.sentence in answering]
        if all(search.reading(claim, place).obstacle for place in in_answer):
            return Finding("open", "not the answer", finding.spans)
        if any(_has_a_rival(reader, search, place) for place in in_answer):
            return Finding("open", "two answers", finding.spans)
    later_items = (search.seen.sentences[number] for number in answering[1:])
    if any(each.host is None and not search.setting.holds(each.start, each.end) for each in later_items):
        return Finding("open", "two answers", finding.spans)
    return finding


def _has_a_rival(reader: JapaneseReader, search: Search[Claim], place: Place) -> bool:
    """Whether it is only one of several things that the reply lists, or only a part of a name, as in 浪子の母."""
    terms, setting = reader.terms(place.sentence), search.setting
    first, last = min(first for first, _ in place.parts), place.parts[-1][1]

    def is_new(term: Term) -> bool:
        is_known = search.seen.text[term.start : term.end] in setting.known
        return term.is_noun and not term.figure and not is_known and not setting.holds(term.start, term.end)

    if pattern(_OR).search(search.seen.text, max(0, terms[first].start - 6), terms[first].start):
        return True
    if first > 0 and terms[first - 1].is_listed and is_new(terms[first - 1]):
        return True
    goes_on = terms[last].is_listed or (terms[last].ending.particle == "の" and not terms[last].figure)
    if goes_on and last + 1 < len(terms) and is_new(terms[last + 1]):
        return True
    own = terms[last].ending
    if own.is_predicate or terms[last].figure or not own.particle:
        return False
    # 琵琶湖は2番目です says something else of it.
    if own.particle == "は" and terms[-1].figure and not setting.holds(terms[-1].start, terms[-1].end):
        return True
    # Another may have the part that was asked about, as in アトムがゼウスに勝ちました and 函館から札幌へ向かいました.
    parts = {own.particle} if own.particle in ("が", "は") else {own.particle, "が", "は", "へ", "に"}
    return any(term.ending.particle in parts and is_new(term) and term.key not in TOPICS for term in terms)
