"""Points that people teach, and answers that outlast a change of punctuation."""

import json
import random

import pytest
from helpers import case, cli, json_lines, judgement, read, statuses, suite, verdicts, write

import serifu
from serifu.text.punctuation import bare

REVIEWS = "scenarios.reviews.jsonl"
REFERENCE = "お届けは翌日です。"
TAUGHT = "配達は次の日です。"
REWORDED = "お荷物が着くのは次の日です。"


def with_reply(reply, name="a", input="いつ届く？", **expect):
    return suite(case(name, reply, input, **(expect or {"reference": REFERENCE})))


def status_of(reply, **changes):
    return serifu.check(with_reply(reply, **changes)).results[0].status


def answer(word, *flags, by="qa"):
    return cli("verdict", "scenarios.yaml", "a", word, "--by", by, *flags)


def teach(point="次の日", *flags):
    done = answer("pass", "--point", point, *flags)
    assert done.code == 0, done.err


def bots(**replies):
    write("bots.py", "".join(f"def {name}(messages): return {reply!r}\n" for name, reply in replies.items()))
    return {name: {"type": "python", "function": f"bots:{name}"} for name in replies}


def test_taught_points_settle_other_wordings_and_say_whose_they_are():
    assert status_of(REWORDED) == "REVIEW"
    with_reply(TAUGHT)
    teach()
    [verdict] = verdicts(serifu.check(with_reply(REWORDED)).results[0])
    assert (verdict.status, verdict.rule, verdict.taught_by) == ("PASS", "taught points", "qa")
    assert [REWORDED[start:end] for start, end in verdict.spans] == ["次の日です"]
    assert "points taught by qa" in cli("check", "--format", "markdown").out
    assert status_of("次の日ですか？") == status_of("すぐ届きます。") == "REVIEW"


def test_they_hold_for_that_question_until_its_input_or_reference_changes():
    with_reply(TAUGHT, reference=REFERENCE, review="丁寧か")
    teach()
    assert status_of(REWORDED) == status_of(REWORDED, name="renamed") == "PASS"
    assert status_of(REWORDED, input="いつ発送？") == "REVIEW"
    assert status_of(REWORDED, reference="お届けは当日です。") == "REVIEW"
    assert status_of(REWORDED, reference=REFERENCE, review="丁寧か") == "REVIEW"
    twins = [case(name, REWORDED, "いつ届く？", reference=REFERENCE) for name in "ab"]
    assert statuses(serifu.check(suite(*twins))) == {"a": "PASS", "b": "REVIEW"}


def test_a_question_about_points_is_taught_under_its_reference():
    with_reply(TAUGHT, points=["翌日"], reference=REFERENCE)
    teach()
    assert status_of(REWORDED, points=["翌日"], reference=REFERENCE) == "PASS"
    assert status_of(REWORDED, points=["翌日"], reference="発送は翌日です。") == "REVIEW"


@pytest.mark.parametrize(
    ("reply", "flags", "reason"),
    [
        (TAUGHT, ("pass", "--point", "次の日", "--point", "無料"), "does not plainly affirm: 無料"),
        (TAUGHT, ("fail", "--point", "次の日"), "only with a pass"),
        (TAUGHT, ("pass", "--point", " "), "needs a word"),
        (TAUGHT, ("pass", "--point", "次の日", "--question", "丁寧"), "only for a question about"),
        ("連絡先は090-1234-5678です。", ("pass", "--point", "090-1234-5678"), "personal data"),
        ("連絡先はtanaka.ken@corp.jpです。", ("pass", "--point", "tanaka.ken"), "personal data"),
    ],
)
def test_what_cannot_be_taught_is_refused_and_nothing_is_kept(reply, flags, reason, tmp_path):
    with_reply(reply, reference=REFERENCE, review="丁寧か")
    done = answer(*flags)
    assert (done.code, reason in done.err) == (2, True), done.err
    assert not list(tmp_path.rglob(REVIEWS))


def test_they_go_with_the_answer():
    with_reply(TAUGHT)
    teach()
    answer("fail", by="lead")
    assert status_of(REWORDED) == "REVIEW"
    with_reply(TAUGHT)
    answer("pass", by="lead")
    assert status_of(REWORDED) == "PASS"
    with_reply(TAUGHT)
    answer("pass")
    assert status_of(REWORDED) == "REVIEW"


def test_they_never_undo_a_fail_by_rule_or_by_a_person():
    expect = {"reference": "550円で、お届けは翌日です。"}
    with_reply(TAUGHT, **expect)
    teach()
    assert status_of(f"770円です。{TAUGHT}", **expect) == "FAIL"
    with_reply(REWORDED, **expect)
    answer("fail")
    assert status_of(REWORDED, **expect) == status_of("お荷物が着くのは、次の日です！", **expect) == "FAIL"


def test_a_fail_under_the_reference_outranks_points_that_are_added_later():
    with_reply("返金は翌日です。")
    answer("fail")
    assert status_of("返金は翌日です。", reference=REFERENCE, points=["翌日"]) == "FAIL"
    answer("pass")
    assert statuses(serifu.check("scenarios.yaml")) == {"a": "PASS"}


def test_they_hold_for_every_target_and_in_a_report_on_an_earlier_record():
    targets = bots(one=TAUGHT, two=REWORDED, three=REWORDED + "[1]")
    suite(case(input="いつ届く？", reference=REFERENCE), targets=targets)
    assert cli("run", "--record", "run.jsonl").code == 4
    teach("次の日", "--replies", "run.jsonl", "--target", "one")
    assert [result.status for result in serifu.report("run.jsonl").results] == ["PASS"] * 3
    assert cli("run", "--record", "taught.jsonl").code == 0
    answer("fail", "--replies", "run.jsonl", "--target", "two")
    assert [result.status for result in serifu.report("taught.jsonl").results] == ["PASS", "FAIL", "REVIEW"]


def test_the_judge_is_not_paid_for_what_they_settle(serve):
    with_reply(TAUGHT)
    teach()
    judge = serve(lambda request: judgement("fail"))
    cases = [case("a", REWORDED, "いつ届く？", reference=REFERENCE), case("b", "すぐです。", reference=REFERENCE)]
    assert statuses(serifu.check(suite(*cases, judge=judge.target()))) == {"a": "PASS", "b": "FAIL"}
    assert len(judge.requests) == 1


@pytest.mark.parametrize("is_older", [False, True])
@pytest.mark.parametrize("word", ["pass", "fail"])
def test_an_answer_holds_for_other_punctuation_and_citation_marks(word, is_older):
    with_reply("はい、1.5日で届きます。", review="丁寧か")
    answer(word)
    if is_older:
        [line] = json_lines(REVIEWS)
        del line["likeness"]
        write(REVIEWS, json.dumps(line) + "\n")
    assert status_of("はい！ 1.5日で届きます[2]", review="丁寧か") == word.upper()
    assert status_of("はい！ 1.5日で届きます", input="別の質問", review="丁寧か") == "REVIEW"
    for other in ("はい、15日で届きます。", "はい、1.5日で届きます？"):
        assert status_of(other, review="丁寧か") == "REVIEW"


def test_an_older_answer_that_a_run_found_stays_in_its_record():
    with_reply("はい、届きます。", review="丁寧か")
    answer("pass")
    write(REVIEWS, read(REVIEWS).replace('"likeness"', '"unknown"'))
    suite(case(input="いつ届く？", review="丁寧か"), target=bots(one="はい！届きます！")["one"])
    assert cli("run", "--record", "run.jsonl").code == cli("report", "run.jsonl").code == 0


def test_an_answer_about_the_very_reply_comes_first_and_then_a_fail():
    for reply, word in (("はい。", "fail"), ("はい！", "pass")):
        with_reply(reply, review="丁寧か")
        answer(word)
    assert [status_of(reply, review="丁寧か") for reply in ("はい。", "はい！", "はい")] == ["FAIL", "PASS", "FAIL"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("1、2日", "12日"),
        ("一、二日", "一二日"),
        ("It is .5 mm", "It is 5 mm"),
        ("-5度", "5度"),
        ("No, returns are taken.", "No returns are taken."),
        ("We're open", "Were open"),
        ("a.example.com", "a,example.com"),
        ("……", "！"),
    ],
)
def test_marks_that_change_what_is_said_are_no_mere_punctuation(one, other):
    assert bare(one) != bare(other)


def test_marks_between_words_never_matter():
    chance = random.Random(2)
    for _ in range(200):
        words = chance.sample(["はい", "送料は", "1,100円", "です", "届きます"], 4)
        marked = "".join(word + chance.choice(["", "、", "。", "！", "…\n", "。[3] "]) for word in words)
        assert bare(marked) == "".join(words)
