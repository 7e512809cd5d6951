"""The secrets among the environment variables, which a user's Python code reads without naming them in a suite."""

import os
from functools import lru_cache

from serifu.privacy.secret_names import hints_at_secret, is_secret_name
from serifu.privacy.secret_settings import SecretSettings, is_plain_word
from serifu.regexes import pattern

Variables = tuple[tuple[str, str], ...]

_SHORTEST = 8
_DESCRIBES_THE_MACHINE = (
    r"(?i)LANG(?:UAGE)?|LC_.*|TZ|(?:COLOR)?TERM.*|USER(?:NAME)?|LOGNAME|(?:HOST|COMPUTER)NAME|NO_PROXY|"
    r"(?:PYTHON|PYTEST_|XDG_|GITHUB_|RUNNER_|CI_).*"
)
_PLAIN_ADDRESS = r"https?://[\w.:-]+(?:/[\w/.-]{0,15})?"


def current_variables() -> Variables:
    """A user's code may load more at any time."""
    return tuple(os.environ.items())


@lru_cache(maxsize=1)
def named_as_secrets(variables: Variables) -> tuple[str, ...]:
    """The values whose names say that they are secret, and the passwords inside addresses."""
    found = SecretSettings()
    for name, value in _candidates(variables):
        looks_like_a_key = len(value) >= 16 and not pattern(r"\s|://").search(value) and pattern(r"\d").search(value)
        if is_secret_name(name) or (hints_at_secret(name) and looks_like_a_key):
            found.secrets.append(value)
        else:
            found.data(value)
    return tuple(secret for secret in found.secrets if len(secret) >= _SHORTEST and not is_plain_word(secret))


@lru_cache(maxsize=1)
def possible_secrets(variables: Variables) -> tuple[str, ...]:
    """Every value that is not plainly harmless. An exception may quote a key that has any name."""
    found = SecretSettings()
    for name, value in _candidates(variables):
        found.data(value)
        is_ordinary = pattern(_DESCRIBES_THE_MACHINE).fullmatch(name) or _is_harmless(value)
        if is_secret_name(name) or not is_ordinary:
            found.secrets.append(value)
    return tuple(found.secrets)


def _is_harmless(value: str) -> bool:
    return len(value) < _SHORTEST or is_plain_word(value) or bool(pattern(_PLAIN_ADDRESS).fullmatch(value))


def _candidates(variables: Variables) -> list[tuple[str, str]]:
    """All but paths, and values as short as a switch."""
    values = ((name, value.strip()) for name, value in variables)
    return [(name, value) for name, value in values if len(value) > len("false") and not _is_path(value)]


def _is_path(value: str) -> bool:
    first = value.partition(os.pathsep)[0]
    return os.path.isabs(first) and (os.path.exists(first) or os.path.isdir(os.path.dirname(first).rstrip("/")))
