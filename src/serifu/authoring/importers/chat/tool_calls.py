"""The tool calls in the exports of Open WebUI and SillyTavern, which keep them apart from a message's text."""

import msgspec

from serifu.authoring.importers.chat.messages import text_of_parts
from serifu.authoring.importers.chat.transcript import Transcript
from serifu.authoring.importers.located import Located
from serifu.messages import message
from serifu.model.conversation import CallStatus
from serifu.problems import shorten
from serifu.suites.read.document import Document, text_of
from serifu.suites.validate.shape import Shaper
from serifu.targets.base import tool_call


def read_output(transcript: Transcript, output: Located, document: Document) -> tuple[str, list[object]]:
    """The text and the calls of Open WebUI's `output`, whose items are those of the Responses API."""
    items = [(text_of(item.get("type").value) or "", item) for item in output.items()]
    results = {
        text_of(item.get("call_id").value): text_of_parts(transcript, item.get("output"))
        for kind, item in items
        if kind == "function_call_output"
    }
    texts, calls = [], []
    for kind, item in items:
        if kind == "message":
            texts.append(text_of_parts(transcript, item.get("content")))
        elif kind == "function_call":
            result = results.get(text_of(item.get("call_id").value))
            failed = item.get("status").value == "failed"
            calls += _call(transcript, item, "arguments", document, result=result, failed=failed)
        elif kind == "reasoning":
            transcript.leave_out(message("import_chat.aside"), item.at)
        elif kind != "function_call_output":
            transcript.leave_out(message("import_chat.other_kind", kind=shorten(kind)), item.at)
    return "\n".join(text for text in texts if text.strip()), calls


def read_invocations(transcript: Transcript, invocations: Located, document: Document) -> list[object]:
    """The calls of SillyTavern's `tool_invocations`."""
    calls = []
    for each in invocations.items():
        result = text_of(each.get("result").value)
        failed = bool(each.get("error").value)
        calls += _call(transcript, each, "parameters", document, result=result, failed=failed)
    return calls


def _call(
    transcript: Transcript, logged: Located, arguments_key: str, document: Document, *, result: str | None, failed: bool
) -> list[object]:
    """The call as a suite writes it, or nothing if it has no name."""
    name = text_of(logged.get("name").value)
    if not name:
        transcript.leave_out(message("import_chat.nameless_call"), logged.at)
        return []
    arguments = logged.get(arguments_key)
    status: CallStatus | None = "failed" if failed else None
    call = tool_call(name, Shaper(document).free(arguments.value, arguments.path), result, status)
    return [msgspec.to_builtins(call)]
