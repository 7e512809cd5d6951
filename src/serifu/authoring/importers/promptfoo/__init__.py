"""promptfoo configurations and test files."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from serifu.authoring.importers.draft import MAX_EXPANSION, Draft, NoCounterpartError
from serifu.authoring.importers.located import Located
from serifu.authoring.importers.promptfoo import users
from serifu.authoring.importers.promptfoo.assertions import add_assertion
from serifu.authoring.importers.promptfoo.files import read_csv_tests, read_located, read_tests
from serifu.authoring.importers.promptfoo.prompts import (
    Prompt,
    SharedVariables,
    as_text,
    filled,
    input_variable,
    read_prompts,
    rendered,
    text_in_file,
)
from serifu.authoring.importers.promptfoo.providers import Providers
from serifu.messages import Message, message
from serifu.problems import Location
from serifu.suites.read.formats import extension_of

_CONFIG_KEYS = (
    "description", "prompts", "providers", "targets", "defaultTest", "tests", "scenarios", "evaluateOptions",
    "assertionTemplates",
)  # fmt: skip
_TEST_KEYS = ("description", "vars", "providerOutput", "assert", "metadata", "options")
_OPTIONS = ("disableDefaultAsserts", "disableVarExpansion")
_LONGEST_DESCRIPTION_AS_ID = 60
_DEEPEST_ASSERT_SET = 8

Layers = list[Located]
"""One test: the default test, a scenario's configuration, and last the test itself."""


class _Case(NamedTuple):
    fields: dict[str, Any]
    turns: list[dict[str, Any]]
    at: Location


def convert(file: str, encoding: str | None = None) -> Draft:
    draft = Draft(file, encoding)
    draft.settings["match"] = "exact"
    if extension_of(file) == ".csv":
        importer = _Importer(draft, Located({}, (), lambda _: Location(file)))
        tests = [[test] for test in read_csv_tests(file, draft)]
    else:
        importer = _Importer(draft, read_located(file, encoding))
        tests = list(importer.tests())
    importer.add_all(tests)
    return draft


class _Importer:
    def __init__(self, draft: Draft, config: Located) -> None:
        self.draft = draft
        self.config = config
        self._cases: dict[object, _Case] = {}
        self._default: Layers = []
        self._grader: Located | None = None
        self._user_provider: Located | None = None
        self._shared = SharedVariables()
        self._providers = Providers(draft, config, self._shared)
        self._warned: set[Message] = set()

    def tests(self) -> Iterator[Layers]:
        config = self.config
        if not isinstance(config.value, dict):
            yield from ([test] for test in read_tests(config, self.draft))
            return
        self._list_other_keys(config, _CONFIG_KEYS)
        self._list_other_keys(config.get("evaluateOptions"), ("repeat",))
        repeat = config.get("evaluateOptions").get("repeat").value
        if type(repeat) is int and repeat > 1:
            self.draft.settings["repeat"] = repeat
        default = [self._without_settings(test) for test in read_tests(config.get("defaultTest"), self.draft)]
        self._default = default
        yield from ([*default, test] for test in read_tests(config.get("tests"), self.draft))
        for scenario in read_tests(config.get("scenarios"), self.draft):
            configurations = read_tests(scenario.get("config"), self.draft)
            for layers in product(configurations, read_tests(scenario.get("tests"), self.draft)):
                yield [*default, *layers]
        if not (config.get("tests").value or config.get("scenarios").value) and default:
            yield default

    def add_all(self, tests: list[Layers]) -> None:
        prompts: list[str | None] = [*read_prompts(self.config.get("prompts"), self.draft)] or [None]
        variants = [(layers, self._sets_of_variables(layers)) for layers in tests]
        variable = input_variable(prompts, self._providers.variables_sent(), [each for _, each in variants])
        if variable:
            prompts = ["{{" + variable + "}}"]
            self.draft.warn(message("import_promptfoo.input_variable", name=variable), self.config.get("prompts").at)
        for layers, sets_of_variables in variants:
            for prompt, variables in product(prompts, sets_of_variables):
                self._add(layers, prompt, variables)
        for case in self._cases.values():
            self.draft.add(case.fields, case.turns, case.at)
        self._providers.add(self._grader, self._user_provider)

    def _without_settings(self, default_test: Located) -> Located:
        """Sets aside the provider that grades, which is to be the judge, and a transform that the targets can do."""
        options = default_test.get("options")
        rest = dict(options.mapping)
        if rest.pop("provider", None):
            self._grader = options.get("provider")
        if rest.get("transform") and self._providers.take_over(rest["transform"]):
            del rest["transform"]
        return default_test._replace(value=default_test.mapping | {"options": rest})

    def _list_other_keys(self, owner: Located, known: tuple[str, ...], case: str = "") -> None:
        for key in owner.other_keys(known):
            what = message("import_promptfoo.threshold") if key == "threshold" else message("importing.key", key=key)
            self.draft.leave_out(what, owner.get(key).at, case)

    def _warn_once(self, what: Message, at: Location) -> None:
        if what not in self._warned:
            self._warned.add(what)
            self.draft.warn(what, at)

    def _sets_of_variables(self, layers: Layers) -> list[dict[str, Any]]:
        """One for each combination of the values of list variables."""
        variables: dict[str, Any] = {}
        for layer in layers:
            given = layer.get("vars")
            variables |= {name: text_in_file(given.get(name), self.draft.encoding) for name in given.mapping}
            if given.value and not given.mapping:
                self.draft.leave_out(message("import_promptfoo.vars_file"), given.at)
        if any(layer.get("options").get("disableVarExpansion").value for layer in layers):
            return [variables]
        choices = [value if _is_list_of_texts(value) else [value] for value in variables.values()]
        if math.prod(map(len, choices)) > MAX_EXPANSION:
            self.draft.leave_out(message("import_promptfoo.too_many_cases", limit=MAX_EXPANSION), layers[-1].at)
            return []
        return [dict(zip(variables, values, strict=True)) for values in product(*choices)]

    def _add(self, layers: Layers, prompt: str | None, variables: dict[str, Any]) -> None:
        test = layers[-1]
        metadata: dict[str, Any] = {}
        for layer in layers:
            metadata |= layer.get("metadata").mapping
        description = str(test.get("description").value or "")
        key: object = len(self._cases)
        wished_id = description
        if prompt and "_conversation" in prompt:
            key = (prompt, str(metadata.get("conversationId")))
            wished_id = str(metadata.get("conversationId", description))
        if key in self._cases:
            name = self._cases[key].fields["id"]
        else:
            name = self.draft.new_id(wished_id[:_LONGEST_DESCRIPTION_AS_ID] or f"test_{len(self._cases) + 1}")
        simulated_user = _simulated_user(layers)
        known = (*_TEST_KEYS, "provider") if simulated_user else _TEST_KEYS
        for layer in layers:
            self._list_other_keys(layer, known, name if layer is test else "")
            self._list_other_keys(layer.get("options"), _OPTIONS, name if layer is test else "")
        fields = {"id": name, "description": description if description != name else "", "metadata": metadata}
        case = self._cases.get(key) or _Case(fields, [], test.at)
        try:
            if simulated_user:
                self._add_simulation(case, simulated_user, prompt, variables)
            else:
                self._add_turn(case, layers, prompt, variables)
        except NoCounterpartError as error:
            self.draft.leave_out(message("import_promptfoo.whole_test", cause=error.what), test.at, name)
            return
        self._cases[key] = case
        own = layers[len(self._default) :]
        for layer in own if _disables_default_asserts(own) else layers:
            for assertion in self._assertions(layer.get("assert"), name, 0):
                self._add_assertion(assertion, variables, case)

    def _add_turn(self, case: _Case, layers: Layers, prompt: str | None, variables: dict[str, Any]) -> None:
        asked = filled(prompt, variables)
        self._shared.add(case.fields["id"], variables, asked)
        if prompt is None and len(variables) > 1 and "prompt" not in variables:
            self._warn_once(message("import_promptfoo.no_prompt"), layers[-1].at)
        if not case.turns:
            case.fields.update(system=asked.system, history=list(asked.history))
        case.turns.append({"input": asked.input, "reply": self._reply(layers, case.fields["id"]), "expect": {}})

    def _add_simulation(self, case: _Case, user: Located, prompt: str | None, variables: dict[str, Any]) -> None:
        simulation = users.simulation(user, prompt, variables)
        self._shared.add(case.fields["id"], variables, Prompt(input="", is_chat=True))
        case.fields.update(system=simulation.system, history=simulation.history, overall={})
        case.turns.extend(simulation.turns)
        config = user.get("config")
        self._list_other_keys(config, users.SETTINGS)
        if config.get("userProvider").value:
            self._user_provider = self._user_provider or config.get("userProvider")
        self._warn_once(message("import_promptfoo.overall"), user.at)

    def _reply(self, layers: Layers, case: str) -> str | None:
        for layer in reversed(layers):
            output = layer.get("providerOutput")
            if output.value is not None:
                return self.draft.without_thought(as_text(output.value), output.at, case)
        return None

    def _add_assertion(self, assertion: Located, variables: dict[str, Any], case: _Case) -> None:
        try:
            turn = case.turns[-1]
            if "overall" in case.fields:
                users.refuse_for_conversation(assertion.value)
                turn = {"expect": case.fields["overall"]}
            difference = add_assertion(turn, rendered(assertion.value, variables))
        except NoCounterpartError as error:
            self.draft.leave_out(error.what, assertion.at, case.fields["id"])
            case.fields["metadata"].setdefault("not_imported", []).append(error.what.english)
            return
        if assertion.get("threshold").value is not None and assertion.get("type").value != "latency":
            self.draft.leave_out(message("import_promptfoo.score"), assertion.get("threshold").at, case.fields["id"])
        if difference:
            self._warn_once(difference, assertion.at)

    def _assertions(self, assertions: Located, case: str, depth: int) -> Iterator[Located]:
        for assertion in map(self._referred_to, assertions.items()):
            if not isinstance(assertion.value, dict) or depth > _DEEPEST_ASSERT_SET:
                self.draft.leave_out(message("import_promptfoo.assertion_elsewhere"), assertion.at, case)
            elif assertion.value.get("type") == "assert-set" and assertion.value.get("weight") != 0:
                self._list_other_keys(assertion, ("type", "assert", "metric", "weight"), case)
                yield from self._assertions(assertion.get("assert"), case, depth + 1)
            else:
                yield assertion

    def _referred_to(self, assertion: Located) -> Located:
        """The template that a `$ref` names, or else the assertion itself."""
        reference = assertion.get("$ref").value
        if not (isinstance(reference, str) and reference.startswith("#/")):
            return assertion
        template = self.config
        for step in reference[2:].split("/"):
            template = template.get(step)
        return template if template.value else assertion


def _disables_default_asserts(layers: Layers) -> bool:
    """The test says so, or else its scenario."""
    said = (layer.get("options").get("disableDefaultAsserts").value for layer in reversed(layers))
    return next((each for each in said if each is not None), False) is True


def _simulated_user(layers: Layers) -> Located | None:
    """The test's own provider, if that plays the user."""
    for layer in reversed(layers):
        provider = layer.get("provider")
        if provider.value:
            return provider if users.is_simulated_user(provider) else None
    return None


def _is_list_of_texts(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], str)
