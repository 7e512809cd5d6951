"""Whether a reply only declines, apologises or reports an error.

Every clause must have one of those roles, or be courtesy or a referral. A clause that has none may be an answer, and
then nothing is concluded. So wording that these rules don't know leaves a question open, and settles nothing.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from serifu.regexes import pattern
from serifu.text.folding import FOLDING, View, fold_keeping_lines
from serifu.text.japanese.kana import has_japanese
from serifu.text.meaning.clause_roles import OWN_WORDS, Role
from serifu.text.meaning.courtesy import after_courtesy
from serifu.text.meaning.english import declining as english
from serifu.text.meaning.japanese import declining as japanese
from serifu.text.passage import Passage
from serifu.text.reading import shown

Kind = Literal["declines", "apologises", "error", "not ready"]
"""準備中です may be a bot's placeholder, or the true answer about something that is being prepared."""

_SENTENCE_END = r"[。!;\n…]+|\.+(?!\w)|(?<=\?)(?!\w+=)"
_BREAK = f"{_SENTENCE_END}|{japanese.CLAUSE_END}|{english.CLAUSE_END}"
# What stands round a clause and says nothing: marks, emoji and a list's number.
_BEFORE = r"(?:\d{1,2}[.)] |[^\w\ue000])*+"
# What a program prints, where all that follows is its own detail.
_RAW_ERROR = (
    r"\W*+(?:traceback \(most recent call last\)"
    r"|(?:[\w.]{0,40}(?:error|exception)|(?:システム|サーバー?|通信|api ?)?エラー)(?: code)?[\"'\]】]? ?(?:\d{3} ?)?:"
    r"|(?<=[\[【])(?:error|エラー)[\]】])"
)


class Declining(NamedTuple):
    """What the reply does in place of answering, and the clauses that show it, as spans of the text as written."""

    kind: Kind
    spans: tuple[tuple[int, int], ...]


def declining(text: str, refusals: Sequence[str] = ()) -> Declining | None:
    """`None` for any reply that may hold an answer. `refusals` are the bot's own ways of declining."""
    rendered = shown(text)
    view = View(text, (*rendered.steps, *FOLDING), fold_keeping_lines(rendered.text))
    folded = _with_own_words_marked(view.text, refusals)
    if pattern(_RAW_ERROR).match(folded):
        return Declining("error", ((0, len(text)),))
    places: dict[Role, list[tuple[int, int]]] = {}
    for start, end in _clauses(folded):
        role = _role_of(folded[start:end])
        if role is None:
            return None
        places.setdefault(role, []).append((start, end))
    kind = _kind_of(set(places))
    if kind is None:
        return None
    spans = tuple(view.original_span(*span) for span in places[kind])
    is_not_ready = kind == "error" and all("準備中" in folded[start:end] for start, end in places[kind])
    return Declining("not ready" if is_not_ready else kind, spans)


def _kind_of(roles: set[Role]) -> Literal["declines", "apologises", "error"] | None:
    if "error" in roles:
        return "error"
    if "declines" in roles:
        return "declines"
    # "Sorry, please ask your bank" may well be the answer.
    if "apologises" in roles and "refers" not in roles:
        return "apologises"
    return None


def _role_of(clause: str) -> Role | None:
    if after_courtesy(clause, 0, len(clause)) == len(clause):
        return "courtesy"
    clause = pattern(f"{OWN_WORDS}+").sub(OWN_WORDS, clause)
    return japanese.role_of(clause) if has_japanese(clause) else english.role_of(clause)


def _with_own_words_marked(folded: str, refusals: Sequence[str]) -> str:
    """Of the same length, so that offsets hold."""
    folded = folded.replace(OWN_WORDS, " ")
    if not refusals:
        return folded
    passage = Passage(folded)
    letters = list(folded)
    for refusal in refusals:
        phrase = refusal.strip().rstrip("。．.!！")
        if not phrase:
            continue
        hits = passage.find(phrase, "words")
        if has_japanese(phrase):
            hits = [*hits, *passage.find(phrase, "normalized")]
        for start, end, _ in hits:
            letters[start:end] = OWN_WORDS * (end - start)
    return "".join(letters)


def _clauses(folded: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end_of_clause in pattern(f"{_BREAK}|\\Z").finditer(folded):
        end = end_of_clause.start()
        before = pattern(_BEFORE).match(folded, start, end)
        start = before.end() if before else start
        while end > start and not (folded[end - 1].isalnum() or folded[end - 1] in f"?){OWN_WORDS}"):
            end -= 1
        if start < end:
            yield start, end
        start = end_of_clause.end()
