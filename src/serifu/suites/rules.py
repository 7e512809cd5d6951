"""The rules of the format that a schema can't state."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from serifu.model.base import KeyPath, Match
from serifu.model.expect import CountedPhrase, Expect, JsonShape, Phrase, mode_of, only_phrases, texts_of
from serifu.model.suite import ID_V1, NOT_IN_ID, Case, Locate, Suite, Turn
from serifu.problems import Problem, nearest, shorten
from serifu.regexes import pattern
from serifu.suites.plain import PHRASE_SLIPS
from serifu.text.folding import fold, is_blank, nfc

Finding = tuple[KeyPath, str]


class Rules:
    def __init__(self, suite: Suite, match: Match | None, is_unquoted: Callable[[KeyPath], bool]) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._suite = suite
        self._match = match or suite.settings.match
        self._unquoted = is_unquoted
        self._sound: set[object] = set()
        self._looked = False

    def check_settings(self) -> None:
        settings, places = self._suite.settings, self._suite.places
        folded = any((case.match or self._match) != "exact" for case in self._suite.cases)
        mode: Match = "normalized" if folded else "exact"
        self._expect(settings.expect, ("expect",), mode, places.suite, "")
        if settings.character:
            self._phrases(settings.character.never_says, ("never_says",), mode, places.character, "")

    def check_cases(self, version: int, misshapen: Collection[int]) -> None:
        """Cases in `misshapen` have defects already, so what they lack is not reported again."""
        locate = self._suite.places.cases
        good_id = re.compile(ID_V1).fullmatch if version == 1 else _is_word
        seen: dict[str, int] = {}
        for index, case in enumerate(self._suite.cases):
            name = case.id
            if name and not good_id(name):
                self._report(locate, name, [(("cases", index, "id"), _bad_id(name, version))])
            if type(case.input) is tuple:
                for number in range(len(case.input)):
                    self._claim(f"{name}[{number + 1}]", index, seen)
            if seen.setdefault(name if name.isascii() else nfc(name), index) != index and name:
                self._claim(name, index, seen)
            may_be_odd = case.turns or case.input is None or (case.reply is not None and is_blank(case.reply))
            if may_be_odd and index not in misshapen:
                self._report(locate, name, _conversation(case, ("cases", index)), warn=version == 1)
            self._report(locate, name, _swallowed_conditions(case, ("cases", index)), warn=True)
            match = case.match or self._match
            self._expect(case.expect, ("cases", index, "expect"), match, locate, name)
            for number, turn in enumerate(case.turns):
                self._expect(turn.expect, ("cases", index, "turns", number, "expect"), match, locate, name)

    def _claim(self, name: str, index: int, seen: dict[str, int]) -> None:
        if (first := seen.setdefault(nfc(name), index)) != index:
            locate = self._suite.places.cases
            at = locate(("cases", first, "id"))
            sheet = f" of sheet {at.sheet}" if at.sheet else ""
            message = f'duplicate id "{name}", first at line {at.line}{sheet}; give each case an id of its own'
            self._report(locate, self._suite.cases[index].id, [(("cases", index, "id"), message)])

    def _report(self, locate: Locate, case: str, findings: Iterable[Finding], *, warn: bool = False) -> None:
        (self.warnings if warn else self.problems).extend(
            Problem(message, locate(path), shorten(case, 100)) for path, message in findings
        )

    def _expect(self, expect: Expect, path: KeyPath, match: Match, locate: Locate, case: str) -> None:
        self._phrases(expect.must_include, (*path, "must_include"), match, locate, case)
        self._phrases(expect.must_not_include, (*path, "must_not_include"), match, locate, case)
        if not only_phrases(expect) and (id(expect), match) not in self._sound:
            self._sound.add((id(expect), match))  # Aliases share one block, and its defects have one place.
            self._report(locate, case, (((*path, *where), message) for where, message in _conditions(expect, match)))
            self._report(locate, case, (((*path, *where), message) for where, message in _criteria(expect)), warn=True)

    def _phrases(self, phrases: Sequence[str | Phrase], path: KeyPath, match: Match, locate: Locate, case: str) -> None:
        if not phrases or (known := (phrases, path[-1], match)) in self._sound:
            return
        self._looked = False
        defects, doubts = list(_phrase_defects(phrases, path, match)), list(self._phrase_doubts(phrases, path, locate))
        self._report(locate, case, defects)
        self._report(locate, case, doubts, warn=True)
        # Many cases share a list, which needs no second look unless its quoting mattered.
        if not (defects or doubts or self._looked):
            self._sound.add(known)

    def _is_unquoted(self, path: KeyPath) -> bool:
        self._looked = True
        return self._unquoted(path)

    def _phrase_doubts(self, phrases: Sequence[str | Phrase], path: KeyPath, locate: Locate) -> Iterator[Finding]:
        for item, phrase in enumerate(phrases):
            here, previous = (*path, item), phrases[item - 1] if item else None
            if not isinstance(phrase, str):
                yield from self._phrase_doubts(phrase.any_of, (*here, "any_of"), locate)
                continue
            if isinstance(previous, str) and previous[-1:].isdigit() and phrase[:3].isdigit() and len(phrase) >= 3:
                self._looked = True
                before, at = locate((*path, item - 1)), locate(here)
                if (at.line, at.column) == (before.line, before.column + len(previous) + 1) and self._is_unquoted(here):
                    whole = f"{previous},{phrase}"
                    yield (*path, item - 1), f'YAML reads {whole} as two phrases; if it is one, quote it: "{whole}"'
            if "must_include" in path:
                continue
            if (slip := _slip_in(phrase)) and self._is_unquoted(here):
                advice = "if it is a list, put one item on each line (Alt+Enter in a cell), with no marks"
                yield here, f'"{shorten(phrase)}" is one phrase, with "{slip}" in it; {advice}'
            elif phrase.endswith("\n") and phrase.strip():
                yield here, 'the phrase ends in a line break, which a reply must have too; write "|-" for "|"'


def _slip_in(phrase: str) -> str:
    """The mark that suggests a list, a bullet or quotation marks that YAML or a table took for part of the phrase."""
    found = pattern(PHRASE_SLIPS).search(phrase)
    return found[0].strip() or found[0] if found else ""


def _is_word(name: str) -> bool:
    return (name.isprintable() and " " not in name) or not pattern(NOT_IN_ID).search(name)


def _bad_id(name: str, version: int) -> str:
    if version == 1:
        return f"the id must match {ID_V1}, as in opening_hours; version 2 allows any id"
    return f'the id holds white space or a control character; write "{"_".join(shorten(name).split())}"'


def _conversation(case: Case, path: KeyPath) -> Iterator[Finding]:
    if not case.turns and case.input is None:
        yield path, 'missing key "input"; a case needs "input" or "turns"'
    for key in ("input", "reply", "tool_calls") if case.turns else ():
        if getattr(case, key) not in (None, ()):
            yield (*path, key), f'"{key}" and "turns" exclude each other; move it into a turn'
    for number, turn in enumerate(case.as_turns()):
        if turn.reply is not None and not turn.tool_calls and is_blank(turn.reply):
            place = (*path, "turns", number) if case.turns else path
            yield (*place, "reply"), "the recorded reply is blank; record what the bot said, or remove the key"


def _swallowed_conditions(case: Case, path: KeyPath) -> Iterator[Finding]:
    """Indented too far under `reply: |`, a block of conditions is only more text."""
    holders: tuple[Case | Turn, ...] = (case, *case.turns)
    for number, holder in enumerate(holders):
        for key, text in (("input", holder.input), ("reply", holder.reply)):
            if type(text) is str and "expect:" in text and pattern(r"\n *expect:\s").search(text):
                place = (*path, "turns", number - 1) if number else path
                yield (*place, key), f'"expect:" is part of this text and checks nothing; indent it as far as "{key}:"'


def _phrase_defects(phrases: Sequence[str | Phrase], path: KeyPath, match: Match) -> Iterator[Finding]:
    seen: dict[str | Phrase, int] = {}
    for item, phrase in enumerate(phrases):
        here = (*path, item)
        if (first := seen.setdefault(phrase, item)) != item:
            name = shorten(" or ".join(texts_of(phrase)))
            yield here, f'duplicate phrase "{name}", first as item {first + 1}; remove one'
        if isinstance(phrase, Phrase) and bool(phrase.text) == bool(phrase.any_of):
            yield here, 'a phrase needs either "text" or "any_of"'
        if isinstance(phrase, CountedPhrase):
            if phrase.at_most is not None and phrase.least > phrase.at_most:
                advice = "to forbid a phrase, use must_not_include"
                yield here, f'"at_most" is below "at_least", which is {phrase.least}; {advice}'
            elif phrase.at_most is None and phrase.least == 0:
                yield here, '"at_least: 0" always holds; add "at_most"'
        if mode_of(phrase, match) != "exact" and not all(fold(text).strip() for text in texts_of(phrase)):
            yield here, "nothing is left of this phrase once it is normalized; use `match: exact`"


def _conditions(expect: Expect, match: Match) -> Iterator[Finding]:
    for key in ("must_match", "must_not_match"):
        for item, expression in enumerate(getattr(expect, key)):
            from serifu.checks import patterns

            if "\b" in expression:
                yield (key, item), "YAML turned \\b into a backspace; write the pattern in 'single quotes'"
            elif defect := patterns.defect(expression):
                yield (key, item), defect
    for key in ("equals", "starts_with", "ends_with"):
        if (text := getattr(expect, key)) and not (text if match == "exact" else fold(text)).strip():
            yield (key,), f'"{key}" ignores outer white space, and nothing else is left of this text'
    if bounds := expect.length:
        if not bounds.min and bounds.max is None:
            yield ("length",), '"length" always holds; give it a "max", or a "min" above 0'
        elif bounds.min and bounds.max is not None and bounds.min > bounds.max:
            yield ("length",), '"min" is above "max"; swap them'
    if isinstance(expect.json, JsonShape) and isinstance(expect.json.schema, dict):
        from serifu.checks import json_schema

        if defect := json_schema.defect(expect.json.schema):
            yield ("json", "schema"), defect
    for item, check in enumerate(expect.python):
        from serifu.checks import custom

        if (name := custom.as_function(check).function) and (defect := custom.defect(name)):
            yield ("python", item), defect


def _criteria(expect: Expect) -> Iterator[Finding]:
    from serifu.checks.meaning import READY_CRITERIA

    for key in ("judge", "review"):
        for item, question in enumerate(getattr(expect, key)):
            if question not in READY_CRITERIA and (guess := nearest(question, READY_CRITERIA, cutoff=0.85)):
                yield (key, item), f'"{question}" is asked as it stands; did you mean the ready criterion "{guess}"?'
