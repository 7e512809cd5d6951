"""What a check is, and what it is given."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec import Struct

from serifu.messages import Words
from serifu.model.base import KeyPath, Match
from serifu.model.character import Character
from serifu.model.conversation import HistoryMessage, Reply
from serifu.model.documents import Documents
from serifu.model.expect import NOTHING, CountedPhrase, Expect, Function
from serifu.model.suite import Locate
from serifu.model.verdicts import DOUBT, Span, Status, Verdict, as_stored
from serifu.problems import Location
from serifu.text.passage import Hit, Passage, fold_phrase

# More marks than this help nobody, and a record would store them all.
_MOST_SPANS = 100

Options = TypeVar("Options")

Need = Literal[
    "live reply",
    "earlier reply",
    "tool calls",
    "user code",
    "judge",
    "person",
    "judge or person",
    "sources",
    "source ids",
    "prompt",
]
"""What a check needs besides the text of one reply."""

Overall = Literal["some reply", "every reply", "last reply", "all calls", "all replies"]
"""What a check looks at when it stands in a case's `overall` block."""

Placed = tuple[int, Verdict]
"""A verdict, after the position of the reply that its spans index."""

Flaw = tuple[KeyPath, Words]
"""Something wrong with a condition, and the way to it from the condition's key."""


class Subject(Struct, frozen=True, kw_only=True):
    """The reply under test. `earlier` ends with the input that it answers."""

    reply: Reply
    passage: Passage
    earlier: Sequence[HistoryMessage] = ()
    match: Match = "normalized"
    strict: bool = False
    suite_version: int = 2
    """Version 1 is frozen, and keeps the passes that come with a warning."""
    unclear_is_spoken: bool = False
    """Whether text that may or may not be the character's speech is taken for it."""
    folder: str = ""
    sources: Sequence[str] = ()
    """A later turn of the conversation has these first, and then any that it adds."""
    own_sources: Sequence[str] = ()
    """Those of `sources` that the suite gives, and not the bot."""
    documents: Documents | None = None
    reference: str = ""
    refusals: tuple[str, ...] = ()
    """The bot's own ways of declining."""
    system: str = ""
    lore: tuple[str, ...] = ()
    """The entries of the lorebook that have been sent so far."""
    character: Character | None = None
    metadata: dict[str, Any] | None = None
    memory: dict[str, Any] = {}
    """What each check keeps, under its key, from one turn of a conversation to the next."""

    @property
    def users_words(self) -> list[str]:
        """All that the user has said so far."""
        return [earlier.content for earlier in self.earlier if earlier.role == "user"]

    @classmethod
    def of_text(cls, text: str, match: Match) -> "Subject":
        """A reply with no conversation round it."""
        return cls(reply=Reply(text), passage=Passage(text), match=match)


class Writing(Struct, frozen=True):
    """How a condition was written: the match mode that applies, and whether a value stood without quotation marks."""

    match: Match
    is_unquoted: Callable[[KeyPath], bool]


class Check(Struct, Generic[Options]):
    """One key of one block, which stands at `path`. Without `evidence`, verdicts are located only if they warn.

    A subclass states `key` and `summary`, and defines `verdicts`. The rest has defaults that suit a plain check.
    """

    options: Options
    path: KeyPath = ()
    locate: Locate | None = None
    evidence: bool = False
    block: Expect | Character = NOTHING
    """The block that it stands in, for a check that works together with another."""

    key: ClassVar[str]
    summary: ClassVar[str]
    """When the check holds, as the table in the docs says it."""
    needs: ClassVar[tuple[Need, ...]] = ()
    overall: ClassVar[Overall | None] = None
    forbids: ClassVar[bool] = False
    """Whether it looks for something that the user must not be shown."""
    requires: ClassVar[bool] = False
    """Whether it asks for something to be said or done, so that its pass shows that a conversation got somewhere."""
    states_answer: ClassVar[bool] = False
    """Whether its verdicts' `detail` is the right answer, which reports show beside the reply."""
    ordered: ClassVar[bool] = False
    """Whether the order of a list of options means something."""
    not_users_text: ClassVar[tuple[str, ...]] = ()
    """The fields of the options that redaction leaves alone. The key stands for a value that is bare text."""

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        """At least one, unless the condition is about all the replies together."""
        raise NotImplementedError

    def on_conversation(self, subjects: Sequence[Subject]) -> Iterable[Placed]:
        """The verdicts on all the replies together, for "all replies" under `overall` or for a character's rule."""
        return ()

    def requires_something(self) -> bool:
        """As `requires`, where that depends on the options."""
        return self.requires

    def functions(self) -> Iterable[tuple[KeyPath, Function]]:
        """The user's functions that it calls."""
        return ()

    def tools(self) -> Iterable[str]:
        """The names of the tools that it asks about."""
        return ()

    @staticmethod
    def essence(found: str) -> str:
        """What two spellings of one finding have in common. Baselines store its digest."""
        return fold_phrase(found)

    # Questions. These work from a verdict alone, since a record holds nothing else.

    @staticmethod
    def criterion(verdict: Verdict) -> str:
        """What the judge is asked. Stored judgements rest on these words."""
        return verdict.question

    @classmethod
    def prompt(cls, verdict: Verdict) -> Words:
        """What a person is asked."""
        return cls.criterion(verdict)

    # Validation

    def defects(self, writing: Writing) -> Iterable[Flaw]:
        """What makes the condition unusable, beyond what its type rules out."""
        return ()

    def slips(self, writing: Writing) -> Iterable[tuple[Flaw, Words]]:
        """The defects that version 1 only warns of, each with the way to write it if it was meant as it stands."""
        return ()

    # Lint advice. `other` is any check that applies to the same reply, this one included.

    def only_reply(self) -> str | None:
        """The one reply that passes, if there is just one."""
        return None

    def required_phrases(self, match: Match) -> Iterable[tuple[KeyPath, str | CountedPhrase]]:
        """What every reply that passes must hold."""
        return ()

    def objections(self, phrase: str | CountedPhrase, match: Match) -> Iterable[Words]:
        """Why no reply that holds the phrase can pass."""
        return ()

    def clashes(self, other: "Check[Any]", match: Match) -> Iterable[Flaw]:
        """Other reasons why the two can never hold together."""
        return ()

    def redundancies(self, other: "Check[Any]", match: Match) -> Iterable[Flaw]:
        """The parts of this condition that add nothing to the other."""
        return ()

    # For subclasses to call

    def at(self, *inner: str | int) -> Location:
        """Where the condition, or a part of it, was written."""
        return self.locate((*self.path, self.key, *inner)) if self.locate else Location("")

    def doubt(self, question: str, wording: Words, hits: Iterable[Hit | Span] = ()) -> Verdict:
        """A question for a person, where one reading passes and another fails.

        Answers are stored under `question`, so it never changes, and holds all of the condition that they rest on.
        """
        return self.verdict("REVIEW", DOUBT, wording, hits=hits, question=question)

    def verdict(
        self,
        status: Status | bool,
        label: str,
        detail: Words = "",
        *,
        item: int | None = None,
        rule: str = "",
        hits: Iterable[Hit | Span] = (),
        hint: Words = "",
        warning: Words = "",
        question: str = "",
        about: Words = "",
        found: Iterable[str] = (),
    ) -> Verdict:
        """`label` and `rule` are names from the catalogs of the same names. `item` is a position in the options.

        `about` tells this condition from the check's others, and never depends on the reply's words. Baselines store
        it, so it must not change. `found` is for a failure: see `Verdict.found`.
        """
        if isinstance(status, bool):
            status = "PASS" if status else "FAIL"
        at = None
        if self.locate and (self.evidence or warning):
            at = self.at() if item is None else self.at(item)
        english, detail_message = as_stored(detail)
        spans = [hit[:2] for hit in hits] if hits else []
        if not isinstance(about, str):
            about = about.english
        verdict = Verdict(
            check=self.key,
            status=status,
            label=label,
            detail=english,
            rule=rule,
            spans=tuple(spans[:_MOST_SPANS]),
            at=at,
            question=question,
            detail_message=detail_message,
            condition=f"{self.key}: {about}" if about else self.key,
            found=tuple(dict.fromkeys(found)) if found else (),
        )
        return verdict.saying(hint=hint, warning=warning) if hint or warning else verdict
