"""What to tell someone who wrote a key that does not belong."""

from functools import lru_cache

from serifu.model.character import Character
from serifu.model.expect import CountedPhrase, Expect, Length
from serifu.model.suite import Case, CaseV1, ExpectV1, SuiteFile, SuiteFileV1
from serifu.model.targets import Anthropic, Dify, Http, OpenAI, Python
from serifu.problems import nearest

_IN_VERSION_2: dict[type, type] = {SuiteFileV1: SuiteFile, CaseV1: Case, ExpectV1: Expect}
_HOMES: tuple[tuple[type, str], ...] = (
    (Expect, 'inside "expect"'),
    (Case, "directly in a case"),
    (SuiteFile, "at the top of the file"),
    (Length, 'inside "length"'),
    (CountedPhrase, 'in a phrase of "must_include"'),
    (Character, "in the character"),
)
_TARGETS = (OpenAI, Anthropic, Dify, Http, Python)
_ODD_LETTERS = {
    "\u3000": "a full-width space (U+3000)",
    "\xa0": "a no-break space (U+00A0)",
    "：": 'a full-width colon "：" (U+FF1A)',
    "\u200b": "a zero-width space (U+200B)",
    "\ufeff": "a byte-order mark (U+FEFF)",
}


def _keys(struct: type) -> tuple[str, ...]:
    return getattr(struct, "__struct_fields__", ())


@lru_cache(maxsize=1024)
def advice_for_unknown(key: str, owner: type, known: tuple[str, ...], *, version: int) -> tuple[str, str | None]:
    """The end of the message, and the known key that was probably meant."""
    guess = nearest(key, known)
    for letter, name in _ODD_LETTERS.items():
        if letter in key:
            return f"; it holds {name}", guess
    if version == 1 and key in _keys(_IN_VERSION_2.get(owner, object)):
        return "; it needs version 2: write `version: 2`, with `match: exact` to grade alike", None
    if key in ("api_key", "token") and "api_key_env" in known:
        return '; keys do not belong in a suite: name an environment variable in "api_key_env"', None
    if any(key in _keys(target) for target in _TARGETS) and "timeout" in known:
        return f"; this type of target does not take it{f', but has {guess!r}' if guess else ''}", guess
    near = nearest(key, known, cutoff=0.85)
    for home, place in () if near else _HOMES:
        if key in _keys(home):
            return f"; it belongs {place}, so check the indentation", None
    if guess:
        return f'; did you mean "{guess}"?', guess
    if "expect" in known and (condition := nearest(key, _keys(Expect))):
        return f'; did you mean "{condition}", inside "expect"?', None
    return f"; the keys here are {', '.join(known)}", None
