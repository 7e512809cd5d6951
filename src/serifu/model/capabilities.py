"""What a target can do. Whatever it does not declare, it is taken not to do."""

from typing import Literal

from msgspec import Struct

from serifu.messages import Message, Words, message

Capability = Literal["reports_tool_calls", "reports_usage", "reports_source_ids", "has_sessions"]
"""Those that a setting of the target can bring."""


class Capabilities(Struct, frozen=True, kw_only=True):
    takes_history: bool = False
    """Earlier messages and a system prompt can be sent along."""
    takes_tools: bool = False
    """It can be sent the definitions of tools, and the results of its calls."""
    reports_tool_calls: bool = False
    reports_usage: bool = False
    reports_source_ids: bool = False
    times_first_text: bool = False
    has_sessions: bool = False
    """It is sent an id for each attempt's user. With a shared user, one attempt could pass on what another said."""
    keeps_state: bool = True
    """It may remember a turn, so sending one twice would change the conversation. This is the safe default."""
    remedies: dict[Capability, Message] = {}
    """What the user can change to gain a capability."""

    def advice(self, lacking: Capability) -> Words:
        """The end of a sentence that says what is lacking, with its own punctuation, or nothing."""
        if lacking not in self.remedies:
            return ""
        return message("common.advice", advice=self.remedies[lacking])
