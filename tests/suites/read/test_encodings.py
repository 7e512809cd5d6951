"""Bytes become text in one way for every reader, and a guess is always shown."""

import random

import pytest
from helpers import cli, defects, write

import serifu
from serifu.suites.read.source import read_text

HEADER = "id,input,reply,must_not_include\n"
ASCII_ROWS = "".join(f"c{number},hello there,fine thanks,refund\n" for number in range(200))


def table(reply, encoding, above=""):
    return write("t.csv", f"{HEADER}{above}a,hi,{reply},x\n".encode(encoding))


def test_a_short_utf8_table_that_forbids_a_euro_price_fails():
    done = cli("check", write("t.csv", f"{HEADER}a,q,It costs € 5 or €5,€5\n"))
    assert done == (1, "a: FAIL\n  forbidden: €5\nsummary: 0 passed, 1 failed\n", "")


@pytest.mark.parametrize("declared", [None, "shift_jis", "windows-1252"])
def test_valid_utf8_is_always_read_as_utf8(declared):
    rng = random.Random(1)
    pieces = [*"€£é’ß×°½ñ¥時あｱ①😀한", "5", "ok", " ", "+AGE-", "~{", "<meta charset=euc-jp>", "coding: cp932"]
    for _ in range(300):
        reply = "r" + "".join(rng.choices(pieces, k=rng.randint(1, 3)))
        loaded = serifu.load(table(reply, "utf-8"), encoding=declared)
        assert (loaded.cases[0].reply, loaded.warnings) == (reply, ())


@pytest.mark.parametrize(
    ("reply", "encoding", "name", "above"),
    [
        ("料金は千円です", "euc_jp", "EUC-JP", ""),
        ("はい", "cp932", "Shift_JIS", ""),
        ("14日以内なら返品できます。", "cp932", "Shift_JIS", ""),
        ("営業時間", "euc_jp", "EUC-JP", ""),
        ("It’s a café", "cp1252", "Windows-1252", ""),
        ("I’m", "cp1252", "Windows-1252", ASCII_ROWS),
    ],
    ids=range(6),
)
def test_a_guess_is_named_and_shown_with_a_cell(reply, encoding, name, above):
    loaded = serifu.load(table(reply, encoding, above))
    (warning,) = loaded.warnings
    assert loaded.cases[-1].reply == reply
    assert str(warning).startswith(f"t.csv:{len(loaded.cases) + 1}:3: ")
    assert f'guessed to be {name}, in which this reads "{reply}"' in str(warning)


@pytest.mark.parametrize(("reply", "encoding"), [("①②③", "cp932"), ("駅", "cp932"), ("ＰＩＮ", "euc_jp")])
def test_a_guess_on_little_evidence_may_be_wrong_and_shows_what_was_read(reply, encoding):
    loaded = serifu.load(table(reply, encoding))
    assert f'this reads "{loaded.cases[0].reply}"' in str(loaded.warnings[0])


@pytest.mark.parametrize("above", ["", ASCII_ROWS], ids=["short", "long"])
def test_a_forbidden_phrase_may_not_rest_on_a_weak_guess(above):
    write("t.csv", f"{HEADER}{above}a,hi,返金,返金\n".encode("cp932"))
    done = cli("check", "t.csv")
    assert done.code == 2
    assert f"t.csv:{above.count(chr(10)) + 2}:4: " in done.err
    assert "--encoding" in done.err
    assert cli("check", "t.csv", "--encoding", "shift_jis").code == 1


@pytest.mark.parametrize("rule", ["expect: {must_not_match: [返金]}", "character: {name: M, never_says: [返金]}"])
def test_nor_may_a_condition_of_the_suite_that_names_the_table(rule):
    table("返金", "cp932")
    write("scenarios.yaml", f"version: 2\n{rule}\ncases: [t.csv]\n")
    assert "t.csv has too few letters outside ASCII" in defects()[0]


def test_a_japanese_sheet_may_forbid_a_japanese_phrase():
    write("t.csv", "質問,応答,禁止語\n返品できますか。,返金はできません。,返金\n".encode("cp932"))
    assert cli("check", "t.csv").code == 1


@pytest.mark.parametrize(
    ("reply", "encoding"), [("ＰＩＮ", "euc-jp"), ("①はい", "cp932"), ("환불", "euc-kr"), ("はい", "iso-2022-jp")]
)
@pytest.mark.parametrize("above", ["", "b,q," + "long " * 100_000 + ",x\n"], ids=["short", "long"])
def test_a_declared_encoding_is_used_without_a_warning(reply, encoding, above):
    loaded = serifu.load(table(reply, encoding, above), encoding=encoding.replace("cp932", "Shift_JIS"))
    assert (loaded.cases[-1].reply, loaded.warnings) == (reply, ())


def test_utf8_is_found_however_late_its_first_letter_comes():
    assert serifu.load(table("€5", "utf-8", "b,q," + "long " * 300_000 + ",x\n")).cases[-1].reply == "€5"


@pytest.mark.parametrize("text", ["あいうえおかきくけこ", "山田たろうさんとはなこさん一"])
def test_a_line_of_utf16_is_read_whole(text):
    assert read_text(str(write("terms.txt", text.encode("utf-16")))) == text


def test_yaml_is_never_guessed_but_can_be_declared():
    write("scenarios.yaml", "version: 2\ncases: [{id: a, input: 日本語}]\n".encode("cp932"))
    assert "not UTF-8" in defects()[0]
    assert serifu.load(encoding="sjis").cases[0].input == "日本語"


def test_a_wrong_or_unknown_declaration_is_refused():
    with pytest.raises(serifu.SuiteError, match=":2:6: wrong encoding: this is not utf-8"):
        serifu.load(table("はい", "cp932"), encoding="utf-8")
    for name in ("ANSI", "hex", "", "a\0"):
        with pytest.raises(serifu.SuiteError, match="unknown encoding"):
            serifu.load("t.csv", encoding=name)
