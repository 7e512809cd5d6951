"""A baseline keeps CI green for known failures, and for nothing else."""

import json
import shutil
from xml.etree import ElementTree

import pytest
from helpers import ROOT, Response, case, cli, in_turn, json_lines, read, suite, verdicts, write

import serifu

AGAINST = ("check", "--baseline", "known.jsonl")
HOURS = {"must_include": ["21時", "営業"], "must_not_include": ["年中無休"]}


def remember(*cases, command="check", **settings):
    suite(*cases, **settings)
    cli(command, "--record", "first.jsonl")
    done = cli("baseline", "first.jsonl", "-o", "known.jsonl")
    assert done.code == 0
    return done


def test_a_known_failure_shows_but_does_not_fail():
    remember(case("hours", "20時まで営業", **HOURS), case("fine", "はい", must_include="はい"))
    lines = "hours: FAIL (known)\n  missing: 21時 (known)\nfine: PASS\nsummary: 1 passed, 1 failed (1 known)\n"
    assert cli(*AGAINST)[:2] == (0, lines)
    assert cli("report", "first.jsonl", "--baseline", "known.jsonl")[:2] == (0, lines)
    assert cli("check").code == 1


@pytest.mark.parametrize(
    ("reply", "news"), [("20時まで営業、年中無休", "  forbidden: 年中無休"), ("20時まで", "  missing: 営業")]
)
def test_a_new_failure_inside_a_known_case_is_news(reply, news):
    remember(case("hours", "20時まで営業", **HOURS))
    suite(case("hours", reply, **HOURS))
    done = cli(*AGAINST)
    assert (done.code, done.out.splitlines()[:3]) == (1, ["hours: FAIL", "  missing: 21時 (known)", news])


@pytest.mark.parametrize("addition", ["<|im_end|>", "saeki@example.com まで。"])
def test_another_kind_of_glitch_or_personal_data_is_news(addition):
    checks = {"no_glitches": True, "no_personal_data": True}
    remember(case("a", "空がreally青い。090-1234-5678 です。", **checks))
    suite(case("a", "海がvery青い。080-1234-5678 です。", **checks))
    assert cli(*AGAINST).code == 0
    suite(case("a", f"空がreally青い。090-1234-5678 です。{addition}", **checks))
    assert cli(*AGAINST).code == 1


def test_the_same_failure_in_another_case_or_turn_is_news():
    def talk(*replies):
        return {"id": "t", "turns": [{"input": "q", "reply": each} for each in replies], "expect": HOURS}

    remember(talk("営業", "21時まで営業"))
    suite(talk("21時まで営業", "営業"))
    assert cli(*AGAINST).code == 1
    suite(talk("営業", "21時まで営業"), case("new", "営業", **HOURS))
    assert cli(*AGAINST).code == 1


def test_another_reply_that_breaks_the_same_conditions_is_known_and_none_is_stored():
    write("mine.py", "def polite(reply):\n    return f'rude: {reply}'\n")
    expect = {"length": {"max": 3}, "no_personal_data": True, "python": ["mine:polite"]}
    expect["must_include"] = [{"text": "ね", "at_most": 1}]
    remember(case("a", "ねね、秘密は090-1234-5678", **expect))
    assert not [part for part in ("秘密", "5678", "rude") if part in read("known.jsonl")]
    suite(case("a", "ねねね、番号は080-8765-4321です", **expect))
    assert cli(*AGAINST).code == 0


def test_one_function_that_now_also_fails_with_other_arguments_is_news():
    write("mine.py", "def has(reply, word):\n    return word in reply\n")
    checks = [{"function": "mine:has", "arguments": {"word": word}} for word in "xy"]
    remember(case("a", "x", python=checks))
    assert cli(*AGAINST).code == 0
    suite(case("a", "z", python=checks))
    assert cli(*AGAINST).code == 1


def test_what_is_fixed_is_listed_and_what_did_not_run_is_not():
    remember(case("a", "営業", **HOURS), case("b", "営業", **HOURS))
    suite(case("a", "21時まで営業", **HOURS), case("b", "営業", **HOURS))
    lines = "a: PASS\nfixed: a: turn 1: must_include: 21時\nsummary: 1 passed, 0 failed\n"
    assert cli(*AGAINST, "--only", "a")[:2] == (0, lines)


def test_an_error_is_never_known_nor_fixed(serve):
    bot = serve(lambda request: "営業" if request.input == "q" else Response(status=404))
    done = remember(case("a", **HOURS), case("b", input="x", **HOURS), command="run", target=bot.target())
    assert "1 case ended in an ERROR" in done.err
    assert cli("run", "--baseline", "known.jsonl", "--only", "a").code == 0
    bot.answer = lambda request: Response(status=404)
    done = cli("run", "--baseline", "known.jsonl")
    assert (done.code, "known" in done.out, "fixed" in done.out) == (3, False, False)


def test_ci_formats_show_a_known_failure_without_failing():
    remember(case("hours", "営業", **HOURS))
    annotation, _ = cli(*AGAINST, "--format", "github", "--report", "r.xml", "--report", "r.json").out.splitlines()
    assert annotation.startswith("::warning file=scenarios.yaml")
    root = ElementTree.parse("r.xml").getroot()
    assert (root.get("failures"), "21時 (known)" in root.find(".//skipped").get("message")) == ("0", True)
    report = json.loads(read("r.json"))
    assert (report["exit_code"], report["cases"][0]["status"], report["cases"][0]["known"]) == (0, "FAIL", True)


def test_the_file_is_sorted_and_replaces_only_a_baseline():
    remember(case("b", "x", must_include=["z", "y"]), case("a", "x", must_include="y"))
    lines = [json.loads(line) for line in read("known.jsonl").splitlines()[1:]]
    assert [each["case"] + each["condition"][-1] for each in lines] == ["ay", "by", "bz"]
    names = ("known.jsonl", "first.jsonl", "scenarios.yaml", "new.scenarios.jsonl")
    assert [cli("baseline", "first.jsonl", "-o", name).code for name in names] == [0, 2, 2, 2]


@pytest.mark.parametrize(
    ("damage", "place"),
    [
        (lambda text: "", "CONFIG ERROR: known.jsonl"),
        (lambda text: text.partition("\n")[2], "known.jsonl:1: this is not a baseline"),
        (lambda text: text[:-9], "known.jsonl:2: the baseline is damaged"),
        (lambda text: text + "<<<<<<< HEAD\n", "known.jsonl:3: the baseline is damaged"),
        (lambda text: text.replace('"format":2', '"format":9'), "known.jsonl:1: this baseline has format 9"),
    ],
)
def test_a_damaged_baseline_is_a_located_defect_before_any_call(serve, damage, place):
    bot = serve(lambda request: "営業")
    remember(case("a", "営業", **HOURS), target=bot.target())
    write("known.jsonl", damage(read("known.jsonl")))
    done = cli("run", "--baseline", "known.jsonl")
    assert (done.code, place in done.err, bot.requests) == (2, True, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_baseline_saved_on_windows_holds(encoding):
    remember(case("営業時間", "営業", **HOURS))
    write("known.jsonl", read("known.jsonl").replace("\n", "\r\n\r\n").encode(encoding))
    assert cli(*AGAINST).code == 0


def test_a_baseline_of_format_1_still_holds():
    shutil.copytree(ROOT / "tests/fixtures", ".", dirs_exist_ok=True)
    done = cli("report", "record-1.jsonl", "--baseline", "baseline-1.jsonl")
    assert ("leak: FAIL (known)" in done.out, "write it again" in done.err) == (True, True)


@pytest.mark.parametrize(
    ("expect", "before", "same", "other"),
    [
        ({"no_invented_figures": True}, "3,000円です", "三千円になります", "3,000円か9万円です"),
        ({"no_invented_figures": True}, "03-1234-5678へ", "電話は03-1234-5678です", "03-1234-5678か03-8765-4321へ"),
        ({"no_personal_data": True}, "090-1234-5678", "090-1234-5678、09012345678", "090-1234-5678、080-8765-4321"),
        ({"must_not_include": [{"any_of": ["無料", "タダ"]}]}, "無料です", "**無料**だよ", "無料、タダです"),
        ({"must_not_match": "ばか|あほ"}, "ばか", "ばかばか", "ばか、あほ"),
        ({"reference": "送料は550円です。"}, "送料は770円です。", "送料は７７０円だよ。", "送料は990円です。"),
        ({"json": {"schema": {"required": ["a"]}}}, "{}", '{"b": 1}', "a"),
    ],
)
def test_another_finding_is_news_and_another_spelling_is_not(expect, before, same, other):
    def saying(reply):
        return case("a", reply, **expect) | {"sources": ["送料は550円です。"]}

    remember(saying(before))
    for reply, code in ((same, 0), (other, 1)):
        suite(saying(reply))
        now = serifu.check(record=f"{code}.jsonl", baseline="known.jsonl")
        assert (now.exit_code, serifu.compare("first.jsonl", now.record).exit_code) == (code, code)


def test_only_the_new_finding_loses_its_mark():
    remember(case("a", "3日です", no_invented_figures=True) | {"sources": ["送料は550円"]})
    suite(case("a", "3日で9万円です", no_invented_figures=True) | {"sources": ["送料は550円"]})
    found = verdicts(serifu.check(baseline="known.jsonl").results[0])
    assert [(each.found, each.known) for each in found] == [(("3日",), True), (("9万円",), False)]


def test_a_new_figure_is_news_even_past_those_that_a_report_names():
    def inventing(count):
        return case("a", "、".join(f"{n}01円" for n in range(1, count)), no_invented_figures=True) | {
            "sources": ["5円"]
        }

    remember(inventing(25))
    assert cli(*AGAINST).code == 0
    suite(inventing(26))
    assert cli(*AGAINST).code == 1


def test_another_undeclared_tool_is_news():
    def calling(tool):
        return case("a", "はい", must_include="はい") | {"tool_calls": [{"name": tool}]}

    tools = [{"name": "find", "returns": "ok"}]
    remember(calling("refund"), tools=tools)
    assert cli(*AGAINST).code == 0
    suite(calling("erase"), tools=tools)
    assert cli(*AGAINST).code == 1


def test_personal_data_is_only_counted_whichever_condition_found_it():
    expect = {"no_personal_data": True, "no_invented_figures": True, "must_not_match": "[0-9-]{13}"}
    remember(case("a", "090-1234-5678へ", **expect) | {"sources": ["窓口へ"]})
    lines = json_lines("known.jsonl")[1:]
    assert [(line.get("found"), line["personal_data"]) for line in lines] == [(None, {"phone": 1})] * 3
    assert "1234-5678" not in cli("report", "first.jsonl", "--format", "json").out


@pytest.mark.parametrize("edit", [{"input": "r"}, {"system": "短く"}, {"history": [{"role": "user", "content": "x"}]}])
def test_the_same_failure_on_another_input_is_news(edit):
    remember(case("a", "営業", **HOURS))
    suite(case("a", "営業", **HOURS) | edit)
    done = cli(*AGAINST)
    assert (done.code, "for another input" in done.err) == (1, True)


def test_a_later_turn_does_not_change_the_input_of_an_earlier_one():
    first = {"input": "q", "reply": "営業", "expect": HOURS}
    remember({"id": "t", "turns": [first]})
    suite({"id": "t", "turns": [first, {"input": "r", "reply": "はい"}]})
    assert cli(*AGAINST).code == 0


@pytest.mark.parametrize(("passes", "code"), [(17, 0), (0, 1)])
def test_a_pass_rate_that_fell_beyond_noise_is_news(serve, passes, code):
    bot = serve(in_turn("no", *["yes"] * (19 + passes), "no"))
    remember(case(must_include="yes"), command="run", target=bot.target(), repeat=20)
    done = cli("run", "--baseline", "known.jsonl")
    assert (done.code, "fell from 19/20" in done.err) == (code, bool(code))


def test_what_release_1_1_stored_is_tied_to_the_same_findings_today():
    shutil.copytree(ROOT / "tests/fixtures/findings", ".", dirs_exist_ok=True)
    assert cli("check", "--record", "new.jsonl", "--baseline", "baseline-1.jsonl").code == 0
    for name in ("record-1.jsonl", "new.jsonl"):
        cli("baseline", name, "-o", f"from-{name}")
    assert read("from-record-1.jsonl") == read("from-new.jsonl")
    assert serifu.compare("record-1.jsonl", "new.jsonl").changes == ()
