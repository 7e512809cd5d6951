"""One condition's outcome on one reply, and the answers that the judge or a person gave it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from serifu.messages import Message, Words, worded
from serifu.problems import Location

Status = Literal["PASS", "FAIL", "ERROR", "REVIEW", "SKIP"]
Span = tuple[int, int]
DOUBT = "doubt"
RETRIEVAL = "retrieval"
"""The check of a note, which decides nothing, on whether the bot retrieved the right document."""
_JUDGED: dict[str, Status] = {"pass": "PASS", "fail": "FAIL", "unsure": "REVIEW"}


def as_stored(words: Words) -> tuple[str, Message | None]:
    """The English that every release can read, and the message that other languages are made from."""
    return (words, None) if isinstance(words, str) else (words.english, words)


class Claim(Struct, frozen=True):
    """Something that a reply states, and the passage of the sources that bears it out, if there is one."""

    claim: str
    support: str


class Judgement(Struct, frozen=True, omit_defaults=True):
    """The judge's answer on one criterion. `key` names all that the answer depends on."""

    verdict: Literal["pass", "fail", "unsure"]
    reason: str
    quote: str
    model: str
    prompt_version: int
    key: str
    code: str = ""
    """The hash of a Python judge's code."""
    score: int | None = None
    claims: tuple[Claim, ...] = ()

    @property
    def unsupported(self) -> tuple[str, ...]:
        return tuple(each.claim for each in self.claims if not each.support)


class MeanScore(Struct, frozen=True):
    mean: float
    count: int


class Review(Struct, frozen=True, omit_defaults=True):
    """One line of a reviews file: a person's answer to one question about one reply."""

    format: int
    case: str
    question: str
    conversation: str
    verdict: Literal["pass", "fail", "withdrawn"]
    by: str
    at: str
    note: str = ""
    turn: int = 1
    reply: str = ""
    points: tuple[str, ...] = ()
    sampled: bool = False
    """The question was drawn at random, and answered without sight of its result."""


class Verdict(Struct, frozen=True, omit_defaults=True):
    """One condition's outcome on one reply, with its evidence. `spans` index the reply's own code points.

    `label` and `rule` are fixed names. `detail`, `hint` and `warning` are English, and each has its message beside it
    unless it is a user's own text or an earlier release wrote it. Only version 1 suites and the records of
    release 1 have a `warning`.
    """

    check: str
    status: Status
    label: str
    detail: str = ""
    rule: str = ""
    spans: tuple[Span, ...] = ()
    hint: str = ""
    warning: str = ""
    at: Location | None = None
    question: str = ""
    conversation: str = ""
    judgement: Judgement | None = None
    review: Review | None = None
    detail_message: Message | None = None
    hint_message: Message | None = None
    warning_message: Message | None = None
    settled: Literal["PASS", "FAIL"] | None = None
    """Set on a question that a machine could answer by itself. The judge is not asked, but a person can overrule it."""
    overall: bool = False
    """It is about the whole conversation, and stands on the turn that shows it best."""
    known: bool = False
    """The baseline lists this failure. No record stores it."""
    condition: str = ""
    """Which condition it is about, such as `must_include: 返金`: the same for every reply, and in every language."""
    found: tuple[str, ...] = ()
    """What a failure consists of, as it was written, where another such thing would be another failure."""
    likeness: str = ""
    """As `conversation`, but the same for replies that differ only in punctuation or citation marks."""
    taught_by: str = ""
    """Whose taught points settled the question."""
    blind_answer: Literal["pass", "fail"] | None = None
    """What a person answered in a sample, even where another answer counts."""
    min_score: int | None = None
    """A criterion's `min`, where it was written."""
    guidance: str = ""
    """A criterion's own, without the suite's."""
    rank: int | None = None
    """Where a required document came among the bot's sources, from 1."""

    @property
    def identity(self) -> str:
        """A rule that holds in every conversation has one condition, and goes by its key."""
        return self.condition or self.check

    @property
    def is_doubt(self) -> bool:
        """Whether it is a question of serifu's own, which `detail` words and only a person answers."""
        return self.label == DOUBT

    def saying(
        self, *, detail: Words | None = None, hint: Words | None = None, warning: Words | None = None
    ) -> "Verdict":
        """A copy with these in place of its own."""
        changes: dict[str, object] = {}
        for field, words in (("detail", detail), ("hint", hint), ("warning", warning)):
            if words is not None:
                changes[field], changes[f"{field}_message"] = as_stored(words)
        return replace(self, **changes)

    def in_language(self) -> "Verdict":
        """With its texts in the language spoken, and no messages, as reports show it."""
        if not (self.detail_message or self.hint_message or self.warning_message):
            return self
        return self.saying(
            detail=worded(self.detail, self.detail_message),
            hint=worded(self.hint, self.hint_message),
            warning=worded(self.warning, self.warning_message),
        )

    @property
    def status_without_review(self) -> Status:
        """Where a question stands if no person answers it. A question's `hint` says why the judge gave no answer."""
        if self.settled:
            return self.settled
        if self.judgement:
            return _JUDGED[self.judgement.verdict]
        return "ERROR" if self.hint else "REVIEW"
