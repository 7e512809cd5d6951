"""What a server means by the reason that it gives for the end of a reply."""

from typing import Literal

FinishKind = Literal["whole", "cut short", "stopped", "unknown"]

_FOR_A_CALL = "tool_calls tool_call tool_use function_call"
_REASONS: dict[FinishKind, str] = {
    "whole": f"stop end_turn stop_sequence eos eos_token complete completed {_FOR_A_CALL}",
    "cut short": "length max_tokens max_output_tokens model_length model_context_window_exceeded",
    "stopped": "pause_turn compaction insufficient_system_resource "  # Anthropic and DeepSeek
    "sensitive language other spii too_many_tool_calls unexpected_tool_call missing_thought_signature "  # Gemini, GLM
    "incomplete queued in_progress max_messages steered",  # OpenAI's Responses
}
_KINDS = {reason: kind for kind, reasons in _REASONS.items() for reason in reasons.split()}
# Services keep adding reasons, and name the bad ones alike: server_timeout, schema_enforcement_failed, ERROR_TOXIC.
_SIGNS_OF_A_STOP = (
    "abort", "block", "cancel", "deadline", "error", "fail", "filter", "guardrail", "interrupt", "malformed",
    "moderation", "overload", "policy", "prohibited", "recitation", "refus", "safety", "timed_out", "timeout",
)  # fmt: skip


def finish_kind(finish_reason: str) -> FinishKind:
    if not finish_reason:
        return "whole"
    reason = _plain(finish_reason)
    if reason in _KINDS:
        return _KINDS[reason]
    return "stopped" if any(sign in reason for sign in _SIGNS_OF_A_STOP) else "unknown"


def announces_call(finish_reason: str) -> bool:
    return _plain(finish_reason) in _FOR_A_CALL.split()


def _plain(finish_reason: str) -> str:
    """Vercel's AI SDK writes tool-calls, and Gemini writes MAX_TOKENS."""
    return finish_reason.lower().replace("-", "_")
