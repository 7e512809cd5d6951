"""The examples in the manual run, and print what it says.

A block marked file=NAME or append=NAME is saved, a console block is run, and "..." in its output stands for anything.
"""

import re
import runpy
import shlex
import sys

import msgspec
import pytest
import yaml
from helpers import ROOT, case, cli, holds, move, read, suite, write
from msgspec.structs import replace

import serifu
from serifu.cli.parser import COMMANDS, command_parser, parse
from serifu.model.expect import Expect
from serifu.model.targets import Target

PAGES = sorted((*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")))


def run_console(text):
    for command, expected in re.findall(r"(?m)^\$ serifu (.*)\n((?:(?!\$ ).*\n)*)", text):
        done = cli(*shlex.split(command), env={"PYTHONDONTWRITEBYTECODE": "1"})
        assert re.fullmatch("(?s)" + re.escape(expected).replace(r"\.\.\.", ".*"), done.out), done


def anchors_in(page):
    """As GitHub makes them of headings."""
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in re.findall(r"(?m)^#+ (.*)", read(page))]


def refuses_a_dead_bot(loaded, serve):
    """Unless the suite only forbids things, which a bot that says nothing useful can honour."""
    loaded = loaded.for_other_replies()
    keys = {key for each in loaded.cases for block in loaded.settings.blocks_of(each) for key in block.keys()}  # noqa: SIM118
    if all(key.startswith(("must_not_", "no_", "max_")) or key in ("length", "language", "python") for key in keys):
        return
    write("dead.yaml", serve(lambda request: "ただいま準備中です").target())
    user = msgspec.convert(serve(lambda request: move("こんにちは", done=True)).target(), Target)
    loaded = replace(loaded, settings=replace(loaded.settings, simulator=user))
    assert serifu.run(loaded, target="dead.yaml", no_judge=True, repeat=1).exit_code, loaded.path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_resolve(page, monkeypatch, serve):
    suites = {}
    for language, mark, text in re.findall(r"(?ms)^```(\w+) ?(.*?)\n(.*?)^```", read(page)):
        action, _, name = mark.partition("=")
        if action in ("source", "program"):  # test_architecture.py and web/test_server.py run these.
            continue
        if action == "language":
            monkeypatch.setenv("SERIFU_LANG", name)
        elif name:
            write(name, (read(name) if action == "append" else "") + text)
            if text.startswith("version:") or re.search(rf"serifu (run|check) {name}", read(page)):
                suites[name] = serifu.load(name)
        elif action == "target":
            serifu.load(suite(case(), target=yaml.safe_load(text), file="target.yaml"))
        elif action == "ci":
            assert yaml.safe_load(text)
            for command in re.findall(r"[-:] serifu ((?:run|report|lint) .*)", text):
                assert parse(shlex.split(re.sub(r"\$CI_\w+", "1", command))).handler
        elif language == "console":
            run_console(text)
        elif language == "python":
            assert cli("-c", text, command=[sys.executable]).code == 0
    for each in suites.values():
        refuses_a_dead_bot(each, serve)
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", read(page)):
        linked = page.parent / path if path else page
        assert linked.exists(), path
        assert not anchor or anchors_in(linked).count(anchor) == 1, anchor


def test_the_reference_is_the_one_that_the_code_gives():
    generated = runpy.run_path(str(ROOT / "tools/reference.py"))["page"]()
    assert read(ROOT / "docs/reference.md") == generated, "run `make reference`"
    assert re.findall(r"(?m)^\| (`.*?`) .*\|  \|$", generated) == [], "these have no meaning written"


def test_the_readmes_list_every_page():
    for readme in ("README.md", "README.ja.md"):
        assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in read(ROOT / readme)] == []


def test_the_tables_of_matching_modes_are_true():
    rows = re.findall(r"(?m)^\| (.+?) \| (.+?) \|((?: (?:yes|no) \|){4})$", read(ROOT / "docs/matching.md"))
    assert len(rows) > 10
    for phrase, reply, answers in rows:
        found = [
            holds(reply, {"match": mode}, must_include=phrase) for mode in ("exact", "normalized", "words", "said")
        ]
        assert found == [answer == "yes" for answer in answers.replace("|", "").split()], reply


def test_every_flag_condition_and_public_name_is_in_the_manual():
    manual = "".join(read(page) for page in PAGES if page.name != "reference.md")
    actions = [action for command in COMMANDS for action in command_parser(command)._actions if action.option_strings]
    named = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", manual))
    assert [action.option_strings for action in actions if named.isdisjoint(action.option_strings)] == []
    assert [key for key in Expect.__struct_fields__ if f"`{key}" not in read(ROOT / "docs/checks.md")] == []
    assert [name for name in serifu.__all__ if f"`{name}" not in read(ROOT / "docs/python.md")] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_the_examples_in_each_help_parse(command):
    examples = re.findall(r"(?m)^  serifu ([^>\n]*)", cli(command, "--help").out)
    assert [parse(shlex.split(example)).handler for example in examples] == [COMMANDS[command][1]] * len(
        COMMANDS[command][3]
    )
