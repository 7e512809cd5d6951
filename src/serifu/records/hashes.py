"""Fingerprints of what shapes a reply and of what grades it. They are stored, so their recipes must not change."""

import hashlib
import os
from collections.abc import Sequence

import msgspec

from serifu.model.base import Match
from serifu.model.conversation import HistoryMessage, ToolCall
from serifu.model.expect import NOTHING
from serifu.model.suite import Case, Settings
from serifu.model.targets import Dify, Target
from serifu.records.format import Options
from serifu.text.folding import nfc

_TRANSPORT = ("api_key_env", "headers", "timeout", "retries", "requests_per_minute", "stream", "price", "cache")
_encode = msgspec.json.Encoder(order="sorted").encode


def digest(*parts: object) -> str:
    return hashlib.sha256(_encode(parts)).hexdigest()[:32]


def code_hash(check: str, suite_path: str) -> str:
    """Of the code behind a `python:` check, as it is on disk now."""
    from serifu.checks.support.custom import source_of

    return digest(source_of(check, os.path.dirname(suite_path)))


def identity_of(target: Target | None) -> dict[str, object]:
    """The settings that decide what a target answers, without those that only decide how it is reached."""
    if target is None:
        return {}
    from serifu.privacy.secrets import without_secrets

    settings: dict[str, object] = msgspec.to_builtins(without_secrets(target))
    # In Dify, the key is what chooses the app.
    kept = ("api_key_env",) if isinstance(target, Dify) else ()
    return {key: value for key, value in settings.items() if key in kept or key not in _TRANSPORT}


def own_input(case: Case) -> object:
    sessions = _if_set(sessions=[number for number, turn in enumerate(case.turns) if turn.new_session])
    return [turn.user or turn.input for turn in case.as_turns()], case.history, case.system, *sessions


def input_hash(case: Case, settings: Settings) -> str:
    character = settings.character
    asked = (own_input(case), character and character.description, character and character.greeting)
    return digest(*asked, *_if_set(tools=settings.tools_of(case), lorebook=character and character.lorebook))


def shared_grading_hash(settings: Settings, options: Options) -> str:
    judge = identity_of(settings.judge)
    # Any case may rest on any document, since a bot may cite one without giving its text.
    documents = settings.documents and settings.documents.texts
    newer = _if_set(refusals=settings.refusals, guidance=settings.guidance, documents=documents)
    return digest(settings.expect, settings.character, judge, options.strict, options.no_judge, *newer)


def grading_hash(case: Case, match: Match, shared: str) -> str:
    step_sources = [turn.sources for turn in case.turns]
    newer = _if_set(
        overall=case.overall != NOTHING and case.overall,
        sources=case.sources,
        step_sources=any(step_sources) and step_sources,
    )
    return digest(shared, match, case.expect, [turn.expect for turn in case.turns], *newer)


def _if_set(**parts: object) -> list[tuple[str, object]]:
    """A key that came after the first release counts only where it is used, so that earlier hashes still hold."""
    return [(name, value) for name, value in parts.items() if value]


class ConversationHash:
    """The hash of a conversation so far, which a person's verdict is tied to."""

    def __init__(self, settings: Settings, history: Sequence[HistoryMessage]) -> None:
        self.value = digest(nfc((settings.character and settings.character.description) or ""))
        for message in history:
            self.add(message.role, message.content)

    def add(self, role: str, text: str, tool_calls: Sequence[ToolCall] = ()) -> None:
        self.value = digest(self.value, role, nfc(text), tool_calls)
