"""Reads a log, and words the character file that its replies bear out."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from serifu.authoring.importers import chat
from serifu.authoring.voice.rules import Lines, Rule
from serifu.messages import Words, message
from serifu.problems import Problem, printable, refusal
from serifu.regexes import pattern
from serifu.suites.write.yaml_writer import to_yaml
from serifu.text.folding import is_blank, nfkc
from serifu.text.speech.speakers import Cast, opening_label


class DraftedCharacter(NamedTuple):
    name: str
    user_name: str
    replies: int
    rules: list[Rule]
    left_out: list[Problem]

    def as_yaml(self) -> str:
        text = _comment(message("voice.heading", count=self.replies)) + to_yaml({"name": self.name})
        if self.user_name:
            text += to_yaml({"user_name": self.user_name})
        return text + "".join(f"\n{_comment(rule.grounds)}{to_yaml({rule.key: rule.value})}" for rule in self.rules)


def draft_from(log: str, encoding: str | None = None) -> DraftedCharacter:
    imported = chat.convert(log, encoding)
    imported.suite()  # This refuses a log with no conversation, and says why.
    turns = [case.get("turns", [case]) for case in imported.cases]
    conversations = [[turn["reply"] for turn in each if not is_blank(turn.get("reply", ""))] for each in turns]
    replies = [reply for each in conversations for reply in each]
    if not replies:
        raise refusal(message("voice.no_replies"), log)
    named = imported.settings.get("character", {})
    name = named.get("name") or _speaker_of(replies) or Path(log).stem.encode(errors="replace").decode()
    user_name = named.get("user_name") or _speaker_of([turn["input"] for each in turns for turn in each])
    rules = list(Lines(conversations, name, user_name).rules())
    return DraftedCharacter(name, user_name, len(replies), rules, imported.left_out)


def _speaker_of(messages: Sequence[str]) -> str:
    """The name that at least half of them open under, as in ミナ「…」, unless it is only a role such as User."""
    labels = list(map(opening_label, messages))
    label, count = Counter(labels).most_common(1)[0]
    if not label or 2 * count < len(messages) or Cast().role_of(label) != "unknown":
        return ""
    # A label is folded, and a name keeps its capitals.
    first = nfkc(messages[labels.index(label)])
    start = first.lower().find(label)
    return first[start : start + len(label)] if start >= 0 else label


def _comment(words: Words) -> str:
    return "# " + pattern(r"\s+").sub(" ", printable(str(words))) + "\n"
