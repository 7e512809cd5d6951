"""What is checked in every conversation, whatever its conditions are."""

from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from serifu.checks import registry
from serifu.checks.base import Subject
from serifu.grading import doubts, version_1
from serifu.grading.rubric import Rubric
from serifu.messages import message
from serifu.model.conversation import REMOVED_SECRET, Reply, Tool, ToolCall
from serifu.model.expect import NOTHING
from serifu.model.finish_reasons import finish_kind
from serifu.model.results import TurnResult
from serifu.model.suite import DRAFT, Locate
from serifu.model.verdicts import Verdict
from serifu.problems import Location
from serifu.text.passage import Passage
from serifu.text.thoughts import possible_call, unparsed_call


def of_reply(rubric: Rubric, turn: TurnResult, subject: Subject, blocks: list[registry.Block]) -> Iterator[Verdict]:
    reply = subject.reply
    if finish_kind(reply.finish_reason) != "whole":
        yield _not_whole(reply.finish_reason, rubric)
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
    """A conversation must not pass only because it never got far enough to go wrong."""
    case = rubric.case
    sent = Counter(turn.step for turn in turns)
    finished = {turn.step for turn in turns if turn.user_is_done}
    shows_outcome = registry.requires_something(case.overall)
    # Without `overall`, a script's answers are only there in case the bot asks for them.
    may_be_silent = shows_outcome or (case.overall == NOTHING and registry.requires_something(*rubric.blocks))
    last = len(turns) - 1
    so_far = 0
    for number, step in enumerate(case.turns, 1):
        so_far += sent[number]
        user = step.user
        if user is None:
            continue
        at = locate(("cases", rubric.index, "turns", number - 1, "user")) if locate else None
        if not sent[number] and step.expect != NOTHING:
            silent = Verdict("user", "FAIL", "not sent", rule="transcript", at=at)
            yield max(so_far - 1, 0), silent.saying(detail=message("grading.silent_step", step=number))
        elif not sent[number] and not may_be_silent:
            yield last, doubts.silent_step(number, at)
        if shows_outcome or user.keep_talking or number in finished:
            continue
        if user.goal and sent[number] >= user.most_turns:
            yield last, doubts.unfinished_step(number, user.goal, user.most_turns, at)


def unaccepted_draft(at: Location | None, *, overall: bool) -> Verdict:
    """It asks no question, so no answer about the reply can lift it."""
    return Verdict(DRAFT, "REVIEW", DRAFT, at=at, overall=overall).saying(detail=message("drafting.not_accepted"))


def _not_whole(reason: str, rubric: Rubric) -> Verdict:
    if rubric.suite_version == 1:
        return version_1.not_whole(reason, strict=rubric.strict)
    if finish_kind(reason) == "cut short":
        return Verdict("finish_reason", "FAIL", "cut short").saying(detail=message("grading.cut_short"))
    return doubts.unknown_finish(reason)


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


def _forbidden_in_thought(subject: Subject, blocks: list[registry.Block]) -> list[Verdict]:
    """Text before a lone closing tag is taken for a thought, but a user of the bot may have been shown it."""
    thought = subject.reply.thought
    as_reply = replace(subject, reply=Reply(thought), passage=Passage(thought))
    verdicts = (
        each for block in blocks for each in registry.apply_forbidding(block, as_reply, (), None, evidence=False)
    )
    findings = [verdict for verdict in verdicts if verdict.status == "FAIL"]
    if subject.suite_version == 1:
        return [version_1.forbidden_in_thought(finding, strict=subject.strict) for finding in findings]
    return list(doubts.forbidden_in_thought(findings))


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
