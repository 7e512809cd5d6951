"""Reads YAML, and says what is wrong with it in the terms of someone who typed it."""

from functools import cached_property

import yaml

from serifu.messages import Words, message, term
from serifu.model.base import KeyPath
from serifu.problems import Location, Problem, Slip, SuiteError, refusal, shorten
from serifu.suites.read.document import Document
from serifu.suites.read.source import TOO_DEEP, decode_file, error_at
from serifu.suites.read.yaml_builder import Builder
from serifu.suites.read.yaml_places import Outline, Spot
from serifu.suites.read.yaml_text import StandIns, doubtful_comments, syntax_advice, typed, typing_slips

# Their values are names, in which nobody writes " #", or are only carried along.
_NOT_PROSE = frozenset((
    "id", "name", "revision", "tags", "skip", "metadata", "match", "type", "unit", "language", "register", "role",
    "kinds", "encoding", "model", "base_url", "url", "api_key_env", "function",
))  # fmt: skip


class YamlDocument(Document):
    """With `as_cases`, a list at the top is read as the cases of a version 2 suite."""

    is_indented = True

    def __init__(self, file: str, encoding: str | None, *, as_cases: bool = False) -> None:
        super().__init__(file, encoding)
        self._stand_ins = StandIns(decode_file(file, encoding, is_unicode=True).text)
        self._text = self._stand_ins.text
        builder = Builder(file, self._stand_ins)
        try:
            self.data = builder.build()
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.reader.ReaderError as error:
            at = len(self._text.encode()[: error.position].decode(errors="ignore"))
            raise error_at(message("syntax.control", code=ord(self._text[at])), file, self._text, at) from None
        self.shares_values = builder.saw_alias
        self._prefix: KeyPath = ()
        if as_cases and isinstance(self.data, list):
            self._prefix = ("cases",)
            self.present_as_suite(self.data)
        self._comments = doubtful_comments(self._text)
        if builder.saw_repeated_key:
            for path, first, second in self._outline.repeats:
                self.problems.append(self.repeated_key((*self._prefix, *path), self._place(first), self._place(second)))
        if self._comments:
            self._find_cut_texts()

    def locate(self, path: KeyPath, *, key: bool = False) -> Location:
        return self._place(self._outline.root.descend(path[len(self._prefix) :], key=key))

    def is_unquoted(self, path: KeyPath, *, key: bool = False) -> bool:
        return self._outline.root.descend(path[len(self._prefix) :], key=key).unquoted

    def typing_slips(self) -> list[Problem]:
        return typing_slips(self._text, self.file)

    @cached_property
    def _outline(self) -> Outline:
        return Outline(self._stand_ins, frozenset(self._comments))

    def _place(self, spot: Spot) -> Location:
        return Location(self.file, spot.line, spot.column)

    def _find_cut_texts(self) -> None:
        for end, (path, text) in self._outline.ending_at.items():
            is_setting = not isinstance(typed(text), str) and path[-1:] not in (("input",), ("reply",))
            if is_setting or not _NOT_PROSE.isdisjoint(path):
                continue
            what = message("syntax.cut_at_comment", comment=shorten(self._comments[end], 30))
            self.slips.append(Slip(self.problem((*self._prefix, *path), what), message("syntax.as_a_comment")))

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> SuiteError:
        mark, opened = error.problem_mark, error.context_mark
        line, column = (mark.line + 1, mark.column + 1) if mark else (0, 0)
        first_line = opened.line + 1 if opened else line
        suspect_lines = range(min(first_line, line - 1), line + 1)
        slips = [slip for slip in self.typing_slips() if slip.at and slip.at.line in suspect_lines]
        if slips:
            return SuiteError(*slips)
        problem = str(error.problem)
        if "nesting depth" in problem:  # libyaml looks ahead, and may meet its own limit first.
            return refusal(TOO_DEEP, self.file, line, column)
        cause: Words = term("parser_error", problem)
        if error.context and opened:
            context = term("parser_error", error.context)
            cause = message("syntax.yaml_context", problem=cause, context=context, line=first_line)
        return refusal(message("syntax.yaml", cause=cause, advice=syntax_advice(problem)), self.file, line, column)
