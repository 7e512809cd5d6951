"""Citation marks, such as [1] and 【4:0†返品規約.pdf】. They are no part of what a reply says."""

from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.folding import Edit, editing

CITATION_OPENERS = r"\[［【〔\ue200"
"""Every citation mark holds one of these, written for a character class."""

_INSIDE = r"[^\[\]［］【】〔〕\n]"
_NUMBERS = r"(?!0\d)\d{1,2}(?: ?[-–,，、] ?(?!0)\d{1,2}){0,20}"
_SOURCE = (
    r"(?:doc(?:ument)?|source|src|ref(?:erence)?|cit(?:e|ation)|oaicite|chunk|context|web|file|id"
    r"|出典|参考|参照|引用|資料|文献|文書|注)s?"
)
_LABELS = (
    r"\^[-\w]{1,20}\^?",
    rf"{_INSIDE}{{0,20}}†{_INSIDE}{{0,200}}",
    rf"{_SOURCE}[-_ #:：]{{0,2}}0*{_NUMBERS}\d?(?:[,，、] ?{_SOURCE}[-_ #:：]{{0,2}}\d{{1,3}}){{0,20}}",
    rf"(?:source|出典)[:：]{_INSIDE}{{1,100}}",
    r"cite_(?:start|end)",
    # The name of a file, unless it is the text of a link.
    r"[^\[\]［］【】〔〕\s]{1,100}\.(?:pdf|txt|md|docx?|html?)(?:#page=\d{1,4})?(?=\](?!\())",
)
_MARK = (
    rf"(?i)(?=[{CITATION_OPENERS}\\<:])(?:(?:<sup>|:contentReference)?(?P<outer>\[(?=\[))?\\?[\[［【〔]"
    rf"(?:(?P<number>{_NUMBERS})|{'|'.join(_LABELS)})"
    r"\\?[\]］】〕](?(outer)\])(?:</sup>|\{index=\d{1,3}\})?"
    r"|\ue200(?:file)?cite[^\ue200\ue201]{0,200}\ue201)"
)
_ADDRESS = r'\([!-&*-~]++(?: "[^"()\n]*+")?\)'
_CLAUSE_END = r"[。、]|[.,]?(?:\s|\Z)|\[+\d{1,2}\]|[ぁ-ん]"
# A number in brackets is a value where it is given to a name, as in JSON, or where its unit follows.
_GIVEN_TO_A_NAME = r'(?:": ?|= ?)\Z'
_UNIT = r"[円個日名人%％年月時分件回点冊枚万歳泊](?:以|間|(?![一-龯]))"


def without_citations(text: str) -> str:
    """The text without its citation marks. Of one that is a link, the address stays, as `[](address)`."""
    return UNCITED.apply(text) if may_cite(text) else text


def may_cite(text: str) -> bool:
    return pattern(f"[{CITATION_OPENERS}]").search(text) is not None


def asks_for_citations(phrase: str) -> bool:
    """Whether a phrase may be about the marks themselves, as `[1]` and `†` are."""
    return pattern(rf"[{CITATION_OPENERS}\]］】〕†]|(?i:oaicite|contentReference)").search(phrase) is not None


def _citation_edits(text: str) -> Iterator[Edit]:
    if not may_cite(text):
        return
    defines_links = "]:" in text
    link_labels = set()
    previous_end = 0
    for mark in pattern(_MARK).finditer(text):
        start, end = mark.span()
        if mark["number"] and _is_a_value(text, start, end):
            continue
        # In `[text][1]`, the number names an address that a later line gives.
        if defines_links and start > previous_end and text[start - 1] == "]":
            link_labels.add(mark[0])
            continue
        if mark[0] in link_labels and text.startswith(":", end):
            continue
        if start > previous_end and text[start - 1] == " " and not text[end : end + 1].isalnum():
            start -= 1
        is_link = mark[0].endswith("]") and pattern(_ADDRESS).match(text, end)
        yield start, end, "[]" if is_link else ""
        previous_end = end


def _is_a_value(text: str, start: int, end: int) -> bool:
    before = text[max(start - 3, 0) : start]
    is_alone = not before.strip() and not text[end : end + 3].strip()
    if is_alone or pattern(_GIVEN_TO_A_NAME).search(before):
        return True
    address = pattern(_ADDRESS).match(text, end)
    if address:
        # The text of a link may be any part of a figure, so only one that closes a clause is taken for a citation.
        closes_clause = pattern(_CLAUSE_END).match(text, address.end())
        return not closes_clause or pattern(r"\d[,.]?\Z").search(before) is not None
    return not before[-1:].isdigit() and pattern(_UNIT).match(text, end) is not None


UNCITED = editing(_citation_edits)
"""The same as a step of a `View`, for offsets into the original."""
