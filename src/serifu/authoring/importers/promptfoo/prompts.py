"""Reads promptfoo's prompts, and fills in their variables."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from serifu.authoring.importers.draft import Draft, NoCounterpartError
from serifu.authoring.importers.located import Located
from serifu.messages import message
from serifu.problems import SuiteError, refusal, shorten
from serifu.regexes import pattern
from serifu.suites.read.formats import extension_of
from serifu.suites.read.source import read_text

VARIABLE = (
    r"\{\{\s*(?P<name>\w+(?:\.\w+)*)\s*"
    r"""(?:\|\s*default\(\s*(?:null|'(?P<single>[^'\\]*)'|"(?P<double>[^"\\]*)")\s*\)\s*)?"""
    r"(?P<dump>\|\s*dump\s*)?(?:\|\s*safe\s*)?\}\}"
)

_HISTORY_LOOP = r"(?s)\{%-?\s*for \w+ in _conversation\s*-?%\}.*?\{%-?\s*endfor\s*-?%\}"
_FILE_NAME = r"file://.*|[\w./-]+\.(?:txt|json|md|j2|ya?ml)"


class Prompt(NamedTuple):
    """A prompt with its variables filled in."""

    input: str
    system: str = ""
    history: tuple[dict[str, str], ...] = ()
    is_chat: bool = False


class Usual(NamedTuple):
    """The values that most tests give some variables, with None for an unset one, and the cases that give others."""

    values: dict[str, Any]
    other_cases: frozenset[str] = frozenset()


class SharedVariables:
    """What the tests' variables have in common, and so can be written into one request for all."""

    def __init__(self) -> None:
        self.inputs: set[str] = set()
        """Those that are the whole input in every test."""
        self.are_messages = False
        """Whether a prompt is a list of chat messages."""
        self._tests: list[tuple[str, dict[str, Any]]] = []

    def add(self, case: str, variables: dict[str, Any], prompt: Prompt) -> None:
        inputs = {name for name, value in variables.items() if as_text(value).strip() == prompt.input.strip()}
        self.inputs = self.inputs & inputs if self._tests else inputs
        self.are_messages |= prompt.is_chat
        self._tests.append((case, variables))

    def usual(self, names: list[str]) -> Usual:
        """Holds no values if the tests all set them, and no two agree."""
        rows = [[variables.get(name) for name in names] for _, variables in self._tests]
        counts = Counter(map(as_text, rows))
        unset = [None] * len(names)
        row = max(rows, key=lambda each: (counts[as_text(each)], each == unset), default=unset)
        if len(counts) > 1 and counts[as_text(row)] == 1 and row != unset:
            return Usual({})
        others = frozenset(case for (case, _), each in zip(self._tests, rows, strict=True) if each != row)
        return Usual(dict(zip(names, row, strict=True)), others)


def default_of(variable: re.Match[str]) -> str | None:
    """The text in the `default` filter of a match of VARIABLE."""
    return variable["double"] if variable["single"] is None else variable["single"]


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
    content = read_text(prompt.file(), draft.encoding, draft.warnings).replace("\r\n", "\n")
    return [text.strip() for text in pattern(r"(?m)^---[ \t]*$").split(content) if text.strip()]


def text_in_file(variable: Located, encoding: str | None) -> Any:
    """The text of the file that a variable names. Any other value stays as it is, and so does a missing file's name."""
    value = variable.value
    if isinstance(value, str) and value.startswith("file://") and extension_of(value) in (".txt", ".md"):
        with suppress(SuiteError):
            return read_text(variable.file(), encoding).replace("\r\n", "\n").strip()
    return value


def input_variable(prompts: list[str | None], sent: list[str], tests: list[list[dict[str, Any]]]) -> str | None:
    """If the requests hold variables but never the prompt, the one that varies the most is the real input."""
    whole_variables = (pattern(VARIABLE).fullmatch((prompt or "").strip()) for prompt in prompts)
    if "prompt" in sent or any(found and found["name"] in sent for found in whole_variables):
        return None
    values = {name: {as_text(each[name]) for test in tests for each in test if name in each} for name in sent}
    candidates = [name for name in sent if values[name]]
    return max(candidates, key=lambda name: (len(values[name]), sum(map(len, values[name]))), default=None)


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
    name = found["name"]
    default = default_of(found)
    if default is not None and "." not in name:
        variables = {name: default} | variables
    value: Any = variables
    for step in name.split("."):
        if not isinstance(value, dict) or step not in value:
            raise NoCounterpartError(message("import_promptfoo.unset_variable", name=name))
        value = value[step]
    if isinstance(value, str) and value.startswith("file://"):
        raise NoCounterpartError(message("import_promptfoo.file_variable", name=name))
    if found["dump"]:
        return msgspec.json.encode(value).decode()
    # A variable may use others, though not itself.
    others = {other: each for other, each in variables.items() if other != name.partition(".")[0]}
    return str(rendered(_as_javascript(value).removesuffix("\n"), others))


def filled(prompt: str | None, variables: dict[str, Any]) -> Prompt:
    """With no prompt, the variable `prompt` is the input, or else all the variables are."""
    if prompt is None and "prompt" in variables:
        return Prompt(as_text(variables["prompt"]))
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
