"""How to reach a bot, a judge or a simulated user, and what each kind of target can do."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from serifu.messages import message
from serifu.model.base import Spec, Text
from serifu.model.capabilities import Capabilities
from serifu.model.templates import HISTORIES, placeholders

Seconds = Annotated[float, Meta(gt=0, le=86_400, description="Seconds to wait for one whole reply.")]
BaseUrl = Annotated[Text, Meta(description="Where the service is.")]
Model = Annotated[Text, Meta(description="The model to ask for.")]
System = Annotated[Text | None, Meta(description="The system prompt.")]
Stream = Annotated[bool, Meta(description="Asks for the reply as a stream.")]
Amount = Annotated[float, Meta(ge=0)]


class Price(Spec, frozen=True, kw_only=True):
    """What a million tokens cost."""

    input: Annotated[Amount, Meta(description="For a million input tokens.")]
    output: Annotated[Amount, Meta(description="For a million output tokens.")]
    cached_input: Annotated[
        Amount | None, Meta(description="For a million input tokens from the server's cache. The default is input.")
    ] = None
    currency: Annotated[Text, Meta(description="A code such as USD or JPY.")] = "USD"


class BaseTarget(Spec, frozen=True, kw_only=True, tag_field="type"):
    requests_per_minute: Annotated[
        Annotated[float, Meta(gt=0)] | None, Meta(description="Calls are spaced evenly to keep to this.")
    ] = None
    price: Annotated[Price | None, Meta(description="Lets reports give the cost.")] = None
    cache: Annotated[bool, Meta(description="Keeps a judge's answers. A bot's replies are never cached.")] = False

    def capabilities(self) -> Capabilities:
        return Capabilities()


class Network(BaseTarget, frozen=True, kw_only=True):
    api_key_env: Annotated[Text | None, Meta(description="The environment variable that holds the key.")] = None
    headers: Annotated[dict[str, str], Meta(description="More headers. {{env.NAME}} is filled in.")] = {}
    params: Annotated[dict[str, Any], Meta(description="Sent in the request as they are.")] = {}
    timeout: Seconds = 120
    retries: Annotated[int, Meta(ge=0, le=20, description="How often a call that may yet succeed is repeated.")] = 2


def _model_api(*, streams: bool, has_fixed_user: bool) -> Capabilities:
    return Capabilities(
        takes_history=True,
        takes_tools=True,
        reports_source_ids=True,
        reports_tool_calls=True,
        reports_usage=True,
        times_first_text=streams,
        has_sessions=not has_fixed_user,
        keeps_state=False,
        remedies={"has_sessions": message("sessions.drop_fixed_user")},
    )


class OpenAI(Network, frozen=True, kw_only=True, tag="openai"):
    """Any server with OpenAI's chat completions or its Responses API, Azure included."""

    base_url: BaseUrl
    model: Model
    system: System = None
    stream: Stream = False
    api: Annotated[Literal["chat", "responses"], Meta(description="Chat completions, or the Responses API.")] = "chat"

    def capabilities(self) -> Capabilities:
        return _model_api(streams=self.stream, has_fixed_user="user" in self.params)


class Anthropic(Network, frozen=True, kw_only=True, tag="anthropic"):
    """Anthropic's Messages API."""

    base_url: BaseUrl
    model: Model
    system: System = None
    stream: Stream = False

    def capabilities(self) -> Capabilities:
        metadata = self.params.get("metadata", {})
        return _model_api(streams=self.stream, has_fixed_user=not isinstance(metadata, dict) or "user_id" in metadata)


class Dify(Network, frozen=True, kw_only=True, tag="dify"):
    """A Dify chat app, agent or chatflow."""

    base_url: BaseUrl
    stream: Stream = False

    def capabilities(self) -> Capabilities:
        return Capabilities(
            reports_tool_calls=self.stream,
            times_first_text=self.stream,
            has_sessions="user" not in self.params,
            reports_usage=True,
            reports_source_ids=True,
            remedies={
                "reports_tool_calls": message("targets.set_stream"),
                "has_sessions": message("sessions.drop_fixed_user"),
            },
        )


class Rasa(Network, frozen=True, kw_only=True, tag="rasa"):
    """Rasa's REST channel."""

    base_url: BaseUrl


class UsagePaths(Spec, frozen=True, kw_only=True):
    """JMESPaths to the counts of tokens."""

    input_tokens: Annotated[Text, Meta(description="A JMESPath to the count of input tokens.")]
    output_tokens: Annotated[Text, Meta(description="A JMESPath to the count of output tokens.")]
    cached_input_tokens: Annotated[
        Text | None, Meta(description="A JMESPath to how many of the input tokens came from a cache.")
    ] = None
    total_tokens: Annotated[
        Text | None, Meta(description="A JMESPath to the total. Whatever it has beyond the input is billed as output.")
    ] = None


class Http(Network, frozen=True, kw_only=True, tag="http"):
    """Any web service. It takes JSON, a form or a query, and answers with JSON, a stream of JSON or bare text."""

    url: Annotated[Text, Meta(description="Where the request is sent.")]
    method: Annotated[Literal["POST", "GET"], Meta(description="GET sends only a query.")] = "POST"
    body: Annotated[
        dict[str, Any] | list[Any] | Text | None,
        Meta(description="The JSON to send, with {{input}} or {{messages}} in it."),
    ] = None
    form: Annotated[dict[str, Any] | None, Meta(description="The fields of a form, in place of body.")] = None
    query: Annotated[dict[str, Any], Meta(description="Fields that are added to the address.")] = {}
    reply: Annotated[Text | None, Meta(description="A JMESPath to the reply in the response.")] = None
    plain: Annotated[bool, Meta(description="The response is the bare text of the reply.")] = False
    state: Annotated[dict[str, Text], Meta(description="JMESPaths to values kept for the next turn.")] = {}
    system: System = None
    stream: Annotated[
        bool, Meta(description="The response is server-sent events or JSON Lines; the paths apply to each event.")
    ] = False
    cumulative: Annotated[bool, Meta(description="Each event of the stream repeats the text so far.")] = False
    done: Annotated[Text | None, Meta(description="A JMESPath that is true of a stream's last event.")] = None
    tool_calls: Annotated[Text | None, Meta(description="A JMESPath to the tools that the bot called.")] = None
    sources: Annotated[Text | None, Meta(description="A JMESPath to what the bot relied on: texts, or {id, text}.")] = (
        None
    )
    usage: Annotated[UsagePaths | None, Meta(description="Where the response counts its tokens.")] = None
    harmless: Annotated[
        tuple[Text, ...], Meta(description="Places in the response, or place=value, that only look like a failure.")
    ] = ()

    def capabilities(self) -> Capabilities:
        request = [self.body, self.form, self.query]
        used = placeholders(request)
        takes_history = not used.isdisjoint(HISTORIES)
        return Capabilities(
            takes_history=takes_history,
            reports_tool_calls=self.tool_calls is not None,
            reports_usage=self.usage is not None,
            reports_source_ids=self.sources is not None,
            times_first_text=self.stream and not self.plain,
            has_sessions="user_id" in placeholders([self._beside_params(part) for part in request]),
            keeps_state=bool(self.state) or not used.isdisjoint(("conversation_id", "user_id")) or not takes_history,
            remedies={
                "reports_tool_calls": message("targets.give_path", key="tool_calls"),
                "reports_usage": message("targets.give_path", key="usage"),
                "reports_source_ids": message("targets.give_path", key="sources"),
                "has_sessions": message("sessions.send_user_id"),
            },
        )

    def _beside_params(self, part: object) -> object:
        """`params` replace the fields of the same name."""
        if not isinstance(part, dict):
            return part
        return {name: value for name, value in part.items() if name not in self.params}


class Python(BaseTarget, frozen=True, kw_only=True, tag="python"):
    """A Python function that takes the messages and returns the reply."""

    function: Annotated[Text, Meta(description="module:name, imported from the suite's folder.")]
    system: System = None
    params: Annotated[dict[str, Any], Meta(description="Keyword arguments for the function.")] = {}
    timeout: Seconds = 600

    def capabilities(self) -> Capabilities:
        # It reports whatever it puts in a `serifu.Reply`.
        return Capabilities(
            takes_history=True,
            reports_tool_calls=True,
            reports_usage=True,
            reports_source_ids=True,
            times_first_text=True,
            has_sessions="user_id" not in self.params,
            keeps_state=False,
            remedies={"has_sessions": message("sessions.drop_fixed_user")},
        )


Target = OpenAI | Anthropic | Dify | Rasa | Http | Python
