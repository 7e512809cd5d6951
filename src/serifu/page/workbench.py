"""What passes between the page and `serifu view` when a person chats with a bot or edits a case."""

from typing import Annotated, Literal

from msgspec import Meta

from serifu.model.conversation import HistoryMessage
from serifu.page.cases import CaseView
from serifu.page.languages import Said
from serifu.page.view import View

TextKey = Literal["must_include", "must_not_include", "points", "reference", "judge", "review"]
SwitchKey = Literal["must_answer", "must_refuse", "no_invented_figures"]
"""With `TextKey`, all the conditions that the page can write. None of them runs code or names a file."""
BoundsKey = Literal["length"]
"""Its numbers can be retyped."""
Origin = Literal["rerun", "run", "suite", "none"]
"""Where the replies that the editor grades came from."""
Index = Annotated[int, Meta(ge=0)]


class _Request(View, frozen=True, forbid_unknown_fields=True):
    pass


class BenchSuiteView(View, frozen=True):
    """`locked` says why no case can be added. A suite's only target is named by an empty text."""

    id: str
    path: str
    name: str = ""
    revision: str = ""
    problem: Said = ""
    locked: Said = ""
    is_table: bool = False
    targets: tuple[str, ...] = ()
    characters: tuple[str, ...] = ()
    drafts: int = 0


class WorkbenchView(View, frozen=True):
    live: bool
    suites: list[BenchSuiteView]


class OfSuite(_Request, frozen=True):
    suite: str


class Writing(_Request, frozen=True):
    """A condition to add, or a text in place of the field whose id is `replacing`. With no `turn`, it is the case's."""

    key: TextKey | SwitchKey | BoundsKey
    text: str = ""
    turn: Index | None = None
    replacing: str = ""


class CostView(View, frozen=True):
    """`amounts` are by currency, and None if a price or a count of tokens is missing."""

    calls: int
    tokens: int
    amounts: dict[str, float] | None


class SeatView(View, frozen=True):
    """One bot in a chat. While it is `busy`, `pending` is what it has yet to answer."""

    target: str
    speaker: str
    history: tuple[HistoryMessage, ...]
    cost: CostView
    busy: bool
    pending: str = ""
    waiting: Said = ""
    problem: Said = ""
    graded: CaseView | None = None


class ChatView(View, frozen=True):
    id: str
    seats: list[SeatView]
    writings: list[Writing]


class NewChat(_Request, frozen=True):
    """It takes the place of the chat `ending`."""

    suite: str
    targets: Annotated[tuple[str, ...], Meta(min_length=1)]
    character: str = ""
    ending: str = ""


class OfChat(_Request, frozen=True):
    chat: str


class Utterance(_Request, frozen=True):
    chat: str
    text: str


class Marking(_Request, frozen=True):
    """All the conditions that were put on a chat's replies so far."""

    chat: str
    writings: tuple[Writing, ...]


class Keeping(_Request, frozen=True):
    """Saves one seat's conversation as the case `id`."""

    chat: str
    seat: Index
    revision: str
    id: str
    description: str = ""
    with_replies: bool = True


class Saved(View, frozen=True):
    path: str


class CaseSearch(_Request, frozen=True):
    suite: str
    text: str = ""
    only_drafts: bool = False


class CaseRow(View, frozen=True):
    """`key` names the case, also where its id is masked."""

    key: str
    id: str
    input: str
    is_draft: bool


class CaseRows(View, frozen=True):
    """The first of `total` that were found."""

    rows: list[CaseRow]
    total: int


class Editing(_Request, frozen=True):
    """A case with the changes that are not saved yet. `removing` holds the ids of conditions.

    Its replies are those of the chat `rerun`, or else of the source `replies` under `pair`, or else its recorded ones.
    """

    suite: str
    case: str
    pair: str = ""
    replies: str = ""
    rerun: str = ""
    writings: tuple[Writing, ...] = ()
    removing: tuple[str, ...] = ()
    accept: bool = False
    revision: str = ""


class ConditionField(View, frozen=True):
    """A part that can be retyped. `id` starts with the condition's, and `option` is the key that it stands under."""

    id: str
    option: str
    text: str


class WrittenCondition(View, frozen=True):
    """`id` stays the same wherever it stands in its list. `text` is the whole, and `rest` is what no field holds."""

    id: str
    key: str
    text: str
    fields: list[ConditionField]
    rest: str
    turn: int | None = None


class PairName(View, frozen=True):
    key: str
    name: str


class EditorView(View, frozen=True):
    """`conditions` are as they are saved, and `graded` is under the changes, unless those have a `problem`."""

    id: str
    place: str
    revision: str
    inputs: list[str]
    has_turns: bool
    conditions: list[WrittenCondition]
    is_draft: bool
    passage: str
    speaker: str
    pairs: list[PairName]
    locked: Said
    problem: Said
    origin: Origin
    graded: CaseView | None
