"""What to tell someone who wrote a key that does not belong."""

from functools import lru_cache
from typing import NamedTuple, get_args

from serifu.messages import Message, message
from serifu.model.character import Character
from serifu.model.expect import CountedPhrase, Expect, Length, Phrase
from serifu.model.suite import Case, CaseV1, ExpectV1, SuiteFile, SuiteFileV1, Turn
from serifu.model.targets import Target
from serifu.model.users import User
from serifu.suites.read.guesses import names_expected_answer, safe_guess
from serifu.suites.read.yaml_text import ODD_LETTERS

_IN_VERSION_2: dict[type, type] = {SuiteFileV1: SuiteFile, CaseV1: Case, ExpectV1: Expect}
_TARGETS: tuple[type, ...] = get_args(Target)


class Advice(NamedTuple):
    """The end of the message, and the known key that was probably meant."""

    ending: Message
    meant: str | None = None


class _Home(NamedTuple):
    """A mapping whose keys may slip into one of `neighbours`, or into any mapping if there are none."""

    struct: type
    place: Message
    neighbours: tuple[type, ...] = ()


_HOMES = (
    _Home(Expect, message("keys.inside", key="expect")),
    _Home(Case, message("keys.in_case")),
    _Home(SuiteFile, message("keys.at_top")),
    _Home(Length, message("keys.inside", key="length"), (Expect, Case, Turn, SuiteFile)),
    _Home(CountedPhrase, message("keys.in_phrase"), (Expect, Case, Turn, Phrase)),
    _Home(Character, message("keys.in_character"), (SuiteFile, Expect, Case)),
    _Home(User, message("keys.inside", key="user"), (Turn,)),
    _Home(Turn, message("keys.in_turn"), (Case, Expect, User)),
)


@lru_cache(maxsize=1024)
def advice_for_unknown(key: str, owner: type, *, version: int, is_indented: bool) -> Advice:
    known = _keys(owner)
    guess = _guess(key, owner)
    for letter, name in ODD_LETTERS.items():
        if letter in key:
            return _advice(message("keys.holds", letter=name), guess)
    if version == 1 and key in _keys(_IN_VERSION_2.get(owner, object)):
        return _advice(message("keys.needs_version_2"))
    if key in ("api_key", "token") and "api_key_env" in known:
        return _advice(message("keys.no_secrets"))
    near = _guess(key, owner, cutoff=0.85)
    if owner in _TARGETS and any(key in _keys(target) for target in _TARGETS):
        # Its URL is the one thing that each type of target names in its own way.
        instead = next((name for name in known if "url" in name and "url" in key), near)
        if instead:
            return _advice(message("keys.other_target_but", key=instead), instead)
        return _advice(message("keys.other_target"))
    home = None if near else _home_of(key, owner)
    if home and is_indented:
        return _advice(message("keys.belongs_indented", place=home))
    if home:
        return _advice(message("keys.belongs", place=home))
    if owner in (Case, Turn) and names_expected_answer(key) and key != "expected":
        return Advice(message("keys.did_you_mean_condition", guess="reference"))
    if guess:
        return Advice(message("common.did_you_mean", guess=guess), guess)
    condition = _guess(key, Expect) if "expect" in known else None
    if condition:
        return Advice(message("keys.did_you_mean_condition", guess=condition))
    return _advice(message("keys.choices", keys=known))


def _advice(advice: Message, meant: str | None = None) -> Advice:
    return Advice(message("common.advice", advice=advice), meant)


def _keys(struct: type) -> tuple[str, ...]:
    return getattr(struct, "__struct_fields__", ())


def _guess(key: str, struct: type, cutoff: float = 0.6) -> str | None:
    return safe_guess(key, {name: name for name in _keys(struct)}, cutoff)


def _home_of(key: str, owner: type) -> Message | None:
    for home in _HOMES:
        if key not in _keys(home.struct):
            continue
        # A target stands beside the cases, so no slip of indentation brings their keys into it.
        if owner in _TARGETS and home.struct is not SuiteFile:
            continue
        if not home.neighbours or owner in home.neighbours:
            return home.place
    return None
