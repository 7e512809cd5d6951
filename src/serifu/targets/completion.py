"""Gathers a chat completion, from a whole response or from the chunks of a stream."""

from typing import Any

from msgspec import Struct

from serifu.model.conversation import Reply, Usage
from serifu.model.finish_reasons import finish_kind
from serifu.model.templates import as_text
from serifu.targets.base import Conversation, tool_call
from serifu.targets.bodies import decode
from serifu.targets.history import call_id, remember_calls
from serifu.targets.model_api import usage_of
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


class _Choice(Struct):
    index: int | None = 0
    message: _Message | None = None
    delta: _Message | None = None
    finish_reason: str | None = None
    error: Any = None


class _Usage(Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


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


class _GatheredCall(Struct):
    id: str
    name_parts: list[str] = []
    argument_parts: list[str] = []
    extra_content: Any = None
    """Holds Gemini's thought signature, without which it refuses the call's result."""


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
        self._calls: dict[object, _GatheredCall] = {}
        self._latest_ids: dict[int | None, str] = {}

    def add(self, data: bytes) -> None:
        response = decode(data, _Response)
        _raise_errors(response)
        self._model = response.model or self._model
        if response.usage:
            self._usage = usage_of(response.usage.prompt_tokens, response.usage.completion_tokens) or self._usage
        # With `n` above 1, the first choice is the reply.
        choice = next((each for each in response.choices or () if not each.index), None)
        if choice is None:
            return
        # A closing "stop" does not undo an earlier cut.
        if finish_kind(self.finish_reason) == "whole" or finish_kind(choice.finish_reason or "") == "stopped":
            self.finish_reason = choice.finish_reason or self.finish_reason
        message = choice.message or choice.delta
        if message:
            self._add_text(message)
            self._add_calls(message, are_whole=choice.message is not None)

    def reply(self, conversation: Conversation) -> Reply:
        gathered = [call for call in self._calls.values() if call.name_parts]
        thought = "".join(self._thought)
        if gathered:
            self._remember(gathered, thought, conversation)
        return Reply(
            text="".join(self._text),
            tool_calls=tuple(tool_call("".join(call.name_parts), "".join(call.argument_parts)) for call in gathered),
            thought=thought,
            model=self._model,
            finish_reason=self.finish_reason,
            usage=self._usage,
        )

    def _add_text(self, message: _Message) -> None:
        content = message.content
        if isinstance(content, list):
            content = "".join(part.text for part in content if part.type == "text")
        self._text.append(content or message.refusal or "")
        thought = message.reasoning or message.reasoning_content
        if thought:
            self._thought.append(thought)
            self._thought_field = "reasoning" if message.reasoning else "reasoning_content"
        if isinstance(message.reasoning_details, list):  # OpenRouter
            self._signed_thoughts.setdefault("reasoning_details", []).extend(message.reasoning_details)
        if isinstance(message.thinking_blocks, list):  # LiteLLM
            self._signed_thoughts.setdefault("thinking_blocks", []).extend(message.thinking_blocks)

    def _add_calls(self, message: _Message, *, are_whole: bool) -> None:
        calls = message.tool_calls or []
        if not calls and message.function_call:
            calls = [_Call(index=0, function=message.function_call)]
        for position, call in enumerate(calls):
            if are_whole:
                gathered = self._calls.setdefault(position, _GatheredCall(call.id or ""))
            else:
                # Some servers give every call the same index, or none, and only a new id tells them apart.
                latest_id = call.id or self._latest_ids.get(call.index, "")
                self._latest_ids[call.index] = latest_id
                gathered = self._calls.setdefault((call.index, latest_id), _GatheredCall(latest_id))
            gathered.extra_content = call.extra_content or gathered.extra_content
            function = call.function or call.custom
            if function is None:
                continue
            # A name comes whole, and some servers repeat it in every fragment.
            if function.name and function.name not in gathered.name_parts:
                gathered.name_parts.append(function.name)
            gathered.argument_parts.append(as_text(function.arguments or function.input))

    def _remember(self, calls: list[_GatheredCall], thought: str, conversation: Conversation) -> None:
        """A thinking model, such as DeepSeek's, wants its thought back beside its calls, in the field it came in."""
        message_extras: dict[str, Any] = dict(self._signed_thoughts)
        if thought:
            message_extras[self._thought_field] = thought
        for position, call in enumerate(calls):
            call.id = call.id or call_id(conversation, position)
        call_extras = {call.id: {"extra_content": call.extra_content} for call in calls if call.extra_content}
        remember_calls(conversation, [call.id for call in calls], Extras(message_extras, call_extras))


def _raise_errors(response: _Response) -> None:
    if response.error:
        raise reported(response.error)
    for choice in response.choices or ():
        if choice.error:
            raise reported(choice.error)
    said = response.message or response.detail
    if "error" in (response.object, response.type) or (said and response.choices is None):
        raise reported(said, status=response.code)
