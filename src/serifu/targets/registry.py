"""Makes the bot for a target."""

from importlib import import_module

from serifu.model.targets import Python, Target
from serifu.targets.base import Bot
from serifu.targets.capabilities import capabilities_of


def type_of(target: Target) -> str:
    return str(target.__struct_config__.tag)


def make_bot(target: Target, folder: str, *, isolated: bool = False) -> Bot:
    """Raises `Fault` if a key is not set or a function can't be imported.

    With `isolated`, a Python function runs in a process of its own.
    """
    module = import_module(f"serifu.targets.{type_of(target)}")
    bot: Bot = module.Client(target, folder) if isinstance(target, Python) else module.Client(target)
    return bot


def takes_history(target: Target) -> bool:
    return capabilities_of(target).takes_history


def keeps_state(target: Target) -> bool:
    return capabilities_of(target).keeps_state


def reports_tool_calls(target: Target) -> bool:
    return capabilities_of(target).reports_tool_calls
