"""The migration of attempts that releases 1.0 and 1.1 wrote, whose verdicts name neither a condition nor a finding.

Nothing else in serifu may read a verdict's wording. The labels and English details here are those of these releases.
"""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from serifu.checks import registry
from serifu.checks.support import calls, custom
from serifu.model.conversation import Reply
from serifu.model.expect import Expect
from serifu.model.results import Attempt
from serifu.model.suite import Case, Settings
from serifu.model.verdicts import Verdict
from serifu.regexes import pattern
from serifu.text.passage import Passage

_DETAIL_IS_THE_CONDITION = frozenset((
    "found", "missing", "forbidden", "never says", "excused", "matches", "no match", "forbidden match",
    "equals", "not equal to", "starts with", "does not start with", "ends with", "does not end with",
    "called", "not called", "forbidden call", "called in order", "not called in order",
))  # fmt: skip
_RULE_IS_THE_KIND = ("glitch", "personal data")
_SPANS_ARE_THE_FINDINGS = ("personal data", "invented", "first person", "second person")


def with_identities(attempt: Attempt, settings: Settings, case: Case) -> Attempt:
    """A resumed record holds attempts of two releases, so each is looked at by itself."""
    if any(verdict.condition for _, verdict in attempt.verdicts()):
        return attempt
    all_calls = tuple(call for turn in attempt.turns if turn.reply for call in turn.reply.tool_calls)
    turns = []
    for number, turn in enumerate(attempt.turns, 1):
        reply = turn.reply or Reply("")
        of_step = [step.expect for step in case.turns[(turn.step or number) - 1 :][:1]]
        own = [verdict for verdict in turn.verdicts if not verdict.overall]
        overall = [verdict for verdict in turn.verdicts if verdict.overall]
        verdicts = _identified(own, reply, [settings.expect, case.expect, *of_step])
        verdicts += _identified(overall, replace(reply, tool_calls=all_calls), [case.overall])
        turns.append(replace(turn, verdicts=tuple(verdicts)))
    return replace(attempt, turns=tuple(turns))


def name_in_first_baseline(verdict: Verdict) -> str:
    """A baseline of format 1 names a user's function without its arguments."""
    return f"python: {verdict.rule}" if verdict.check == "python" else verdict.identity


def _identified(verdicts: list[Verdict], reply: Reply, blocks: Sequence[Expect]) -> list[Verdict]:
    # Each function gave one verdict, in the order in which they were written.
    functions = (custom.describe(function) for block in blocks for _, function in registry.functions_in(block))
    identified = []
    for verdict in verdicts:
        about = next(functions, verdict.rule) if verdict.check == "python" else _about(verdict)
        found = _found(verdict, reply, blocks) if "FAIL" in (verdict.status, verdict.settled) else []
        condition = f"{verdict.check}: {about}" if about else verdict.check
        identified.append(replace(verdict, condition=condition, found=verdict.found or tuple(dict.fromkeys(found))))
    return identified


def _about(verdict: Verdict) -> str:
    if verdict.label in ("judge", "review", "reference"):
        return verdict.question.removeprefix(f"{verdict.check}: ")
    if verdict.label in _DETAIL_IS_THE_CONDITION:
        return verdict.detail
    if verdict.label in _RULE_IS_THE_KIND and verdict.status == "FAIL":
        return verdict.rule
    if verdict.label == "count":
        return verdict.detail.rpartition(" occurs ")[0]
    if verdict.label == "length":
        bound = pattern(r"at (?:least|most) \d+$").search(verdict.detail)
        return f"{bound[0]} {verdict.rule}" if bound else verdict.rule
    return ""


def _found(verdict: Verdict, reply: Reply, blocks: Sequence[Expect]) -> list[str]:
    if verdict.label in _SPANS_ARE_THE_FINDINGS or verdict.settled:
        return [reply.text[start:end] for start, end in verdict.spans]
    if verdict.label in ("forbidden", "never says"):
        return _alternatives(verdict, reply)
    if verdict.label == "forbidden match":
        return _matches(verdict, reply)
    if verdict.check in ("must_call", "call_order"):
        named = (
            tool
            for block in blocks
            for check in registry.checks_in(block)
            if check.key == verdict.check
            for tool in check.tools()
        )
        return calls.other_tools(reply.tool_calls, named)
    if verdict.check == "tools":
        return [call.name for call in reply.tool_calls if call.name in verdict.detail]
    if verdict.check == "json":
        return [verdict.detail.partition(": ")[0] if verdict.rule == "schema" else "syntax"]
    return []


def _alternatives(verdict: Verdict, reply: Reply) -> list[str]:
    texts = verdict.detail.split(" or ")
    if len(texts) == 1:
        return []
    marked = [Passage(reply.text[start:end]) for start, end in verdict.spans]
    found = [text for text in texts if any(place.find(text, "normalized") for place in marked)]
    # An inflected word or a card leaves it open which one it was.
    return found or texts


def _matches(verdict: Verdict, reply: Reply) -> list[str]:
    """Only the first match was stored."""
    from serifu.checks.support.patterns import matches

    found = []
    for text in (reply.text, *reply.attachments):
        with suppress(TimeoutError, MemoryError):
            spans = matches(verdict.detail, Passage(text), exact=verdict.rule == "regex")
            found += [text[start:end] for start, end in spans]
    return found
