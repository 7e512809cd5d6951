"""Guesses which key or column a mistyped name stands for, never so that following the guess hides a failure."""

from collections.abc import Iterable

from serifu.problems import nearest
from serifu.regexes import pattern
from serifu.text.folding import fold

_FORBIDS = r"(?<![a-z])(?:not|never|ng)(?![a-z])|mustn|dont|exclu|forbid|ban|avoid|den[yi]|禁|除|ない|ず|不可"
_EXPECTED = (
    r"expected|ideal|gold|truth|correct|model.?answer|期待|想定|模範|正解|正答|理想|望ま|正し|見本|[答信]例|[答信]案"
)
# What stands under these is not checked, so a name must be all but equal to one to be taken for it.
_UNCHECKED_CUTOFF = 0.75


def names_expected_answer(name: str) -> bool:
    return pattern(_EXPECTED).search(fold(name)) is not None


def safe_guess(name: str, keys_by_name: dict[str, str], cutoff: float = 0.6) -> str | None:
    """The likeliest of the known names, each given with the key that it stands for.

    A list of forbidden things is never taken for a list of required ones, nor a model answer for the bot's reply.
    """
    choices: Iterable[str] = keys_by_name
    if pattern(_FORBIDS).search(fold(name)):
        choices = [choice for choice in choices if not _requires(keys_by_name[choice])]
    if names_expected_answer(name):
        choices = [choice for choice in choices if keys_by_name[choice] != "reply"]
    guess = nearest(name, choices, cutoff)
    if guess and keys_by_name[guess] in ("reply", "skip"):
        return nearest(name, [guess], max(cutoff, _UNCHECKED_CUTOFF))
    return guess


def _requires(key: str) -> bool:
    return key.startswith("must_") and not key.startswith("must_not_")
