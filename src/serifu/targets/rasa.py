"""Rasa's REST channel. Rasa keeps the conversation under the sender's name."""

from typing import Any
from urllib.parse import urlsplit

from msgspec import Struct

from serifu.model.conversation import Reply
from serifu.model.targets import Rasa
from serifu.targets.base import Conversation
from serifu.targets.bodies import decode
from serifu.targets.network import NetworkBot, endpoint


class _Item(Struct):
    text: str | None = None
    image: Any = None
    buttons: Any = None
    quick_replies: Any = None
    elements: Any = None
    attachment: Any = None
    custom: Any = None

    def attachments(self) -> list[str]:
        parts = (self.image, self.buttons, self.quick_replies, self.elements, self.attachment, self.custom)
        return [text for text in map(_text_of, parts) if text]


class Client(NetworkBot):
    def __init__(self, target: Rasa) -> None:
        self._target = target
        is_custom_channel = urlsplit(target.base_url).path.endswith("/webhook")
        url = target.base_url if is_custom_channel else endpoint(target.base_url, "/webhooks/rest/webhook")
        super().__init__(target, url)

    async def exchange(self, conversation: Conversation) -> Reply:
        body = {**self._target.params, "sender": f"serifu-{conversation.id}", "message": conversation.input}
        items = decode(await self.post(body, conversation), list[_Item])
        return Reply(
            text="\n".join(item.text for item in items if item.text),
            attachments=tuple(text for item in items for text in item.attachments()),
        )


def _text_of(card: object) -> str:
    """Every text and number in it, one to a line, since a custom card may show any of them."""
    lines = []
    waiting = [card]
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict):
            waiting += reversed([value for key, value in part.items() if not _is_intent(key, value)])
        elif isinstance(part, list):
            waiting += reversed(part)
        elif part is not None and not isinstance(part, bool) and str(part).strip():
            lines.append(str(part))
    return "\n".join(lines)


def _is_intent(key: str, value: object) -> bool:
    """What a button sends back, such as /cancel. Nobody sees it."""
    return key == "payload" and isinstance(value, str) and value.startswith("/")
