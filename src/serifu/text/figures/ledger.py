"""Where the figures of a conversation's replies may come from."""

from collections.abc import Iterable, Iterator
from typing import Literal

from serifu.text.figures.stated import Grounds, Stated, Support, stated_in
from serifu.text.figures.suggestions import corrections, parted
from serifu.text.figures.values import COUNT, Figure

Standing = Support | Literal["suggested"]


class Ledger:
    """It grows with the conversation, so that each text is read once however many turns follow."""

    def __init__(self) -> None:
        self.sources = Grounds()
        self._unread_words: list[str] = []
        self._users_own = Grounds()
        self._suggested = Grounds()

    def hear(self, users_words: Iterable[str]) -> None:
        self._unread_words += users_words

    def unsupported(self, reply: Stated, reference: str, *, has_sources: bool) -> Iterator[tuple[Figure, Standing]]:
        """The figures of the reply that are not plainly borne out, and how each stands."""
        grounds = Grounds([reference], beside=self.sources) if reference else self.sources
        figures = [figure for figure in reply.figures if _may_claim(reply, figure)] + reply.contacts
        supports = [(figure, grounds.support(figure)) for figure in figures]
        lacking = [(figure, support) for figure, support in supports if support != "found"]
        if not lacking:
            return
        self._read_users_words()
        corrected = set(corrections(reply, [figure for figure, support in supports if support == "found"]))
        for figure, support in lacking:
            if self._users_own.name(figure):
                continue
            if not self._suggested.name(figure):
                yield figure, support
            elif figure not in corrected and (grounds.give_its_kind(figure) or not has_sources):
                yield figure, "suggested"

    def _read_users_words(self) -> None:
        for words in self._unread_words:
            own, suggested = parted(stated_in(words))
            self._users_own.hold(own)
            self._suggested.hold(suggested)
        self._unread_words.clear()


def _may_claim(reply: Stated, figure: Figure) -> bool:
    """A count that may be a way of speaking is kept, in case the sources count the same thing otherwise."""
    if figure.certain:
        return True
    # 一人で is far more often an idiom than "one guest" is.
    is_idiom = figure.number == 1 and not reply.folded[figure.start : figure.end].isascii()
    return figure.kind == COUNT and not is_idiom
