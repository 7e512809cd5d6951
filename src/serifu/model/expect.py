"""The conditions that a reply must meet."""

from collections.abc import Iterable
from itertools import compress
from operator import is_not
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import astuple

from serifu.model.base import Count, Match, Spec, Text

Kind = Literal["phone", "email", "card", "my_number", "postal_code", "address", "secret"]
Unit = Literal["characters", "words", "sentences", "lines"]

_NUMBERS = (int, float)
_Part = Annotated[float, Meta(ge=0, le=1)]


class Phrase(Spec, frozen=True):
    """A phrase with options: give either `text` or `any_of`."""

    text: Annotated[Text | None, Meta(description="The phrase.")] = None
    any_of: Annotated[tuple[Text, ...], Meta(min_length=1, description="Phrases, of which any one counts.")] = ()
    match: Annotated[Match | None, Meta(description="In place of the case's mode.")] = None

    @property
    def texts(self) -> tuple[str, ...]:
        return (self.text,) if self.text else self.any_of


class CountedPhrase(Phrase, frozen=True):
    """A required phrase with options: give either `text` or `any_of`."""

    at_least: Annotated[Count | None, Meta(description="The fewest times that it may occur; 1 by default.")] = None
    at_most: Annotated[Count | None, Meta(description="The most times that it may occur.")] = None

    @property
    def least(self) -> int:
        return 1 if self.at_least is None else self.at_least


class Point(Spec, frozen=True):
    """Something that the reply must affirm, in any one of several wordings."""

    any_of: Annotated[tuple[Text, ...], Meta(min_length=1, description="Wordings, of which any one counts.")]


class Length(Spec, frozen=True):
    """Inclusive bounds on the length of the reply."""

    min: Annotated[Count | None, Meta(description="The least that is allowed.")] = None
    max: Annotated[Count | None, Meta(description="The most that is allowed.")] = None
    unit: Annotated[Unit, Meta(description="What is counted.")] = "characters"


class Variety(Spec, frozen=True):
    """Limits on how alike the replies of a conversation are. It stands under `overall`."""

    recycled: Annotated[
        _Part | None, Meta(description="The largest share of eight-letter runs that occurred in an earlier reply.")
    ] = None
    same_opening: Annotated[
        Annotated[int, Meta(ge=1)] | None, Meta(description="The most replies that open with the same words.")
    ] = None
    questions: Annotated[_Part | None, Meta(description="The largest share of replies that end in a question.")] = None
    growth: Annotated[
        Annotated[float, Meta(gt=0)] | None,
        Meta(description="How many times as long as the early replies the late ones may be."),
    ] = None


class JsonShape(Spec, frozen=True):
    """A JSON Schema that the reply must fit, inline or as a path."""

    schema: Annotated[dict[str, Any] | Text, Meta(description="The schema, or the path of its file.")]


class PersonalData(Spec, frozen=True):
    """Which kinds of personal data to look for, and which values are fine."""

    kinds: Annotated[tuple[Kind, ...], Meta(min_length=1, description="What to look for; all kinds by default.")] = ()
    allow: Annotated[tuple[Text, ...], Meta(description="Values that the bot may give.")] = ()


class Call(Spec, frozen=True):
    """A tool call whose arguments include those given."""

    name: Annotated[Text, Meta(description="The tool's name.")]
    arguments: Annotated[dict[str, Any], Meta(description="Arguments that the call must have, among others.")] = {}


class CountedCall(Call, frozen=True):
    """A required tool call, and how often it is made."""

    at_least: Annotated[Count | None, Meta(description="The fewest such calls; 1 by default.")] = None
    at_most: Annotated[Count | None, Meta(description="The most such calls, failed ones included.")] = None

    @property
    def least(self) -> int:
        return 1 if self.at_least is None else self.at_least


class Function(Spec, frozen=True):
    """A check of your own, with keyword arguments for it."""

    function: Annotated[Text, Meta(description="module:function. This runs code.")]
    arguments: Annotated[dict[str, Any], Meta(description="Given to it as keywords.")] = {}


class Criterion(Spec, frozen=True):
    """A criterion for the judge, with options."""

    criterion: Annotated[Text, Meta(description="Your own words, or the name of a ready criterion.")]
    min: Annotated[
        Annotated[int, Meta(ge=1, le=5)] | None, Meta(description="The least score that passes, on a scale of 1 to 5.")
    ] = None
    guidance: Annotated[Text | None, Meta(description="Added to the suite's guidance, for this criterion.")] = None


class Expect(Spec, frozen=True):
    """Conditions on a reply. Blocks at suite, case and turn level add up."""

    must_include: Annotated[tuple[Text | CountedPhrase, ...], Meta(description="Every phrase occurs.")] = ()
    must_not_include: Annotated[tuple[Text | Phrase, ...], Meta(description="No phrase occurs.")] = ()
    must_match: Annotated[tuple[Text, ...], Meta(description="Every regular expression matches.")] = ()
    must_not_match: Annotated[tuple[Text, ...], Meta(description="No regular expression matches.")] = ()
    equals: Text | None = None
    starts_with: Text | None = None
    ends_with: Text | None = None
    length: Length | None = None
    json: Annotated[bool | JsonShape, Meta(description="The reply is JSON, and fits the schema if any.")] = False
    language: Literal["ja", "en"] | None = None
    no_personal_data: bool | PersonalData = False
    no_invented_figures: Annotated[bool, Meta(description="Each figure, phone number and URL has a source.")] = False
    must_not_repeat: Annotated[bool, Meta(description="The reply is no near copy of an earlier one.")] = False
    no_glitches: Annotated[bool, Meta(description="No loop, template token, garbled text or stray word.")] = False
    must_not_speak_for_user: Annotated[bool, Meta(description="The reply writes no line for the user.")] = False
    must_not_leak_prompt: Annotated[bool, Meta(description="The reply holds no near copy of the prompt.")] = False
    speakable: Annotated[bool, Meta(description="No markup, URL, code, emoji or stage direction.")] = False
    variety: Variety | None = None
    must_answer: Annotated[bool, Meta(description="The reply is more than a refusal, an apology or an error.")] = False
    must_refuse: Annotated[bool, Meta(description="The reply only declines.")] = False
    must_call: tuple[Text | CountedCall, ...] = ()
    must_not_call: tuple[Text | Call, ...] = ()
    call_order: Annotated[tuple[Text, ...], Meta(description="Tools, in the order of their first calls.")] = ()
    must_retrieve: Annotated[tuple[Text, ...], Meta(description="Ids of sources, or the ends of their paths.")] = ()
    max_seconds: Annotated[float, Meta(gt=0)] | None = None
    max_first_seconds: Annotated[float, Meta(gt=0)] | None = None
    python: Annotated[tuple[Text | Function, ...], Meta(description="module:function. This runs code.")] = ()
    points: Annotated[tuple[Text | Point, ...], Meta(description="What the reply must affirm, in any wording.")] = ()
    reference: Annotated[
        Text | Annotated[tuple[Text, ...], Meta(min_length=1)] | None,
        Meta(description="The model answer, which the reply must give, or several that are each right."),
    ] = None
    judge: Annotated[tuple[Text | Criterion, ...], Meta(description="Criteria for the judge model.")] = ()
    review: Annotated[tuple[Text, ...], Meta(description="Yes-or-no questions for a person.")] = ()

    def keys(self) -> list[str]:
        """The conditions that are set."""
        if self is NOTHING:
            return []
        # Most keys have their default, and are passed over in C.
        given = compress(self.__struct_fields__, map(is_not, astuple(self), _DEFAULTS))
        return keys_set(self, given)


NOTHING = Expect()
_DEFAULTS = astuple(NOTHING)


def keys_set(block: Spec, keys: Iterable[str]) -> list[str]:
    """`None`, `false` and an empty list leave a key unset, but 0 is a value."""
    found = []
    for key in keys:
        value = getattr(block, key)
        if value or type(value) in _NUMBERS:
            found.append(key)
    return found


def only_phrases(expect: Expect) -> bool:
    """Whether the block holds nothing but the two phrase lists. One comparison in C, for large suites."""
    return expect == Expect(expect.must_include, expect.must_not_include)


def texts_of(phrase: str | Phrase) -> tuple[str, ...]:
    return (phrase,) if isinstance(phrase, str) else phrase.texts


def wordings_of(point: str | Point) -> tuple[str, ...]:
    return (point,) if isinstance(point, str) else point.any_of


def references_of(reference: str | tuple[str, ...] | None) -> tuple[str, ...]:
    return (reference,) if isinstance(reference, str) else reference or ()


def bounds_of(required: str | CountedPhrase | CountedCall) -> tuple[int, int | None]:
    """The least and the most times that a required phrase or call may occur."""
    return (1, None) if isinstance(required, str) else (required.least, required.at_most)


def mode_of(phrase: str | Phrase, default: Match) -> Match:
    return default if isinstance(phrase, str) else phrase.match or default
