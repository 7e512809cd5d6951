"""What the redaction of a suite and of a record share."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, TypeVar

from serifu.checks.rewriting import rewritten_block
from serifu.model.character import Character
from serifu.privacy.name_places import unreplaced_names
from serifu.privacy.placeholders import Placeholders, Replaced, Wanted
from serifu.privacy.rewriting import rewritten
from serifu.privacy.secrets import written_secrets
from serifu.problems import Problem

T = TypeVar("T")


class Request(NamedTuple):
    """`terms` are replaced as well as the personal data, and with `names` so are people's names."""

    terms: Collection[str] = ()
    names: bool = False


class Redaction(NamedTuple):
    """`changes` are the verdicts that would differ, and `likely_names` those that are still in the copy."""

    content: bytes
    replaced: list[Replaced]
    changes: list[Problem]
    likely_names: list[str]
    hid_settings: bool


class Redactor:
    """Knows every text of one file. `settings` is whatever holds its targets, with their secrets still in them."""

    def __init__(
        self, texts: Iterable[str], request: Request, settings: object, characters: Iterable[Character | None]
    ) -> None:
        self._texts = dict.fromkeys(texts)
        self._wanted = Wanted(
            terms=request.terms,
            secrets=written_secrets(settings),
            names=request.names,
            own_names=[character.name for character in characters if character],
        )
        self.placeholders = Placeholders(self._texts, self._wanted)

    def copy(self, value: T) -> T:
        """The very same object, if it holds nothing to replace."""
        if not self.placeholders.may_change(value):
            return value
        return rewritten(value, self.placeholders.apply, conditions=rewritten_block)

    def likely_names(self) -> list[str]:
        if self._wanted.names:
            return []
        return unreplaced_names(list(map(self.placeholders.apply_uncounted, self._texts)), self._wanted.own_names)
