"""The one way to ask what a target can do. It loads no client, so it costs `check` nothing."""

from serifu.model.capabilities import Capabilities, Capability
from serifu.model.targets import Target

__all__ = ["Capabilities", "Capability", "capabilities_of"]


def capabilities_of(target: Target) -> Capabilities:
    return target.capabilities()
