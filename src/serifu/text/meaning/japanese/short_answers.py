"""Whether a Japanese sentence gives a name or a figure as the answer to a question."""

from collections.abc import Sequence

from serifu.regexes import pattern
from serifu.text.meaning.findings import Finding
from serifu.text.meaning.japanese.places import Claim
from serifu.text.meaning.japanese.stance import JapaneseReader
from serifu.text.meaning.japanese.terms import Term
from serifu.text.meaning.japanese.vocabulary import PREDICATES, SUFFIXES, TOPICS
from serifu.text.meaning.search import Search
from serifu.text.meaning.seen import seen_in

_MOST_WORDS = 10
_OR = r"(?:(?<![ぁ-ん])か|または|又は|あるいは|もしくは|ないし)\W*$"
# With one of these, a sentence is about somebody or something next to what was asked about.
_RELATIONS = frozenset("父母妻夫兄弟姉妹娘子孫準副元旧前次隣") | {
    "息子", "友人", "助手", "弟子", "相手", "前任", "後任", "先代", "代理",
}  # fmt: skip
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
        for place in in_answer:
            terms = reader.terms(place.sentence)
            first, last = min(first for first, _ in place.parts), place.parts[-1][1]
            if _is_one_of_several(search, terms, first, last) or _has_a_rival(search, terms, last):
                return Finding("open", "two answers", finding.spans)
            if _answers_something_else(search, terms, last):
                return Finding("open", "not the answer", finding.spans)
    later_items = (search.seen.sentences[number] for number in answering[1:])
    if any(each.host is None and not search.setting.holds(each.start, each.end) for each in later_items):
        return Finding("open", "two answers", finding.spans)
    return finding


def _is_new(search: Search[Claim], term: Term) -> bool:
    """Whether it is a noun that neither the question nor a reference has."""
    if not term.is_noun or term.figure or term.key in TOPICS or term.key in SUFFIXES:
        return False
    is_known = search.seen.text[term.start : term.end] in search.setting.known
    return not is_known and not search.setting.holds(term.start, term.end)


def _is_one_of_several(search: Search[Claim], terms: list[Term], first: int, last: int) -> bool:
    """Or only a part of a name, as in 浪子の母."""
    if pattern(_OR).search(search.seen.text, max(0, terms[first].start - 6), terms[first].start):
        return True
    if first > 0 and terms[first - 1].is_listed and _is_new(search, terms[first - 1]):
        return True
    goes_on = terms[last].is_listed or (terms[last].ending.particle == "の" and not terms[last].figure)
    return goes_on and last + 1 < len(terms) and _is_new(search, terms[last + 1])


def _has_a_rival(search: Search[Claim], terms: list[Term], last: int) -> bool:
    """Whether another noun may have the part that was asked about, as in アトムがゼウスに勝ちました."""
    own = terms[last]
    parts: set[str] = set()
    if own.ending.particle and not own.figure:
        parts = (
            {own.ending.particle}
            if own.ending.particle in ("が", "は")
            else {own.ending.particle, "が", "は", "へ", "に"}
        )
    for at, term in enumerate(terms):
        is_predicate = term.ending.is_predicate or (term.ending.particle == "で" and term.has_comma)
        # 琵琶湖は2番目です says something else of it.
        if at > last and is_predicate and term.figure and own.ending.particle == "は":
            return True
        if not _is_new(search, term):
            continue
        is_what_it_is = at > last and own.ending.particle in ("と 言う", "と いう")
        is_a_verb = pattern("[しさ]").match(search.seen.text, term.end)
        if term.ending.particle in parts or (is_predicate and not is_a_verb and not is_what_it_is):
            return True
    return False


def _answers_something_else(search: Search[Claim], terms: list[Term], last: int) -> bool:
    """As 主人公の母は浪子です and 1900年に着工しました may."""
    others = [term for term in terms if _is_new(search, term)]
    if any(term.key in _RELATIONS for term in others):
        return True
    # 陰極からは酸素、陽極からは水素 sets two topics against each other, and the question has only one.
    topics = [term for term in terms[:last] if term.ending.particle.endswith("は")]
    if len(topics) > 1 and _is_new(search, topics[-1]):
        return True
    figure = terms[last].figure
    if figure is None or figure.kind != "date" or terms[last].ending.particle != "に":
        return False
    event = next((term for term in terms[last:] if term.ending.is_predicate), terms[-1])
    return event.key not in PREDICATES and search.seen.text[event.start] not in search.setting.known
