"""Lists of messages: OpenAI-style `messages` and ShareGPT `conversations`."""

import msgspec

from serifu.authoring.importers.chat.ratings import RATING_NAMES, rating_text
from serifu.authoring.importers.chat.transcript import Transcript
from serifu.authoring.importers.draft import Draft
from serifu.authoring.importers.located import Located
from serifu.messages import message
from serifu.regexes import pattern
from serifu.suites.read.document import Document, text_of
from serifu.suites.read.tables.lists import source_texts
from serifu.suites.validate.shape import Shaper
from serifu.targets.base import tool_call
from serifu.text.folding import fold

_LISTS = ("messages", "conversations")
_MESSAGE_KEYS = ("role", "from", "content", "value", "tool_calls", "function_call", "refusal")
SOURCE_NAMES = (
    "sources retrievedcontexts retrievalcontext retrieverresources sourcedocuments contexts context citations source "
    "参照文書 参照資料 根拠 出典 引用元 参照元"
)


def squeezed(heading: str) -> str:
    return pattern(r"[\s_.-]").sub("", fold(heading[:100]))


def is_message(entry: Located) -> bool:
    return "role" in entry.mapping or "from" in entry.mapping


def from_entry(draft: Draft, entry: Located, document: Document) -> Transcript | None:
    transcript = Transcript(draft, text_of(entry.get("id").value) or "", entry.at)
    key = next((name for name in _LISTS if isinstance(entry.get(name).value, list)), None)
    if key is None:
        transcript.leave_out(message("import_chat.no_list"), entry.at)
        return None
    rest = {name: value for name, value in entry.mapping.items() if name not in ("id", key)}
    if isinstance(rest.get("system"), str) and rest["system"].strip():
        transcript.system.append(rest.pop("system"))
    shaper = Shaper(document)
    transcript.metadata = {name: shaper.free(value, (*entry.path, name)) for name, value in rest.items()}
    read_messages(transcript, entry.get(key), document)
    read_sources_and_rating(transcript, entry, document)
    return transcript


def read_messages(transcript: Transcript, messages: Located, document: Document) -> None:
    for each in messages.items():
        if read_message(transcript, each, document):
            kept = read_sources_and_rating(transcript, each, document)
            for key in each.other_keys((*_MESSAGE_KEYS, *kept)):
                transcript.leave_out(message("import_chat.message_key", key=key), each.get(key).at)


def read_message(transcript: Transcript, logged: Located, document: Document) -> bool:
    """Whether its role is one that a case can hold."""
    role = transcript.role_of(text_of(logged.first_of("role", "from").value), logged.at)
    if role is None:
        return False
    content = logged.first_of("content", "value")
    if content.value in (None, ""):
        content = logged.get("refusal")
    transcript.add(role, text_of_parts(transcript, content), logged.at, _calls(transcript, logged, document))
    return True


def read_sources_and_rating(transcript: Transcript, logged: Located, document: Document) -> list[str]:
    """Takes them for the latest turn, and gives the keys that held them."""
    kept = []
    for key, given in logged.mapping.items():
        name = squeezed(key)
        if name in SOURCE_NAMES.split():
            transcript.add_sources(source_texts(Shaper(document).free(given, logged.path)))
            kept.append(key)
        elif name in RATING_NAMES.split():
            rating = rating_text(Shaper(document).free(given, logged.path))
            transcript.rate(rating)
            kept += [key] if rating else []
    return kept


def text_of_parts(transcript: Transcript, content: Located) -> str:
    texts = []
    for part in content.items():
        text = text_of(part.get("text").value if part.mapping else part.value)
        if text is None:
            transcript.leave_out(message("import_chat.not_text"), part.at)
        else:
            texts.append(text)
    return "\n".join(texts)


def _calls(transcript: Transcript, logged: Located, document: Document) -> list[object]:
    given = logged.get("tool_calls" if logged.get("tool_calls").value else "function_call")
    if not given.value:
        return []
    calls = []
    for call in given.items():
        function = Shaper(document).free(call.mapping.get("function", call.value), logged.path)
        if isinstance(function, dict) and isinstance(function.get("name"), str):
            calls.append(msgspec.to_builtins(tool_call(function["name"], function.get("arguments"))))
        else:
            transcript.leave_out(message("import_chat.nameless_call"), given.at)
    return calls
