"""Reads the keys that a target names."""

import os

from serifu.targets.base import Fault


def from_environment(name: str) -> str:
    value = os.environ.get(name, "").strip()
    if not value:
        shown = name if name.isupper() or len(name) < 20 else "that the target names"
        raise Fault(f"the environment variable {shown} is not set; set it to the key", "fatal")
    if not value.isprintable():
        raise Fault(f"the environment variable {name} holds a line break or a control character", "fatal")
    return value
