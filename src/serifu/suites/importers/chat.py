"""Chat logs: OpenAI-style `messages` or ShareGPT `conversations`, one case for each conversation."""

from typing import Any

import msgspec

from serifu.model.base import KeyPath
from serifu.privacy.finding import find_personal_data
from serifu.problems import Problem, SuiteError, refusal
from serifu.suites.document import Document, text_of
from serifu.suites.importers.draft import Draft
from serifu.suites.readers import extension_of, read_data
from serifu.suites.shape import Shaper
from serifu.targets.base import tool_call
from serifu.text.folding import is_blank

_ROLES = {"user": "user", "human": "user", "system": "system", "developer": "system"} | dict.fromkeys(
    ("assistant", "gpt", "chatgpt", "bot", "model", "ai"), "assistant"
)
_LISTS = ("messages", "conversations")
_MESSAGE_KEYS = ("role", "from", "content", "value", "tool_calls", "function_call", "refusal")


def convert(file: str) -> Draft:
    if extension_of(file) not in (".json", ".jsonl", ".ndjson"):
        raise refusal("a chat log is a .json or .jsonl file", file)
    document, draft = read_data(file, as_cases=True), Draft(file)
    data: Any = document.data
    if document.problems:
        raise SuiteError(*document.problems)
    if not (isinstance(data, dict) and data.keys() == {"version", "cases"} and isinstance(data["cases"], list)):
        _Conversation(document, draft, data, ()).add()
    elif any(isinstance(item, dict) and ("role" in item or "from" in item) for item in data["cases"][:1]):
        _Conversation(document, draft, {"cases": data["cases"]}, ()).add("cases")
    else:
        for index, item in enumerate(data["cases"]):
            _Conversation(document, draft, item, ("cases", index)).add()
    if document.problems:
        raise SuiteError(*document.problems)
    return draft


class _Conversation:
    def __init__(self, document: Document, draft: Draft, data: Any, path: KeyPath) -> None:
        self.document = document
        self.draft = draft
        self.data = data if isinstance(data, dict) else {}
        self.path = path
        self.id = draft.new_id(text_of(self.data.get("id")) or "")
        self.system: list[str] = []
        self.history: list[dict[str, str]] = []
        self.turns: list[dict[str, Any]] = []
        self.places: list[KeyPath] = []

    def _leave_out(self, what: str, path: KeyPath) -> None:
        self.draft.leave_out(what, self.document.locate(path), self.id)

    def add(self, key: str | None = None) -> None:
        key = key or next((name for name in _LISTS if isinstance(self.data.get(name), list)), None)
        if key is None:
            self._leave_out('this entry, which has no list of "messages" or "conversations"', self.path)
            return
        for index, message in enumerate(self.data[key]):
            self._read(message, (*self.path, key, index))
        if self.turns and not _answered(self.turns[-1]):
            self.turns.pop()
            self._leave_out("the last input, which got no reply", self.places[-1])
        if not self.turns:
            self._leave_out("the conversation, which has no input with a reply", self.path)
            return
        if isinstance(self.data.get("system"), str) and self.data["system"].strip():
            self.system.insert(0, self.data.pop("system"))
        extra = {name: value for name, value in self.data.items() if name not in ("id", key)}
        metadata = Shaper(self.document).free(extra, self.path)
        case = {"id": self.id, "system": "\n\n".join(self.system), "history": self.history, "metadata": metadata}
        at = self.document.locate(self.path)
        self.draft.add(case, self.turns, at)
        everything = msgspec.json.encode([case, self.turns]).decode()
        if kinds := sorted({finding.kind for finding in find_personal_data(everything)}):
            message = f"it holds personal data ({', '.join(kinds)}); see `serifu redact` before you share the suite"
            self.draft.warnings.append(Problem(message, at, self.id))

    def _read(self, message: Any, path: KeyPath) -> None:
        speaker = text_of(message.get("role", message.get("from"))) if isinstance(message, dict) else None
        if (role := _ROLES.get((speaker or "").lower())) is None:
            self._leave_out(f'a message with the role "{speaker}"' if speaker else "a message with no role", path)
            return
        for key in message:
            if key not in _MESSAGE_KEYS and message[key] not in (None, "", []):
                self._leave_out(f'"{key}" of a message', (*path, key))
        text, calls = self._text(message, path), self._calls(message, path)
        if is_blank(text) and not calls:
            self._leave_out("an empty message", path)
        elif role == "system" and self.turns:
            self._leave_out("a system message in the middle of the conversation", path)
        elif role == "system":
            self.system.append(text)
        elif role == "user" and self.turns and not _answered(self.turns[-1]):
            self.turns[-1]["input"] += f"\n{text}"
            self.draft.warnings.append(Problem("two inputs in a row are joined", self.document.locate(path), self.id))
        elif role == "user":
            self.turns.append({"input": text, "reply": "", "tool_calls": []})
            self.places.append(path)
        elif self.turns:
            turn = self.turns[-1]
            turn["reply"] = "\n".join(part for part in (turn["reply"], text) if not is_blank(part))
            turn["tool_calls"] += calls
        else:
            self.history += [] if is_blank(text) else [{"role": "assistant", "content": text}]
            if calls:
                self._leave_out("a tool call before the first input", path)

    def _text(self, message: dict[str, Any], path: KeyPath) -> str:
        content = message.get("content", message.get("value"))
        content = message.get("refusal", content) if content in (None, "") else content
        texts = []
        for index, part in enumerate(content if isinstance(content, list) else [] if content is None else [content]):
            if (text := text_of(part.get("text") if isinstance(part, dict) else part)) is None:
                self._leave_out("a part of a message that is not text", (*path, "content", index))
            else:
                texts.append(text)
        return "\n".join(texts)

    def _calls(self, message: dict[str, Any], path: KeyPath) -> list[object]:
        given = message.get("tool_calls") or message.get("function_call") or []
        calls = []
        for call in given if isinstance(given, list) else [given]:
            function = Shaper(self.document).free(call.get("function", call) if isinstance(call, dict) else call, path)
            if isinstance(function, dict) and isinstance(function.get("name"), str):
                calls.append(msgspec.to_builtins(tool_call(function["name"], function.get("arguments"))))
            else:
                self._leave_out("a tool call with no name", (*path, "tool_calls"))
        return calls


def _answered(turn: dict[str, Any]) -> bool:
    return bool(turn["reply"] or turn["tool_calls"])
