"""Tags the cases in which the bot let its user down, and lists the questions at which it did so most often."""

from collections import Counter
from typing import Any, NamedTuple

from serifu.authoring.importers.chat.ratings import Scale
from serifu.authoring.importers.draft import Draft
from serifu.messages import Message, message
from serifu.privacy.finding import mask_personal_data
from serifu.problems import Location, shorten
from serifu.text.folding import fold, is_blank
from serifu.text.matching.marks import letters_of
from serifu.text.meaning.declining import declining

_MOST_LISTED = 10


class Exchange(NamedTuple):
    """One turn of a case of the draft."""

    case: dict[str, Any]
    question: str
    reply: str
    rating: str


def tag_and_list(draft: Draft, exchanges: list[Exchange]) -> None:
    unanswered = [each for each in exchanges if not is_blank(each.reply) and declining(each.reply)]
    _note(draft, unanswered, "unanswered", message("import_chat.unanswered", count=len(unanswered)))
    disliked = _disliked(draft, [each for each in exchanges if each.rating.strip()])
    _note(draft, disliked, "disliked", message("import_chat.disliked", count=len(disliked)))


def _disliked(draft: Draft, rated: list[Exchange]) -> list[Exchange]:
    ratings = dict.fromkeys(each.rating for each in rated)
    scale = Scale(ratings)
    meanings = {rating: scale.is_disliked(rating) for rating in ratings}
    if scale.has_numbers:
        draft.warn(message("import_chat.scale", least=f"{scale.lowest_liked:g}"), Location(draft.file))
    unknown = [rating for rating, meaning in meanings.items() if meaning is None]
    if unknown:
        what = message("import_chat.unknown_rating", rating=shorten(mask_personal_data(unknown[0])))
        draft.warn(what, Location(draft.file))
    return [each for each in rated if meanings[each.rating]]


def _note(draft: Draft, exchanges: list[Exchange], tag: str, title: Message) -> None:
    if not exchanges:
        return
    counts: Counter[str] = Counter()
    first_wordings: dict[str, str] = {}
    for each in exchanges:
        tags = each.case.setdefault("tags", [])
        if tag not in tags:
            tags.append(tag)
        letters = letters_of(fold(each.question)) or each.question
        counts[letters] += 1
        first_wordings.setdefault(letters, each.question)
    draft.remarks.append(title)
    for letters, count in counts.most_common(_MOST_LISTED):
        question = " ".join(mask_personal_data(first_wordings[letters]).split())
        draft.remarks.append(f"{count:5}  {shorten(question, 100)}")
