"""A message as data, and how it becomes text."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from serifu.messages.language import Language, current_language
from serifu.messages.wording import pieces_of, wordings_of

_COMMA = {"en": ", ", "ja": "、"}
_OR = {"en": " or ", "ja": " または "}


class Message(Struct, frozen=True, omit_defaults=True):
    """Something that serifu says, as a code and its parameters."""

    code: str
    params: "dict[str, Parameter]" = {}

    def __hash__(self) -> int:
        return hash((self.code, *sorted(self.params.items())))

    def __str__(self) -> str:
        return self.text(current_language())

    @property
    def english(self) -> str:
        """The text that stored formats hold, whatever language is spoken."""
        return self.text("en")

    def text(self, language: Language) -> str:
        parts = []
        for literal, name, specification in pieces_of(self.code, language):
            parts.append(literal)
            if name is not None:
                parts.append(_formatted(self.params[name], specification, language))
        return "".join(parts)

    def changed(self, change: Callable[[str], str]) -> "Message":
        """The same message with every text among its parameters changed, as when a secret is removed."""
        return Message(self.code, {name: _changed(value, change) for name, value in self.params.items()})


Words = Message | str
"""A message, or text that has no language: a user's phrase, a key, a file's name."""
Parameter = str | int | float | Message | tuple[Words, ...]


def message(code: str, /, **params: Parameter) -> Message:
    return Message(code, params)


def verbatim(text: str) -> Message:
    """Text that is not serifu's to word, such as an old record's, where a message is due."""
    return Message("common.verbatim", {"text": text})


def term(area: str, name: str) -> Words:
    """The wording of a stored name, such as a verdict's label. A name that has none stands for itself."""
    return Message(f"{area}.{name}") if name in wordings_of(area) else name


def listed(texts: Iterable[str]) -> str:
    """As a list, in the language spoken."""
    return _COMMA[current_language()].join(texts)


def worded(english: str, stored: Message | None) -> str:
    """Stored text in the language spoken. An old record has no message, and a newer one may have an unknown one."""
    language = current_language()
    if stored is None or language == "en":
        return english
    try:
        return stored.text(language)
    except (KeyError, TypeError, ValueError):
        return english


def _formatted(value: Parameter, specification: str, language: Language) -> str:
    if isinstance(value, str):
        return format(value, specification)
    if isinstance(value, Message):
        return value.text(language)
    if isinstance(value, tuple):
        separator = _OR[language] if specification == "or" else _COMMA[language]
        return separator.join(_formatted(item, "", language) for item in value)
    if "|" in specification:
        one, several = specification.split("|")
        return f"{value:,} {one if value == 1 else several}"
    return format(value, specification)


def _changed(value: Parameter, change: Callable[[str], str]) -> Parameter:
    if isinstance(value, tuple):
        return tuple(_changed_words(item, change) for item in value)
    if isinstance(value, str | Message):
        return _changed_words(value, change)
    return value


def _changed_words(words: Words, change: Callable[[str], str]) -> Words:
    return change(words) if isinstance(words, str) else words.changed(change)
