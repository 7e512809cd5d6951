"""The wrappers that models put round their thinking, and the tool calls that a server left as text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from serifu.regexes import pattern

_TAGS = "think|thinking|thought|thoughts|reasoning|scratchpad|inner_monologue|seed:think|mm:think"
# Each opener with its closer. None of them may hold a capturing group.
_WRAPPERS = (
    (rf"<(?:{_TAGS})(?: [^<>]{{0,200}})?>", rf"</(?:{_TAGS}) ?>"),
    (r"\[think\]", r"\[/think\]"),  # Mistral
    (r"◁think▷", r"◁/think▷"),  # Kimi
    (r"<\|start_thinking\|>", r"<\|end_thinking\|>"),  # Cohere
    (r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>"),
    (r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),  # Apertus
    (r"<\|channel>thought", r"<channel\|>"),  # Gemma
    # gpt-oss, with its special tokens and with them stripped by the server.
    (r"(?:<\|start\|>assistant)?<\|channel\|>analysis(?:<\|message\|>)?", r"<\|end\|>|(?=<\|channel\|>final)"),
    (r"\Aanalysis(?=[^ ](?s:.*?)assistantfinal)", r"assistantfinal"),
    (r"\AHere is my thought process:", r"Here is my response:"),  # Granite
    # Open WebUI and Dify fold a thought away for display.
    (r'<details type="reasoning"[^<>]{0,200}>|<details[^<>]{0,200}>\s{0,9}<summary> ?Thinking\.\.\.', r"</details>"),
)
# A chat template may have written the opener, so that only the closer arrives.
_LONE_CLOSER = rf"</(?:{_TAGS}) ?>|\[/think\]|◁/think▷|<\|end_(?:thinking|of_thought)\|>|<\|inner_suffix\|>|<channel\|>"
# What some of those formats put round the answer itself.
_ANSWER_MARKS = (
    r"(?i)(?:<\|start\|>assistant)?<\|channel\|>final(?:<\|message\|>)?|<\|return\|>|"
    r"<\|(?:start|end)_response\|>|<\|(?:begin|end)_of_solution\|>"
)
# A reply may show these marks as code, and is then talking about them.
_CODE = r"```(?s:.{0,20000}?)```|`[^`\n]{1,200}`"
_UNPARSED_CALL = (
    r"<(?:\w+:)?(?:tool_call|tool_calls|toolcall|tool_use|function_call|function_calls)>|<function=[\w.-]+>|"
    r"\[TOOL_CALLS\]|\[TOOL_REQUEST\]|<\|python_tag\|>|<[|｜]tool[_▁]calls?(?:[_▁]section)?(?:[_▁](?:begin|start))?[|｜]?>|"
    r"<\|START_ACTION\|>|\bto=functions\.\w+|```tool_(?:code|call)\b"
)


class Parts(NamedTuple):
    """`unclosed` is the opener of a thought that never ended. `guessed` says that one had no opener."""

    spoken: str
    thought: str = ""
    unclosed: str = ""
    guessed: bool = False


def may_hold_thought(text: str) -> bool:
    """A quick look, for the many replies that hold none."""
    if "<" in text or "◁" in text or text.startswith(("analysis", "Here is my thought")):
        return True
    return "[" in text and "think]" in text.lower()


def split_thought(text: str) -> Parts:
    """A text with no wrapper comes back as it is, so `spoken != text` says that there was one."""
    if not may_hold_thought(text):
        return Parts(text)
    spoken: list[str] = []
    thoughts: list[str] = []
    position = 0
    unclosed = ""
    guessed = False
    while mark := _next_mark(text, position, first=not thoughts):
        if mark.lastgroup == "closer":
            thoughts.append(text[: mark.start()])
            position = mark.end()
            guessed = True
            continue
        spoken.append(text[position : mark.start()])
        _, closer = _WRAPPERS[int(str(mark.lastgroup).removeprefix("opener"))]
        end = pattern(f"(?i){closer}").search(text, mark.end())
        thoughts.append(text[mark.end() : end.start() if end else None])
        position = end.end() if end else len(text)
        if end is None:
            unclosed = mark[0]
    if not thoughts:
        return Parts(text)
    answer = pattern(_ANSWER_MARKS).sub("", "".join([*spoken, text[position:]]))
    return Parts(answer.strip(), "\n".join(map(str.strip, thoughts)).strip(), unclosed, guessed)


def unparsed_call(text: str) -> str:
    """The mark of a tool call that is still in the model's own notation, if the text has one."""
    if not any(sign in text for sign in ("<", "[TOOL", "to=", "```")):
        return ""
    found = next(_outside_code(f"(?P<call>{_UNPARSED_CALL})", text, 0), None)
    return found[0] if found else ""


def _next_mark(text: str, position: int, *, first: bool) -> re.Match[str] | None:
    marks = [f"(?P<opener{number}>{opener})" for number, (opener, _) in enumerate(_WRAPPERS)]
    if first:
        marks.append(f"(?P<closer>{_LONE_CLOSER})")
    return next(_outside_code("|".join(marks), text, position), None)


def _outside_code(named_groups: str, text: str, position: int) -> Iterator[re.Match[str]]:
    for found in pattern(f"(?i){named_groups}|{_CODE}").finditer(text, position):
        if found.lastgroup:
            yield found
