"""Gathers a chat completion, from a whole response or from the chunks of a stream."""

from typing import Any

from msgspec import Struct

from serifu.model.conversation import Reply, Source, Usage
from serifu.model.finish_reasons import finish_kind
from serifu.model.templates import as_text
from serifu.targets.base import Conversation, tool_call
from serifu.targets.bodies import decode, is_cumulative
from serifu.targets.citations import cited_in
from serifu.targets.history import call_id, remember_calls
from serifu.targets.model_api import usage_of
from serifu.targets.openai.call_fragments import CallFragments, GatheredCall
from serifu.targets.refusals import reported


class _Function(Struct):
    name: str | None = None
    arguments: str | dict[str, Any] | None = None
    input: str | None = None


class _Call(Struct):
    index: int | None = None
    id: str | None = None
    function: _Function | None = None
    custom: _Function | None = None
    extra_content: Any = None


class _Part(Struct):
    type: str = "text"
    text: str = ""


class _Message(Struct):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None
    reasoning_details: Any = None
    thinking_blocks: Any = None
    tool_calls: list[_Call] | None = None
    function_call: _Function | None = None
    annotations: Any = None
    context: Any = None  # Azure On Your Data


class _Choice(Struct):
    index: int | None = 0
    message: _Message | None = None
    delta: _Message | None = None
    finish_reason: str | None = None
    error: Any = None


class InputDetails(Struct):
    cached_tokens: int | None = None


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    prompt_tokens_details: InputDetails | None = None
    prompt_cache_hit_tokens: int | None = None  # DeepSeek

    def as_billed(self) -> Usage | None:
        cached = (self.prompt_tokens_details or InputDetails()).cached_tokens or self.prompt_cache_hit_tokens
        return usage_of(self.prompt_tokens, self.completion_tokens, total=self.total_tokens, cached=cached)


class _Response(Struct):
    choices: list[_Choice] | None = None
    model: str | None = None
    usage: _Usage | None = None
    error: Any = None
    # vLLM, FastAPI and some proxies put an error's fields at the top.
    object: Any = None
    type: Any = None
    code: Any = None
    message: Any = None
    detail: Any = None


class Extras(Struct):
    """The fields that a server wants back with the results of its calls."""

    of_message: dict[str, Any] = {}
    by_call: dict[str, dict[str, Any]] = {}


class Completion:
    def __init__(self) -> None:
        self.finish_reason = ""
        self._model = ""
        self._usage: Usage | None = None
        self._text: list[str] = []
        self._thought: list[str] = []
        self._thought_field = ""
        self._signed_thoughts: dict[str, list[Any]] = {}
        self._calls = CallFragments()
        self._sources: dict[Source, None] = {}
        self._has_searched = False

    def add(self, data: bytes) -> str:
        """Returns the text that the data brought."""
        response = decode(data, _Response)
        _raise_errors(response)
        self._model = response.model or self._model
        if response.usage:
            self._usage = response.usage.as_billed() or self._usage
        # With `n` above 1, the first choice is the reply.
        choice = next((each for each in response.choices or () if not each.index), None)
        if choice is None:
            return ""
        # A closing "stop" does not undo an earlier cut.
        if finish_kind(self.finish_reason) == "whole" or finish_kind(choice.finish_reason or "") == "stopped":
            self.finish_reason = choice.finish_reason or self.finish_reason
        message = choice.message or choice.delta
        if message is None:
            return ""
        self._add_text(message, are_whole=choice.message is not None)
        self._add_calls(message, are_whole=choice.message is not None)
        self._add_sources(message)
        return self._text[-1]

    def reply(self, conversation: Conversation) -> Reply:
        gathered = self._calls.joined([*conversation.watched_tools, *(tool.name for tool in conversation.tools)])
        thought = "".join(self._thought)
        if gathered:
            self._remember(gathered, thought, conversation)
        reply = Reply(
            text=max(self._text, key=len) if is_cumulative(self._text) else "".join(self._text),
            tool_calls=tuple(tool_call("".join(call.name_parts), "".join(call.argument_parts)) for call in gathered),
            thought=thought,
            model=self._model,
            finish_reason=self.finish_reason,
            usage=self._usage,
        )
        return reply.citing(self._sources) if self._sources or self._has_searched else reply

    def _add_sources(self, message: _Message) -> None:
        self._sources |= dict.fromkeys(cited_in(message.annotations))
        if isinstance(message.context, dict) and "citations" in message.context:
            self._has_searched = True
            self._sources |= dict.fromkeys(cited_in(message.context["citations"]))

    def _add_text(self, message: _Message, *, are_whole: bool) -> None:
        content = message.content
        if isinstance(content, list):
            content = "".join(part.text for part in content if part.type == "text")
        self._text.append(content or message.refusal or "")
        thought = message.reasoning or message.reasoning_content
        if thought:
            self._thought.append(thought)
            self._thought_field = "reasoning" if message.reasoning else "reasoning_content"
        if isinstance(message.reasoning_details, list):  # OpenRouter
            details = self._signed_thoughts.setdefault("reasoning_details", [])
            for detail in message.reasoning_details:
                if are_whole or not (details and _continue_detail(details[-1], detail)):
                    details.append(detail)
        if isinstance(message.thinking_blocks, list):  # LiteLLM
            self._signed_thoughts.setdefault("thinking_blocks", []).extend(message.thinking_blocks)

    def _add_calls(self, message: _Message, *, are_whole: bool) -> None:
        calls = message.tool_calls or []
        if not calls and message.function_call:
            calls = [_Call(index=0, function=message.function_call)]
        for call in calls:
            function = call.function or call.custom or _Function()
            arguments = as_text(function.arguments or function.input)
            gathered = self._calls.add(call.index, call.id, function.name, arguments, is_whole=are_whole)
            gathered.extra_content = call.extra_content or gathered.extra_content

    def _remember(self, calls: list[GatheredCall], thought: str, conversation: Conversation) -> None:
        """A thinking model, such as DeepSeek's, wants its thought back beside its calls, in the field it came in."""
        message_extras: dict[str, Any] = dict(self._signed_thoughts)
        if thought:
            message_extras[self._thought_field] = thought
        for position, call in enumerate(calls):
            call.id = call.id or call_id(conversation, position)
        call_extras = {call.id: {"extra_content": call.extra_content} for call in calls if call.extra_content}
        remember_calls(conversation, [call.id for call in calls], Extras(message_extras, call_extras))


def _continue_detail(earlier: Any, piece: Any) -> bool:
    """Adds a streamed piece to its block of reasoning, whose signature holds only for the whole text.

    False if it begins another block. That shows in its type, since a stream may give every block the index 0.
    """
    if not (isinstance(earlier, dict) and isinstance(piece, dict)):
        return False
    field = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(str(piece.get("type")))
    if field is None or any(earlier.get(key) != piece.get(key, earlier.get(key)) for key in ("type", "index")):
        return False
    if earlier.get("signature") and piece.get(field):
        return False
    text = as_text(earlier.get(field)) + as_text(piece.get(field))
    earlier |= {key: value for key, value in piece.items() if value} | {field: text}
    return True


def _raise_errors(response: _Response) -> None:
    if response.error:
        raise reported(response.error)
    for choice in response.choices or ():
        if choice.error:
            raise reported(choice.error)
    said = response.message or response.detail
    if "error" in (response.object, response.type) or (said and response.choices is None):
        raise reported(said, status=response.code)
