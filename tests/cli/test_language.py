"""Who chooses the language, and that nothing English is left when it is Japanese."""

import json
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import openpyxl
import pytest
from helpers import COMMAND, Response, case, cli, judgement, read, suite, write
from rich.cells import cell_len

from serifu.cli.parser import COMMANDS, command_parser

ENGLISH, JAPANESE = "summary: 1 passed", "集計: 合格 1 件"
OTHER_NAMES = "serifu git kind last note true false utf shift_jis euc jp windows xlsx Ctrl Dask Python Unicode Excel"
JAPANESE_LOCALE = {"LC_ALL": "", "LC_MESSAGES": "", "LANG": "ja_JP.UTF-8", "PYTHONUTF8": "1"}


class TestChoosing:
    @pytest.fixture(autouse=True)
    def a_suite_with_a_line_on_each_stream(self):
        suite(case(reply="はい", must_include="はい"), case("b") | {"skip": "later"})

    @pytest.mark.parametrize(
        ("words", "variable", "summary"),
        [
            ("check --lang ja", "", JAPANESE),
            ("--lang ja check", "", JAPANESE),
            ("--lang=ja check", "en", JAPANESE),
            ("check", "ja", JAPANESE),
            ("--lang ja check --lang en", "ja", ENGLISH),
            ("check", "", ENGLISH),
        ],
    )
    def test_the_flag_outranks_the_variable_and_a_pipe_ignores_the_locale(self, words, variable, summary):
        assert summary in cli(*words.split(), env=JAPANESE_LOCALE | {"SERIFU_LANG": variable}).out

    @pytest.mark.parametrize("words", ["check --lang fr", "--lang fr check", "--lang", "--lang ja"])
    def test_a_wrong_language_is_bad_usage(self, words):
        assert cli(*words.split())[:2] == (2, "")

    @pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
    @pytest.mark.parametrize(
        ("terminal", "on_terminal", "piped"), [("stdout", JAPANESE, "skipped: "), ("stderr", "スキップ: ", ENGLISH)]
    )
    def test_each_stream_follows_the_locale_only_on_a_terminal(self, terminal, on_terminal, piped):
        ours, theirs = os.openpty()
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, terminal: theirs}
        done = subprocess.run([*COMMAND, "check", "--report", "r.txt"], env=os.environ | JAPANESE_LOCALE, **streams)
        shown = os.read(ours, 65536).decode()
        os.close(ours)
        os.close(theirs)
        assert on_terminal in shown
        assert piped in (done.stdout or done.stderr).decode()
        assert ENGLISH in read("r.txt")


def names_in(schema):
    """The keys and fixed values of a JSON Schema."""
    if isinstance(schema, list):
        return {name for each in schema for name in names_in(each)}
    if not isinstance(schema, dict):
        return set()
    return {*schema.get("properties", ()), *map(str, schema.get("enum", ())), *names_in(list(schema.values()))}


@pytest.fixture(scope="module")
def english_in():
    """Finds the lower-case words that are no key, command, flag or name of a file. The test data has no others."""
    allowed = names_in(json.loads(cli("schema").out)) | set(COMMANDS) | set(OTHER_NAMES.split())
    allowed |= {each for name in COMMANDS for action in command_parser(name)._actions for each in action.choices or ()}
    not_prose = r"`[^`\n]*`|\{[\w,]+\}|https?://\S+|(?<![A-Za-z])--?[a-z][a-z-]*|[\w*/.-]*\.[a-z]{2,6}\b(?a:[\w/]*)"

    def find(text):
        words = re.findall(r"(?a)\b[A-Z]?[a-z][a-z_]+\b", re.sub(not_prose, " ", text.replace("\\", "")))
        return sorted(set(words) - allowed)

    return find


def japanese(*words):
    done = cli("--lang", "ja", *words)
    return done.out + done.err


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_japanese_and_fits(english_in, command):
    text = japanese(*command.split(), "--help")
    assert text.startswith(f"使い方: serifu {command}")
    assert english_in(text.partition("\n例:")[0]) == []
    assert max(map(cell_len, text.splitlines())) <= 100


BAD_USAGE = """
    検査
    check --stric
    check --format 表
    check --only
    check --shard 1
    check --shard 3/2
    check --strict=1
    check なし.yaml
    check --only なし
    check --tag なし
    check --report 結果.pdf
    check --report 名簿.txt
    check --record 名簿.txt
    check --baseline 名簿.txt
    check --replies 名簿.txt
    check --encoding 謎
    run
    run --repeat 多
    run --repeat 0
    run --target なし.yaml
    run --resume なし.jsonl
    lint なし.yaml
    compare 名簿.txt
    compare 名簿.txt なし.jsonl
    compare 1.jsonl 2.jsonl --report 結果.csv
    report 名簿.txt
    report last~9
    baseline なし.jsonl -o 既知.jsonl
    view --port 99999 --no-open
    verdict scenarios.yaml なし pass
    verdict scenarios.yaml 合格 pass
    redact scenarios.yaml
    redact scenarios.yaml -o scenarios.yaml
    redact scenarios.yaml -o 写し.yaml --check
    import chat 名簿.txt -o 新.yaml
    import promptfoo 名簿.txt -o 新.yaml
    import botium なし -o 新.yaml
    import chat 名簿.txt -o 新.csv
    init
    init 表.csv
    init 新.yaml --template faq
    schema 謎
"""


@pytest.mark.parametrize("words", BAD_USAGE.strip().splitlines(), ids=str.strip)
def test_bad_usage_is_refused_in_japanese(english_in, words):
    suite(case("合格", "はい", must_include="はい"))
    write("名簿.txt", "佐伯\n")
    done = cli("--lang", "ja", *words.split())
    assert (done.code, english_in(done.err)) == (2, []), done.err


BROKEN = {
    "空.yaml": "",
    "括弧.yaml": "version: 2\ncases: [\n",
    "字下げ.yaml": "version: 2\ncases:\n  - id: 甲\n   input: 乙\n",
    "版.yaml": "version: 9\ncases: []\n",
    "鍵.yaml": "version: 2\ncases:\n- {id: 甲, input: 乙, 返事: 丙, expect: {length: 長い, must_match: ['(']}}\n",
    "重複.yaml": "version: 2\ncases:\n- {id: 甲, input: 乙}\n- {id: 甲, input: 乙}\n",
    "応答なし.yaml": "version: 2\ncases:\n- {id: 甲, input: 乙, expect: {must_include: [丙]}}\n",
    "途中.json": '{"version": 2, "cases": [',
    "途中.jsonl": '{"id": "甲"\n',
    "列.csv": "質問,謎の列\n甲,乙\n",
    "偽物.xlsx": "表ではない",
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_suite_is_refused_in_japanese(english_in, name):
    done = cli("check", write(name, BROKEN[name]), "--lang", "ja")
    assert (done.code, english_in(done.err)) == (2, []), done.err


def failing_cases():
    turns = [{"input": "一", "reply": "同じ返事です。"}, {"input": "二", "reply": "同じ返事です。"}]
    return [
        case("語句", "お帰りなさい。暗証番号は？", "問", must_include="おかえり", must_not_include="暗証番号"),
        case("回数", "はい", "問", must_include=[{"text": "はい", "at_least": 2}, {"any_of": ["甲", "乙"]}]),
        case("形", "はい", "問", equals="いいえ", starts_with="い", length={"min": 5}, language="en", json=True),
        case("型", "500円", "問", must_match="ドル", must_not_match="円", must_call="検索"),
        case("漏れ", "090-1234-5678です", "問", no_personal_data=True),
        case("数値", "送料は660円です。", "問", reference="送料は550円です。", no_invented_figures=True),
        case("質問", "はい", "問", review="丁寧か"),
        case("条件なし", "はい", "問"),
        {"id": "繰り返し", "turns": turns, "expect": {"must_not_repeat": True}},
        case("後で", input="問") | {"skip": "仕様待ち"},
    ]


def text_of(path):
    if path.endswith(".xlsx"):
        sheets = openpyxl.load_workbook(path)
        return " ".join(
            [*sheets.sheetnames, *(str(cell or "") for each in sheets for row in each.values for cell in row)]
        )
    if path.endswith(".xml"):
        elements = ElementTree.parse(path).iter()
        return " ".join(f"{each.get('message', '')} {each.text or ''}" for each in elements)
    return read(path)


def test_every_report_of_failures_is_japanese(english_in):
    character = {"name": "ミナ", "first_person": ["俺"], "register": "plain"}
    suite(*failing_cases(), name="試験", character=character)
    files = ["r.txt", "r.md", "r.csv", "r.xlsx", "r.xml"]
    said = japanese("check", "-v", "--record", "1.jsonl", *(f"--report={name}" for name in files))
    said += japanese("lint")
    said += japanese("verdict", "scenarios.yaml", "質問", "fail", "--by", "佐伯", "--note", "そっけない")
    said += japanese("baseline", "1.jsonl", "-o", "既知.jsonl")
    said += japanese("report", "1.jsonl", "--baseline", "既知.jsonl")
    said += japanese("redact", "scenarios.yaml", "--check")
    annotations = re.sub(r"(?m)^::\w+ .*?title=", "", japanese("check", "--format", "github"))
    everything = "\n".join([said, annotations, *map(text_of, files)])
    assert "必須語句なし: おかえり" in said
    assert english_in(everything) == [], everything


def test_live_runs_and_their_comparison_are_japanese(english_in, serve):
    answers = {"普通": "はい", "空": "", "故障": Response(b"", status=404)}
    bot = serve(lambda request: answers[request.input])
    judge = serve(lambda request: judgement("fail", "はい", "短すぎます"))
    cases = [case(name, input=name, must_include="はい") for name in answers]
    settings = {"name": "試験", "judge": judge.target(price={"input": 1, "output": 2}), "repeat": 2}
    suite(*cases, case("判定", input="普通", judge="自然さ"), target=bot.target(model="甲"), **settings)
    said = japanese("run", "-v", "--record", "1.jsonl")
    answers["普通"] = "いいえ"
    suite(
        *cases[:2],
        case("追加", input="普通", equals="はい"),
        target=bot.target(system="丁寧に", model="乙"),
        **settings,
    )
    said += japanese("run", "--record", "2.jsonl", "--format", "markdown")
    said += japanese("compare", "1.jsonl", "2.jsonl") + japanese("compare", "1.jsonl", "2.jsonl", "--format=markdown")
    assert "悪化" in said
    assert english_in(said.replace("served-1", "")) == [], said


def test_json_keeps_its_keys_and_status_words():
    def shape(value):
        if isinstance(value, dict):
            return {key: each if key == "status" else shape(each) for key, each in value.items()}
        return [shape(each) for each in value] if isinstance(value, list) else type(value)

    suite(*failing_cases())
    english, other = (cli("check", "--format", "json", "--lang", language) for language in ("en", "ja"))
    assert (shape(json.loads(other.out)), other.code) == (shape(json.loads(english.out)), english.code)
    assert other.out != english.out
    assert '_message"' not in other.out


def test_a_verdict_on_a_reference_names_it_in_japanese():
    path = suite(case("a", reply="午後6時です。", reference="18時です。"))
    assert "「期待回答: 18時です。」" in cli("verdict", path, "a", "pass", "--by", "qa", "--lang", "ja").out
