"""Makes the bot for a target, and knows what each kind of target can do."""

from importlib import import_module

from serifu.model.targets import Dify, Http, Python, Rasa, Target
from serifu.targets.base import Bot
from serifu.text.templates import placeholders


def type_of(target: Target) -> str:
    return str(target.__struct_config__.tag)


def make_bot(target: Target, folder: str) -> Bot:
    """Raises `Fault` if a key is not set or a function can't be imported."""
    module = import_module(f"serifu.targets.{type_of(target)}")
    bot: Bot = module.Client(target, folder) if isinstance(target, Python) else module.Client(target)
    return bot


def takes_history(target: Target) -> bool:
    """Whether earlier messages and a system prompt can be sent along."""
    if isinstance(target, Http):
        return "messages" in placeholders(target.body)
    return not isinstance(target, Dify | Rasa)


def keeps_state(target: Target) -> bool:
    """Whether the bot remembers a turn, so that sending it twice would change the conversation."""
    if isinstance(target, Http) and (target.state or "conversation_id" in placeholders(target.body)):
        return True
    return not takes_history(target)


def reports_tool_calls(target: Target) -> bool:
    return target.stream if isinstance(target, Dify) else not isinstance(target, Http | Rasa)
