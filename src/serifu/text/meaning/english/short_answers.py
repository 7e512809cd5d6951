"""Whether an English sentence gives a name or a figure as the answer to a question.

A name is found word for word, and the sentence may say anything of it that is no denial, hedge or rivalry.
"""

from collections.abc import Sequence

from serifu.regexes import pattern
from serifu.text.meaning.english import vocabulary
from serifu.text.meaning.english.clause import Clause
from serifu.text.meaning.english.places import Claim
from serifu.text.meaning.english.stance import EnglishReader
from serifu.text.meaning.english.terms import Term, stems_in
from serifu.text.meaning.findings import Finding, Obstacle, Place
from serifu.text.meaning.search import Search
from serifu.text.meaning.seen import Seen
from serifu.text.meaning.standing_in import are_rivals, has_same_bound

_MOST_WORDS = 10
_ABOUT_A_SERVICE = r"\b(?:i|my|you|your|we|our)\b"
_BETWEEN_ITEMS = r",? and |(?<!\d), |, (?!\d)|\n"
_MARKS_A_SENTENCE = vocabulary.AUXILIARIES | vocabulary.SUBJECTS | {"please", "cannot"}
# After these, a name is what the answer is set against.
_SETS_APART = vocabulary.words("against than versus vs above below behind beside besides before after like near or")
_NO_LONGER = vocabulary.words("former previous")
_NAMES_THE_ANSWER = vocabulary.words(
    "as includes include included including called named titled entitled known termed means features stars "
    "follows its his this uses used contains represents comprises played plays located released became"
)


def items_of(reference: str) -> list[str]:
    """The names or figures of a short reference. A sentence has none."""
    is_list = " and " in reference or "\n" in reference
    items = [item.strip() for item in (pattern(_BETWEEN_ITEMS).split(reference) if is_list else [reference])]
    items = list(filter(None, items))
    return items if all(map(_is_phrase, items)) else []


def _is_phrase(item: str) -> bool:
    words = item.split()
    if len(words) > _MOST_WORDS or not EnglishReader.claims_of(item):
        return False
    # Within a title, as in Love Is Blind, a verb has its capital.
    if any(word in _MARKS_A_SENTENCE or word.endswith("n't") for word in (words[0].lower(), *words[1:])):
        return False
    return not (len(words) > 2 and words[-1].islower() and words[-1].endswith((".", "!")))


def find_item(reader: EnglishReader, search: Search[Claim], item: str, answering: Sequence[int]) -> Finding:
    # What is said of a thing on offer must be known to affirm it.
    if pattern(_ABOUT_A_SERVICE).search(search.setting.question) and not search.setting.allows_past:
        finding = search.finding([item])
        if finding.stance != "affirmed":
            return finding
    spans = []
    for claim, places in search.places_of(item):
        whole = [place for place in places if _is_whole(reader, claim, place)]
        given = next((place for place in whole if place.sentence in answering), None)
        if given is None:
            return Finding("open", "not the answer" if whole else "absent")
        clauses = [Clause(reader, claim, place, search.setting) for place in whole]
        if any(clause.negations != claim.negations for clause in clauses):
            finding = search.finding([item])
            return finding if finding.rule == "denied" else finding._replace(stance="open", rule="negative")
        spans.append(search.seen.original(given.extent))
        if obstacle := _obstacle(search, clauses[whole.index(given)], given):
            return Finding("open", obstacle, tuple(spans))
    return Finding("affirmed", "short reference", tuple(spans))


def _is_whole(reader: EnglishReader, claim: Claim, place: Place) -> bool:
    """In order, with no new word between its own, and in their own forms but for the plural."""
    terms = reader.terms(place.sentence)
    own = [at for at, _ in place.parts]
    between = {terms[at].word for at in range(own[0], own[-1]) if at not in own}
    if own != sorted(own) or not all(word in claim.words for word in between - vocabulary.ARTICLES - {","}):
        return False
    pairs = zip(own, claim.terms, strict=True)
    return all(terms[at].word.removesuffix("s") == wanted.word.removesuffix("s") for at, wanted in pairs)


def _obstacle(search: Search[Claim], clause: Clause, place: Place) -> Obstacle:
    obstacle = (
        search.framing.obstacle(place) or clause.obstacle_in_marks() or _obstacle_in_figures(search, clause, place)
    )
    if obstacle:
        return obstacle
    if _is_set_apart(search.seen, clause) or not _is_safely_described(clause):
        return "two answers"
    return "reservation" if search.reservations.limit(place) else ""


def _obstacle_in_figures(search: Search[Claim], clause: Clause, place: Place) -> Obstacle:
    wanted = EnglishReader.figures_of(clause.claim)
    for given, figure in zip(place.figures, wanted, strict=True):
        if not has_same_bound(given, figure, search.known_figures):
            return "unclear"
        # July 10, 1979 gives the reference 1979, but another may say July 21.
        if any(known.says(figure) and are_rivals(given, known) for known in search.known_figures):
            return "two figures"
    # An account of the past goes on to other dates.
    nearby = search.seen.figures_in(*clause.sentence[:2]) if search.setting.allows_past else search.seen.figures
    return "two figures" if search.rivals(wanted, nearby) else ""


def _is_safely_described(clause: Clause) -> bool:
    """Whether it is free of "is a different thing" and the like."""
    words = " ".join(term.word for term in clause.after[:4])
    return not pattern(r"(?:is|are|was|were) (?:an? |the )?(?:second|next|other|another|different)\b").match(words)


def _is_set_apart(seen: Seen, clause: Clause) -> bool:
    """Whether the sentence relates it to another that may be the answer, as "Atom defeats Zeus" does."""
    asked = stems_in(clause.setting.question)
    before = [term for term in clause.terms[: clause.first] if term.word not in vocabulary.ARTICLES]
    after = clause.terms[clause.last + 1 :]

    def is_new(term: Term) -> bool:
        return term.stem not in asked and not clause.setting.holds(term.start, term.end)

    def has_new_name(terms: list[Term]) -> bool:
        return any(
            is_new(term) and term.word not in vocabulary.FUNCTION_WORDS and _is_name(seen, term) for term in terms
        )

    if before and is_new(before[-1]):
        is_object = _is_own_verb(seen, before[-1]) and has_new_name(before[:-1])
        if is_object or before[-1].word in _SETS_APART:
            return True
    if any(term.word in _NO_LONGER and is_new(term) for term in before[-4:]):
        return True
    if after and after[0].word in ("or", "off"):
        return all(map(is_new, after[1:3]))
    if after and after[0].word == "'s":
        return all(map(is_new, after[1:2]))
    said = [term for term in after if term.word not in vocabulary.AUXILIARIES]
    return bool(not before and said and _is_own_verb(seen, said[0]) and is_new(said[0]) and has_new_name(said[1:4]))


def _is_own_verb(seen: Seen, term: Term) -> bool:
    """Whether it looks like a verb that says more than "is"."""
    if term.word in vocabulary.AUXILIARIES or term.word in _NAMES_THE_ANSWER or term.word in vocabulary.VERBS:
        return False
    return bool(pattern(r"(?:[^su]s|ed|^beat(?:en)?|^lost|^fell)$").search(term.word)) and not _is_name(seen, term)


def _is_name(seen: Seen, term: Term) -> bool:
    start, _ = seen.original((term.start, term.end))
    return seen.written[start : start + 1].isupper()
