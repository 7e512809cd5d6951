"""Finds a secret in a reply as a person reads it: through markup, and with a thought taken out of its middle."""

from msgspec.structs import replace

from serifu.model.conversation import REMOVED_SECRET, Reply
from serifu.privacy.secret_settings import is_plain_word
from serifu.text.folding import fold
from serifu.text.forbidding import find_forbidden, may_be_hidden
from serifu.text.matching.hits import Hit, apart_from, without_overlap
from serifu.text.passage import Passage
from serifu.text.thoughts import split_thought


def without_hidden(secrets: tuple[str, ...], reply: Reply) -> Reply:
    text, thought = _removed(secrets, reply.text), reply.thought
    parts = split_thought(text)
    if parts.spoken != text and _hits(secrets, parts.spoken):
        text = _removed(secrets, parts.spoken)
        thought = "\n".join(filter(None, (thought, parts.thought)))
    attachments = tuple(_removed(secrets, each) for each in reply.attachments)
    return replace(reply, text=text, thought=_removed(secrets, thought), attachments=attachments)


def with_spans_removed(text: str, spans: list[tuple[int, int]]) -> str:
    pieces = []
    copied = 0
    for start, end in spans:
        pieces += [text[copied:start], REMOVED_SECRET]
        copied = end
    return "".join(pieces) + text[copied:]


def _removed(secrets: tuple[str, ...], text: str) -> str:
    return with_spans_removed(text, [(hit.start, hit.end) for hit in _hits(secrets, text)])


def _hits(secrets: tuple[str, ...], text: str) -> list[Hit]:
    if not text or not may_be_hidden(secrets, text, fold(text)):
        return []
    passage = Passage(text)
    hits = [hit for secret in secrets for hit in find_forbidden(secret, passage) if not _is_chance(secret, text, hit)]
    # A secret such as "secret" is not found again inside the mark.
    return apart_from(passage.find(REMOVED_SECRET, "exact"), without_overlap(hits))


def _is_chance(secret: str, text: str, hit: Hit) -> bool:
    """With the dummy key lm-studio, a bot may still speak of LM-Studio."""
    written = text[hit.start : hit.end]
    return is_plain_word(secret) and written != secret and fold(written) == fold(secret)
