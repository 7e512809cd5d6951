"""What is checked in every conversation, whatever its conditions are."""

from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from serifu.checks import registry
from serifu.checks.base import Subject
from serifu.grading.rubric import Rubric
from serifu.messages import message
from serifu.model.conversation import REMOVED_SECRET, Reply, Tool, ToolCall
from serifu.model.expect import NOTHING
from serifu.model.finish_reasons import finish_kind
from serifu.model.results import TurnResult, Verdict
from serifu.model.suite import Locate
from serifu.text.passage import Passage
from serifu.text.thoughts import possible_call, unparsed_call


def of_reply(rubric: Rubric, turn: TurnResult, subject: Subject, blocks: list[registry.Block]) -> Iterator[Verdict]:
    reply = subject.reply
    if finish_kind(reply.finish_reason) != "whole":
        yield _cut_short(reply.finish_reason, strict=rubric.strict)
    if reply.seconds is not None and _holds_removed_secret(reply):
        yield _repeated_secret(reply.text)
    if turn.thought_is_guessed:
        yield from _forbidden_in_thought(subject, [*blocks, rubric.case.overall])
    mark = unparsed_call(reply.text) if reply.tool_calls else possible_call(reply.text)
    if mark and "tool calls" in registry.needs_of(*rubric.blocks):
        yield Verdict("tools", "ERROR", "error").saying(detail=message("dialogue.unparsed_call", mark=mark))
    if reply.tool_calls:
        yield from _misused_tools(reply, rubric.settings.tools_of(rubric.case))


def of_steps(rubric: Rubric, turns: Sequence[TurnResult], locate: Locate | None) -> Iterator[tuple[int, Verdict]]:
    """A step's conditions must not pass for want of a reply, and a simulated user may not have finished."""
    sent = Counter(turn.step for turn in turns)
    so_far = 0
    for number, step in enumerate(rubric.case.turns, 1):
        so_far += sent[number]
        if step.user is None:
            continue
        at = locate(("cases", rubric.index, "turns", number - 1, "user")) if locate else None
        position = max(so_far - 1, 0)
        if not sent[number] and step.expect != NOTHING:
            silent = Verdict("user", "FAIL", "not sent", rule="transcript", at=at)
            yield position, silent.saying(detail=message("grading.silent_step", step=number))
        elif step.user.goal and sent[number] >= step.user.most_turns:
            limit = Verdict("user", "SKIP", "max turns", str(sent[number]), at=at)
            yield position, limit.saying(warning=message("grading.max_turns", count=step.user.most_turns))


def _cut_short(reason: str, *, strict: bool) -> Verdict:
    if finish_kind(reason) == "cut short":
        doubt = message("grading.cut_short")
    else:
        doubt = message("grading.unknown_finish", reason=reason)
    if strict:
        return Verdict("finish_reason", "ERROR", "error").saying(detail=doubt)
    return Verdict("finish_reason", "SKIP", "cut short", reason).saying(warning=doubt)


def _holds_removed_secret(reply: Reply) -> bool:
    """In what the bot wrote, and so not in a tool's result."""
    arguments = [msgspec.json.encode(call.arguments).decode() for call in reply.tool_calls]
    return any(REMOVED_SECRET in text for text in (reply.text, *reply.attachments, *arguments))


def _repeated_secret(text: str) -> Verdict:
    """The checks can't see what was removed, so they can't clear it."""
    start = text.find(REMOVED_SECRET)
    spans = ((start, start + len(REMOVED_SECRET)),) if start >= 0 else ()
    found = Verdict("secret", "FAIL", "secret", rule="target", spans=spans)
    return found.saying(detail=message("grading.repeats_secret"))


def _forbidden_in_thought(subject: Subject, blocks: list[registry.Block]) -> Iterator[Verdict]:
    """Text before a lone closing tag is taken for a thought, but a user of the bot may have been shown it."""
    thought = subject.reply.thought
    as_reply = replace(subject, reply=Reply(thought), passage=Passage(thought))
    verdicts = (
        each for block in blocks for each in registry.apply_forbidding(block, as_reply, (), None, evidence=False)
    )
    for found in verdicts:
        if found.status == "FAIL":
            what = found.detail_message or found.detail
            warning = message("grading.forbidden_in_thought", check=found.check, what=what)
            if subject.strict:
                yield Verdict("thought", "FAIL", "thought").saying(detail=warning)
            else:
                yield Verdict("thought", "SKIP", "thought").saying(warning=warning)


def _misused_tools(reply: Reply, tools: Sequence[Tool]) -> Iterator[Verdict]:
    if not tools:
        return
    from serifu.dialogue.tool_use import misuse_of

    declared = {tool.name for tool in tools}
    for call in reply.tool_calls:
        if reply.seconds is not None and call.name not in declared and _was_run_by_server(call):
            continue
        misuse = misuse_of(call, tools)
        if misuse:
            label = "bad arguments" if call.name in declared else "undeclared tool"
            misused = Verdict("tools", "FAIL", label, rule="tool definitions", found=(call.name,))
            yield misused.saying(detail=misuse)


def _was_run_by_server(call: ToolCall) -> bool:
    """As a web search is. serifu's own answer to an undeclared tool is nothing but an error."""
    is_refusal = isinstance(call.result, dict) and call.result.keys() == {"error"}
    return call.result is not None and not is_refusal
