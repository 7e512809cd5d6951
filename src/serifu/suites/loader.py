"""From a file to a Suite: it parses, it has the right shape, and it keeps the format's rules."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from serifu.messages import message
from serifu.model.base import KeyPath, Match
from serifu.model.documents import Documents
from serifu.model.expect import NOTHING
from serifu.model.suite import CastMember, Places, Settings, Suite, SuiteFile, SuiteFileV1
from serifu.model.targets import Target
from serifu.problems import Location, Problem, SuiteError, in_file_order, once_for_each_cause
from serifu.suites.discovery import default_name
from serifu.suites.read.document import Document, InMemory
from serifu.suites.read.formats import read_data, read_suite_data
from serifu.suites.read.source import codec_named, refuse_undecodable_name
from serifu.suites.validate.case_list import CaseList
from serifu.suites.validate.cast import Written, read_cast, read_one, with_cards_read
from serifu.suites.validate.column_rules import bad_names, unused_headings
from serifu.suites.validate.conditions import check_conditions
from serifu.suites.validate.guessed_encodings import weak_guess_defects
from serifu.suites.validate.named_files import DocumentTexts, NamedFiles, named_at
from serifu.suites.validate.plain import keep_the_rules, plain_cases
from serifu.suites.validate.settings_rules import settings_defects, target_defects
from serifu.suites.validate.shape import Shaper
from serifu.suites.validate.versions import version_of

_SOUND_CASE = {"id": "id", "input": "-", "reply": "-", "expect": {"must_include": [], "must_not_include": []}}
_NO_SETTINGS = {1: SuiteFile(version=2, cases=(), match="exact"), 2: SuiteFile(version=2, cases=())}


class Loaded(msgspec.Struct, frozen=True):
    """As much of a suite as could be read, so that later stages can add their defects to the same report."""

    suite: Suite | None
    problems: list[Problem]
    misshapen: frozenset[int] = frozenset()
    headings: list[str] = []
    """Those of its tables."""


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


def load_suite(
    path: str,
    match: Match | None = None,
    encoding: str | None = None,
    texts: DocumentTexts | None = None,
    columns: Mapping[str, str] | None = None,
) -> Loaded:
    try:
        with gc_paused():
            return _load(read_suite_data(path, encoding, plain_cases, columns or {}), match, columns or {}, texts)
    except SuiteError as error:
        return Loaded(None, list(error.problems))
    except MemoryError:
        return Loaded(None, [Problem(message("suite.out_of_memory"), Location(path))])


def load_data(data: object) -> Loaded:
    """A suite that was built in code."""
    return _load(InMemory(data), None, {})


def load_target(path: str, encoding: str | None = None, *, key: Literal["target", "judge"] = "target") -> Target:
    """A file for `--target` or `--judge`: the target's keys, by themselves or under `key`."""
    document = read_data(path, encoding)
    keys = document.data
    where: KeyPath = ()
    if isinstance(keys, dict) and len(keys) == 1 and "target" in keys:
        key = "target"  # A file that serves for --target serves for --judge too.
    if isinstance(keys, dict) and key in keys and ("version" in keys or len(keys) == 1):
        keys, where = keys[key], (key,)
    target: Target | None = Shaper(document).build(keys, Target, where)
    if target:
        document.problems += [document.problem(*defect) for defect in target_defects(target, where)]
    if target is None or document.problems:
        raise SuiteError(*in_file_order(document.problems))
    return target


def _load(
    document: Document, match: Match | None, columns: Mapping[str, str], texts: DocumentTexts | None = None
) -> Loaded:
    if not isinstance(document.data, dict):
        raise SuiteError(*document.typing_slips() or [document.problem((), message("suite.not_a_mapping"))])
    version = version_of(document)
    files = NamedFiles(texts)
    data = document.data if version == 1 else with_cards_read(document.data, document, files)
    head = _head(document, data, version)
    if head.encoding:
        with named_at(document, ("encoding",)):
            codec_named(head.encoding)
            document.encoding = head.encoding
    cases = CaseList(document, version, head.match, files, {**head.columns, **columns})
    character = read_one(head.character, document, ("character",), files) if head.character else None
    cast = read_cast(head.characters, document, files)
    expect = files.with_schema(head.expect, document, ("expect",))
    documents = None
    if head.documents:
        from serifu.suites.documents.finding import read_documents

        documents = read_documents(head.documents, document, files)
    suite = Suite(
        name=head.name or _name_of(document),
        path=document.file,
        cases=tuple(cases.cases),
        settings=_settings(replace(head, expect=expect), character, documents),
        places=Places(document.locate, cases.locate, character.locate if character else document.locate),
        revision=head.revision or "",
        version=version,
        named_files=tuple(files.paths),
        case_files=tuple(cases.case_files),
        answer_columns=tuple(cases.answer_columns),
        targets=head.targets,
        cast=tuple(CastMember(member.character, member.locate) for member in cast),
    )
    are_sound = cases.are_plain and keep_the_rules(suite.cases, version)
    characters = filter(None, (character, *cast))
    in_cases = None if are_sound else cases.is_unquoted
    validators = list(check_conditions(suite, match or head.match, characters, document.is_unquoted, in_cases))
    problems = [problem for each in validators for problem in each.problems]
    slips = [slip for each in validators for slip in each.slips]
    warnings: list[Problem] = []
    if not are_sound:
        from serifu.suites.validate.case_rules import CaseRules

        rules = CaseRules(suite, cases.misshapen)
        problems += rules.problems
        warnings += rules.warnings
    # A gate or a case with defects would seem to lack the limit or the tag that was mistyped.
    if head.gate and not any(source.problems for source in (document, *files.documents)):
        from serifu.suites.validate.gate_rules import gate_defects

        problems += [document.problem(*defect) for defect in gate_defects(head.gate, suite.cases)]
    if documents:
        from serifu.suites.documents.names import name_defects

        problems += name_defects(suite, documents)
    if not cases.misshapen:
        problems += weak_guess_defects(suite, (document, *files.documents))
    tables = [source for source in (document, *files.documents) if source.is_table]
    headings = [heading for table in tables for heading in table.headings]
    problems += _column_defects(document, head, tables, headings)
    for source in (document, *files.documents):
        problems += _explained(source)
        warnings += source.warnings
        slips += source.slips
        source.data = None  # Its places live on with the suite.
    if version == 1:  # It is frozen, so what it took then is still no defect.
        warnings += [slip.problem for slip in slips]
    else:
        problems += [slip.defect for slip in slips]
    suite = replace(suite, warnings=tuple(in_file_order(warnings)))
    return Loaded(suite, _with_rows_together(problems, tables), frozenset(cases.misshapen), headings)


def _column_defects(document: Document, head: SuiteFile, tables: list[Document], headings: list[str]) -> list[Problem]:
    defects = list(bad_names(head.columns))
    if not document.problems:  # Otherwise a table may not have been read.
        defects += unused_headings(head.columns, headings)
    problems = [document.problem(("columns", heading), what, key=True) for heading, what in defects]
    if problems or head.expect != NOTHING or head.character or head.characters:
        return problems
    return [problem for table in tables for problem in table.unless_suite_checks]


def _with_rows_together(problems: list[Problem], tables: list[Document]) -> list[Problem]:
    files = {table.file for table in tables}
    in_tables = [problem for problem in problems if problem.at and problem.at.file in files]
    others = [problem for problem in problems if not (problem.at and problem.at.file in files)]
    return others + once_for_each_cause(in_tables)


def _head(document: Document, data: dict[str, Any], version: int) -> SuiteFile:
    """Everything but the cases, which are built one by one."""
    written = {**data, "version": version}
    if isinstance(data.get("cases"), list) and data["cases"]:
        written["cases"] = [_SOUND_CASE]
        # As in every table. Working out the shapes of all the settings is a tenth of a small check.
        if written.keys() == {"version", "cases"}:
            return _NO_SETTINGS[version]
    shaper = Shaper(document, version=version)
    if version == 1:
        shaper.build(written, SuiteFileV1)
        return _NO_SETTINGS[version]
    head: SuiteFile = shaper.build(written, SuiteFile)
    document.problems += [document.problem(*defect) for defect in settings_defects(head, written)]
    return head


def _name_of(document: Document) -> str:
    name = default_name(document.file) if document.file else ""
    refuse_undecodable_name(name)
    return name


def _settings(head: SuiteFile, character: Written | None, documents: Documents | None) -> Settings:
    return Settings(
        match=head.match,
        expect=head.expect,
        character=character.character if character else None,
        target=head.target,
        judge=head.judge,
        repeat=head.repeat,
        min_pass_rate=head.min_pass_rate,
        simulator=head.simulator,
        tools=head.tools,
        gate=head.gate,
        refusals=head.refusals,
        documents=documents,
        guidance=head.guidance or "",
    )


def _explained(document: Document) -> list[Problem]:
    """The document's defects. Where a slip of the keyboard is on the same line, it is named in their place."""
    if not document.problems:
        return []
    slips = {(slip.at.file, slip.at.line): slip for slip in document.typing_slips() if slip.at}
    explained = []
    for problem in document.problems:
        slip = slips.get((problem.at.file, problem.at.line)) if problem.at else None
        explained.append(replace(slip, case=problem.case) if slip else problem)
    return explained
