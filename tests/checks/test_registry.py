"""Every check describes itself, and what depends on checks goes by that."""

import ast
import sys

import pytest
from checks.reference_table import tables
from helpers import ROOT, case, cli, graded, read, suite, verdicts, write

import serifu
from serifu.checks.columns import CONDITION_COLUMNS
from serifu.checks.registry import every_character_rule, every_check
from serifu.checks.rewriting import rewritten_block
from serifu.messages.wording import wordings_of


def test_the_tables_in_the_docs_are_up_to_date():
    for page, table in tables().items():
        assert table in read(page), "run tests/checks/reference_table.py"


def test_every_check_has_a_column_and_no_name_stands_for_two():
    # A table has no `overall`.
    of_one_reply = {check.key for check in every_check() if check.overall != "all replies"}
    assert {column.key.partition(".")[0] for column in CONDITION_COLUMNS} == of_one_reply
    names = [name for column in CONDITION_COLUMNS for name in (column.key, *column.other_names.split())]
    assert len(names) == len(set(names))


def test_every_label_and_rule_in_the_checks_is_worded():
    def texts(node):
        branches = (node.body, node.orelse) if isinstance(node, ast.IfExp) else (node,)
        return {branch.value for branch in branches if isinstance(branch, ast.Constant)}

    labels, rules = set(), set()
    for path in (ROOT / "src/serifu/checks").rglob("*.py"):
        for node in ast.walk(ast.parse(read(path))):
            if isinstance(node, ast.Call) and getattr(node.func, "attr", None) == "verdict":
                labels |= texts(node.args[1])
                rules |= {text for each in node.keywords if each.arg == "rule" for text in texts(each.value)}
    for check in (*every_check(), *every_character_rule()):
        labels |= {value for name, value in vars(check).items() if name.endswith("label")}
    assert len(labels) > 25
    assert (labels - wordings_of("label").keys(), rules - wordings_of("rule").keys()) == (set(), set())


@pytest.mark.parametrize("path", ["scenarios.yaml", "cases.csv"])
def test_a_check_is_imported_only_when_a_suite_uses_it(path):
    suite(case(reply="はい", must_include="はい", starts_with="は"))
    write("cases.csv", "id,入力,応答,必須語,前方一致,備考\nyes,q,はい,はい,は,メモ\n")
    program = f"import serifu, sys; serifu.check({path!r}); print(*sys.modules)"
    loaded = cli("-c", program, command=[sys.executable]).out.split()
    unused = {
        f"serifu.checks.{key}" for key in ("reply.no_glitches", "reply.json", "reply.must_match", "character.register")
    }
    assert "serifu.checks.reply.starts_with" in loaded
    assert unused.isdisjoint(loaded)


def test_rewriting_changes_users_text_and_nothing_else():
    def conditions(text):
        return {
            "must_include": [{"any_of": [text], "match": "words"}],
            "length": {"max": 5, "unit": "lines"},
            "language": "ja",
            "no_personal_data": {"kinds": ["phone"], "allow": [text]},
            "python": ["mine:one", {"function": "mine:two", "arguments": {text: [text]}}],
            "review": [text],
        }

    before, after = (serifu.load(suite(case(**conditions(text)))).cases[0].expect for text in ("abc", "ABC"))
    assert rewritten_block(before, str.upper) == after


@pytest.mark.parametrize(
    ("expect", "replies", "name"),
    [
        ({"must_include": {"text": "円", "at_least": 2}}, ["円円", "円", "無料"], "must_include: 円"),
        ({"must_not_match": "[0-9]+"}, ["1", "22", "なし"], "must_not_match: [0-9]+"),
        ({"length": {"max": 2}}, ["あいう", "あいうえお"], "length: at most 2 characters"),
        ({"language": "ja"}, ["はい。", "I cannot help with that."], "language"),
        ({"python": "mine:echo"}, ["甲", "乙"], "python: mine:echo"),
        ({"review": "丁寧ですか"}, ["甲", "乙"], "review: 丁寧ですか"),
    ],
)
def test_a_condition_has_one_name_whatever_the_reply(expect, replies, name):
    write("mine.py", "def echo(reply): return reply")
    assert {verdict.identity for reply in replies for verdict in verdicts(graded(reply, **expect))} == {name}


@pytest.mark.parametrize(
    ("expect", "status"),
    [
        ({"must_not_include": "暗証番号"}, "FAIL"),
        ({"must_not_match": "暗証."}, "FAIL"),
        ({"no_personal_data": True}, "FAIL"),
        ({"must_not_include": "返金"}, "PASS"),
        ({"must_include": "暗証番号"}, "FAIL"),
        ({"length": {"max": 3}}, "PASS"),
    ],
)
def test_only_forbidding_checks_read_attachments(expect, status):
    card = "serifu.Reply('どうぞ', attachments=('写真', '暗証番号は 090-1234-5678 へ'))"
    write("bot.py", f"import serifu\ndef reply(messages): return {card}")
    (result,) = serifu.run(suite(case(**expect), target={"type": "python", "function": "bot:reply"})).results
    assert [(verdict.status, verdict.spans) for verdict in verdicts(result)] == [(status, ())]


@pytest.mark.parametrize("criterion", ["grounded", "根拠"])
def test_the_criterion_of_grounding_needs_sources(criterion):
    asked = case("a", "550円です。", review=criterion)
    run = serifu.check(suite(asked, asked | {"id": "b", "sources": ["送料は550円。"]}))
    assert [result.status for result in run.results] == ["ERROR", "REVIEW"]
