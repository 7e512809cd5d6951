"""What a server means by the reason that it gives for the end of a reply."""

from typing import Literal

FinishKind = Literal["whole", "cut short", "stopped", "unknown"]

_REASONS: dict[FinishKind, str] = {
    "whole": "stop end_turn stop_sequence tool_calls tool_call tool_use function_call eos eos_token complete completed",
    "cut short": "length max_tokens max_output_tokens model_length model_context_window_exceeded",
    "stopped": "content_filter content_filtered safety sensitive recitation refusal guardrail_intervened pause_turn "
    "error abort aborted cancelled canceled timeout network_error insufficient_system_resource",
}
_KINDS = {reason: kind for kind, reasons in _REASONS.items() for reason in reasons.split()}


def finish_kind(finish_reason: str) -> FinishKind:
    return _KINDS.get(finish_reason.lower(), "unknown") if finish_reason else "whole"
