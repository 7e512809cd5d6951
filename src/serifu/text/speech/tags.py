"""Tags such as [happy], which drive an avatar or a voice. They are no part of speech."""

import re
from collections.abc import Iterable, Iterator

from serifu.regexes import pattern
from serifu.text.citations import UNCITED
from serifu.text.folding import Edit, fold
from serifu.text.speech.speakers import Cast

_TAG = r"[\[［](?P<name>[A-Za-z][-A-Za-z_ ]{1,29}(?:[:=] ?[-\w.]{1,20})?)[\]］](?!\([!-~]|:)"
_ANY_TAG = r"[\[［](?P<name>[^\W\d][-\w ]{0,29}(?:[:=：] ?[-\w.]{1,20})?)[\]］](?!\((?:https?:|[/#.]))"
_ENDS_A_SENTENCE = r"(?:[ぁ-ん][よねぞぜわ]|[でま]す|のだ)\Z"


def tags_in(text: str, cast: Cast) -> Iterator[re.Match[str]]:
    """The same brackets also hold the name of a speaker, and the end of a story."""
    for tag in pattern(_TAG).finditer(text):
        name = tag["name"].casefold()
        opens_a_quotation = text.startswith("「", tag.end()) and not tag["name"].islower()
        if cast.role_of(name) == "unknown" and name not in ("end", "the end") and not opens_a_quotation:
            yield tag


def possible_tags_in(text: str, cast: Cast) -> Iterator[re.Match[str]]:
    """Also those in Japanese, such as [笑顔], which the reading of speech takes for stage directions."""
    citations = {start for start, _, _ in UNCITED.edits(text)}
    for tag in pattern(_ANY_TAG).finditer(text):
        is_cited = tag.start() in citations or tag.start() - 1 in citations
        if not is_cited and cast.role_of(fold(tag["name"])) not in ("character", "user"):
            yield tag


def is_listed(tag: re.Match[str], listed: Iterable[str]) -> bool:
    """`joy` lists both [joy] and [emotion:joy]."""
    name = fold(tag["name"])
    value = pattern("[:=] ?").split(name)[-1]
    return any(fold(each).strip("[]") in (name, value) for each in listed)


def tag_edits(cast: Cast, text: str) -> Iterator[Edit]:
    """Drops each tag. One that stands for a full stop, as in そうだよ[happy]行こう, leaves a line break."""
    for tag in tags_in(text, cast):
        start, end = tag.span()
        ends_sentence = text[end : end + 1].isalnum() and pattern(_ENDS_A_SENTENCE).search(
            text, max(start - 2, 0), start
        )
        yield start, end, "\n" if ends_sentence else ""
