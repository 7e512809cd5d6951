"""promptfoo configurations and test files."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any

import msgspec

from serifu.problems import Location, Problem, SuiteError, refusal, shorten
from serifu.regexes import pattern
from serifu.suites.importers.draft import MAX_EXPANSION, Draft
from serifu.suites.importers.promptfoo_assertions import NoCounterpartError, add_assertion
from serifu.suites.importers.promptfoo_files import Located, read_csv_tests, read_located, read_tests
from serifu.suites.readers import extension_of
from serifu.suites.source import read_text

_CONFIG_KEYS = ("description", "prompts", "defaultTest", "tests", "scenarios", "evaluateOptions", "assertionTemplates")
_TEST_KEYS = ("description", "vars", "providerOutput", "assert", "metadata")
_WHY = {
    "providers": '; add a "target" to run live',
    "targets": '; add a "target" to run live',
    "threshold": "; every assertion must hold now",
}
_VARIABLE = r"\{\{\s*(\w+(?:\.\w+)*)\s*(\|\s*dump\s*)?\}\}"
_HISTORY_LOOP = r"(?s)\{%-?\s*for \w+ in _conversation\s*-?%\}.*?\{%-?\s*endfor\s*-?%\}"


def convert(file: str) -> Draft:
    draft = Draft(file)
    draft.settings["match"] = "exact"
    if extension_of(file) == ".csv":
        importer = _Importer(draft, Located({}, (), lambda _: Location(file)))
        tests = [[test] for test in read_csv_tests(file, draft)]
    else:
        config = read_located(file)
        importer = _Importer(draft, config)
        tests = list(importer.tests())
    importer.add_all(tests)
    return draft


class _Importer:
    """A test is a list of layers: the default test, a scenario's configuration, and the test itself."""

    def __init__(self, draft: Draft, config: Located) -> None:
        self.draft = draft
        self.config = config
        self._conversations: dict[object, tuple[dict[str, Any], list[dict[str, Any]], Located]] = {}

    def _unknown_keys(self, owner: Located, known: tuple[str, ...], case: str = "") -> None:
        for key in owner.value if isinstance(owner.value, dict) else ():
            if key not in known and owner.value[key] not in (None, {}, []):
                self.draft.leave_out(f'"{key}"{_WHY.get(key, "")}', owner.get(key).at, case)

    def tests(self) -> Iterator[list[Located]]:
        config = self.config
        if not isinstance(config.value, dict):
            yield from ([test] for test in read_tests(config, self.draft))
            return
        self._unknown_keys(config, _CONFIG_KEYS)
        self._unknown_keys(config.get("evaluateOptions"), ("repeat",))
        if type(repeat := config.get("evaluateOptions").get("repeat").value) is int and repeat > 1:
            self.draft.settings["repeat"] = repeat
        default = list(read_tests(config.get("defaultTest"), self.draft))
        yield from ([*default, test] for test in read_tests(config.get("tests"), self.draft))
        for scenario in read_tests(config.get("scenarios"), self.draft):
            for layers in product(
                read_tests(scenario.get("config"), self.draft), read_tests(scenario.get("tests"), self.draft)
            ):
                yield [*default, *layers]
        if not (config.get("tests").value or config.get("scenarios").value) and default:
            yield default

    def _prompts(self) -> Iterator[Located]:
        for prompt in self.config.get("prompts").items():
            if isinstance(prompt.value, dict):
                prompt = prompt.get("raw" if "raw" in prompt.value else "id")
            names_file = isinstance(prompt.value, str) and pattern(
                r"file://.*|[\w./-]+\.(?:txt|json|md|j2|ya?ml)"
            ).fullmatch(prompt.value)
            if isinstance(prompt.value, str) and not names_file:
                yield prompt
                continue
            try:
                if not names_file or extension_of(prompt.value) not in (".txt", ".json", ".md", ".j2"):
                    raise refusal("it is not plain text or JSON")
                texts = pattern(r"(?m)^---[ \t]*$").split(read_text(prompt.file()).replace("\r\n", "\n"))
                yield from (prompt._replace(value=text.strip()) for text in texts if text.strip())
            except SuiteError as error:
                self.draft.leave_out(f"a prompt ({error})", prompt.at)

    def add_all(self, tests: list[list[Located]]) -> None:
        prompts: list[Located | None] = [*self._prompts()]
        for layers in tests:
            variables: dict[str, Any] = {}
            for layer in layers:
                given = layer.get("vars")
                if isinstance(given.value, dict):
                    variables |= given.value
                elif given.value:
                    self.draft.leave_out('"vars" from a file', given.at)
            expands = not any(layer.get("options").get("disableVarExpansion").value for layer in layers)
            choices = [
                v if expands and isinstance(v, list) and v and isinstance(v[0], str) else [v]
                for v in variables.values()
            ]
            if math.prod(map(len, choices)) > MAX_EXPANSION:
                self.draft.leave_out(f"a test whose vars multiply to more than {MAX_EXPANSION:,} cases", layers[-1].at)
                continue
            for prompt, values in product(prompts or [None], product(*choices)):
                self._add(layers, prompt, dict(zip(variables, values, strict=True)))
        for case, turns, test in self._conversations.values():
            self.draft.add(case, turns, test.at)

    def _add(self, layers: list[Located], prompt: Located | None, variables: dict[str, Any]) -> None:
        test = layers[-1]
        metadata: dict[str, Any] = {}
        for layer in layers:
            metadata |= layer.get("metadata").value if isinstance(layer.get("metadata").value, dict) else {}
        is_turn = prompt and "_conversation" in prompt.value
        key = (prompt and prompt.value, str(metadata.get("conversationId"))) if is_turn else len(self._conversations)
        description = str(test.get("description").value or "")
        if key in self._conversations:
            name = self._conversations[key][0]["id"]
        else:
            wish = str(metadata.get("conversationId", description) if is_turn else description)
            name = self.draft.new_id(wish[:60] or f"test_{len(self._conversations) + 1}")
        for layer in layers:
            self._unknown_keys(layer, _TEST_KEYS, name if layer is test else "")
        try:
            system, history, text = _messages(prompt, variables)
        except NoCounterpartError as error:
            self.draft.leave_out(f"the whole test, because of {error}", test.at, name)
            return
        if prompt is None and len(variables) > 1 and not self.draft.warnings:
            message = "with no prompt, the input lists every variable; import the configuration to get the real one"
            self.draft.warnings.append(Problem(message, test.at))
        outputs = [output for layer in layers if (output := layer.get("providerOutput").value) is not None]
        reply = _as_text(outputs[-1]) if outputs else None
        turn: dict[str, Any] = {"input": text, "reply": reply, "expect": {}}
        case = {
            "id": name,
            "description": description if description != name else "",
            "system": system,
            "history": history,
        }
        case, turns, _ = self._conversations.setdefault(key, (case | {"metadata": metadata}, [], test))
        turns.append(turn)
        for assertion in (each for layer in layers for each in self._assertions(layer.get("assert"), name, 0)):
            try:
                add_assertion(turn["expect"], _rendered(assertion.value, variables), text, reply)
            except NoCounterpartError as error:
                self.draft.leave_out(str(error), assertion.at, name)
                case["metadata"].setdefault("not_imported", []).append(str(error))

    def _assertions(self, assertions: Located, case: str, depth: int) -> Iterator[Located]:
        for assertion in assertions.items():
            if isinstance(reference := assertion.get("$ref").value, str) and reference.startswith("#/"):
                template = self.config
                for step in reference[2:].split("/"):
                    template = template.get(step)
                assertion = template if template.value else assertion
            if not isinstance(assertion.value, dict) or depth > 8:
                self.draft.leave_out("an assertion that is not written out here", assertion.at, case)
            elif assertion.value.get("type") == "assert-set" and assertion.value.get("weight") != 0:
                self._unknown_keys(assertion, ("type", "assert", "metric", "weight"), case)
                yield from self._assertions(assertion.get("assert"), case, depth + 1)
            else:
                yield assertion


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else msgspec.json.encode(value).decode()


def _as_javascript(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(_as_javascript, value))
    return _as_text(value).removesuffix(".0") if isinstance(value, float) else _as_text(value)


def _rendered(template: Any, variables: dict[str, Any]) -> Any:
    """Fills in plain {{variables}}. Anything more would need promptfoo's own template engine."""
    if isinstance(template, dict):
        return {
            key: _rendered(value, variables) if key in ("value", "content") else value
            for key, value in template.items()
        }
    if isinstance(template, list):
        return [_rendered(item, variables) for item in template]
    if not isinstance(template, str):
        return template
    if found := pattern(r"\{[{%#].*").search(pattern(_VARIABLE).sub("", template)):
        raise NoCounterpartError(f"the template {shorten(found[0], 40)}")

    def value_of(found: Any) -> str:
        value: Any = variables
        for step in found[1].split("."):
            if not isinstance(value, dict) or step not in value:
                raise NoCounterpartError(f'the variable "{found[1]}", which is not set')
            value = value[step]
        if isinstance(value, str) and value.startswith("file://"):
            raise NoCounterpartError(f'the variable "{found[1]}", which comes from a file')
        if found[2]:
            return msgspec.json.encode(value).decode()
        # A variable may use others, though not itself.
        others = {name: each for name, each in variables.items() if name != found[1]}
        return str(_rendered(_as_javascript(value).removesuffix("\n"), others))

    return pattern(_VARIABLE).sub(value_of, template)


def _messages(prompt: Located | None, variables: dict[str, Any]) -> tuple[str, list[dict[str, str]], str]:
    """The system prompt, the history and the input."""
    if prompt is None:
        lines = [
            _as_text(value) if len(variables) == 1 else f"{name}: {_as_text(value)}"
            for name, value in variables.items()
        ]
        return "", [], "\n".join(lines)
    template = pattern(_HISTORY_LOOP).sub("", prompt.value)
    text = _rendered(template, variables)
    # In a JSON prompt a variable is text inside a string, so the template is parsed first if it can be.
    for source, is_rendered in ((template, False), (text, True)):
        try:
            messages = msgspec.json.decode(source, type=list[dict[str, str]])
        except (ValueError, RecursionError):
            continue
        if (
            messages
            and all(message.keys() == {"role", "content"} for message in messages)
            and messages[-1]["role"] == "user"
        ):
            *earlier, last = messages if is_rendered else _rendered(messages, variables)
            system = "\n\n".join(message["content"] for message in earlier if message["role"] == "system")
            return system, [message for message in earlier if message["role"] != "system"], last["content"]
    return "", [], text.strip() if template != prompt.value else text
