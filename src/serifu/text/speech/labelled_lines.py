"""Finds the lines of a reply that stand under a speaker's name, or under a heading such as 動作."""

from typing import NamedTuple

from serifu.regexes import pattern
from serifu.text.speech.attribution import stands_as_speech
from serifu.text.speech.speakers import (
    Cast,
    Label,
    Role,
    is_followed_by_speech,
    labels_in,
    loose_labels_in,
    may_be_a_name,
    may_be_a_salutation,
    sounds_like_a_person,
    words_after,
)

# Quotations in a row, with directions between them.
_QUOTED_RUN = r"(?:[「『](?:[^「」]|「[^「」]*+」)*+」|\([^()]*+\)| )++"
_ENDS_AS_A_CLAUSE = "[うたいるて]$|ません$"


class Line(NamedTuple):
    """It runs from the start of its label to `end`."""

    label: Label
    role: Role
    end: int


def labelled_lines(folded: str, cast: Cast) -> list[Line]:
    candidates = list(labels_in(folded))
    loose = list(loose_labels_in(folded))
    roles = {name: cast.role_of(name) for name in {label.name for label in candidates + loose}}
    own = [label for label in candidates if roles[label.name] == "character" and _is_known_label(label, folded)]
    is_script = bool(own)
    converses = any(is_followed_by_speech(label, folded) for label in own)
    labels = []
    for label in candidates:
        role = roles[label.name]
        if role == "unknown":
            counts = _is_new_speaker(label, folded, is_script)
        elif role == "user":
            counts = _is_users_label(label, folded, converses)
        else:
            counts = _is_known_label(label, folded)
        if counts:
            labels.append(label)
    known = [label for label in loose if roles[label.name] in ("user", "character")]
    labels = _merged(labels, [label for label in known if is_followed_by_speech(label, folded)])
    limits = [*(label.start for label in labels[1:]), len(folded)]
    lines = []
    for label, limit in zip(labels, limits, strict=False):
        role = roles[label.name]
        # Where the character's lines are labelled too, a speaker goes on until the next label.
        goes_on = role != "direction" and (is_script or label.form in ("template", "role"))
        lines.append(Line(label, role, limit if goes_on else _end_of_words(label, folded, limit)))
    return lines


def _merged(labels: list[Label], loose: list[Label]) -> list[Label]:
    """In order. Of two readings of one label, the first is kept."""
    merged: list[Label] = []
    for label in sorted(labels + loose, key=lambda each: each.start):
        if not merged or label.start >= merged[-1].end:
            merged.append(label)
    return merged


def _is_known_label(label: Label, folded: str) -> bool:
    if label.form in ("template", "role"):
        return label.end < len(folded)
    return label.form != "quoting" or is_followed_by_speech(label, folded)


def _is_users_label(label: Label, folded: str, converses: bool) -> bool:
    """`converses` tells whether the character speaks under a label in the same reply."""
    if label.form in ("template", "role"):
        return label.end < len(folded)
    if label.end == len(folded):
        return True
    if may_be_a_salutation(label) and not (converses or folded.startswith("「", label.end)):
        return False
    if is_followed_by_speech(label, folded):
        return True
    words = words_after(label, folded)
    return label.form == "colon" and bool(words) and (converses or pattern(_ENDS_AS_A_CLAUSE).search(words) is not None)


def _is_new_speaker(label: Label, folded: str, is_script: bool) -> bool:
    """As opposed to a heading, whose text is still the character's."""
    if not (may_be_a_name(label.name) and is_followed_by_speech(label, folded)):
        return False
    if label.form == "quoting":
        closed = pattern(r"[「『][^」\n]{0,400}」").match(folded, label.end)
        return not closed or stands_as_speech(folded, *closed.span()) or _names_a_person(label.name)
    if label.form == "colon":
        return is_script or folded.startswith('"', label.end) or _names_a_person(label.name)
    return folded.startswith("「", label.end) and _names_a_person(label.name)


def _names_a_person(name: str) -> bool:
    if sounds_like_a_person(name):
        return True
    if name.isascii():
        return False
    from serifu.text.japanese.dictionary import split_words

    return any(word.grammar[2] == "人名" for word in split_words(name).words)


def _end_of_words(label: Label, folded: str, limit: int) -> int:
    quoted = folded.startswith(("「", "『"), label.end) and pattern(_QUOTED_RUN).match(folded, label.end, limit)
    if quoted:
        return quoted.end()
    line_end = folded.find("\n", label.end, limit)
    return limit if line_end < 0 else line_end
