"""Gathers the messages of one logged conversation, whatever its format, into a case."""

from typing import Any, Literal

import msgspec

from serifu.authoring.importers.chat.let_down import Exchange
from serifu.authoring.importers.draft import Draft
from serifu.messages import Message, Words, message
from serifu.privacy.finding import find_personal_data
from serifu.problems import Location, shorten
from serifu.text.folding import fold, is_blank

Role = Literal["user", "assistant", "system"]

_NAMES_OF_ROLES: dict[Role, str] = {
    "user": "user human customer ユーザー ユーザ 利用者 顧客 お客様",
    "assistant": "assistant gpt chatgpt bot chatbot model ai ボット アシスタント チャットボット",
    "system": "system developer システム",
}
_ROLES = {name: role for role, names in _NAMES_OF_ROLES.items() for name in names.split()}


class Transcript:
    def __init__(self, draft: Draft, wished_id: str, at: Location) -> None:
        self.id = draft.new_id(wished_id)
        self.description = ""
        self.system: list[str] = []
        self.metadata: dict[str, object] = {}
        self.has_messages = False
        self._draft = draft
        self._at = at
        self._history: list[dict[str, str]] = []
        self._turns: list[dict[str, Any]] = []
        self._ratings: dict[int, str] = {}
        self._last_input_at = at

    def leave_out(self, what: Message, at: Location) -> None:
        self._draft.leave_out(what, at, self.id)

    def warn(self, what: Words, at: Location) -> None:
        self._draft.warn(what, at, self.id)

    def role_of(self, speaker: str | None, at: Location) -> Role | None:
        """None, with the message listed as left out, for anyone but the user, the bot and the system."""
        name = fold(speaker or "").strip()
        if not name:
            self.leave_out(message("import_chat.no_role"), at)
        elif name not in _ROLES:
            self.leave_out(message("import_chat.other_role", role=shorten(speaker or "")), at)
        return _ROLES.get(name)

    def add(self, role: Role, text: str, at: Location, calls: list[object] | None = None) -> None:
        self.has_messages = True
        if role == "assistant":
            text = self._draft.without_thought(text, at, self.id)
        if is_blank(text) and not (calls and role == "assistant"):
            self.leave_out(message("import_chat.empty_message"), at)
        elif role == "system":
            self._add_system(text, at)
        elif role == "user":
            self._add_input(text, at)
        else:
            self._add_reply(text, calls or [], at)

    def add_sources(self, texts: list[str]) -> None:
        """Those behind the latest turn."""
        if self._turns:
            self._turns[-1]["sources"] += [text for text in texts if not is_blank(text)]

    def rate(self, rating: str) -> None:
        """The user's rating of the latest turn."""
        if self._turns and rating.strip():
            self._ratings[len(self._turns) - 1] = rating.strip()

    def add_to_draft(self) -> list[Exchange]:
        """Gives the turns of the case, if one was added."""
        if self._awaits_reply():
            self._turns.pop()
            self.leave_out(message("import_chat.last_input"), self._last_input_at)
        if not self._turns:
            self.leave_out(message("import_chat.no_turn"), self._at)
            return []
        case = {
            "id": self.id,
            "description": self.description,
            "system": "\n\n".join(self.system),
            "history": self._history,
            "metadata": self._with_ratings(),
        }
        known = len(self._draft.cases)
        self._draft.add(case, self._turns, self._at)
        everything = msgspec.json.encode([case, self._turns]).decode()
        kinds = tuple(sorted({finding.kind for finding in find_personal_data(everything)}))
        if kinds:
            self.warn(message("import_chat.personal_data", kinds=kinds), self._at)
        if len(self._draft.cases) == known:
            return []
        return [
            Exchange(self._draft.cases[-1], turn["input"], turn["reply"], self._ratings.get(number, ""))
            for number, turn in enumerate(self._turns)
        ]

    def _with_ratings(self) -> dict[str, object]:
        if not self._ratings:
            return self.metadata
        ratings = [self._ratings.get(number, "") for number in range(len(self._turns))]
        return {"rating": ratings[0] if len(ratings) == 1 else ratings} | self.metadata

    def _awaits_reply(self) -> bool:
        return bool(self._turns) and not (self._turns[-1]["reply"] or self._turns[-1]["tool_calls"])

    def _add_system(self, text: str, at: Location) -> None:
        if self._turns:
            self.leave_out(message("import_chat.late_system"), at)
        else:
            self.system.append(text)

    def _add_input(self, text: str, at: Location) -> None:
        if self._awaits_reply():
            self._turns[-1]["input"] += f"\n{text}"
            self.warn(message("import_chat.joined"), at)
        else:
            self._turns.append({"input": text, "reply": "", "tool_calls": [], "sources": []})
            self._last_input_at = at

    def _add_reply(self, text: str, calls: list[object], at: Location) -> None:
        if self._turns:
            turn = self._turns[-1]
            turn["reply"] = "\n".join(part for part in (turn["reply"], text) if not is_blank(part))
            turn["tool_calls"] += calls
            return
        if not is_blank(text):
            self._history.append({"role": "assistant", "content": text})
        if calls:
            self.leave_out(message("import_chat.early_call"), at)
