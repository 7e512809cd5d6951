"""What a character is told at each turn: its description, and the lore that the conversation calls for."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from serifu.dialogue.lore.decorators import decorated
from serifu.dialogue.lore.keys import Deadline, Key, Log, looks_like_pattern
from serifu.model.character import Character
from serifu.model.conversation import HistoryMessage, Reply
from serifu.model.lorebook import Lorebook, LoreEntry

MAX_RECURSION = 20
_ASCII_LETTERS_PER_TOKEN = 4


class Briefing(NamedTuple):
    """`parts` are in the order of the prompt. `new_lore` are those that no earlier turn was sent."""

    parts: tuple[str, ...]
    new_lore: tuple[str, ...]


class Lore:
    """Follows one attempt."""

    def __init__(self, character: Character | None, opening: Iterable[HistoryMessage]) -> None:
        self._description = (character and character.description) or ""
        self._book = (character and character.lorebook) or Lorebook(entries=())
        self._sent: set[str] = set()
        self.start_session(opening)

    def start_session(self, opening: Iterable[HistoryMessage]) -> None:
        self._chat = Log()
        self._replies = 0
        self._matched_before: set[LoreEntry] = set()
        for said in opening:
            if said.role != "system":
                self._chat.add(said.content)
            if said.role == "assistant":
                self._replies += 1

    def hear_reply(self, reply: Reply | None) -> None:
        if reply and self._book.entries:
            self._chat.add(reply.text)
            self._replies += 1

    def briefing_for(self, users_input: str) -> Briefing:
        """Raises `SlowKey`."""
        self._chat.add(users_input)
        matched = self._matching()
        self._matched_before.update(matched)
        chosen = sorted(_within_budget(matched, self._book.token_budget), key=lambda entry: entry.insertion_order)
        before = [_text_of(entry) for entry in chosen if _stands_before(entry)]
        after = [_text_of(entry) for entry in chosen if not _stands_before(entry)]
        new_lore = tuple(text for text in dict.fromkeys(before + after) if text and text not in self._sent)
        self._sent.update(new_lore)
        return Briefing((*before, self._description, *after), new_lore)

    def _matching(self) -> list[LoreEntry]:
        """In the order of the book."""
        matched: set[LoreEntry] = set()
        contents = Log()
        deadline = Deadline()
        for _ in range(1 + MAX_RECURSION):
            waiting = (entry for entry in self._book.entries if entry not in matched)
            found = [entry for entry in waiting if self._matches(entry, contents, deadline)]
            matched.update(found)
            if not (found and self._book.recursive_scanning):
                break
            contents.add("\n".join(map(_text_of, found)))
        return [entry for entry in self._book.entries if entry in matched]

    def _matches(self, entry: LoreEntry, contents: Log, deadline: Deadline) -> bool:
        content = decorated(entry.content)
        if "activate" in content.decorators:
            return True
        if "dont_activate" in content.decorators:
            return False
        if entry in self._matched_before:
            if "dont_activate_after_match" in content.decorators:
                return False
            if "keep_activate_after_match" in content.decorators:
                return True
        is_too_early = self._replies < content.number("activate_only_after", 0)
        is_out_of_step = self._replies % content.number("activate_only_every", 1) != 0
        # Only a card's first greeting is ever used.
        is_for_other_greeting = content.number("is_greeting", 0) != 0
        if is_too_early or is_out_of_step or is_for_other_greeting:
            return False
        return self._has_its_keys(entry, contents, deadline)

    def _has_its_keys(self, entry: LoreEntry, contents: Log, deadline: Deadline) -> bool:
        content = decorated(entry.content)
        usual_depth = len(self._chat) if self._book.scan_depth is None else self._book.scan_depth
        depth = content.number("scan_depth", usual_depth)
        are_patterns = entry.use_regex and any(map(looks_like_pattern, entry.keys))

        def said(texts: Sequence[str]) -> bool:
            keys = (Key(text, minds_case=entry.case_sensitive, is_pattern=are_patterns) for text in texts)
            return any(
                self._chat.holds(key, depth, deadline) or contents.holds(key, len(contents), deadline) for key in keys
            )

        additional = content.listed("additional_keys")
        if are_patterns:
            return entry.constant or said([*entry.keys, *additional])
        if said(content.listed("exclude_keys")) or (additional and not said(additional)):
            return False
        if entry.constant:
            return True
        return said(entry.keys) and (not entry.secondary_keys or said(entry.secondary_keys))


def _text_of(entry: LoreEntry) -> str:
    return decorated(entry.content).text


def _stands_before(entry: LoreEntry) -> bool:
    """An entry that asks for a place among the messages gets the nearest there is, at the end of the prompt."""
    decorators = decorated(entry.content).decorators
    if "position" in decorators:
        return decorators["position"] == "before_desc"
    return entry.position == "before_char" and "depth" not in decorators


def _within_budget(entries: list[LoreEntry], budget: int | None) -> list[LoreEntry]:
    if not budget:
        return entries
    ranked = sorted(entries, key=_priority_of, reverse=True)
    totals = accumulate(map(_tokens_in, ranked))
    kept = {entry for entry, total in zip(ranked, totals, strict=True) if total <= budget}
    return [entry for entry in entries if entry in kept]


def _priority_of(entry: LoreEntry) -> float:
    return entry.insertion_order if entry.priority is None else entry.priority


def _tokens_in(entry: LoreEntry) -> float:
    """An estimate, since every model counts in its own way."""
    text = _text_of(entry)
    in_ascii = len(text.encode("ascii", errors="ignore"))
    return in_ascii / _ASCII_LETTERS_PER_TOKEN + len(text) - in_ascii
