"""Numbers that plainly claim nothing: those of a list, and those that are a way of speaking."""

import re
from functools import cached_property

from serifu.regexes import pattern
from serifu.text.figures.counters import Counter
from serifu.text.figures.numerals import Number

_REACH = 16
_LINE_START = r"(?:^|\n)[ #>*•・■●-]*"
_LABEL = (
    r"(?:ステップ|手順|方法|理由|その|ポイント|パターン|ケース|選択肢|[例案注※]|資料|文書|出典|文献"
    r"|\b(?:step|option|tip|method|example|reason|note|source|document)) ?#?\Z"
)
# A number that ends the line may be the answer itself.
_CLOSER = r"(?:\.(?![0-9])|[)\]】:]|、(?![0-9])) ?[^\s]"
_NUMBERED_COLUMN = r"(?m)^ ?\| ?(?:no\.?|#|番号|項番|順[位番]?|手順|ステップ|step|rank)? ?\|"
_PARTS = "手順|方法|理由|ポイント|要因|原因|特徴|こと|点|選択肢|やり方|ステップ|段階|項目|観点|パターン|通り"
_ENGLISH_PARTS = frozenset(["step", "way", "thing", "reason", "option", "tip", "question", "example", "method"])
_POINTS_AT_LIST = r"(?:以下の|次の|上記の|下記の|この|これら|\b(?:following|these|those|both|here are) )\Z"
# 1回につき and お1人様 say "each", and 1人で "alone".
_ONE_AS_IDIOM = "様|[あ当]たり|に?つき|ずつ|ごと|(?<=人)[でもの](?![すしみ])|でも|[1一]|ひとり|暮らし|[にの]?[0-9]"
_ONE_AS_ANSWER = "です|のみ|だけ|限り|となり"


class Numbering:
    """Follows the numbers of a text's lists, which it must be shown in order."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._last = 0

    def holds(self, found: re.Match[str]) -> bool:
        """Whether the number only marks an item, a step or a heading."""
        start, end = found.span()
        if not pattern(r"(?:step|[qa])?[0-9]{1,2}(?:\.[0-9]){0,2}").fullmatch(found[0]):
            return False
        if not found[0].isdigit():
            is_heading = self._follows(r"(?:^|\n)#+ \Z", start) and self._text.startswith((" ", ". "), end)
            is_label = found[0][0].isalpha() and self._follows(rf"{_LINE_START}\Z", start) and self._closes(end)
            return is_heading or is_label or found[0].startswith("step")
        if not self._is_item(int(found[0]), start, end):
            return False
        self._last = int(found[0])
        return True

    def _is_item(self, number: int, start: int, end: int) -> bool:
        if self._follows(_LABEL, start):
            return not pattern("[ァ-ヺ一-鿿つ]").match(self._text, end)
        is_next = number == self._last + 1
        if self._follows(r"(?:^|\n) ?\| ?\Z", start) and pattern(r" ?\|").match(self._text, end):
            return (is_next or number == 1) and self._has_numbered_rows
        if not self._closes(end):
            is_in_run = self._has_second_line if number == 1 else is_next
            return is_in_run and self._text.startswith(" ", end) and self._follows(rf"{_LINE_START}\Z", start)
        if self._follows(rf"{_LINE_START}[(\[【]?\Z", start):
            return True
        if number == 1:
            return self._follows(r"[(:。、] ?\Z", start)
        return is_next and self._follows(r"[ (。、]\Z", start)

    @cached_property
    def _has_numbered_rows(self) -> bool:
        return pattern(_NUMBERED_COLUMN).search(self._text) is not None

    @cached_property
    def _has_second_line(self) -> bool:
        return pattern(r"\n[ #]*2 ").search(self._text) is not None

    def _closes(self, end: int) -> bool:
        return pattern(_CLOSER).match(self._text, end) is not None

    def _follows(self, expression: str, start: int) -> bool:
        return _follows(expression, self._text, start)


def is_figure_of_speech(text: str, number: Number, counter: Counter | None) -> bool:
    """As in 手順は2つ, 以下の3点, お1人様, 理由の1つ and "one of them"."""
    name = counter.name if counter else ""
    if number.value == 1 and text.endswith("の", 0, number.start) and name in ("つ", "人", "種類"):
        return True
    if number.value == 1 and not number.written.isdigit():
        return not (counter and pattern(_ONE_AS_ANSWER).match(text, counter.end))
    if number.value == 1 and counter and pattern(_ONE_AS_IDIOM).match(text, counter.end):
        return True
    if number.value >= 10:
        return False
    if name == "つ" or name in _ENGLISH_PARTS or pattern("ステップ|点目").match(text, number.end):
        return True
    if _follows(_POINTS_AT_LIST, text, number.start):
        return True
    if not number.written.isdigit() and _follows(r"(?:\bthe |お)\Z", text, number.start):
        return not counter or name == "人"
    if pattern("(?<=第).に").match(text, number.start):
        return True
    return name in ("点", "通") and names_parts_of_reply(text, number.start, number.end + 1)


def names_parts_of_reply(text: str, start: int, end: int) -> bool:
    """Whether the count is of reasons, steps or the like, which a reply may arrange as it likes."""
    if _follows(f"(?:{_PARTS})[はがを]、?(?:主に|大きく)?\\Z", text, start):
        return True
    return pattern(f"目|り?の\\w{{0,4}}(?:{_PARTS})").match(text, end) is not None


def _follows(expression: str, text: str, start: int) -> bool:
    return pattern(expression).search(text, max(0, start - _REACH), start) is not None
