import json
from urllib.parse import quote

import pytest
from helpers import case, cli, json_lines, judgement, read, statuses, suite, verdicts, write

import serifu

PRIVATE = ("5678", "５６７８", "taro@", "100-0001", "佐伯", "4111")


def assert_clean(*texts):
    assert [value for value in PRIVATE for text in texts if value in text] == []


@pytest.fixture(autouse=True)
def names():
    write("names.txt", "佐伯\n\nAnn\n")


def private_case(**expect):
    found = case(
        "a", "佐伯様、０９０－１２３４－５６７８、〒100-0001 ですね。Annual", "佐伯です。09012345678 へ。", **expect
    )
    return found | {"metadata": {"taro@example.com": 4111111111111111}}


def test_one_value_gets_one_placeholder_and_the_copy_grades_alike():
    original = read(
        suite(private_case(must_include=["090-1234-5678", "100-0001", "佐伯"], must_not_include="080-1234-5678"))
    )
    done = cli("redact", "scenarios.yaml", "-o", "public.yaml", "--also", "names.txt")
    assert (done.code, read("scenarios.yaml")) == (0, original)
    assert_clean(read("public.yaml"), done.out)
    (copy,) = serifu.load("public.yaml").cases
    assert (copy.input, copy.reply) == (
        "<TERM_1>です。<PHONE_1> へ。",
        "<TERM_1>様、<PHONE_1>、〒<POSTAL_CODE_1> ですね。Annual",
    )
    assert statuses(serifu.check("public.yaml")) == statuses(serifu.check()) == {"a": "PASS"}
    assert ("not detected: names" in done.out, "verdict:" in done.out) == (True, False)


def test_the_arguments_of_own_checks_are_redacted_and_their_names_kept():
    write("ann.py", "def holds(reply, text='様'): return text in reply")
    suite(private_case(python=["ann:holds", {"function": "ann:holds", "arguments": {"text": "100-0001"}}]))
    cli("redact", "scenarios.yaml", "-o", "public.yaml", "--also", "names.txt")
    assert_clean(read("public.yaml"))
    assert statuses(serifu.check("public.yaml")) == {"a": "PASS"}


def test_it_says_where_a_verdict_would_change():
    suite(private_case(no_personal_data=True, must_match=r"\d{4}"))
    out = cli("redact", "scenarios.yaml", "-o", "public.yaml").out
    assert "scenarios.yaml:4:3: case a: must_match would change from PASS to FAIL" in out
    assert "no_personal_data would change from FAIL to PASS" in out


def test_check_only_lists_and_the_original_is_never_the_output():
    original = read(suite(private_case(must_include="様")))
    assert cli("redact", "scenarios.yaml", "--check").code == 1
    assert (cli("redact", "scenarios.yaml", "-o", "./scenarios.yaml").code, read("scenarios.yaml")) == (2, original)
    cli("redact", "scenarios.yaml", "-o", "public.yaml")
    assert cli("redact", "public.yaml", "--check").code == 0


def test_files_that_the_suite_names_go_into_the_copy():
    write("rows.csv", "id,input,reply,must_include,備考\na,q,taro@example.com です,です,佐伯\n")
    write("mina.yaml", "name: ミナ\ndescription: 電話は090-1234-5678\n")
    write("scenarios.yaml", "version: 2\ncharacter: mina.yaml\ncases: rows.csv\n")
    for source, copy in (("scenarios.yaml", "out/public.yaml"), ("rows.csv", "out/public.csv")):
        assert cli("redact", source, "-o", copy, "--also", "names.txt").code == 0
        assert_clean(read(copy))
        assert statuses(serifu.check(copy)) == {"a": "PASS"}


def test_a_record_keeps_its_evidence_and_can_be_regraded_with_the_redacted_suite(serve):
    judge = serve(lambda request: judgement("pass", "佐伯様", "090-1234-5678 を復唱している"))
    suite(private_case(must_include=["ですね", "090-1234-5678"], judge="x"), judge=judge.target())
    serifu.check(record="r.jsonl")
    for source, copy in (("r.jsonl", "public.jsonl"), ("scenarios.yaml", "public.yaml")):
        assert cli("redact", source, "-o", copy, "--also", "names.txt").code == 0
    lines = json_lines("public.jsonl")
    assert not [value for value in ("1234-5678", *PRIVATE[1:5]) if value in read("public.jsonl")]
    assert lines[1]["input_hash"] != json_lines("r.jsonl")[1]["input_hash"]
    (result,) = serifu.report("public.jsonl").results
    text = result.attempts[0].turns[0].reply.text
    assert [text[slice(*verdict.spans[0])] for verdict in verdicts(result)] == ["ですね", "<PHONE_1>", "<TERM_1>様"]
    assert (serifu.check("public.yaml", replies="public.jsonl").exit_code, len(judge.requests)) == (0, 1)


def test_a_copy_never_replaces_peoples_verdicts():
    suite(case(reply="x", review="ok?"))
    cli("verdict", "scenarios.yaml", "a", "fail")
    assert cli("redact", "scenarios.yaml", "-o", "scenarios.reviews.jsonl").code == 2
    assert cli("check").code == 1


def test_a_term_is_replaced_in_any_spelling_but_not_inside_other_words():
    write("names.txt", "山田太郎\nAnna\n(株)架空\n")
    spellings = [
        "山田 太郎",
        "山田　太郎",
        "山田・太郎",
        "**山田**太郎",
        "山田\n太郎",
        json.dumps("山田太郎"),
        quote("山田太郎"),
    ]
    calls = [{"name": "find", "arguments": spellings}]
    suite(case(reply="ANNA gave Ann a Annals。（株）架空", must_call="find") | {"tool_calls": calls})
    cli("redact", "scenarios.yaml", "-o", "public.yaml", "--also", "names.txt")
    (copy,) = serifu.load("public.yaml").cases
    assert [text.strip('"*') for text in copy.tool_calls[0].arguments] == ["<TERM_3>"] * len(spellings)
    assert copy.reply == "<TERM_1> gave Ann a Annals。<TERM_2>"


def test_a_value_is_replaced_where_no_cue_gives_it_away():
    suite(
        case("a", "予約番号は0312345678、1000001", must_include="予約"), case("b", "03-1234-5678 〒100-0001", json=True)
    )
    cli("redact", "scenarios.yaml", "-o", "public.yaml")
    assert serifu.load("public.yaml").cases[0].reply == "予約番号は<PHONE_1>、<POSTAL_CODE_1>"


def test_ids_of_a_record_that_become_alike_are_kept_apart():
    suite(case("090-1234-5678", "いいえ", must_include="はい"), case("09012345678", "はい", must_include="はい"))
    serifu.check(record="r.jsonl")
    cli("redact", "r.jsonl", "-o", "public.jsonl")
    assert statuses(serifu.report("public.jsonl")) == {"<PHONE_1>": "FAIL", "<PHONE_1>~2": "PASS"}


def test_a_secret_that_an_earlier_release_stored_is_not_copied(serve):
    suite(case(must_include="は"), target=serve(lambda request: "は").target(params={"token": ["x"]}))
    serifu.run(record="r.jsonl")
    old = read("r.jsonl").replace('["***"]', '["tok-12345678"]').replace('"text":"は"', '"text":"は tok-12345678"')
    cli("redact", write("old.jsonl", old), "-o", "public.jsonl")
    assert (old.count("tok-1"), read("public.jsonl").count("tok-1")) == (3, 0)


def test_a_records_copy_names_no_folder():
    suite(private_case(must_include="様"), file="home/sato/scenarios.yaml")
    serifu.check("home/sato/scenarios.yaml", record="r.jsonl")
    cli("redact", "r.jsonl", "-o", "public.jsonl")
    assert ("sato" in read("r.jsonl"), "sato" in read("public.jsonl")) == (True, False)


def test_ids_of_a_suite_are_kept_apart_or_its_table_is_refused():
    write("rows.csv", "id,input,reply,must_include\n090-1234-5678,q,x,y\n09012345678,q,y,y\n")
    cli("redact", "rows.csv", "-o", "public.yaml")
    assert statuses(serifu.check("public.yaml")) == {"<PHONE_1>": "FAIL", "<PHONE_1>~2": "PASS"}
    assert "the same id" in cli("redact", "rows.csv", "-o", "public.csv").err


def test_an_id_that_was_made_from_an_input_is_made_again():
    write("rows.csv", "input,reply,must_include\n" + "090-1234-5678です,x,x\n" * 2)
    serifu.check("rows.csv", record="r.jsonl")
    for source, copy in (("rows.csv", "public.csv"), ("rows.csv", "public.yaml"), ("r.jsonl", "public.jsonl")):
        cli("redact", source, "-o", copy)
    copies = (serifu.check("public.csv"), serifu.check("public.yaml"), serifu.report("public.jsonl"))
    assert [list(statuses(run)) for run in copies] == [["<PHONE_1>です", "<PHONE_1>です-2"]] * 3


def test_last_names_the_newest_record(serve):
    suite(case(must_include="x"), target=serve(lambda request: "090-1234-5678").target())
    cli("run")
    assert cli("redact", "last", "-o", "public.jsonl").code == 0
    assert "<PHONE_1>" in read("public.jsonl")


def test_a_change_to_the_suites_own_conditions_is_graded_in_every_case():
    write("sub/own.py", "def fine(reply): return True")
    cases = [case("a", "Anna", python="own:fine"), case("b", "佐伯です", python="own:fine")]
    suite(*cases, expect={"must_not_include": "Ann", "must_match": "."}, file="sub/scenarios.yaml")
    serifu.check("sub/scenarios.yaml", record="r.jsonl")
    for source in ("sub/scenarios.yaml", "r.jsonl"):
        out = cli("redact", source, "--check", "--also", "names.txt").out
        changes = [line.partition(": case ")[2] for line in out.splitlines() if line.startswith("verdict:")]
        assert changes == ["a: must_not_include would change from FAIL to PASS"]


def test_a_table_s_answers_stay_references_in_the_copy_of_a_suite_with_a_bot(serve):
    write("faq.csv", "質問,回答,必須語句\n送料は？,送料は500円です。,送料\n")
    suite("faq.csv", target=serve(lambda request: "送料は900円です。").target())
    assert "as references" in cli("redact", "scenarios.yaml", "-o", "copy.yaml").err
    assert cli("run", "copy.yaml").code == cli("run", "scenarios.yaml").code == 1
    assert "as recorded replies" in cli("redact", "faq.csv", "-o", "bare.yaml").err
