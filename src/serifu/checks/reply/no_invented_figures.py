"""Every number, weekday and address in a reply must come from somewhere."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from serifu.checks.base import Check, Subject
from serifu.checks.support.essences import figure_by_value
from serifu.messages import Message, message
from serifu.model.character import Character
from serifu.model.documents import Documents
from serifu.model.verdicts import Span, Verdict

if TYPE_CHECKING:
    from serifu.text.figures.ledger import Ledger
    from serifu.text.figures.values import Figure

# More reasons than this help nobody.
_MOST_REASONS = 20
_UNSUPPORTED = ("none", "other bound", "other terms")


class NoInventedFigures(Check[bool]):
    key = "no_invented_figures"
    summary = "every [number, weekday and address](points.md#figures) comes from the sources or the conversation"
    needs = ("sources",)
    forbids = True

    essence = staticmethod(figure_by_value)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        # Reading a table loads every check, and most tables don't use this one.
        from serifu.text.figures.stated import Stated

        reply = Stated(subject.passage.text)
        given = chain([subject.reference], subject.sources, subject.lore)
        has_sources = any(text and not text.isspace() for text in given)
        invented: dict[tuple[str, str, str], list[Span]] = {}
        unclear: dict[tuple[str, str], list[Span]] = {}
        for figure, standing in _ledger_of(subject).unsupported(reply, subject.reference, has_sources=has_sources):
            quote = reply.quote(figure, with_any_bound=standing.endswith("bound"))
            if standing not in _UNSUPPORTED:
                unclear.setdefault((quote, standing), []).append(reply.span(figure))
            elif subject.documents and not subject.sources and _some_document_holds(figure, subject.documents):
                unclear.setdefault((quote, "in some document"), []).append(reply.span(figure))
            else:
                invented.setdefault((quote, _rule_of(figure), standing), []).append(reply.span(figure))
        has_lorebook = subject.character and subject.character.lorebook
        if invented and not (has_sources or subject.documents or has_lorebook):
            yield self.verdict("ERROR", "error", message("check_figures.nothing_to_look_in"))
            return
        yield from self._failures(invented)
        if unclear:
            yield self._question(unclear)
        if not invented and not unclear:
            count = len(reply.claims())
            detail = message("check_figures.all_found", count=count) if count else message("check_figures.none")
            yield self.verdict(True, "figures", detail, rule="figure")

    def _failures(self, invented: dict[tuple[str, str, str], list[Span]]) -> Iterator[Verdict]:
        quotes = [quote for quote, _, _ in invented]
        for position, ((quote, rule, standing), spans) in enumerate(list(invented.items())[:_MOST_REASONS]):
            # The last reason stands for the rest too, or a baseline would excuse them unseen.
            found = quotes[position:] if position == _MOST_REASONS - 1 else [quote]
            detail = _wording(standing, quote)
            yield self.verdict(False, "invented", detail, found=found, rule=rule, hits=spans)

    def _question(self, unclear: dict[tuple[str, str], list[Span]]) -> Verdict:
        """One for the whole reply. An answer holds only for these figures."""
        quotes = list(dict.fromkeys(quote for quote, _ in unclear))
        first, standing = next(iter(unclear))
        wording = _wording(standing, first)
        if len(quotes) > 1:
            wording = message("check_figures.and_others", question=wording, others=tuple(quotes[1:_MOST_REASONS]))
        spans = sorted(span for spans in unclear.values() for span in spans)
        return self.doubt(f"{self.key}: {', '.join(quotes)}", wording, spans)


def _wording(standing: str, quote: str) -> Message:
    match standing:
        case "other bound":
            return message("check_figures.other_bound", figure=quote)
        case "other terms":
            return message("check_figures.other_terms", figure=quote)
        case "unclear unit":
            return message("check_figures.unclear_unit", figure=quote)
        case "unclear bound":
            return message("check_figures.unclear_bound", figure=quote)
        case "unclear weekday":
            return message("check_figures.unclear_weekday", figure=quote)
        case "other count":
            return message("check_figures.other_count", figure=quote)
        case "in some document":
            return message("documents.only_in_some_document", figure=quote)
        case "suggested":
            return message("check_figures.suggested", figure=quote)
    return message("check_figures.invented", figure=quote)


def _ledger_of(subject: Subject) -> "Ledger":
    """The bot's own earlier replies are left out, or repeating an invented figure would make it true."""
    from serifu.text.figures.ledger import Ledger

    key = NoInventedFigures.key
    is_first = key not in subject.memory
    ledger: Ledger
    ledger, sources_read, lore_read, messages_read = (Ledger(), 0, 0, 0) if is_first else subject.memory[key]
    ledger.sources.add([*subject.sources[sources_read:], *subject.lore[lore_read:]])
    if is_first:
        ledger.sources.add([subject.system, *_texts_of(subject.character)])
    messages = subject.earlier[messages_read:]
    ledger.sources.add(each.content for each in messages if each.role not in ("user", "assistant"))
    ledger.hear(each.content for each in messages if each.role == "user")
    subject.memory[key] = ledger, len(subject.sources), len(subject.lore), len(subject.earlier)
    return ledger


def _some_document_holds(figure: "Figure", documents: Documents) -> bool:
    from serifu.text.figures.stated import Grounds

    if NoInventedFigures.key not in documents.memory:
        documents.memory[NoInventedFigures.key] = Grounds(documents.texts.values())
    return documents.memory[NoInventedFigures.key].support(figure) not in _UNSUPPORTED


def _texts_of(character: Character | None) -> list[str]:
    return [character.name, character.description or "", character.greeting or ""] if character else []


def _rule_of(figure: "Figure") -> str:
    return figure.kind if figure.kind in ("phone number", "URL", "e-mail address") else "figure"
