"""Fills in the addresses and model names that a provider takes from the environment, since a suite names its own."""

import os
import re
from typing import Any

from serifu.authoring.importers.draft import Draft
from serifu.authoring.importers.located import Located
from serifu.authoring.importers.promptfoo.prompts import VARIABLE, default_of
from serifu.messages import Message, message
from serifu.privacy.secret_names import hints_at_secret
from serifu.problems import shorten
from serifu.regexes import pattern

# Any other variable might hold a secret.
_PUBLIC_NAME = r"(?i)env\.((?:\w*_)?(?:URL|URI|HOST|PORT|ENDPOINT|BASE|MODEL|MODEL_NAME|PROVIDER))"
_READ_AT_RUN_TIME = ("headers", "apiKey")


def with_environment(provider: Located, own_variables: dict[str, Any], draft: Draft) -> Located:
    """`own_variables` is the configuration's `env`, which comes before the real environment."""
    copied: dict[str, None] = {}

    def value_of(template: re.Match[str]) -> str:
        name = _public_name(template[0])
        if name in own_variables:
            return str(own_variables[name])
        if name and os.environ.get(name):
            copied[name] = None
            return os.environ[name]
        default = default_of(template) if name else None
        return default or template[0]

    def filled(part: Any) -> Any:
        if isinstance(part, dict):
            return {key: value if key in _READ_AT_RUN_TIME else filled(value) for key, value in part.items()}
        if isinstance(part, list):
            return [filled(item) for item in part]
        return pattern(VARIABLE).sub(value_of, part) if isinstance(part, str) else part

    result = provider._replace(value=filled(provider.value))
    for name in copied:
        draft.warn(message("import_providers.from_environment", variable=name), provider.at)
    return result


def why_unfilled(template: str) -> Message:
    name = _public_name(template)
    if name:
        return message("import_providers.unset_environment", variable=name)
    return message("import_providers.template", text=shorten(template, 40))


def _public_name(template: str) -> str:
    variable = pattern(VARIABLE).fullmatch(template)
    found = pattern(_PUBLIC_NAME).fullmatch(variable["name"]) if variable else None
    return found[1] if found and not hints_at_secret(found[1]) else ""
