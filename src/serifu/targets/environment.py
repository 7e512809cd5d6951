"""Reads the keys that a target names."""

import os

from serifu.messages import message
from serifu.targets.base import Fault


def from_environment(name: str) -> str:
    value = os.environ.get(name, "").strip()
    if not value:
        may_be_the_key_itself = len(name) >= 20 and not name.isupper()
        if may_be_the_key_itself:
            raise Fault(message("network.unnamed_key_not_set"), "fatal")
        raise Fault(message("network.key_not_set", name=name), "fatal")
    if not value.isprintable():
        raise Fault(message("network.key_unprintable", name=name), "fatal")
    return value
