"""The tags with which a character drives an avatar or a voice."""

from collections.abc import Iterator

from serifu.checks.base import Check, Subject
from serifu.checks.support.character_rules import cast_of, what_was_used
from serifu.messages import message
from serifu.model.verdicts import Verdict
from serifu.text.speech.tags import is_listed, possible_tags_in


class EmotionTags(Check[tuple[str, ...]]):
    key = "emotion_tags"
    summary = "every tag such as `[happy]` is one of these"
    not_users_text = (key,)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        used = list(possible_tags_in(subject.passage.text, cast_of(subject.character)))
        strays = [tag for tag in used if not is_listed(tag, self.options)]
        names = tuple(dict.fromkeys(tag[0] for tag in strays or used))
        if strays:
            detail = message("check_character.other_tag", used=names, allowed=self.options)
        else:
            detail = what_was_used(names)
        hits = [tag.span() for tag in strays or used]
        yield self.verdict(not strays, "emotion tags", detail, found=names if strays else (), rule="tags", hits=hits)
