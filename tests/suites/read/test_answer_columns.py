"""回答 is what the bot should say, wherever the replies come from elsewhere."""

import sys

import pytest
from helpers import case, cli, statuses, suite, write

import serifu

ROWS = "送料は？,送料は550円です。\n"


@pytest.fixture
def wrong_bot(serve):
    return serve(lambda request: "送料は770円です。").target()


@pytest.mark.parametrize("header", ["質問,回答", "question,Answer", "Q,A", "Ｑ,Ａ"])
def test_a_wrong_bot_fails_a_sheet_of_questions_and_answers(wrong_bot, header):
    done = cli("run", write("t.csv", f"{header}\n{ROWS}"), "--target", write("bot.json", wrong_bot))
    assert done.code == 1
    assert done.err.count("t.csv:1:2") == 1
    assert "is read as the reference" in done.err


def test_a_loaded_suite_and_stored_replies_are_graded_against_it(wrong_bot):
    write("t.csv", "id,turn,質問,回答\nfee,1,やあ,\n,2,送料は？,送料は550円です。\n")
    path = suite(case("own", "はい", must_include="送料"), "t.csv", target=wrong_bot)
    assert statuses(serifu.run(serifu.load(path))) == {"own": "PASS", "fee": "FAIL"}
    assert statuses(serifu.check(path, replies="last")) == {"own": "PASS", "fee": "FAIL"}


def test_a_person_can_be_asked_about_it(serve):
    write("t.csv", "id,質問,回答\nhours,いつ開く？,朝から開いています。\n")
    path = suite("t.csv", target=serve(lambda request: "午前中より営業中です。").target())
    serifu.run(path)
    assert cli("verdict", path, "hours", "pass", "--replies", "last", "--by", "me").code == 0
    assert statuses(serifu.check(path, replies="last")) == {"hours": "PASS"}


def test_pytest_grades_a_live_bot_against_it(wrong_bot):
    write("t.csv", f"質問,回答\n{ROWS}")
    suite("t.csv", target=wrong_bot)
    done = cli("-p", "no:cacheprovider", "--serifu-live", command=[sys.executable, "-m", "pytest"])
    assert "1 failed" in done.out
    assert "550円" in done.out


@pytest.mark.parametrize("header", ["質問,応答", "質問,reply"])
def test_a_column_of_replies_is_never_the_reference(header):
    (only,) = serifu.load(write("t.csv", f"{header}\n{ROWS}")).for_other_replies().cases
    assert (only.reply, only.expect.reference) == ("送料は550円です。", None)


def test_another_column_of_references_wins():
    (only,) = serifu.load(write("t.csv", "質問,回答,期待回答\nいつ？,昼,朝\n")).for_other_replies().cases
    assert only.expect.reference == "朝"


def test_beside_recorded_replies_it_is_the_reference():
    run = serifu.check(write("t.csv", "質問,回答,応答\n送料は？,550円です。,770円です。\n"))
    assert statuses(run) == {"送料は？": "FAIL"}
    assert "is read as the reference" in str(run.warnings[0])
