"""What is said in a conversation."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from serifu.model.base import Spec, Text

REMOVED_SECRET = "[secret removed]"
"""Stands where a bot repeated one of its target's own secrets."""

CallStatus = Literal["failed", "awaiting_approval"]


class HistoryMessage(Spec, frozen=True):
    """One line of a fixed history."""

    role: Annotated[Literal["system", "user", "assistant"], Meta(description="Who says it.")]
    content: Annotated[Text, Meta(description="What is said.")]


class Said(dict[str, str]):
    """A message as users' code gets it. `said["role"]` and `said.role` both work, and so it is with `content`."""

    @property
    def role(self) -> str:
        return self["role"]

    @property
    def content(self) -> str:
        return self["content"]


class ToolCall(Spec, frozen=True):
    """A tool that the bot called, and what the tool gave back, if that is known."""

    name: Annotated[Text, Meta(description="The tool's name.")]
    arguments: Annotated[Any, Meta(description="What the bot gave it.")] = {}
    result: Annotated[Any, Meta(description="What it gave back. This counts as a source.")] = None
    status: Annotated[
        CallStatus | None, Meta(description="Set if it did not go through. It then meets no must_call or call_order.")
    ] = None

    @property
    def is_waiting(self) -> bool:
        """For its result or for approval, so that the bot need not have answered yet."""
        return self.status == "awaiting_approval" or (self.result is None and self.status is None)


class Source(Spec, frozen=True):
    """Something that the bot retrieved."""

    id: Annotated[Text, Meta(description="The document's name, path or URL, for must_retrieve.")] = ""
    text: Annotated[str, Meta(description="What the bot read of it.")] = ""


class Tool(Spec, frozen=True):
    """A tool that the bot may call. serifu answers with `returns`, or with what `function` returns."""

    name: Annotated[Text, Meta(description="What the bot calls it.")]
    description: Annotated[str, Meta(description="Tells the bot what it is for.")] = ""
    parameters: Annotated[dict[str, Any], Meta(description="A JSON Schema for the arguments.")] = {}
    returns: Annotated[Any, Meta(description="The fixed result of every call.")] = None
    function: Annotated[Text | None, Meta(description="module:function. This runs code.")] = None


class ChatMessage(Struct, frozen=True):
    """One message of a conversation that is under way. The bot's may carry the tools that it called."""

    role: Literal["system", "user", "assistant"]
    content: str
    tool_calls: tuple[ToolCall, ...] = ()


class Usage(Struct, frozen=True, omit_defaults=True, gc=False):
    """Tokens, as the server bills them. `cached_input_tokens` are those of `input_tokens` that came from its cache."""

    input_tokens: int = 0
    output_tokens: int = 0
    cached_input_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            cached_input_tokens=self.cached_input_tokens + other.cached_input_tokens,
        )


class Reply(Struct, frozen=True, omit_defaults=True):
    """What a bot answered. A Python bot may return one in place of plain text.

    `sources` are the documents that it looked up. `attachments` hold the text of each card, image or row of buttons.
    A source is given as its text or as `{"id": …, "text": …}`, and is read as its text. `source_ids` has each id once,
    best first. It is empty if the bot retrieved nothing, and None if that is not known.
    """

    text: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    thought: str = ""
    model: str = ""
    finish_reason: str = ""
    usage: Usage | None = None
    seconds: float | None = None
    sources: tuple[str, ...] = ()
    attachments: tuple[str, ...] = ()
    source_ids: tuple[str, ...] | None = None
    first_seconds: float | None = None

    def __post_init__(self) -> None:
        if self.sources and isinstance(self.sources, list | tuple) and any(map(as_source, self.sources)):
            sources = [as_source(given) or given for given in self.sources]
            force_setattr(self, "sources", _texts_of(sources))
            force_setattr(self, "source_ids", _ids_of(sources))

    def citing(self, sources: Iterable[str | Source]) -> "Reply":
        """For a bot that says what it retrieved, so that no source at all means that it found nothing."""
        cited = list(sources)
        return replace(self, sources=_texts_of(cited), source_ids=_ids_of(cited))


def as_source(given: object) -> Source | None:
    """None unless it has an `id` and a `text`, either of which may be missing or null."""
    if isinstance(given, Source):
        return given
    if not isinstance(given, dict) or not given.keys() & {"id", "text"}:
        return None
    source_id, text = given.get("id"), given.get("text")
    if isinstance(source_id, str | int | None) and isinstance(text, str | None):
        return Source("" if source_id is None else str(source_id), text or "")
    return None


def _texts_of(sources: list[str | Source]) -> tuple[str, ...]:
    texts = (source.text if isinstance(source, Source) else source for source in sources)
    return tuple(text for text in texts if text)


def _ids_of(sources: list[str | Source]) -> tuple[str, ...] | None:
    ids = tuple(dict.fromkeys(source.id for source in sources if isinstance(source, Source) and source.id))
    return None if sources and not ids else ids


def as_recorded(ids: Sequence[str], texts: Sequence[str]) -> list[Source]:
    """A reply's sources as a suite writes them. A bare text would be one that the suite vouches for."""
    if len(ids) == len(texts):
        return [Source(source_id, text) for source_id, text in zip(ids, texts, strict=True)]
    return [*(Source(id=source_id) for source_id in ids), *(Source(text=text) for text in texts)]


def own_sources(sources: tuple[str | Source, ...]) -> tuple[str, ...]:
    """Of a case's or a step's sources, those that the suite vouches for. A mapping is the recorded reply's."""
    return tuple(source for source in sources if isinstance(source, str)) if sources else ()


class Context(Struct, frozen=True):
    """Given to a `python:` check that has a `context` parameter. `messages` ends with the user's input."""

    reply: Reply
    messages: tuple[Said, ...]
    reference: str | None = None
    sources: tuple[str, ...] = ()
    metadata: dict[str, Any] = {}
