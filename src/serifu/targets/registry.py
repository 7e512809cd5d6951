"""Makes the bot for a target."""

from collections.abc import Callable
from importlib import import_module

from serifu.model.targets import OpenAI, Python, Target
from serifu.targets.base import Bot

_ROOMS = {"dify": "dify.client", "http": "http.client"}


def type_of(target: Target) -> str:
    return str(target.__struct_config__.tag)


def make_bot(target: Target, folder: str, *, isolated: bool = False) -> Bot:
    """Raises `Fault` if a key is not set or a function can't be imported.

    With `isolated`, a Python function runs in a process of its own.
    """
    if isinstance(target, Python):
        module = "isolated" if isolated else "python"
        return _client_in(module)(target, folder)
    if isinstance(target, OpenAI):
        return _client_in(f"openai.{target.api}")(target)
    kind = type_of(target)
    return _client_in(_ROOMS.get(kind, kind))(target)


def _client_in(module: str) -> Callable[..., Bot]:
    """Imported only now, since the network clients load aiohttp."""
    client: Callable[..., Bot] = import_module(f"serifu.targets.{module}").Client
    return client
