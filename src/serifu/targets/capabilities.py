"""What a target can do. Whatever it does not declare, it is taken not to do."""

from msgspec import Struct

from serifu.model.targets import Target
from serifu.targets import registry


class Capabilities(Struct, frozen=True, kw_only=True):
    takes_history: bool = False
    keeps_state: bool = True
    reports_tool_calls: bool = False


def capabilities_of(target: Target) -> Capabilities:
    return Capabilities(
        takes_history=registry.takes_history(target),
        keeps_state=registry.keeps_state(target),
        reports_tool_calls=registry.reports_tool_calls(target),
    )
