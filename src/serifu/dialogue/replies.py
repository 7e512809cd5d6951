"""Separates a model's thinking from its reply, and refuses a reply with nothing to grade."""

from msgspec.structs import replace

from serifu.messages import Message, message
from serifu.model.conversation import Reply
from serifu.model.finish_reasons import announces_call, finish_kind
from serifu.model.results import TurnResult
from serifu.text.folding import is_blank
from serifu.text.thoughts import Parts, split_thought, unparsed_call


def as_turn(input: str, reply: Reply) -> TurnResult:
    """The turn has an error if what came is no reply."""
    parts = split_thought(reply.text)
    if parts.spoken != reply.text:
        # Some servers give one thought twice: in a field of its own, and in the text.
        thoughts = dict.fromkeys(filter(None, (reply.thought.strip(), parts.thought)))
        reply = replace(reply, text=parts.spoken, thought="\n".join(thoughts))
    turn = TurnResult(input, reply, thought_is_guessed=parts.guessed)
    flaw = _flaw(reply, parts)
    return turn.failed(flaw) if flaw else turn


def _flaw(reply: Reply, parts: Parts) -> Message | None:
    ended = finish_kind(reply.finish_reason)
    if ended == "stopped":
        return message("dialogue.server_stopped", reason=reply.finish_reason)
    mark = unparsed_call(reply.text)
    if mark:
        return message("dialogue.unparsed_call", mark=mark)
    if reply.tool_calls:
        return message("dialogue.silent_after_tools") if _is_silent_after_tools(reply) else None
    if announces_call(reply.finish_reason):
        return message("dialogue.call_lost", reason=reply.finish_reason)
    if parts.unclosed:
        return message("dialogue.unclosed_thought", mark=parts.unclosed)
    if reply.attachments or not is_blank(reply.text):
        return None
    if ended == "cut short":
        return message("dialogue.no_tokens_left")
    return message("dialogue.only_thought") if reply.thought else message("dialogue.empty")


def _is_silent_after_tools(reply: Reply) -> bool:
    """A reply that was written in the suite has no time, and may well give only the calls."""
    if reply.seconds is None or any(call.is_waiting for call in reply.tool_calls):
        return False
    return is_blank(reply.text) and not reply.attachments
