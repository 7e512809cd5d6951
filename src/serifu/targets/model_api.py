"""What the clients of model APIs share: asking again in a plainer way where a server refuses the usual one."""

import re
from abc import abstractmethod
from typing import Any, Literal

from serifu.model.conversation import Reply, Tool, Usage
from serifu.model.targets import Anthropic, OpenAI
from serifu.targets.base import Conversation
from serifu.targets.history import Outgoing, in_strict_order, outgoing, without_system_role
from serifu.targets.network import NetworkBot
from serifu.targets.refusals import Refusal

Schema = dict[str, Any]
Concession = Literal["no system role", "strict order", "no schema"]

_CALLED_FOR_BY: dict[Concession, re.Pattern[str]] = {
    "no system role": re.compile(r"(?i)(?:system (?:role|message)s?|developer instruction)\W+(?:is |are )?not "),
    "strict order": re.compile(r"(?i)alternate|jinja|template|(?:start|begin) with|first message"),
    "no schema": re.compile(r"(?i)response_format|output_config|schema|grammar|structured|guided"),
}


class ModelBot(NetworkBot):
    def __init__(self, target: OpenAI | Anthropic, url: str) -> None:
        super().__init__(target, url)
        self._concessions: set[Concession] = set()

    @abstractmethod
    async def ask(self, messages: list[Outgoing], schema: Schema | None, conversation: Conversation) -> Reply:
        """One request."""

    def params_set_format(self) -> bool:
        """Whether the user's own `params` say what form the answer takes."""
        return False

    async def exchange(self, conversation: Conversation) -> Reply:
        usual_messages = outgoing(conversation)
        usual_schema = None if self.params_set_format() else conversation.answer_schema
        concessions = set(self._concessions)
        while True:
            messages = _arranged(usual_messages, concessions)
            schema = None if "no schema" in concessions else usual_schema
            try:
                reply = await self.ask(messages, schema, conversation)
            except Refusal as refusal:
                concession = _concession_for(refusal, messages, schema)
                if concession is None or concession in concessions:
                    raise
                concessions.add(concession)
            else:
                # Only now is it known that they helped.
                self._concessions |= concessions
                return reply


def _arranged(messages: list[Outgoing], concessions: set[Concession]) -> list[Outgoing]:
    if "no system role" in concessions:
        return without_system_role(messages)
    return in_strict_order(messages) if "strict order" in concessions else messages


def _concession_for(refusal: Refusal, messages: list[Outgoing], schema: Schema | None) -> Concession | None:
    """One that the server's words call for. Many say no more than "bad request", and then any is worth a try."""
    if refusal.rate_limited:
        return None
    possible: list[Concession] = []
    if schema is not None:
        possible.append("no schema")
    if messages != in_strict_order(messages):
        possible.append("strict order")
    has_system = any(each.role == "system" for each in messages)
    if has_system and _CALLED_FOR_BY["no system role"].search(refusal.said):
        return "no system role"
    for concession in possible:
        if _CALLED_FOR_BY[concession].search(refusal.said):
            return concession
    return possible[0] if possible and refusal.kind == "rejected" else None


def parameters_of(tool: Tool) -> Schema:
    """Servers want the schema of an object, even for a tool that takes nothing."""
    return {"type": "object", "properties": {}, **tool.parameters}


def with_tools(body: dict[str, Any], definitions: list[dict[str, Any]]) -> dict[str, Any]:
    """Tools that `params` names, such as a server's own web search, stay."""
    if not definitions:
        return body
    return body | {"tools": [*(body.get("tools") or ()), *definitions]}


def with_user(body: dict[str, Any], conversation: Conversation, key: str = "user") -> dict[str, Any]:
    """Only where sessions call for it, since some servers refuse a field that they don't know. `params` win."""
    return {key: conversation.user_id, **body} if conversation.has_sessions else body


def usage_of(
    input_tokens: int | None, output_tokens: int | None, *, total: int | None = None, cached: int | None = None
) -> Usage | None:
    """None where the server counted nothing, so that the cost is unknown and not 0."""
    if input_tokens is None and output_tokens is None:
        return None
    if total and input_tokens is not None:
        # Gemini bills its thinking as output, but counts it only in the total.
        output_tokens = max(output_tokens or 0, total - input_tokens)
    return Usage(input_tokens or 0, output_tokens or 0, cached or 0)
