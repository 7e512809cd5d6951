"""From a file to a Suite: it parses, it has the right shape, and it keeps the format's rules."""

import gc
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from serifu.model.base import KeyPath, Match
from serifu.model.character import Character
from serifu.model.expect import Expect, JsonShape
from serifu.model.suite import ID_V1, Case, CaseV1, Locate, Places, Settings, Suite, SuiteFile, SuiteFileV1
from serifu.model.targets import Target
from serifu.problems import Location, Problem, SuiteError, in_file_order, nearest
from serifu.suites.discovery import default_name
from serifu.suites.read.document import Bare, Document, InMemory, text_of
from serifu.suites.read.formats import read_data, read_suite_data
from serifu.suites.read.plain import from_version_1, keep_the_rules, plain_cases
from serifu.suites.read.switches import as_switch
from serifu.suites.rules import Rules
from serifu.suites.validate.shape import Shaper

_SOUND_CASE = {"id": "id", "input": "-", "reply": "-", "expect": {"must_include": [], "must_not_include": []}}


class Loaded(msgspec.Struct, frozen=True):
    """As much of a suite as could be read, so that later stages can add their defects to the same report."""

    suite: Suite | None
    problems: list[Problem]
    misshapen: frozenset[int] = frozenset()


@contextmanager
def gc_paused() -> Iterator[None]:
    """Loading makes millions of objects and no cycles, and the collector would walk them again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def load_suite(path: str, match: Match | None = None) -> Loaded:
    try:
        with gc_paused():
            return _Loader(read_suite_data(path)).load(match)
    except SuiteError as error:
        return Loaded(None, list(error.problems))
    except MemoryError:
        return Loaded(None, [Problem("the file holds more than fits in memory; split it into several", Location(path))])


def load_data(data: object) -> Loaded:
    """A suite that was built in code."""
    return _Loader(InMemory(data)).load(None)


def load_target(path: str) -> Target:
    """A file for `--target`: the target's keys, by themselves or under `target:`."""
    document = read_data(path)
    data = document.data
    nested = isinstance(data, dict) and "target" in data and ("version" in data or len(data) == 1)
    where: KeyPath = ("target",) if nested else ()
    target: Target | None = Shaper(document).build(data["target"] if nested else data, Target, where)  # type: ignore[index]
    if target:
        _check_target(target, document, where)
    if target is None or document.problems:
        raise SuiteError(*in_file_order(document.problems))
    return target


def _check_target(target: Target, document: Document, path: KeyPath) -> None:
    from serifu.targets.validation import defects

    document.problems += [document.problem((*path, *where), message) for where, message in defects(target)]


class _Loader:
    def __init__(self, document: Document) -> None:
        self.path = document.file
        self.document = self.cases_document = document
        self.problems: list[Problem] = []
        self.misshapen: set[int] = set()
        self.all_plain = False
        self.character_is_unquoted: Callable[[KeyPath], bool] = lambda path: document.is_unquoted(("character", *path))
        self.schemas: dict[str, object] = {}
        self.named_files: dict[str, None] = {}

    def load(self, match: Match | None) -> Loaded:
        document = self.document
        data = document.data
        if not isinstance(data, dict):
            message = 'a suite is a mapping with the keys "version" and "cases"; `serifu init` writes an example'
            raise SuiteError(*document.typing_slips() or [document.problem((), message)])
        version = self._version(data)
        head = self._head(data, version)
        cases = self._cases(data.get("cases"), version)
        character, character_place = self._character(head.character)
        for key in ("target", "judge"):
            if target := getattr(head, key):
                _check_target(target, document, (key,))
        expect = self._with_schema(head.expect, document, ("expect",))
        settings = Settings(head.match, expect, character, head.target, head.judge, head.repeat, head.min_pass_rate)
        places = Places(document.locate, self.cases_document.locate, character_place)
        cases_file = "" if self.cases_document is document else self.cases_document.file
        name = head.name or (self.path and default_name(self.path))
        suite = Suite(name, self.path, cases, settings, places, head.revision or "", (), cases_file, version)

        rules = Rules(suite, match, self._is_unquoted)
        rules.check_settings()
        if not (self.all_plain and keep_the_rules(cases, ID_V1 if version == 1 else "[!-~]+")):
            rules.check_cases(version, self.misshapen)
        problems, warnings = self.problems + rules.problems, rules.warnings
        for source in {id(each): each for each in (document, self.cases_document)}.values():
            problems += _explained(source)
            warnings += source.warnings
            source.data = None
        suite = replace(suite, warnings=tuple(in_file_order(warnings)), named_files=tuple(self.named_files))
        return Loaded(suite, problems, frozenset(self.misshapen))

    def _version(self, data: dict[str, Any]) -> int:
        value = data.get("version")
        number = value.value if isinstance(value, Bare) else value
        if number in (1, 2) and not isinstance(number, bool):
            return int(number)
        if isinstance(number, int) and number > 2:
            message = f"this suite is version {number}, and this serifu reads 1 and 2; upgrade serifu"
            raise SuiteError(self.document.problem(("version",), message))
        if "version" in data:
            self.problems.append(self.document.problem(("version",), '"version" must be 1 or 2, without quotes'))
        elif not nearest("version", data):
            self.problems.append(self.document.problem((), 'missing key "version"; start the file with `version: 2`'))
        return 1 if text_of(value) == "1" else 2

    def _head(self, data: dict[str, Any], version: int) -> SuiteFile:
        """Everything but the cases, which are built one by one."""
        rest = {**data, "version": version}
        if isinstance(data.get("cases"), list | tuple) and data["cases"]:
            rest["cases"] = [_SOUND_CASE]
        head = Shaper(self.document, version=version).build(rest, SuiteFile if version == 2 else SuiteFileV1)
        return head if isinstance(head, SuiteFile) else SuiteFile(2, (), match="exact")

    def _cases(self, raw: object, version: int) -> tuple[Case, ...]:
        if (name := text_of(raw)) and version == 2:
            raw = self._cases_from(name)
        if not isinstance(raw, list | tuple):
            return ()
        if plain := raw if isinstance(raw, tuple) else plain_cases(raw, version):
            self.all_plain = True
            return plain
        shaper = Shaper(self.cases_document, version=version)
        return tuple(self._case(item, index, shaper) for index, item in enumerate(raw))

    def _case(self, raw: object, index: int, shaper: Shaper) -> Case:
        if plain := plain_cases([raw], shaper.version):
            return plain[0]
        document, path = self.cases_document, ("cases", index)
        known = len(document.problems)
        case: Case | CaseV1 | None = shaper.build(raw, Case if shaper.version == 2 else CaseV1, path)
        if len(document.problems) > known:
            self.misshapen.add(index)
        if not isinstance(case, Case):
            return from_version_1(case) if case else Case("")
        if case.skip and as_switch(case.skip) is False:
            case = replace(case, skip=None)
        turns = (
            replace(turn, expect=self._with_schema(turn.expect, document, (*path, "turns", number, "expect")))
            for number, turn in enumerate(case.turns)
        )
        return replace(case, expect=self._with_schema(case.expect, document, (*path, "expect")), turns=tuple(turns))

    def _cases_from(self, name: str) -> object:
        try:
            source = self.cases_document = read_suite_data(self._beside(name, self.document))
        except SuiteError as error:
            self._add_named_file_error(error, self.document, ("cases",))
            return None
        data = source.data
        if (
            isinstance(data, dict)
            and data.keys() <= {"version", "cases"}
            and isinstance(data.get("cases"), list | tuple)
            and data["cases"]
        ):
            return data["cases"]
        self.problems.append(
            source.problem((), 'a file named in "cases" must hold one or more cases, and nothing else')
        )
        return None

    def _character(self, character: Character | str | None) -> tuple[Character | None, Locate]:
        def inline(path: KeyPath) -> Any:
            return self.document.locate(("character", *path))

        if not isinstance(character, str):
            return character, inline
        from serifu.suites.characters import read_character

        try:
            found, source = read_character(self._beside(character, self.document))
        except SuiteError as error:
            self._add_named_file_error(error, self.document, ("character",))
            return None, inline
        self.character_is_unquoted = source.is_unquoted
        return found, source.locate

    def _with_schema(self, expect: Expect, document: Document, path: KeyPath) -> Expect:
        """Reads in a schema that is given as a path."""
        if not (isinstance(expect.json, JsonShape) and isinstance(name := expect.json.schema, str) and name):
            return expect
        file = self._beside(name, document)
        try:
            if file not in self.schemas:
                source = read_data(file)
                self.schemas[file] = Shaper(source).build(source.data, dict[str, Any])
                self.problems += source.problems
        except SuiteError as error:
            self._add_named_file_error(error, document, (*path, "json", "schema"))
        schema = self.schemas.get(file)
        return replace(expect, json=JsonShape(schema)) if isinstance(schema, dict) else expect

    def _beside(self, name: str, document: Document) -> str:
        file = os.path.normpath(os.path.join(os.path.dirname(document.file), name.replace("\\", "/")))
        self.named_files[file] = None
        return file

    def _add_named_file_error(self, error: SuiteError, document: Document, path: KeyPath) -> None:
        """A fault with no line of its own, such as a missing file, is shown where the file is named."""
        for problem in error.problems:
            self.problems.append(problem if problem.at and problem.at.line else document.problem(path, str(problem)))

    def _is_unquoted(self, path: KeyPath) -> bool:
        if path[0] == "never_says":
            return self.character_is_unquoted(path)
        return (self.cases_document if path[0] == "cases" else self.document).is_unquoted(path)


def _explained(document: Document) -> list[Problem]:
    """The document's defects. Where a slip of the keyboard is on the same line, it is named in their place."""
    if not document.problems:
        return []
    slips = {slip.at.line: slip for slip in document.typing_slips() if slip.at}
    return [
        replace(slips[problem.at.line], case=problem.case) if problem.at and problem.at.line in slips else problem
        for problem in document.problems
    ]
