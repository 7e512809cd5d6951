"""Keeps what rendering and folding would lose of a text's layout. Each change is letter for letter."""

import re
from itertools import groupby

from serifu.regexes import pattern

# Folding would turn ①550円 into 1550円. A raised digit after a letter is a power, as in m².
_NUMBER_AS_MARK = r"[①-⒛⓪-⓿❶-➓㉑-㉟㊱-㊿]|[0-9]\ufe0f?\u20e3|(?<![A-Za-z0-9₀-₉⁻⁰¹²³⁴-⁹])[⁰¹²³⁴-⁹]+"
# In ５．3名, the change of width shows that a list's number has ended.
_WIDE_LIST_NUMBER = "(?<![０-９])[０-９]{1,2}．(?=[0-9])"
_MAY_BE_MARK = r"[①-⓿❶-➓㉑-㊿\u20e3⁰¹²³⁴-⁹]"
# These part the thousands of one number, where a plain space may part two numbers.
_NARROW_SPACE = r"[\u00a0\u2009\u202f]"
_HTML_ROW = r"(?is)<tr\b[^<>]*+>(?:[^<]++|<(?!/?tr\b))*+"
_IN_HTML_ROW = r"(?i)(?P<cell><t[dh]\b[^<>]*+>)|</?(?:t[dh]|p|div|br)\b[^<>]*+>|[\r\n]"
_QUOTED_OR_COMMA = r'"[^"\n]*+"|,'
_NO_HEADINGS = r"^[\[{]|, |[0-9],[0-9]{3}|[|。:]|[.!?,]\s*$"


def laid_out(text: str) -> str:
    """The cells of HTML, TSV and CSV are parted by bars as in Markdown, and the marks of a list hold no digit."""
    if pattern(_MAY_BE_MARK).search(text):
        text = pattern(_NUMBER_AS_MARK).sub(_as_bullets, text)
    if "．" in text:
        text = pattern(_WIDE_LIST_NUMBER).sub(_as_bullets, text)
    if pattern(_NARROW_SPACE).search(text):
        text = pattern(f"(?<=[0-9]){_NARROW_SPACE}(?=[0-9]{{3}}(?![0-9]))").sub(",", text)
    if "<t" in text or "<T" in text:
        text = pattern(_HTML_ROW).sub(lambda row: pattern(_IN_HTML_ROW).sub(_as_bar, row[0]), text)
    if "\t" in text:
        text = pattern(r"(?m)^[^\t\n]*+\t.*").sub(_with_bars_for_tabs, text)
    if "," in text and "\n" in text:
        runs = groupby(text.split("\n"), key=_commas_in)
        text = "\n".join(line for commas, lines in runs for line in _as_table(list(lines), commas))
    return text


def _as_bullets(found: re.Match[str]) -> str:
    return "•" * len(found[0])


def _as_bar(found: re.Match[str]) -> str:
    return ("|" if found["cell"] else "").ljust(len(found[0]))


def _with_bars_for_tabs(line: re.Match[str]) -> str:
    is_only_indented = "\t" not in line[0].strip()
    return line[0] if is_only_indented else line[0].replace("\t", "|")


def _commas_in(line: str) -> int:
    return pattern(_QUOTED_OR_COMMA).findall(line).count(",") if "," in line else 0


def _as_table(lines: list[str], commas: int) -> list[str]:
    """Lines with the same number of commas are CSV, if the first reads like headings."""
    if not commas or len(lines) < 2 or pattern(_NO_HEADINGS).search(lines[0]):
        return lines
    return [pattern(_QUOTED_OR_COMMA).sub(lambda found: "|" if found[0] == "," else found[0], line) for line in lines]
