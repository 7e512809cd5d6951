"""Whether a Japanese reply says a point of the thing that was asked about, and says nothing else of that thing.

The case's inputs and references show what that is. Any other subject or predicate may be about something else.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from serifu.regexes import pattern
from serifu.text.meaning.findings import Finding, Place, Setting
from serifu.text.meaning.japanese import vocabulary
from serifu.text.meaning.japanese.clause import Clause
from serifu.text.meaning.japanese.places import Claim, JapaneseText
from serifu.text.meaning.japanese.terms import CAN, EXISTS, FREE, NEEDED, Term, noun_of
from serifu.text.meaning.seen import seen_in

_MEASURES = frozenset(("日", "料", "金額", "費用", "値段", "価格", "期限", "期間"))
_GENERIC = vocabulary.TOPICS | vocabulary.ADVERBS | vocabulary.SUFFIXES | _MEASURES
# These say only that a thing is so, is charged or is the way to go about it.
_NEUTRAL = vocabulary.HANDLING | {CAN, EXISTS, NEEDED, "為る", "成る", "掛かる", "頂く", "頂戴", "発生", "用意"}
_WAYS_TO_ASK = frozenset(("連絡", "問い合わせ", "問い合わせる", "電話", "申し込む", "申し込み", "申請", "確認"))
_SAME_EVENTS = ("到着|届|受け?取|受領|配達", "購入|買")
_AFTER_AN_EVENT = ("後", "日", "時", "完了", "頂く", "受ける")
_TERMS_OF_A_PRICE = ("ずつ|[あ当]たり|につき(?!まし)|ごと|毎に|[1一][点個枚冊件回名人]", "税抜|税別")


class Topic(NamedTuple):
    """A compound noun that a sentence speaks of, by the numbers of its outer terms."""

    first: int
    last: int
    keys: tuple[str, ...]


class Context(NamedTuple):
    """What the inputs and references say. `negated` are the words that they have only in the negative."""

    text: str
    keys: frozenset[str]
    negated: frozenset[str]
    subjects: frozenset[tuple[str, ...]]
    verb_stems: tuple[str, ...]
    """The kanji of each verb, by which 開く is known again in 開催."""
    sentences: tuple[tuple[str, list[Term]], ...]

    def has(self, term: Term, text: str) -> bool:
        stem = pattern("[ぁ-ん]+$").sub("", text[term.start : term.end])
        if term.key in self.keys or (stem and stem in self.text):
            return True
        if term.key.startswith(self.verb_stems):
            return True
        return any(len(key) > 1 and key in term.key for subject in self.subjects for key in subject)


@lru_cache(maxsize=4_096)
def context_of(known: tuple[str, ...]) -> Context:
    readers = [JapaneseText(seen_in(text)) for text in known if seen_in(text).is_japanese]
    sentences = [(each.seen.text, each.terms(at)) for each in readers for at in range(len(each.seen.sentences))]
    every = [term for _, terms in sentences for term in terms if term.key]
    affirmed = {term.key for term in every if not term.is_negative and term.ending.link != "question"}
    subjects = {topic.keys for _, terms in sentences for topic in _topics(terms, ("は", "が", "を"))}
    return Context(
        text="\n".join(each.seen.text for each in readers),
        keys=frozenset(term.key for term in every) | {noun_of(term.key) for term in every if term.kind == "verb"},
        negated=frozenset(term.key for term in every if term.is_negative) - affirmed,
        subjects=frozenset(keys for keys in subjects if not _GENERIC.issuperset(keys)),
        verb_stems=tuple(term.key[0] for term in every if term.kind == "verb" and term.key not in _NEUTRAL),
        sentences=tuple(sentences),
    )


def objection(
    reader: JapaneseText, claim: Claim, places: Sequence[Place], setting: Setting, known: tuple[str, ...]
) -> Finding | None:
    """For a claim that these places affirm. The spans index the folded reply."""
    context = context_of(known)
    if found := _said_otherwise(reader, claim, setting, context):
        return found
    if not places or context.keys <= _GENERIC or not _is_bare(claim):
        return None
    clauses = [Clause(reader.seen.text, reader.terms(place.sentence), claim, place, setting) for place in places]
    if any(_has_other_terms(clause, context) for clause in clauses):
        return Finding("open", "conditional", (places[0].extent,))
    if all(_has_other_subject(clause, context) or _has_other_predicate(clause, context) for clause in clauses):
        return Finding("open", "something else", (places[0].extent,))
    return None


def _is_bare(claim: Claim) -> bool:
    """A name, a thing or a figure does not itself say what it is for."""
    last = claim[-1].term
    if not last.is_noun or last.ending.is_predicate or last.key in (FREE, NEEDED):
        return False
    return not any(piece.term.ending.particle in ("は", "が") for piece in claim)


def _topics(terms: Sequence[Term], particles: Sequence[str]) -> Iterator[Topic]:
    for last, term in enumerate(terms):
        if not term.is_noun or term.figure or term.ending.particle not in particles:
            continue
        first = last
        while first > 0 and _runs_on(terms[first - 1], terms[first]):
            first -= 1
        yield Topic(first, last, tuple(each.key for each in terms[first : last + 1]))


def _runs_on(before: Term, term: Term) -> bool:
    return before.is_noun and not before.figure and before.end == term.start and before.key not in vocabulary.ADVERBS


def _telling(clause: Clause, first: int, last: int) -> list[Term]:
    """The words among these terms that show what the clause is about."""
    terms = (clause.terms[at] for at in range(first, last + 1) if at not in clause.own)
    return [term for term in terms if not term.figure and term.kind != "adverb" and term.key not in _GENERIC]


def _is_known(clause: Clause, term: Term, context: Context) -> bool:
    return clause.setting.holds(term.start, term.end) or context.has(term, clause.text)


def _has_other_subject(clause: Clause, context: Context) -> bool:
    """As 手数料は660円です has, where 送料 was asked about."""
    topics = [topic for topic in _topics(clause.terms[: clause.first], ("は", "が")) if topic.first >= clause.opening]
    if not topics:
        return False
    topic = topics[-1]
    # In 荷物が着くのは翌日です, 荷物 is only the subject of 着く.
    between = clause.terms[topic.last + 1 : clause.first]
    if clause.terms[topic.last].ending.particle == "が" and any(term.ending.rest == "の は " for term in between):
        return False
    words = _telling(clause, topic.first, topic.last)
    # FAX番号 is not 電話番号.
    ends_alike = any(len(keys) > 1 and keys[-1] == topic.keys[-1] for keys in context.subjects)
    if ends_alike and len(words) > 1 and not any(_is_known(clause, term, context) for term in words[:-1]):
        return True
    # The dictionary does not find 送料 in 配送料.
    if "".join(topic.keys).endswith(tuple(map("".join, context.subjects))):
        return False
    said = _telling(clause, clause.start_of_phrase(topic.first), clause.governing)
    # 到着から is as true of a refund as of a return.
    said = [term for term in said if term.key not in _NEUTRAL and term.ending.particle != "から"]
    return bool(words) and not any(_is_known(clause, term, context) for term in said)


def _has_other_predicate(clause: Clause, context: Context) -> bool:
    """As 水曜日は営業しております has, where 定休日 was asked about."""
    if clause.governing == clause.last:
        return False
    said = _telling(clause, clause.last + 1, clause.governing)
    if any(term.key in context.negated and term.ending.is_predicate and not term.is_negative for term in said):
        return not clause.holds_point(clause.governing)
    # Before "can", the action may be a noun with no ending.
    actions = [term for term in said if term.key != CAN][-1:]
    is_neutral = all(term.key in _NEUTRAL or term.key in _WAYS_TO_ASK for term in actions)
    if (is_neutral or clause.term.ending.particle == "を") and not _is_a_day(clause.wanted):
        return False
    is_topic = clause.term.ending.particle.endswith(("は", "も"))
    words = said if is_topic else _telling(clause, clause.opening, clause.governing)
    return bool(said) and not any(_is_known(clause, term, context) and term.key != CAN for term in words)


def _is_a_day(term: Term) -> bool:
    return term.figure is not None and term.figure.kind in ("weekday", "date")


def _has_other_terms(clause: Clause, context: Context) -> bool:
    """Whether a price is for each or before tax, or a period runs from another event, unlike the reference's."""
    figure = clause.terms[clause.first].figure
    if figure is None:
        return False
    if figure.kind == "money":
        words = clause.text[clause.terms[clause.opening].start : clause.terms[clause.final].stop]
        if not any(term.figure and term.figure.says(figure) for _, terms in context.sentences for term in terms):
            return False
        return any(pattern(each).search(words) and not pattern(each).search(context.text) for each in _TERMS_OF_A_PRICE)
    given = _starting_point(clause.text, clause.terms, clause.first)
    expected = [
        _starting_point(text, terms, at)
        for text, terms in context.sentences
        for at, term in enumerate(terms)
        if term.figure and term.figure.says(figure)
    ]
    if not given or not any(expected) or clause.holds_point(clause.first - 1):
        return False
    return all(map(given.isdisjoint, expected))


def _starting_point(text: str, terms: Sequence[Term], at: int) -> set[str]:
    """The event that the figure is counted from, as 到着 is in 商品到着から8日 and 到着後8日."""
    if at == 0 or terms[at - 1].figure or not text[: terms[at - 1].stop].endswith(("から", "より", "後")):
        return set()
    event = next((term.key for term in reversed(terms[:at]) if term.key not in _AFTER_AN_EVENT), "")
    event = event.removesuffix("日")
    return {event, *(same for same in _SAME_EVENTS if pattern(same).search(event))}


def _said_otherwise(reader: JapaneseText, claim: Claim, setting: Setting, context: Context) -> Finding | None:
    """A clause that holds no point, and says something else of this one's subject."""
    is_bare = _is_bare(claim)
    own = [piece.term for piece in claim]
    subjects = context.subjects if is_bare else {topic.keys for topic in _topics(own, ("は", "が"))}
    cues = {key[:1] for keys in subjects for key in keys}
    for number, sentence in enumerate(reader.seen.sentences):
        start = reader.seen.statement_starts[number]
        if not any(cue in reader.seen.text[start : sentence.end] for cue in cues):
            continue
        terms = reader.terms(number)
        for topic in _topics(terms, ("は", "が", "も", "を", "")):
            place = Place(number, ((topic.first, topic.last),), (), ())
            if all(set(topic.keys).isdisjoint(set(keys) - _GENERIC) for keys in subjects):
                continue
            clause = Clause(reader.seen.text, terms, claim, place, setting)
            if not _is_another_statement(clause, context):
                continue
            span = (terms[topic.first].start, clause.predicate.stop)
            is_same = topic.keys in subjects
            if is_same and is_bare and _denies_that_there_is_one(clause, context):
                return Finding("contradicted", "denied", (span,))
            if _takes_from_it(clause, is_same=is_same, is_bare=is_bare):
                return Finding("open", "said otherwise", (span,))
    return None


def _is_another_statement(clause: Clause, context: Context) -> bool:
    """As against a point, a part of the reference, a question or a lead-in."""
    if not clause.term.ending.particle and not clause.term.ending.is_request:
        return False
    if clause.holds_point(clause.first, clause.governing) or clause.predicate.ending.link == "question":
        return False
    words = clause.text[clause.terms[clause.first].start : clause.predicate.stop]
    return words not in context.text and not pattern("以下|次の|下記|こちら").search(words)


def _denies_that_there_is_one(clause: Clause, context: Context) -> bool:
    """As 定休日はありません does, where the point is a day. 送料はありません may only say that it is free."""
    figure, predicate = clause.wanted.figure, clause.predicate
    if figure is None or figure.kind == "money" or EXISTS in context.keys or context.negated:
        return False
    is_whole_sentence = clause.first == 0 and clause.last + 2 == len(clause.terms)
    is_plain = predicate.ending.link in ("none", "end") and not predicate.ending.is_past and "?" not in predicate.mark
    return is_whole_sentence and is_plain and predicate.key == EXISTS and predicate.is_negative


def _takes_from_it(clause: Clause, *, is_same: bool, is_bare: bool) -> bool:
    """`is_same` is false for a subject that only shares a word with the point's, as 電話窓口 does with 電話番号."""
    predicate = clause.predicate
    if clause.wanted.is_negative:
        agrees = predicate.key in vocabulary.PREDICATES and predicate.is_negative != (predicate.key == FREE)
        # 会員登録をすると、… only says what follows from it.
        return is_same and not agrees and clause.term.ending.link != "condition"
    if predicate.is_negative and (is_same or predicate.key in vocabulary.OFFERING | {EXISTS, CAN}):
        return is_same or (is_bare and clause.terms[clause.first].key not in _GENERIC)
    if predicate.key in vocabulary.PREDICATES and predicate.key != FREE:
        return False
    is_a_value = predicate.is_noun and not pattern("[をしさい]|に(?!な)").match(clause.text, predicate.end)
    is_qualified = any(term.figure for term in clause.terms[clause.opening : clause.governing])
    is_topic = clause.term.ending.particle == "は"
    return is_same and is_topic and is_a_value and not is_qualified and not predicate.ending.is_request
