"""Tags such as [happy], which drive an avatar or a voice. They are no part of speech."""

import re
from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.folding import Edit
from serifu.text.speech.speakers import Cast

_TAG = r"[\[［](?P<name>[A-Za-z][-A-Za-z_ ]{1,29}(?:[:=] ?[-\w.]{1,20})?)[\]］](?!\([!-~]|:)"
_ENDS_A_SENTENCE = r"(?:[ぁ-ん][よねぞぜわ]|[でま]す|のだ)\Z"


def tags_in(text: str, cast: Cast) -> Iterator[re.Match[str]]:
    """The same brackets also hold the name of a speaker, and the end of a story."""
    for tag in pattern(_TAG).finditer(text):
        name = tag["name"].casefold()
        opens_a_quotation = text.startswith("「", tag.end()) and not tag["name"].islower()
        if cast.role_of(name) == "unknown" and name not in ("end", "the end") and not opens_a_quotation:
            yield tag


def tag_edits(cast: Cast, text: str) -> Iterator[Edit]:
    """Drops each tag. One that stands for a full stop, as in そうだよ[happy]行こう, leaves a line break."""
    for tag in tags_in(text, cast):
        start, end = tag.span()
        ends_sentence = text[end : end + 1].isalnum() and pattern(_ENDS_A_SENTENCE).search(
            text, max(start - 2, 0), start
        )
        yield start, end, "\n" if ends_sentence else ""
