"""Every starter works as it is written, and none overwrites anything."""

import os
import shlex
from pathlib import Path

import pytest
from helpers import ROOT, cli, read, write

from serifu.cli.flags import TEMPLATES
from serifu.messages import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("template", [[], *(["--template", name] for name in TEMPLATES)], ids=str)
def test_the_command_that_init_suggests_fails_nothing(template, language):
    done = cli("init", "my tests", *template, "--lang", language)
    _, *words = shlex.split(done.out.split("`")[1].replace(os.sep, "/"))
    assert cli(*words).code == (4 if "probes" in template else 0)  # Its questions of safety are for a person.
    assert cli("lint", "my tests").code == 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_faq_sheet_runs_by_itself_and_catches_a_wrong_price(language):
    cli("init", "--template", "faq", "--lang", language)
    assert cli("run", "faq.csv", "--target", "bot.yaml", "--strict").code == 0
    write("documents.txt", read("documents.txt").replace("550円", "660円").replace("$5.50", "$6.60"))
    assert cli("run", "faq.csv", "--target", "bot.yaml").out.endswith("3 passed, 1 failed\n")


@pytest.mark.parametrize(("taken", "flags"), [("scenarios.yaml", []), ("faq.csv", ["--template", "faq"])])
def test_nothing_is_written_if_one_name_is_taken(taken, flags):
    write(taken, "mine")
    assert cli("init", *flags).code == 2
    assert (os.listdir(), read(taken)) == ([taken], "mine")


def test_the_faq_example_is_the_template():
    cli("init", "--template", "faq", "--lang", "ja")
    assert [path for path in Path().iterdir() if path.read_bytes() != (ROOT / "examples/faq" / path).read_bytes()] == []
