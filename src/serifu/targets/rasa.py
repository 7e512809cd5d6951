"""Rasa's REST channel. Rasa keeps the conversation under the sender's name."""

from urllib.parse import urlsplit

from msgspec import Struct

from serifu.model.conversation import Reply
from serifu.model.targets import Rasa
from serifu.targets.base import Conversation
from serifu.targets.network import NetworkBot, decode, endpoint


class _Item(Struct):
    text: str | None = None


class Client(NetworkBot):
    def __init__(self, target: Rasa) -> None:
        self._target = target
        custom_channel = urlsplit(target.base_url).path.endswith("/webhook")
        url = target.base_url if custom_channel else endpoint(target.base_url, "/webhooks/rest/webhook")
        super().__init__(target, url)

    async def exchange(self, conversation: Conversation) -> Reply:
        body = {**self._target.params, "sender": f"serifu-{conversation.id}", "message": conversation.input}
        items = decode(await self.post(body, conversation), list[_Item])
        return Reply("\n".join(item.text for item in items if item.text))
