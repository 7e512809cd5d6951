"""promptfoo's providers as targets. A key that is written out is never copied into the suite."""

from contextlib import suppress
from typing import Any

from serifu.authoring.importers.draft import Draft, NoCounterpartError
from serifu.authoring.importers.located import Located
from serifu.authoring.importers.promptfoo.bodies import variables_in
from serifu.authoring.importers.promptfoo.environment import with_environment
from serifu.authoring.importers.promptfoo.files import read_located
from serifu.authoring.importers.promptfoo.http import (
    ENVIRONMENT,
    WHOLE_RESPONSE,
    address_of,
    gives_whole_response,
    headers_of,
    http_target,
    is_http,
    refuse_secrets,
    request_of,
    with_raw_request_read,
    without_template,
)
from serifu.authoring.importers.promptfoo.prompts import SharedVariables, Usual
from serifu.authoring.importers.promptfoo.transforms import jmespath_of
from serifu.messages import message
from serifu.model.suite import NOT_IN_ID
from serifu.problems import SuiteError, shorten
from serifu.regexes import pattern
from serifu.suites.loader import load_data
from serifu.suites.read.formats import extension_of

_MODEL_ID = r"(openai)(?::(chat|responses)(?=:|$))?(?::(.+))?|(anthropic)(?::(messages)(?=:|$))?(?::(.+))?"
_NOT_A_CHAT_MODEL = (
    r"(?:completion|embeddings?|assistant|image|video|realtime|moderation|transcription|tts|speech|agents|chatkit|"
    r"codex|codex-sdk|codex-app-server|claude-agent-sdk|claude-code)(?::|$)"
)
_REASONING_MODEL = r"(?:^|/)(?:o\d|gpt-[5-9])"
_HOSTS = {"openai": "api.openai.com", "anthropic": "api.anthropic.com"}
# promptfoo reaches these through its OpenAI provider.
_COMPATIBLE = {
    "groq": {"apiBaseUrl": "https://api.groq.com/openai/v1", "apiKeyEnvar": "GROQ_API_KEY"},
    "openrouter": {"apiBaseUrl": "https://openrouter.ai/api/v1", "apiKeyEnvar": "OPENROUTER_API_KEY"},
}
_PARAMS = (
    "temperature", "top_p", "top_k", "seed", "stop", "stop_sequences", "presence_penalty", "frequency_penalty",
    "max_tokens", "max_completion_tokens", "max_output_tokens", "reasoning_effort", "reasoning", "verbosity",
    "thinking", "response_format", "tools", "tool_choice",
)  # fmt: skip
_SETTINGS = (
    "model", "apiBaseUrl", "apiHost", "apiKey", "apiKeyEnvar", "apiKeyRequired", "headers", "organization",
    "passthrough", "extra_body", "omitDefaults", "showThinking",
)  # fmt: skip


class Providers:
    def __init__(self, draft: Draft, config: Located, variables: SharedVariables) -> None:
        self._draft = draft
        self._config = config
        self._variables = variables
        self._bots = self._read(config.first_of("providers", "targets"), "target")
        self._transform = ""

    def variables_sent(self) -> list[str]:
        """The variables in the bodies of the requests. Any other kind of provider is sent `prompt`."""
        names: list[str] = []
        for name, options in map(_name_and_options, self._bots):
            if not is_http(name):
                return ["prompt"]
            with suppress(NoCounterpartError):
                config = with_raw_request_read(name, options.get("config"), self._draft.encoding)
                names += variables_in(request_of(name, config))
        return names

    def take_over(self, transform: object) -> bool:
        """Whether the targets can do what the tests' `transform` does, which they then will."""
        bots = [_name_and_options(provider) for provider in self._bots]
        for name, options in bots:
            if not is_http(name) or options.get("transform").value or not gives_whole_response(options.get("config")):
                return False
        try:
            jmespath_of(str(transform), "output", "transform")
        except NoCounterpartError:
            return False
        self._transform = str(transform)
        return bool(bots)

    def add(self, grader: Located | None, user_provider: Located | None) -> None:
        """Gives the draft its targets, and a judge and a simulator if its cases have use for them."""
        providers = self._config.first_of("providers", "targets")
        targets = self._targets(self._bots, "target", self._transform)
        if len(targets) == 1:
            self._draft.settings["target"] = next(iter(targets.values()))
        elif targets:
            self._draft.settings["targets"] = targets
        if grader and "text" in grader.mapping:
            grader = grader.get("text")
        models = [target for target in targets.values() if target["type"] != "http"]
        stand_in = {key: value for key, value in models[0].items() if key != "params"} if models else None
        judge = self._first_target(grader, "judge")
        if not judge and stand_in and self._has_condition("judge", "reference"):
            judge = stand_in
            self._draft.warn(message("import_providers.borrowed_judge", model=judge["model"]), providers.at)
        elif not judge and targets and self._has_condition("judge"):
            self._draft.warn(message("import_providers.no_judge"), providers.at)
        simulator = self._first_target(user_provider, "simulator")
        if not simulator and stand_in and any("user" in turn for turn in self._turns()):
            simulator = stand_in
            self._draft.warn(message("import_providers.borrowed_simulator", model=simulator["model"]), providers.at)
        if judge:
            self._draft.settings["judge"] = judge
        if simulator:
            self._draft.settings["simulator"] = simulator

    def _turns(self) -> list[dict[str, Any]]:
        return [turn for case in self._draft.cases for turn in case.get("turns", [case])]

    def _has_condition(self, *keys: str) -> bool:
        blocks = [turn.get("expect", {}) for turn in self._turns()]
        blocks += [case.get("overall", {}) for case in self._draft.cases]
        return any(key in block for block in blocks for key in keys)

    def _first_target(self, providers: Located | None, key: str) -> dict[str, Any] | None:
        return next(iter(self._targets(self._read(providers, key), key).values()), None) if providers else None

    def _targets(self, providers: list[Located], key: str, transform: str = "") -> dict[str, dict[str, Any]]:
        targets: dict[str, dict[str, Any]] = {}
        for provider in providers:
            name, options = _name_and_options(provider)
            try:
                target = self._target(name, options, transform)
            except NoCounterpartError as error:
                # An address may hold a key in its query or before its host.
                shown = shorten(pattern(r"\?.*|(?<=//)[^/]*@").sub("", name))
                self._draft.leave_out(
                    message("import_providers.provider", name=shown, cause=error.what, key=key), provider.at
                )
                continue
            label = str(options.get("label").value or target.get("model", "http"))
            targets[_unused(pattern(NOT_IN_ID).sub("_", label), targets)] = target
        return targets

    def _read(self, providers: Located, key: str) -> list[Located]:
        environment = self._config.get("env").mapping
        return [with_environment(each, environment, self._draft) for each in self._with_files_read(providers, key)]

    def _with_files_read(self, providers: Located, key: str) -> list[Located]:
        found = []
        for provider in providers.items():
            if not isinstance(provider.value, str) or extension_of(provider.value) not in (".yaml", ".yml", ".json"):
                found.append(provider)
                continue
            try:
                found += read_located(provider.file(), self._draft.encoding).items()
            except SuiteError as error:
                cause = error.problems[0].with_place
                what = message("import_providers.provider", name=shorten(provider.value), cause=cause, key=key)
                self._draft.leave_out(what, provider.at)
        return found

    def _target(self, name: str, options: Located, transform: str) -> dict[str, Any]:
        transform = str(options.get("transform").value or transform)
        usual = Usual({})
        if is_http(name):
            target, usual = http_target(name, options.get("config"), self._draft, self._variables, transform)
        elif transform:
            raise NoCounterpartError(message("import_providers.needs", key="transform"))
        else:
            target = self._model_target(without_template(name), options)
        target = {key: value for key, value in target.items() if value not in (None, "", {}, [])}
        problems = load_data({"version": 2, "target": target, "cases": [{"id": "a", "input": "a"}]}).problems
        if problems:
            raise NoCounterpartError(message("import_providers.invalid", defect=problems[0].what))
        if target.get("reply") == WHOLE_RESPONSE:
            self._draft.warn(message("import_providers.whole_response"), options.at)
        for key in options.other_keys(("id", "label", "config", "env", "transform")):
            self._draft.leave_out(message("importing.key", key=key), options.get(key).at)
        self._skip_other_cases(usual, options)
        return target

    def _skip_other_cases(self, usual: Usual, options: Located) -> None:
        """A target has one body, so these cases would be sent another request than they were written for."""
        reason = message("import_providers.other_values", variables=tuple(usual.values))
        for case in self._draft.cases:
            if case["id"] in usual.other_cases:
                case["skip"] = str(reason)
                self._draft.warn(message("import_providers.skipped", reason=reason), options.at, case["id"])

    def _model_target(self, name: str, options: Located) -> dict[str, Any]:
        name, options = _as_openai(name, options)
        config = options.get("config")
        found = pattern(_MODEL_ID).fullmatch(name)
        if found is None:
            raise NoCounterpartError(message("import_providers.other_kind"))
        service, api, named_model = found.groups()[:3] if found[1] else found.groups()[3:]
        model = without_template(str(named_model or config.get("model").value or ""))
        if not model or (not api and pattern(_NOT_A_CHAT_MODEL).match(model)):
            raise NoCounterpartError(message("import_providers.other_kind"))
        for key in config.other_keys(_PARAMS + _SETTINGS):
            self._draft.leave_out(message("importing.key", key=key), config.get(key).at)
        headers = headers_of(config.get("headers"), self._draft)
        if config.get("organization").value:
            headers["OpenAI-Organization"] = str(config.get("organization").value)
        params = self._params(config)
        if service == "openai":
            params = self._for_openai(params, model, config, responses=api == "responses")
        passed_through = config.get("passthrough").mapping | config.get("extra_body").mapping
        refuse_secrets(passed_through)
        return {
            "type": service,
            "api": "responses" if api == "responses" else "",
            "base_url": self._base_url(service, options),
            "model": model,
            "api_key_env": self._key_variable(service, config),
            "headers": headers,
            "params": params | passed_through,
        }

    def _base_url(self, service: str, options: Located) -> str:
        config = options.get("config").mapping
        environment = self._config.get("env").mapping | options.get("env").mapping
        prefix = service.upper()
        host = config.get("apiHost") or environment.get(f"{prefix}_API_HOST")
        base = config.get("apiBaseUrl") or environment.get(f"{prefix}_API_BASE_URL")
        base = base or environment.get(f"{prefix}_BASE_URL")
        if host or not base:
            return address_of(f"https://{host or _HOSTS[service]}/v1")
        # Anthropic's own client adds the version to the address that it is given.
        return address_of(str(base).rstrip("/") + "/v1" if service == "anthropic" else str(base))

    def _key_variable(self, service: str, config: Located) -> str:
        key = config.get("apiKey")
        from_environment = pattern(ENVIRONMENT).fullmatch(str(key.value))
        if from_environment:
            return from_environment[1]
        variable = str(config.get("apiKeyEnvar").value or f"{service.upper()}_API_KEY")
        if key.value:
            self._draft.warn(message("import_providers.key_not_copied", key="apiKey", variable=variable), key.at)
        elif config.get("apiKeyRequired").value is False and not config.get("apiKeyEnvar").value:
            return ""
        return variable

    def _params(self, config: Located) -> dict[str, Any]:
        params = {}
        for key in _PARAMS:
            given = config.get(key)
            if pattern(r"file://|\{\{").search(str(given.value)):
                self._draft.leave_out(message("importing.key", key=key), given.at)
            elif given.value is not None:
                params[key] = given.value
        return params

    def _for_openai(self, params: dict[str, Any], model: str, config: Located, *, responses: bool) -> dict[str, Any]:
        if pattern(_REASONING_MODEL).search(model):
            # These models refuse both, and promptfoo does not send them either.
            params = {key: value for key, value in params.items() if key not in ("temperature", "max_tokens")}
        elif not config.get("omitDefaults").value:
            params = {"temperature": 0} | params
        if not responses:
            return params
        for key in ("max_tokens", "max_completion_tokens"):
            if key in params:
                params.setdefault("max_output_tokens", params.pop(key))
        if "reasoning_effort" in params:
            params.setdefault("reasoning", {"effort": params.pop("reasoning_effort")})
        for key in ("response_format", "verbosity"):
            if params.pop(key, None):
                self._draft.leave_out(message("importing.key", key=key), config.get(key).at)
        return params


def _name_and_options(provider: Located) -> tuple[str, Located]:
    """A provider is its name, a mapping with an `id`, or a mapping from its name to the rest."""
    if len(provider.mapping) == 1 and "id" not in provider.mapping:
        (name,) = provider.mapping
        return name, provider.get(name)
    name = provider.get("id").value if provider.mapping else provider.value
    return name if isinstance(name, str) else "", provider


def _as_openai(name: str, options: Located) -> tuple[str, Located]:
    service, _, model = name.partition(":")
    if service not in _COMPATIBLE:
        return name, options
    config = _COMPATIBLE[service] | options.get("config").mapping
    name = f"openai:{model}" if model.startswith("responses:") else f"openai:chat:{model}"
    return name, options._replace(value=options.mapping | {"config": config})


def _unused(name: str, taken: dict[str, Any]) -> str:
    numbered = (f"{name}_{number}" for number in range(2, len(taken) + 2))
    return next(each for each in (name, *numbered) if each not in taken)
