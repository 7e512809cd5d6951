"""How to reach a bot, a judge or a simulated user, and what each kind of target can do."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from serifu.messages import message
from serifu.model.base import Spec, Text
from serifu.model.capabilities import Capabilities
from serifu.model.templates import placeholders

Seconds = Annotated[float, Meta(gt=0, le=86_400)]
Amount = Annotated[float, Meta(ge=0)]


class Price(Spec, frozen=True, kw_only=True):
    """What a million tokens cost."""

    input: Amount
    output: Amount
    currency: Annotated[Text, Meta(description="A code such as USD or JPY.")] = "USD"


class BaseTarget(Spec, frozen=True, kw_only=True, tag_field="type"):
    requests_per_minute: Annotated[float, Meta(gt=0)] | None = None
    price: Price | None = None
    cache: Annotated[bool, Meta(description="Keeps a judge's answers. A bot's replies are never cached.")] = False

    def capabilities(self) -> Capabilities:
        return Capabilities()


class Network(BaseTarget, frozen=True, kw_only=True):
    api_key_env: Annotated[Text | None, Meta(description="The environment variable that holds the key.")] = None
    headers: dict[str, str] = {}
    params: Annotated[dict[str, Any], Meta(description="Sent in the request as they are.")] = {}
    timeout: Seconds = 120
    retries: Annotated[int, Meta(ge=0, le=20)] = 2


_MODEL_API = Capabilities(
    takes_history=True,
    takes_tools=True,
    structured_output=True,
    reports_tool_calls=True,
    reports_usage=True,
    keeps_state=False,
)


class OpenAI(Network, frozen=True, kw_only=True, tag="openai"):
    """Any server with OpenAI's chat completions or its Responses API, Azure included."""

    base_url: Text
    model: Text
    system: Text | None = None
    stream: bool = False
    api: Literal["chat", "responses"] = "chat"

    def capabilities(self) -> Capabilities:
        return _MODEL_API


class Anthropic(Network, frozen=True, kw_only=True, tag="anthropic"):
    """Anthropic's Messages API."""

    base_url: Text
    model: Text
    system: Text | None = None
    stream: bool = False

    def capabilities(self) -> Capabilities:
        return _MODEL_API


class Dify(Network, frozen=True, kw_only=True, tag="dify"):
    """A Dify chat app, agent or chatflow."""

    base_url: Text
    stream: bool = False

    def capabilities(self) -> Capabilities:
        return Capabilities(
            reports_tool_calls=self.stream,
            reports_sources=True,
            reports_usage=True,
            remedies={"reports_tool_calls": message("targets.set_stream")},
        )


class Rasa(Network, frozen=True, kw_only=True, tag="rasa"):
    """Rasa's REST channel."""

    base_url: Text


class UsagePaths(Spec, frozen=True, kw_only=True):
    """JMESPaths to the counts of tokens."""

    input_tokens: Text
    output_tokens: Text


class Http(Network, frozen=True, kw_only=True, tag="http"):
    """Any service that takes JSON by POST and answers with JSON, or with a stream of JSON events."""

    url: Text
    body: dict[str, Any] | list[Any] | Text
    reply: Annotated[Text, Meta(description="A JMESPath to the reply in the response.")]
    state: Annotated[dict[str, Text], Meta(description="JMESPaths to values kept for the next turn.")] = {}
    system: Text | None = None
    stream: Annotated[bool, Meta(description="The response is server-sent events; the paths apply to each.")] = False
    done: Annotated[Text | None, Meta(description="A JMESPath that is true of a stream's last event.")] = None
    tool_calls: Annotated[Text | None, Meta(description="A JMESPath to the tools that the bot called.")] = None
    sources: Annotated[Text | None, Meta(description="A JMESPath to the texts that the bot relied on.")] = None
    usage: UsagePaths | None = None

    def capabilities(self) -> Capabilities:
        used = placeholders(self.body)
        return Capabilities(
            takes_history="messages" in used,
            reports_tool_calls=self.tool_calls is not None,
            reports_sources=self.sources is not None,
            reports_usage=self.usage is not None,
            keeps_state=bool(self.state) or "conversation_id" in used or "messages" not in used,
            remedies={
                "takes_history": message("targets.send_messages"),
                "reports_tool_calls": message("targets.give_path", key="tool_calls"),
                "reports_sources": message("targets.give_path", key="sources"),
                "reports_usage": message("targets.give_path", key="usage"),
            },
        )


class Python(BaseTarget, frozen=True, kw_only=True, tag="python"):
    """A Python function that takes the messages and returns the reply."""

    function: Annotated[Text, Meta(description="module:name, imported from the suite's folder.")]
    system: Text | None = None
    params: Annotated[dict[str, Any], Meta(description="Keyword arguments for the function.")] = {}
    timeout: Seconds = 600

    def capabilities(self) -> Capabilities:
        # It reports whatever it puts in a `serifu.Reply`.
        return Capabilities(
            takes_history=True, reports_tool_calls=True, reports_sources=True, reports_usage=True, keeps_state=False
        )


Target = OpenAI | Anthropic | Dify | Rasa | Http | Python
