"""The wrappers that models put round their thinking, and the tool calls that a server left as text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from serifu.regexes import pattern

_TAGS = (
    "think|thinking|thought|thoughts|reasoning|(?:thinking|thought|reasoning)_process|scratchpad|"
    "(?:inner|internal)_(?:monologue|thoughts?)|seed:think|mm:think|longcat_think|antthinking|思考|思考過程"
)
_OPENING_TAG = rf"<(?:{_TAGS})(?:\s[^<>]{{0,200}})?(?<!/)>"
# Between backticks, it is a thought that speaks of the tag.
_CLOSING_TAG = rf"(?!(?<=`)[^>]{{0,30}}>`)</(?:{_TAGS})\s{{0,9}}>"
# Each opener with its closer. None of them may hold a capturing group.
_WRAPPERS = (
    (_OPENING_TAG, _CLOSING_TAG),
    (r"<\|think(?:ing)?\|>", r"<\|/think(?:ing)?\|>|<\|end\|>"),
    (r"\[think\]", r"\[/think\]"),  # Mistral
    (r"◁think▷", r"◁/think▷"),  # Kimi
    (r"<\|start_thinking\|>", r"<\|end_thinking\|>"),  # Cohere
    (r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>"),
    (r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),  # Apertus
    (r"<\|channel>thought", r"<channel\|>"),  # Gemma
    (r"<unused94>thought", r"<unused95>"),  # MedGemma
    # gpt-oss, with its special tokens and with them stripped by the server.
    (r"(?:<\|start\|>assistant)?<\|channel\|>analysis(?:<\|message\|>)?", r"<\|end\|>|(?=<\|channel\|>final)"),
    (r"\A\s{0,9}analysis(?=(?s:.*?)assistantfinal)", r"assistantfinal"),
    (r"\AHere are my reasoning steps:(?=(?s:.*?)\[BEGIN FINAL)", r"\[BEGIN FINAL RESPONSE\]"),  # Apriel
    (r"\AThinking\.\.\.(?=(?s:.*?)\.done thinking)", r"\.\.\.done thinking\."),  # Ollama's command line
    (r"\AHere is my thought process:", r"Here is my response:"),  # Granite
    # Open WebUI and Dify fold a thought away for display.
    (r'<details type="reasoning"[^<>]{0,200}>|<details[^<>]{0,200}>\s{0,9}<summary> ?Thinking\.\.\.', r"</details>"),
)
# A chat template may have written the opener, so that only the closer arrives.
_LONE_CLOSER = (
    rf"</(?:{_TAGS})\s{{0,9}}>|\[/think\]|◁/think▷|<\|end_(?:thinking|of_thought)\|>|<\|inner_suffix\|>|<channel\|>|"
    r"<\|end\|>(?=<\|start\|>assistant<\|channel\|>final)|assistantfinal"
)
# What some of those formats put round the answer itself.
_ANSWER_MARKS = (
    r"(?i)(?:<\|start\|>assistant)?<\|channel\|>final(?:<\|message\|>)?|<\|return\|>|"
    r"<\|(?:start|end)_response\|>|<\|(?:begin|end)_of_solution\|>|"
    r"<\|begin\|>assistant(?:<\|content\|>)?|\[END FINAL RESPONSE\]"
)
# A reply may show these marks as code, and is then talking about them.
_CODE = r"```(?s:.{0,20000}?)```|`[^`\n]{1,200}`"
# Every mark opens the text or starts with one of these. Looking ahead spares other letters the trial of each mark.
_FIRST_LETTERS = r"<\[◁`at"
_UNPARSED_CALL = (
    r"<(?:\w+:|｜DSML｜|longcat_|start_)?(?:tool_?calls?|tool_use|tool_code|function_calls?)(?: [^<>]{0,200})?>|"
    r"<function=[\w.-]+>|<(?:invoke|function) name=[^<>]{1,200}>|<\|action_start\|>|<\|tools_prefix\|>|"
    r"\[TOOL_CALLS\]|\[TOOL_REQUEST\]|<\|python_tag\|>|<[|｜]tool[_▁]calls?(?:[_▁]section)?(?:[_▁](?:begin|start))?[|｜]?>|"
    r"<\|START_ACTION\|>|\bto=functions\.\w+|```tool_(?:code|call)\b"
)
# Llama and Qwen may write a call as bare JSON or as a block of code, and that is then the whole reply.
_CALL_AS_DATA = (
    r'\s*+(?:```\w*+\s*+)?(?:functools)?(?P<call><tool_call>|(?:\[\s*+)?\{\s*+(?:"type":\s*+"function",\s*+)?'
    r'"name":\s*+"[\w.-]{1,100}"(?=,\s*+"(?:arguments|parameters)":))'
)


class Parts(NamedTuple):
    """`unclosed` is the opener of a thought that never ended. `guessed` says that one had no opener."""

    spoken: str
    thought: str = ""
    unclosed: str = ""
    guessed: bool = False


def may_hold_thought(text: str) -> bool:
    """A quick look, for the many replies that hold none."""
    if "<" in text or "◁" in text or "assistantfinal" in text:
        return True
    if text.startswith(("Here is my thought", "Here are my reasoning", "Thinking...")):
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
    closing_tags = _closing_tags(text)
    while mark := _next_mark(text, position, first=not thoughts):
        if mark.lastgroup == "closer":
            thoughts.append(text[: mark.start()])
            position = mark.end()
            guessed = True
            continue
        spoken.append(text[position : mark.start()])
        _, closer = _WRAPPERS[int(str(mark.lastgroup).removeprefix("opener"))]
        # A tag with no partner of its own may only have been written twice, by the template and by the model.
        end = closing_tags.get(mark.start()) or pattern(f"(?i){closer}").search(text, mark.end())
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
    if not ("<" in text or "[TOOL" in text or "to=" in text or "```" in text):
        return ""
    found = next(_outside_code(f"(?P<call>{_UNPARSED_CALL})", text, 0), None)
    return found[0] if found else ""


def possible_call(text: str) -> str:
    """As `unparsed_call`, but also what a bot may mean as data. It is doubt enough for a condition about calls."""
    found = pattern(_CALL_AS_DATA).match(text)
    return " ".join(found["call"].split()) if found else unparsed_call(text)


def _closing_tags(text: str) -> dict[int, re.Match[str]]:
    """The tag that closes each opening one, by where that starts. A thought may have others inside."""
    closing = {}
    still_open = []
    for tag in pattern(f"(?i)(?P<opener>{_OPENING_TAG})|{_CLOSING_TAG}").finditer(text):
        if tag["opener"]:
            still_open.append(tag.start())
        elif still_open:
            closing[still_open.pop()] = tag
    return closing


def _next_mark(text: str, position: int, *, first: bool) -> re.Match[str] | None:
    marks = [f"(?P<opener{number}>{opener})" for number, (opener, _) in enumerate(_WRAPPERS)]
    if first:
        marks.append(f"(?P<closer>{_LONE_CLOSER})")
    return next(_outside_code("|".join(marks), text, position), None)


def _outside_code(named_groups: str, text: str, position: int) -> Iterator[re.Match[str]]:
    for found in pattern(f"(?i)(?=[{_FIRST_LETTERS}]|\\A)(?:{named_groups}|{_CODE})").finditer(text, position):
        if found.lastgroup:
            yield found
