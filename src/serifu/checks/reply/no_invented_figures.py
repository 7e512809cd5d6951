"""Every figure, phone number and URL in a reply must come from somewhere."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from serifu.checks.base import Check, Column, Subject
from serifu.checks.support.essences import figure_by_value
from serifu.messages import message
from serifu.model.results import Span, Verdict

if TYPE_CHECKING:
    from serifu.text.figures.values import Figure

# More reasons than this help nobody.
_MOST_REASONS = 20


class NoInventedFigures(Check[bool]):
    key = "no_invented_figures"
    summary = "every [figure](figures.md), phone number and URL comes from the sources or the conversation"
    needs = ("sources",)
    forbids = True
    columns = (Column(key, "switch", "数値の根拠 数値チェック"),)

    essence = staticmethod(figure_by_value)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        # Reading a table loads every check, and most tables don't use this one.
        from serifu.text.figures.stated import Grounds, Stated

        has_sources = any(text.strip() for text in (*subject.sources, subject.reference))
        reply = Stated(subject.passage.text)
        grounds = Grounds(_texts_to_look_in(subject))
        figures = [*reply.certain(), *reply.contacts]
        invented: dict[tuple[str, str], list[Span]] = {}
        for figure in figures:
            if not grounds.bear_out(figure):
                invented.setdefault((reply.quote(figure), _rule_of(figure)), []).append(reply.span(figure))
        # A bot with tools often asks a question before its first call, and that needs no source.
        is_before_first_call = subject.has_tools and not invented
        if not (has_sources or is_before_first_call):
            yield self.verdict("ERROR", "error", message("check_figures.nothing_to_look_in"))
            return
        quotes = [quote for quote, _ in invented]
        for position, ((quote, rule), spans) in enumerate(list(invented.items())[:_MOST_REASONS]):
            # The last reason stands for the rest too, or a baseline would excuse them unseen.
            found = quotes[position:] if position == _MOST_REASONS - 1 else [quote]
            detail = message("check_figures.invented", figure=quote)
            yield self.verdict(False, "invented", detail, found=found, rule=rule, hits=spans)
        if not figures:
            yield self.verdict(True, "figures", message("check_figures.none"), rule="figure")
        elif not invented:
            yield self.verdict(True, "figures", message("check_figures.all_found", count=len(figures)), rule="figure")


def _texts_to_look_in(subject: Subject) -> list[str]:
    """The bot's own earlier replies are left out, or repeating an invented figure would make it true."""
    texts = [*subject.sources, subject.reference, subject.system]
    texts += [earlier.content for earlier in subject.earlier if earlier.role != "assistant"]
    character = subject.character
    if character:
        texts += [character.name, character.description or "", character.greeting or ""]
    return texts


def _rule_of(figure: "Figure") -> str:
    kind = figure.values[0].kind
    return kind if kind in ("phone number", "URL") else "figure"
