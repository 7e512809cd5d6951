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
