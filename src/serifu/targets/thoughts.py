"""Separates a model's thinking from its reply, and refuses a reply with nothing to grade."""

from msgspec.structs import replace

from serifu.model.conversation import Reply
from serifu.model.finish_reasons import finish_kind
from serifu.text.folding import is_blank

_OPEN, _CLOSE = "<think>", "</think>"


def split_thought(reply: Reply) -> tuple[Reply, str]:
    """The reply without its thoughts, and why it is no reply, if it is none."""
    text, thoughts, unclosed = reply.text, [], False
    # A chat template may have written the opening tag, so that only the closing one arrives.
    head, closed, rest = text.partition(_CLOSE)
    if closed and _OPEN not in head:
        thoughts, text = [head], rest
    if _OPEN in text or thoughts:
        spoken, *blocks = text.split(_OPEN)
        parts = [block.partition(_CLOSE) for block in blocks]
        thoughts += [thought for thought, _, _ in parts]
        unclosed = not all(closed for _, closed, _ in parts)
        text = "".join([spoken, *(after for _, _, after in parts)]).strip()
        reply = replace(reply, text=text, thought=reply.thought or "\n".join(map(str.strip, thoughts)).strip())
    if finish_kind(reply.finish_reason) == "stopped":
        return reply, f'the server stopped the reply with the finish reason "{reply.finish_reason}"'
    if reply.tool_calls or not (unclosed or is_blank(text)):
        return reply, ""
    if unclosed:
        return reply, "the reply has an unclosed <think>"
    return reply, "the reply is only a thought" if reply.thought else "the reply is empty"
