"""Whether what follows a point in a Japanese sentence is known to state it."""

from serifu.regexes import pattern
from serifu.text.figures.values import COUNT
from serifu.text.meaning.findings import Obstacle
from serifu.text.meaning.japanese import vocabulary
from serifu.text.meaning.japanese.clause import ADJUNCTS, BEFORE_CAN, Clause
from serifu.text.meaning.japanese.terms import CAN, Term

_OBSTACLES: dict[str, Obstacle] = {"question": "asked", "guess": "hedged", "unknown": "unclear"}
# A sentence may stop after these, as 15時から。 does.
_MAY_END = ("", "で", "て", "まで", "まで に", "から", "より", "ほど", "など")
_EACH = "ずつ|づつ|それぞれ|[あ当]たり|につき|ごと|各(?=[0-9])"
_RECKONS_FROM = r"の(?:[\d.一二三四五]+(?:倍|%|割)|半[額分]|倍)|延長|短縮|遅[れく]|早[くま]|多[くい]|少な"
_A_TIME = r"(?:[翌当前同即平休祝毎][日朝週月年]|の日|[週月年]末|午[前後]|夕方|[早今明]朝|営業日)$"


def obstacle_in_mood(clause: Clause) -> Obstacle:
    """The end of a Japanese clause says whether all of it is asked, guessed or past."""
    wanted = clause.wanted.ending
    if wanted.link in _OBSTACLES:
        return "" if wanted.is_like(clause.term.ending) else "unclear"
    for at in range(clause.last, clause.final + 1):
        ending = clause.terms[at].ending
        if ending.link in _OBSTACLES and not (ending.particle and clause.is_followed_by_can(at)):
            return _OBSTACLES[ending.link]
    is_same_time = clause.terms[clause.final].ending.is_past == wanted.is_past
    return "" if is_same_time or clause.setting.allows_past else "past"


def obstacle_after(clause: Clause) -> Obstacle:
    wanted, term = clause.wanted, clause.term
    if wanted.ending.is_predicate and not _is_same_predicate(clause):
        return "unclear"
    if term.ending.link == "condition" and term.is_negative != wanted.is_negative:
        return "conditional"
    if _counts_only_a_share(clause) or _is_only_reckoned_with(clause):
        return "unclear"
    if clause.governing != clause.last:
        return _obstacle_to_part(clause)
    if term.ending.link == "condition" and wanted.ending.link != "condition":
        return "unclear"
    if term.ending.particle not in (*_MAY_END, wanted.ending.particle):
        return "unclear"
    # As in 返品できてほしい.
    runs_on = clause.last < clause.final and term.ending.link == "continuing" and not term.has_comma
    return "unclear" if runs_on and not clause.terms[clause.last + 1].is_noun else ""


def denies_offer(clause: Clause) -> bool:
    """Whether a point with no negation of its own is plainly denied, as in コンビニ払いには対応しておりません."""
    if clause.governing == clause.last or clause.wanted.is_negative or not clause.predicate.is_negative:
        return False
    if clause.holds_point(clause.governing) or clause.term.ending.particle not in (*BEFORE_CAN, "に は"):
        return False
    said = clause.terms[clause.last + 1 : clause.governing + 1]
    if clause.predicate.is_noun and all(map(clause.is_asked, said)):
        return True
    words = {term.key for term in said} - vocabulary.ADVERBS
    return not clause.wanted.figure and words <= vocabulary.OFFERING | {CAN}


def _is_same_predicate(clause: Clause) -> bool:
    wanted, given = clause.wanted.ending, clause.term.ending
    if clause.is_followed_by_can(clause.last):
        return not wanted.is_request and not clause.wanted.is_negative
    if not given.is_predicate:
        return clause.governing == clause.last or given.particle == "で"
    if wanted.is_request and not clause.terms[clause.final].ending.is_request:
        return False
    return wanted.is_passive == given.is_passive or len(clause.claim) == 1


def _counts_only_a_share(clause: Clause) -> bool:
    """3人ずつ and 3人の2組 give the size of each group, which may not be the count that was asked for."""
    figure = clause.wanted.figure
    if figure is None or figure.kind != COUNT:
        return False
    start, stop = clause.terms[clause.opening].start, clause.terms[clause.final].stop
    if pattern(_EACH).search(clause.text, start, stop):
        # The case may itself ask about a share, as 1人何冊まで does.
        return not pattern(f"{_EACH}|[1一]人").search(clause.setting.known)
    for at in range(clause.last + 1, clause.governing + 1):
        other = clause.terms[at].figure
        if other and other.kind == COUNT and not clause.holds_point(at):
            return not clause.is_known(clause.terms[at])
    return False


def _is_only_reckoned_with(clause: Clause) -> bool:
    """550円の2倍, プラス550円 and 2年延長 give another amount than their figure."""
    if clause.wanted.figure is None:
        return False
    if clause.text.endswith(("プラス", "マイナス"), 0, clause.term.start):
        return True
    found = pattern(_RECKONS_FROM).match(clause.text, clause.term.end)
    return found is not None and found[0] not in clause.setting.known


def _obstacle_to_part(clause: Clause) -> Obstacle:
    """For a point that is only a part of its clause."""
    term, predicate = clause.term, clause.predicate
    is_said_of_a_point = clause.holds_point(clause.governing)
    if _runs_into_next_word(clause):
        return "unclear"
    if predicate.is_negative and not is_said_of_a_point:
        return "negative"
    if not term.is_noun and not clause.is_followed_by_can(clause.last):
        is_its_condition = is_said_of_a_point and term.ending.link == "condition" and term.key != CAN
        return "" if is_its_condition else "conditional"
    if term.ending.link == "condition" and predicate.ending.is_request and not is_said_of_a_point:
        return "conditional"
    if _is_only_compared(clause):
        return "unclear"
    # A predicate on the way is of a relative clause or a condition, and the first of them is about the point.
    inner = [at for at in range(clause.last + 1, clause.governing) if clause.terms[at].ending.is_predicate]
    return "" if all(_affirms(clause, at) for at in (*inner[:1], clause.governing)) else "unclear"


def _runs_into_next_word(clause: Clause) -> bool:
    """As 無料 does in 無料体験, and 550円 in 550円引き."""
    term, following = clause.term, clause.terms[clause.last + 1]
    if term.ending.link != "none" or term.mark or not term.is_noun or not following.is_noun:
        return False
    if following.figure or following.key in vocabulary.SUFFIXES or clause.holds_point(clause.last + 1):
        return False
    is_a_measure = term.figure and term.figure.kind not in ("money", "percentage") and following.kind != "suffix"
    if is_a_measure or (term.figure and following.key in vocabulary.PREDICATES):
        return False
    if following.kind == "noun" and clause.is_asked(following):
        return False
    return clause.text[term.end - 1 : following.end] not in clause.setting.known


def _is_only_compared(clause: Clause) -> bool:
    """As in 550円より高い and 550円か770円. Where the user may act, these words give a starting point or a choice."""
    predicate = clause.predicate
    if predicate.key == CAN or predicate.ending.is_request:
        return False
    if clause.term.ending.particle == "より":
        return predicate.kind == "adjective" or not (clause.wanted.figure or predicate.key in vocabulary.PREDICATES)
    between = clause.terms[clause.last : clause.governing]
    return any(term.ending.particle in ("か", "より も", "より は") for term in between)


def _affirms(clause: Clause, at: int) -> bool:
    """Whether this predicate is known to affirm the point that it speaks of."""
    term = clause.terms[at]
    if clause.holds_point(at):
        return True
    if _turns_away(term) or pattern(vocabulary.NEGATION).search(clause.text, clause.term.stop, term.stop):
        return False
    if term.key == CAN or term.key in vocabulary.PREDICATES or term.figure or clause.is_followed_by_can(at):
        return True
    if clause.is_known(term) or _is_requested(clause, at):
        return True
    is_nearest = not any(each.ending.is_predicate for each in clause.terms[clause.last : at])
    if is_nearest and _is_circumstance(clause, term):
        return True
    return term.is_noun and _ends_its_phrase(clause, at)


def _turns_away(term: Term) -> bool:
    return term.is_negative or term.key in vocabulary.DISCOURAGING


def _is_requested(clause: Clause, at: int) -> bool:
    """As ログインし is in ログインし、設定を開いてください."""
    final = clause.terms[clause.final]
    return at == clause.governing and final.ending.is_request and not _turns_away(final)


def _is_circumstance(clause: Clause, predicate: Term) -> bool:
    """Whether the point says when, where or how something is done, or names it. That may then be anything."""
    at = clause.last
    while at + 1 < clause.governing and _is_of_same_phrase(clause, at + 1):
        at += 1
    particle = clause.terms[at].ending.particle
    if particle in ("と 言う", "と いう"):
        return True
    if predicate.kind == "adjective":
        return False
    if any(piece.term.figure for piece in clause.claim):
        return particle in (*ADJUNCTS, "")
    if particle in ("に", "に は", "まで に", "") and pattern(_A_TIME).search(_own_words(clause)):
        return True
    return particle in ("で", "に て", "にて")


def _own_words(clause: Clause) -> str:
    return clause.text[clause.terms[clause.first].start : clause.term.end]


def _is_of_same_phrase(clause: Clause, at: int) -> bool:
    is_next_item = clause.terms[at - 1].is_listed and clause.holds_point(at)
    return is_next_item or clause.terms[at].key in vocabulary.SUFFIXES


def _ends_its_phrase(clause: Clause, at: int) -> bool:
    """As in 3週間程度です and 現金とカードです."""
    term, start = clause.terms[at], clause.start_of_phrase(at)
    if start <= clause.last:
        return term.key in vocabulary.SUFFIXES
    return clause.terms[start - 1].is_listed and term.kind != "suffix"
