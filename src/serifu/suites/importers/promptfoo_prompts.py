"""Reads promptfoo's prompts, and fills in their variables."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from serifu.messages import message
from serifu.problems import SuiteError, refusal, shorten
from serifu.regexes import pattern
from serifu.suites.importers.draft import Draft, NoCounterpartError
from serifu.suites.importers.located import Located
from serifu.suites.read.formats import extension_of
from serifu.suites.read.source import read_text

VARIABLE = r"\{\{\s*(\w+(?:\.\w+)*)\s*(\|\s*dump\s*)?\}\}"

_HISTORY_LOOP = r"(?s)\{%-?\s*for \w+ in _conversation\s*-?%\}.*?\{%-?\s*endfor\s*-?%\}"
_FILE_NAME = r"file://.*|[\w./-]+\.(?:txt|json|md|j2|ya?ml)"


class Prompt(NamedTuple):
    """A prompt with its variables filled in."""

    input: str
    system: str = ""
    history: tuple[dict[str, str], ...] = ()
    is_chat: bool = False


class SharedVariables:
    """What holds of the variables in every test, and so can be written into one request for all."""

    def __init__(self) -> None:
        self.inputs: set[str] = set()
        """Those that are the whole input."""
        self.constants: dict[str, Any] = {}
        self.are_messages = False
        """Whether a prompt is a list of chat messages."""
        self._is_first = True

    def add(self, variables: dict[str, Any], prompt: Prompt) -> None:
        inputs = {name for name, value in variables.items() if as_text(value).strip() == prompt.input.strip()}
        if self._is_first:
            self.inputs, self.constants, self._is_first = inputs, variables, False
        self.inputs &= inputs
        self.constants = {name: value for name, value in self.constants.items() if variables.get(name) == value}
        self.are_messages |= prompt.is_chat


def read_prompts(prompts: Located, draft: Draft) -> Iterator[str]:
    for prompt in prompts.items():
        if isinstance(prompt.value, dict):
            prompt = prompt.first_of("raw", "id")
        if isinstance(prompt.value, str) and not pattern(_FILE_NAME).fullmatch(prompt.value):
            yield prompt.value
            continue
        try:
            yield from _prompts_in_file(prompt, draft)
        except SuiteError as error:
            draft.leave_out(message("import_promptfoo.prompt", cause=error.problems[0].with_place), prompt.at)


def _prompts_in_file(prompt: Located, draft: Draft) -> list[str]:
    if not isinstance(prompt.value, str) or extension_of(prompt.value) not in (".txt", ".json", ".md", ".j2"):
        raise refusal(message("import_promptfoo.prompt_not_text"))
    content = read_text(prompt.file(), draft.warnings).replace("\r\n", "\n")
    return [text.strip() for text in pattern(r"(?m)^---[ \t]*$").split(content) if text.strip()]


def as_text(value: object) -> str:
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def _as_javascript(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(_as_javascript, value))
    return as_text(value).removesuffix(".0") if isinstance(value, float) else as_text(value)


def rendered(template: Any, variables: dict[str, Any]) -> Any:
    """Fills in plain {{variables}}. Anything more would need promptfoo's own template engine."""
    if isinstance(template, dict):
        texts = {key: rendered(template[key], variables) for key in ("value", "content") if key in template}
        return template | texts
    if isinstance(template, list):
        return [rendered(item, variables) for item in template]
    if not isinstance(template, str):
        return template
    other_syntax = pattern(r"\{[{%#].*").search(pattern(VARIABLE).sub("", template))
    if other_syntax:
        raise NoCounterpartError(message("import_promptfoo.template", text=shorten(other_syntax[0], 40)))
    return pattern(VARIABLE).sub(lambda found: _value_of(found, variables), template)


def _value_of(found: re.Match[str], variables: dict[str, Any]) -> str:
    name, is_dumped = found[1], found[2]
    value: Any = variables
    for step in name.split("."):
        if not isinstance(value, dict) or step not in value:
            raise NoCounterpartError(message("import_promptfoo.unset_variable", name=name))
        value = value[step]
    if isinstance(value, str) and value.startswith("file://"):
        raise NoCounterpartError(message("import_promptfoo.file_variable", name=name))
    if is_dumped:
        return msgspec.json.encode(value).decode()
    # A variable may use others, though not itself.
    others = {other: each for other, each in variables.items() if other != name.partition(".")[0]}
    return str(rendered(_as_javascript(value).removesuffix("\n"), others))


def filled(prompt: str | None, variables: dict[str, Any]) -> Prompt:
    """With no prompt, the variables themselves are the input."""
    if prompt is None and len(variables) == 1:
        return Prompt(as_text(*variables.values()))
    if prompt is None:
        return Prompt("\n".join(f"{name}: {as_text(value)}" for name, value in variables.items()))
    template = pattern(_HISTORY_LOOP).sub("", prompt)
    text = rendered(template, variables)
    # In a JSON prompt a variable is text inside a string, so the template is parsed first if it can be.
    messages = rendered(_chat_messages(template), variables) or _chat_messages(text)
    if not messages:
        return Prompt(text if template == prompt else text.strip())
    *earlier, last = messages
    return Prompt(
        input=last["content"],
        system="\n\n".join(each["content"] for each in earlier if each["role"] == "system"),
        history=tuple(each for each in earlier if each["role"] != "system"),
        is_chat=True,
    )


def _chat_messages(text: str) -> list[dict[str, str]]:
    """Empty unless the text is a JSON list of plain messages that ends with the user's."""
    try:
        messages = msgspec.json.decode(text, type=list[dict[str, str]])
    except (ValueError, RecursionError):
        return []
    if messages and all(each.keys() == {"role", "content"} for each in messages) and messages[-1]["role"] == "user":
        return messages
    return []
