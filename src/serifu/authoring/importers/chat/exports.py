"""What ChatGPT, Open WebUI and SillyTavern export. Where a reply was regenerated, the one on show is taken."""

import os

from serifu.authoring.importers.chat.messages import read_message, read_sources_and_rating, text_of_parts
from serifu.authoring.importers.chat.tool_calls import read_invocations, read_output
from serifu.authoring.importers.chat.transcript import Transcript
from serifu.authoring.importers.draft import Draft
from serifu.authoring.importers.located import Located
from serifu.messages import message
from serifu.problems import shorten
from serifu.regexes import pattern
from serifu.suites.read.document import Document, text_of
from serifu.text.folding import is_blank

_LONGEST_TITLE_AS_ID = 60
_CHATGPT_TEXTS = ("text", "multimodal_text")
# ChatGPT shows these private-use stretches as citations and widgets.
_CHATGPT_MARKERS = r"\ue200[^\ue200\ue201]*\ue201|[\ue203-\ue206]"
_CHATGPT_ENTITY = r'\ue200entity\ue202\["[^"]*", ?"([^"]*)"[^\ue200\ue201]*\ue201'


def is_chatgpt(entry: Located) -> bool:
    return bool(entry.get("mapping").mapping) or "current_node" in entry.mapping


def from_chatgpt(draft: Draft, entry: Located) -> Transcript:
    transcript = _titled(draft, entry, entry.get("title"))
    for node in _branch_on_show(entry.get("mapping"), entry.get("current_node"), "parent"):
        logged = node.get("message")
        is_hidden = logged.get("metadata").get("is_visually_hidden_from_conversation").value
        if logged.mapping and not is_hidden:
            _read_chatgpt_message(transcript, logged)
    return transcript


def _read_chatgpt_message(transcript: Transcript, logged: Located) -> None:
    role = transcript.role_of(text_of(logged.get("author").get("role").value), logged.at)
    if role is None:
        return
    content = logged.get("content")
    kind = text_of(content.get("content_type").value) or "text"
    recipient = text_of(logged.get("recipient").value) or "all"
    is_aside = logged.get("channel").value in ("analysis", "commentary")
    if recipient != "all":
        transcript.leave_out(message("import_chat.to_tool", tool=shorten(recipient)), logged.at)
    elif kind not in _CHATGPT_TEXTS:
        transcript.leave_out(message("import_chat.other_kind", kind=shorten(kind)), logged.at)
    elif is_aside or logged.get("metadata").get("is_thinking_preamble_message").value:
        transcript.leave_out(message("import_chat.aside"), logged.at)
    else:
        text = pattern(_CHATGPT_ENTITY).sub(r"\1", text_of_parts(transcript, content.get("parts")))
        # Most conversations open with a system message that holds nothing.
        if text or role != "system":
            transcript.add(role, pattern(_CHATGPT_MARKERS).sub("", text), logged.at)


def is_open_webui(entry: Located) -> bool:
    chat = _open_webui_chat(entry)
    if chat.get("history").get("messages").mapping:
        return True
    return chat is not entry and isinstance(chat.get("messages").value, list)


def from_open_webui(draft: Draft, entry: Located, document: Document) -> Transcript:
    chat = _open_webui_chat(entry)
    transcript = _titled(draft, entry, (entry if entry.get("title").value else chat).get("title"))
    system = text_of(chat.get("params").get("system").value or chat.get("system").value)
    if system and system.strip():
        transcript.system.append(system)
    history = chat.get("history")
    branch = _branch_on_show(history.get("messages"), history.get("currentId"), "parentId")
    for logged in branch or chat.get("messages").items():
        if logged.get("role").value == "assistant" and logged.get("output").value:
            # Beside `output`, `content` is empty, or holds the same with the calls drawn as HTML.
            text, calls = read_output(transcript, logged.get("output"), document)
            transcript.add("assistant", text or _spoken_content(transcript, logged), logged.at, calls)
        else:
            read_message(transcript, logged, document)
        read_sources_and_rating(transcript, logged, document)
        if logged.get("files").value:
            transcript.leave_out(message("import_chat.message_key", key="files"), logged.get("files").at)
    return transcript


def _spoken_content(transcript: Transcript, logged: Located) -> str:
    content = text_of_parts(transcript, logged.get("content"))
    return "" if content.lstrip().startswith("<details") and content.rstrip().endswith("</details>") else content


def _open_webui_chat(entry: Located) -> Located:
    """Older exports have no `chat` round the conversation."""
    return entry.get("chat") if entry.get("chat").mapping else entry


def is_silly_tavern(entries: list[Located]) -> bool:
    """The first line is a header, except in older group chats."""
    return any({"mes", "is_user"} <= entry.mapping.keys() for entry in entries[:2])


def from_silly_tavern(draft: Draft, lines: Located, document: Document) -> Transcript:
    name = os.path.splitext(os.path.basename(draft.file))[0]
    transcript = Transcript(draft, name.encode(errors="replace").decode(), lines.at)
    for number, line in enumerate(lines.items()):
        text = text_of(line.get("mes").value)
        invocations = line.get("extra").get("tool_invocations")
        if invocations.value:
            transcript.add("assistant", "", line.at, read_invocations(transcript, invocations, document))
        elif text is None:
            if number > 0:
                transcript.leave_out(message("import_chat.empty_message"), line.at)
        elif line.get("is_system").value is True:
            # Despite its name, the flag hides a message from the model.
            transcript.leave_out(message("import_chat.hidden"), line.at)
        elif line.get("extra").get("type").value == "narrator":
            transcript.add("system", text, line.at)
        else:
            transcript.add("user" if line.get("is_user").value is True else "assistant", text, line.at)
    _name_the_character(draft, lines)
    return transcript


def _name_the_character(draft: Draft, lines: Located) -> None:
    """So that the checks tell the two speakers apart, and `redact --names` keeps the character's own name."""
    speakers: dict[bool, set[str]] = {True: set(), False: set()}
    for line in lines.items():
        name = text_of(line.get("name").value) or ""
        is_speech = line.get("is_system").value is not True and line.get("extra").get("type").value != "narrator"
        if is_speech and not is_blank(name):
            speakers[line.get("is_user").value is True].add(name)
    characters, users = speakers[False], speakers[True]
    if len(characters) == 1:
        draft.settings["character"] = {"name": characters.pop()}
        if len(users) == 1:
            draft.settings["character"]["user_name"] = users.pop()


def _titled(draft: Draft, entry: Located, title: Located) -> Transcript:
    description = text_of(title.value) or ""
    wished_id = text_of(entry.first_of("id", "conversation_id").value) or description[:_LONGEST_TITLE_AS_ID]
    transcript = Transcript(draft, wished_id, entry.at)
    transcript.description = description
    return transcript


def _branch_on_show(nodes: Located, current: Located, parent_key: str) -> list[Located]:
    """The path through a tree of messages, from its root to the current one, or else to the newest."""
    name = text_of(current.value)
    if name not in nodes.mapping:
        parents = {text_of(nodes.get(each).get(parent_key).value) for each in nodes.mapping}
        name = next((each for each in reversed(nodes.mapping) if each not in parents), None)
    branch: dict[str, Located] = {}
    while name in nodes.mapping and name not in branch:
        branch[name] = nodes.get(name)
        name = text_of(branch[name].get(parent_key).value)
    return list(reversed(branch.values()))
