"""Tells an unknown column that is a note from one that was meant to be read, and whose loss could hide a failure."""

from serifu.messages import Message, message
from serifu.model.expect import Expect
from serifu.problems import shorten
from serifu.regexes import pattern
from serifu.suites.read.guesses import names_expected_answer, safe_guess
from serifu.suites.read.switches import is_one_slip_from
from serifu.suites.read.tables.columns import ANSWERS, bare_name, is_condition, keys_by_name, squeezed
from serifu.text.folding import fold

# Keys of a case that no cell can hold.
_NESTED_KEYS = ("expect", "overall", "turns", "history", "tools", "tool_calls")
_DEMANDS = (
    r"\b(?:must\w*|should\w*|shall|never|forbid\w*|prohibit\w*|banned|disallow\w*|avoid|required|mandatory|assert\w*|"
    r"(?:in|ex)cludes?|contains?|(?:black|block|deny) ?list|regexp?|max\w*|min|minimum|criteri\w+|rubrics?)\b|"
    r"(?<!ok.)(?<![a-z])ng(?![a-z]|.ok)|必須|禁止|禁句|不可|除外|べき|いけない|ならない|ないこと|含[むまめ]|避け|"
    r"\b(?:don.?t|do not|not to|not say|ngwords?)\b|ない(?:語|言葉|表現|ワード)|(?:expected|期待|正解).*(?:url|ids?)$|"
    r"上限|下限|以内|最大|最小|基準|観点|正規表現|(?:合格|判定|合否)条件|チェック(?:項目|ポイント|内容)"
)
# It says something about another column, as 質問者 and answer_correctness do.
_ABOUT = (
    r"(?:者|日|日時|番号|種別|分類|カテゴリー?|率|スコア|id|url|\b(?:ids|type|date|at|by|score|style|correctness|"
    r"precision|recall|relevanc[ey]|similarity))$|^outputs \w+ \w"
)
_KEYWORDS = ("キーワード", "keyword", "keywords")  # In a FAQ they serve its search.
_LONG_NAME = 8


def why_refused(heading: str, *, is_empty: bool) -> Message | None:
    """None for a column that may be kept as a note. Tools write out every column that they have, even if empty."""
    name = shorten(heading)
    words = pattern(r"[\s_.-]+").sub(" ", fold(pattern(r"(?<=[a-z])(?=[A-Z])").sub(" ", name))).strip()
    demands = pattern(_DEMANDS).search(words) or _is_key(heading)
    if not demands and (pattern(_ABOUT).search(words) or words in _KEYWORDS):
        return None
    guess = _near_miss(bare_name(heading))
    if guess:
        return message("table.mistyped_column", name=name, guess=guess)
    if is_empty:
        return None
    if demands:
        return message("table.condition_column", name=name)
    return message("table.expected_column", name=name) if names_expected_answer(name) else None


def _is_key(heading: str) -> bool:
    """Whether it starts with a key that YAML would take, as `length` and `expect.variety` do."""
    first = squeezed(heading).partition(".")[0]
    return any(first == squeezed(key) for key in (*_NESTED_KEYS, *Expect.__struct_fields__))


def _near_miss(typed: str) -> str | None:
    """The name of a condition, an input or a reference that this one is a slip of."""
    near = {}
    for name, key in keys_by_name().items():
        matters = is_condition(key) or key == "input" or name in ANSWERS
        if matters and _is_near(typed, squeezed(name)):
            near[name] = key
    return safe_guess(typed, near, cutoff=0)


def _is_near(typed: str, name: str) -> bool:
    """Short words are one letter from many others, so they count only with something added."""
    if len(name) < (5 if name.isascii() else 3):
        return len(name) > 1 and not name.isascii() and name in typed and len(typed) <= len(name) + 1
    if is_one_slip_from(typed, name):
        return True
    return len(name) >= _LONG_NAME and safe_guess(typed, {name: ""}, cutoff=0.85) is not None
