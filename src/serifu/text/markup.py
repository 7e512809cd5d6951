"""Finds the Markdown and HTML of a text, and says what a person sees in its place.

Markdown parsers give no offsets inside a paragraph, and CommonMark leaves `**「暗証」**番号` as it stands although
chat windows show it in bold. So the marks are found here, in one pass; the tests hold this to markdown-it's rendering.
"""

import re
from collections.abc import Iterator

from serifu.regexes import pattern
from serifu.text.folding import Edit

MARKS = r"*_`~<&\\\["
"""Every piece of markup holds one of these, written for a character class."""

_ATTRIBUTES = r"""(?>(?:\s+[A-Za-z_:][-.:\w]*+(?:\s*=\s*(?:"[^"<]*+"|'[^'<]*+'|[^\s"'<>]++))?)*)\s*"""
_UNTIL_BLANK_LINE = r"(?:[^\n]|\n(?![ \t\r]*\n))"
# No piece reads past the next opener of its own kind, which keeps the search linear.
_PIECES = {
    "fence": r"(?m:^[ \t]*+(?P<bars>`{3,}+|~{3,}+)[^`~\n]*+\n(?s:.*?)(?:^[ \t]*+(?P=bars)[`~]*+|\Z))",
    "code": rf"(?<!`)(?P<ticks>`{{1,4}}+)(?!`)(?P<literal>{_UNTIL_BLANK_LINE}+?)(?<!`)(?P=ticks)(?!`)",
    "escape": r"\\[!-/:-@\[-`{-~\r\n]",
    "entity": r"&(?:#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});",
    "comment": r"<!--(?>(?:[^<-]++|-(?!->)|<(?!!--))*)-->",
    "unseen": rf"(?i:<(?P<element>script|style){_ATTRIBUTES}>(?:[^<]++|<(?!/?(?:script|style)))*</(?P=element)\s*>)",
    "ruby": rf"(?i:<r[tp]{_ATTRIBUTES}>(?:[^<\n]++|<(?!/?r(?:[tpb]|uby)\b))*)",
    "autolink": r"<(?:[A-Za-z][A-Za-z0-9+.-]{1,31}:[^\s<>]*+|[-.+\w]++@[-.\w]++)>",
    "line_break": rf"(?i:<br{_ATTRIBUTES}/?>)(?:[ \t\r]*\n)?",
    "tag": rf"</?(?P<name>[A-Za-z][A-Za-z0-9-]*+){_ATTRIBUTES}/?>",
    "footnote": r"\[\^[-\w]{1,20}\](?!:)",
    "link_start": r"!?\[",
    "link_end": r"\](?:\((?>(?:\\[()]|[^()\n]|\([^()\n]*+\))*)\))?",
    "emphasis": r"\*++|_++|~~++",
    "blank_line": r"\n[ \t\r]*+(?=\n)",
}
_ALTERNATIVES = "|".join(f"(?P<{kind}>{piece})" for kind, piece in _PIECES.items())
# Looking ahead for a mark spares every other letter the trial of each piece.
_ANY_PIECE = rf"(?a)(?=[{MARKS}\]!\n \t])(?:{_ALTERNATIVES})"
_LINK_DEFINITION = r"(?m)^ {0,3}\[([^\[\]\n]+)\]:"
_LINK_LABEL = r"\[([^\[\]\n]*)\]"
_LONGEST_LABEL = 999
_BLOCKS = frozenset((
    "address", "article", "aside", "blockquote", "caption", "dd", "details", "div", "dl", "dt", "figcaption", "figure",
    "footer", "h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "main", "nav", "ol", "p", "pre", "section",
    "summary", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "ul",
))  # fmt: skip


def markup_edits(text: str) -> Iterator[Edit]:
    """The changes that rendering makes, in order. Code is left as it is, and so are the marks that open a line."""
    if not pattern(f"[{MARKS}]").search(text):
        return iter(())
    return iter(sorted(_Scan(text).edits()))


class _Scan:
    def __init__(self, text: str) -> None:
        self._text = text
        self._edits: list[Edit] = []
        self._open_links: list[tuple[int, int]] = []
        self._open_emphasis: dict[str, list[tuple[int, int]]] = {"*": [], "_": [], "~": []}
        self._link_labels: set[str] = set()
        if "]:" in text:
            self._link_labels = {label.casefold() for label in pattern(_LINK_DEFINITION).findall(text)}

    def edits(self) -> list[Edit]:
        search = pattern(_ANY_PIECE).search
        piece = search(self._text)
        while piece:
            end = self._read(piece)
            piece = search(self._text, end)
        return self._edits

    def _read(self, piece: re.Match[str]) -> int:
        """Notes what becomes of one piece, and says where to read on."""
        start, end = piece.span()
        match piece.lastgroup:
            case "code":
                self._keep_only(piece, *_code_span(piece))
            case "autolink":
                self._keep_only(piece, start + 1, end - 1)
            case "escape":
                self._drop(start, start + 1)
            case "entity":
                self._edits.append((start, end, _character_of(piece[0])))
            case "comment" | "unseen" | "ruby" | "footnote":
                self._drop(start, end)
            case "line_break":
                self._edits.append((start, end, "\n"))
            case "tag":
                self._edits.append((start, end, "\n" if piece["name"].lower() in _BLOCKS else ""))
            case "link_start":
                self._open_links.append((start, end))
            case "link_end":
                return self._close_link(start, end)
            case "emphasis":
                self._pair_emphasis(start, end)
            case "blank_line" | "fence":
                self._open_links.clear()
                for waiting in self._open_emphasis.values():
                    waiting.clear()
        return end

    def _drop(self, start: int, end: int) -> None:
        self._edits.append((start, end, ""))

    def _keep_only(self, piece: re.Match[str], start: int, end: int) -> None:
        self._drop(piece.start(), start)
        self._drop(end, piece.end())

    def _close_link(self, start: int, end: int) -> int:
        if not self._open_links:
            return start + 1
        opener = self._open_links.pop()
        has_address = end > start + 1
        link_end = end if has_address else self._end_of_reference(opener[1], start)
        if link_end is None:
            return end
        self._drop(*opener)
        self._drop(start, link_end)
        return link_end

    def _end_of_reference(self, start: int, end: int) -> int | None:
        """Where `[text][label]`, `[label][]` or `[label]` ends, if the text defines that label."""
        if not self._link_labels or end - start > _LONGEST_LABEL:
            return None
        own_label = self._text[start:end]
        second = pattern(_LINK_LABEL).match(self._text, end + 1)
        if second and (second[1] or own_label).casefold() in self._link_labels:
            return second.end()
        return end + 1 if own_label.casefold() in self._link_labels else None

    def _pair_emphasis(self, start: int, end: int) -> None:
        mark = self._text[start]
        before = self._text[start - 1 : start] or " "
        after = self._text[end : end + 1] or " "
        # An underscore inside a Latin word belongs to the word.
        can_close = not before.isspace() and not (mark == "_" and _is_latin(after))
        can_open = not after.isspace() and not (mark == "_" and _is_latin(before))
        waiting = self._open_emphasis[mark]
        if can_open and waiting and _opens_inside(waiting[-1], end - start, before):
            can_close = False
        while can_close and waiting and start < end:
            opener_start, opener_end = waiting.pop()
            used = min(opener_end - opener_start, end - start)
            self._drop(opener_end - used, opener_end)
            self._drop(start, start + used)
            start += used
            if opener_end - used > opener_start:
                waiting.append((opener_start, opener_end - used))
        if can_open and start < end:
            waiting.append((start, end))


def _opens_inside(opener: tuple[int, int], size: int, before: str) -> bool:
    """Whether marks that could face either way begin emphasis of another kind, as in `**a*b*c**`."""
    opener_size = opener[1] - opener[0]
    if opener_size == size:
        return False
    return {opener_size, size} == {1, 2} or before in "([>"


def _code_span(piece: re.Match[str]) -> tuple[int, int]:
    """A space at both ends of code only keeps it apart from the backticks."""
    start, end = piece.span("literal")
    code = piece["literal"]
    if code.startswith(" ") and code.endswith(" ") and not code.isspace():
        return start + 1, end - 1
    return start, end


def _character_of(entity: str) -> str:
    from html import unescape

    return unescape(entity)


def _is_latin(letter: str) -> bool:
    return letter.isascii() and letter.isalnum()
