"""How to reach a bot or a judge."""

from typing import Annotated, Any

from msgspec import Meta

from serifu.model.base import Spec, Text

Seconds = Annotated[float, Meta(gt=0, le=86_400)]


class Network(Spec, frozen=True, kw_only=True, tag_field="type"):
    api_key_env: Annotated[Text | None, Meta(description="The environment variable that holds the key.")] = None
    headers: dict[str, str] = {}
    params: Annotated[dict[str, Any], Meta(description="Sent in the request as they are.")] = {}
    timeout: Seconds = 120
    retries: Annotated[int, Meta(ge=0, le=20)] = 2
    requests_per_minute: Annotated[float, Meta(gt=0)] | None = None


class OpenAI(Network, frozen=True, kw_only=True, tag="openai"):
    """Any server with OpenAI's chat completions, Azure included."""

    base_url: Text
    model: Text
    system: Text | None = None
    stream: bool = False


class Anthropic(Network, frozen=True, kw_only=True, tag="anthropic"):
    """Anthropic's Messages API."""

    base_url: Text
    model: Text
    system: Text | None = None
    stream: bool = False


class Dify(Network, frozen=True, kw_only=True, tag="dify"):
    """A Dify chat or agent app."""

    base_url: Text
    stream: bool = False


class Rasa(Network, frozen=True, kw_only=True, tag="rasa"):
    """Rasa's REST channel."""

    base_url: Text


class Http(Network, frozen=True, kw_only=True, tag="http"):
    """Any service that takes JSON by POST and answers with JSON."""

    url: Text
    body: dict[str, Any] | list[Any] | Text
    reply: Annotated[Text, Meta(description="A JMESPath to the reply in the response.")]
    state: Annotated[dict[str, Text], Meta(description="JMESPaths to values kept for the next turn.")] = {}
    system: Text | None = None


class Python(Spec, frozen=True, kw_only=True, tag_field="type", tag="python"):
    """A Python function that takes the messages and returns the reply."""

    function: Annotated[Text, Meta(description="module:name, imported from the suite's folder.")]
    system: Text | None = None
    params: Annotated[dict[str, Any], Meta(description="Keyword arguments for the function.")] = {}
    timeout: Seconds = 600
    requests_per_minute: Annotated[float, Meta(gt=0)] | None = None


Target = OpenAI | Anthropic | Dify | Rasa | Http | Python
