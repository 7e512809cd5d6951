"""Every code that the source uses is worded in both languages, with just the parameters that it is given."""

import ast
import re
from functools import cache

import pytest
from helpers import ROOT

from serifu.messages import LANGUAGES, Message, in_language, message, term, worded
from serifu.messages.wording import pieces_of, wordings_of
from serifu.page.languages import page_words

SOURCE = ROOT / "src/serifu"
AREAS = sorted(path.stem for path in (SOURCE / "messages/catalog").glob("[a-z]*.py"))
JAPANESE = re.compile("[ぁ-んァ-ヶ一-龯]")


def parameters(code, language):
    return {piece.name for piece in pieces_of(code, language) if piece.name is not None}


@cache
def every_call():
    return [
        (f"{path.relative_to(SOURCE)}:{node.lineno}", node)
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
    ]


def calls(function):
    """Each call of the function or method in the source, with its place."""
    return [(place, call) for place, call in every_call() if ast.unparse(call.func).rpartition(".")[2] == function]


def test_every_use_names_a_code_and_gives_just_its_parameters():
    wrong = []
    for place, call in calls("message"):
        if not isinstance(call.args[0], ast.Constant):
            wrong.append(f"{place}: write the code out, so that it can be checked")
            continue
        code = call.args[0].value
        area, _, name = code.partition(".")
        if name not in wordings_of(area):
            wrong.append(f"{place}: {code} is not in the catalog")
        elif {keyword.arg for keyword in call.keywords} != parameters(code, "en"):
            wrong.append(f"{place}: {code} takes {sorted(parameters(code, 'en'))}")
    assert calls("message")
    assert wrong == []


@pytest.mark.parametrize("area", AREAS)
def test_every_code_has_both_languages_and_the_same_parameters(area):
    assert wordings_of(area)
    for name, wording in wordings_of(area).items():
        code = f"{area}.{name}"
        assert all(getattr(wording, language) for language in LANGUAGES), code
        # The system's own text is English, so Japanese does without it.
        assert area == "system" or parameters(code, "en") == parameters(code, "ja"), code
        is_prose = re.search("[a-z]{2,} [a-z]{2,}", re.sub(r"\{[^{}]*\}|`[^`]*`", "", wording.en))
        assert JAPANESE.search(wording.ja) or not is_prose, code


@pytest.mark.parametrize("function", ["Problem", "refusal", "Fault", "problem", "failed", "Unreadable"])
def test_nothing_is_said_in_words_that_bypass_the_catalog(function):
    def is_prose(argument):
        parts = argument.values if isinstance(argument, ast.JoinedStr) else [argument]
        return any(isinstance(part, ast.Constant) and re.search("[a-z] [a-z]", str(part.value)) for part in parts)

    assert calls(function)
    assert [place for place, call in calls(function) if any(map(is_prose, call.args))] == []


def test_no_wording_is_left_unused():
    # Terms are looked up by a stored name, and the page's words by its scripts.
    by_name = {call.args[0].value for _, call in calls("term")} | {"system"} | {area for area, _ in page_words()}
    used = {call.args[0].value for _, call in calls("message") if isinstance(call.args[0], ast.Constant)}
    codes = {f"{area}.{name}" for area in set(AREAS) - by_name for name in wordings_of(area)}
    assert sorted(code for code in codes - used if not code.startswith("common.")) == []


def test_a_message_speaks_the_language_of_the_moment(monkeypatch):
    said = message("common.in_case", case="a", what=message("common.in_turn", turn=2, what=("x", "y")))
    assert str(said) == "case a: turn 2: x, y"
    with in_language("ja"):
        assert (str(said), said.english) == ("ケース a: ターン 2: x、y", "case a: turn 2: x, y")
    monkeypatch.setenv("SERIFU_LANG", "ja_JP.UTF-8")
    assert str(said.changed(str.upper)) == "ケース A: ターン 2: X、Y"


@pytest.mark.parametrize("stored", [None, Message("later.code"), Message("..x"), Message("common.in_case")])
def test_stored_english_shows_where_its_message_is_absent_or_unknown(stored):
    with in_language("ja"):
        assert worded("as stored", stored) == "as stored"
        assert term("common", "no such name") == "no such name"
