"""promptfoo's simulated user as a `user` step, with the test's assertions on the conversation as a whole."""

from typing import Any, NamedTuple

from serifu.authoring.importers.draft import NoCounterpartError
from serifu.authoring.importers.located import Located
from serifu.authoring.importers.promptfoo.prompts import rendered
from serifu.messages import message
from serifu.regexes import pattern

SETTINGS = ("instructions", "maxTurns", "initialMessages", "userProvider", "stateful")

_ID = "promptfoo:simulated-user"
_DEFAULT_TURNS = 10
# The others are about the ends, the length or the form of promptfoo's own transcript.
_HOLDS_OF_A_CONVERSATION = r"(?:not-)?(?:i?contains(?:-any)?|regex|llm-rubric)|i?contains-all"


class Simulation(NamedTuple):
    system: str
    history: list[dict[str, Any]]
    turns: list[dict[str, Any]]


def is_simulated_user(provider: Located) -> bool:
    return _ID in (provider.value, provider.get("id").value)


def simulation(provider: Located, prompt: str | None, variables: dict[str, Any]) -> Simulation:
    """The prompt is the bot's system prompt, and the instructions are the user's goal."""
    config = provider.get("config").mapping
    goal = rendered(config.get("instructions") or "{{instructions}}", variables)
    turns: list[dict[str, Any]] = [{"user": {"goal": goal, "max_turns": config.get("maxTurns", _DEFAULT_TURNS)}}]
    given = variables.get("initialMessages") or config.get("initialMessages") or []
    if not isinstance(given, list) or not all(isinstance(each, dict) for each in given):
        raise NoCounterpartError(message("import_promptfoo.initial_messages"))
    history = rendered(given, variables)
    if history and history[-1].get("role") == "user":
        turns.insert(0, {"input": history.pop().get("content")})
    return Simulation(system=rendered(prompt or "", variables), history=history, turns=turns)


def refuse_for_conversation(assertion: dict[str, Any]) -> None:
    kind = str(assertion.get("type"))
    is_anchored = kind.endswith("regex") and pattern(r"(?<![\[\\])[\^$]").search(str(assertion.get("value")))
    if is_anchored or not pattern(_HOLDS_OF_A_CONVERSATION).fullmatch(kind):
        raise NoCounterpartError(message("import_promptfoo.not_for_conversation", kind=kind))
