"""Any service that takes JSON and answers with JSON."""

from typing import Any

import jmespath
import msgspec

from serifu.model.conversation import Reply
from serifu.model.targets import Http
from serifu.model.templates import fill, parsed, placeholders
from serifu.targets.base import Conversation, Fault
from serifu.targets.network import NetworkBot, decode


class Client(NetworkBot):
    def __init__(self, target: Http) -> None:
        self._target = target
        self._body = parsed(target.body)
        self._used = placeholders(self._body)
        self._defaults = {name: _default_of(path) for name, path in target.state.items()}
        super().__init__(target, target.url)

    async def exchange(self, conversation: Conversation) -> Reply:
        for name, path in self._target.state.items():
            if f"state.{name}" in self._used and conversation.state.get(f"state.{name}", "") is None:
                advice = f"if it may be absent, write \"{path} || ''\""
                raise Fault(f'the state "{name}" is needed, but "{path}" found nothing in the response; {advice}')
        values = {
            "input": conversation.input,
            "messages": conversation.with_system(),
            "conversation_id": conversation.id,
        }
        body = fill(self._body, conversation.state | values)
        data = await self.post(body | self._target.params if isinstance(body, dict) else body, conversation)
        response: Any = decode(data, object)
        try:
            found = jmespath.search(self._target.reply, response)
            kept = {name: jmespath.search(path, response) for name, path in self._target.state.items()}
        except (ValueError, TypeError) as error:
            raise Fault(f"the JMESPath does not fit the response: {error}") from None
        for name, value in kept.items():
            if value not in (None, self._defaults[name]) or f"state.{name}" not in conversation.state:
                conversation.state[f"state.{name}"] = value
        if isinstance(found, list) and all(isinstance(part, str) for part in found):
            found = "\n".join(found)
        if not isinstance(found, str):
            shown = msgspec.json.encode(response).decode()
            raise Fault(f'"{self._target.reply}" finds no text in the response: {shown}')
        return Reply(found)


def _default_of(path: str) -> object:
    """What the path gives where the response has nothing, which must not replace a value that was kept."""
    try:
        return jmespath.search(path, {})
    except (ValueError, TypeError):
        return None
