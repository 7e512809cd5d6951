"""surface.txt lists what the user docs show, and all of it exists."""

import inspect
import re
import runpy
import sys
import typing

import pytest
from helpers import ROOT, cli, read

import serifu
from serifu.api.viewing import Routes
from serifu.cli.parser import COMMANDS, command_parser
from serifu.web.server import application

LISTED = read(ROOT / "tests/fixtures/surface.txt").splitlines()


def listed(start):
    lines = [line for line in LISTED if re.match(start, line)]
    assert lines
    return lines


def test_the_list_is_what_the_docs_show():
    assert runpy.run_path(str(ROOT / "tools/surface.py"))["surface"]() == LISTED, "run `make surface`"


def test_the_commands_flags_and_choices_are_the_listed_ones():
    real = {f"serifu {command}" for command in COMMANDS}
    for command in COMMANDS:
        for action in command_parser(command)._actions:
            for flag in action.option_strings or [""]:
                choices = ["", *(action.choices or ())]
                real |= {" ".join(filter(None, ("serifu", command, flag, choice))) for choice in choices}
    assert set(listed("serifu ")) == real


def test_the_exported_names_are_the_listed_ones():
    assert listed(r"serifu\.\w+$") == sorted(f"serifu.{name}" for name in serifu.__all__)


@pytest.mark.parametrize("name", [name for name in serifu.__all__ if name.islower()])
def test_a_function_takes_just_the_listed_parameters(name):
    parameters = inspect.signature(getattr(serifu, name)).parameters.values()
    keywords = [each.name for each in parameters if each.kind is each.KEYWORD_ONLY]
    others = [re.match(r"[*\w]+", str(each))[0] for each in parameters if each.name not in keywords]
    real = [f"serifu.{name}({', '.join(others)})", *(f"serifu.{name}({keyword}=)" for keyword in keywords)]
    assert listed(rf"serifu\.{name}\(") == sorted(real)


def type_of(owner, attribute):
    member = getattr(owner, attribute)
    if isinstance(member, property):
        return typing.get_type_hints(member.fget)["return"]
    return typing.get_type_hints(owner)[attribute]


def test_the_listed_attributes_exist():
    for line in listed(r"serifu\.\w+\."):
        _, name, *parents, attribute = line.split(".")
        owner = getattr(serifu, name)
        for parent in parents:
            owner = type_of(owner, parent)
        assert hasattr(owner, attribute), line


def test_the_listed_routes_are_served():
    def unnamed(route):
        return re.sub(r"\{\w+\}", "{}", route)

    routes = application(Routes([], None, None)).router.routes()
    served = {unnamed(f"{route.method} {route.resource.canonical}") for route in routes}
    assert {unnamed(line) for line in listed("GET|POST")} <= served


def test_pytest_has_the_listed_flags():
    flags = re.findall(r"--serifu-[a-z-]+", cli("--help", command=[sys.executable, "-m", "pytest"]).out)
    assert listed("pytest ") == sorted({f"pytest {flag}" for flag in flags})
