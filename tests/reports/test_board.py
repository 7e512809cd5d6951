"""Several targets and characters in one run, as each report shows them."""

import csv
import json
from xml.etree import ElementTree

import jsonschema_rs
import openpyxl
import pytest
from helpers import Response, case, cli, judgement, read, suite, talk, write
from rich.cells import cell_len

PRICE = {"input": 1000, "output": 2000, "currency": "JPY"}
COST_OF_A_CALL = 0.013


def report(*flags):
    return json.loads(cli("run", "--format", "json", *flags).out)


@pytest.fixture
def pairs(serve):
    """The second target fails the second turn of each conversation."""
    good = serve(lambda request: "はい")
    bad = serve(lambda request: "いいえ" if request.input == "二" else "はい")
    write("chars/a.yaml", {"name": "ミナ"})
    write("chars/b.yaml", {"name": "Ken"})
    cases = [talk(f"c{number}", "一", "二", must_include="はい") | {"tags": ["long"]} for number in range(3)]
    targets = {"大型": good.target(price=PRICE), "small": bad.target()}
    suite(*cases, case("short", must_include="はい"), targets=targets, characters=["chars/*.yaml"])


def test_piped_text_heads_each_pair_and_leaves_the_board_to_standard_error(pairs):
    done = cli("run")
    headings = [line for line in done.out.splitlines() if line.startswith("#")]
    assert headings == [f"# scenarios.yaml [{one}, {other}]" for one in ("大型", "small") for other in ("ミナ", "Ken")]
    assert ("beyond noise" in done.out, "大型 is the best" in done.err) == (False, True)


def test_json_has_the_board_and_fits_its_schema(pairs):
    whole = report()
    assert jsonschema_rs.is_valid(json.loads(cli("schema", "report").out), whole)
    assert (whole["cases"][0]["target"], whole["cases"][0]["character"]) == ("大型", "ミナ")
    board = whole["board"]
    assert [(row["cases"]["rate"], row["turns"]["rate"]) for row in board["targets"]] == [(1, 1), (0.25, 0.5714)]
    assert len(board["pairs"]) == 4
    assert (board["lead"]["leader"], board["lead"]["beyond_noise"]) == ("大型", True)
    for table, name, graded in (("by_check", "must_include", 14), ("by_tag", "long", 6), ("by_turn", "2", 6)):
        assert board[table][1] == {"name": name, "target": "small", "failed": 6, "graded": graded}


def test_every_report_keeps_the_pairs_apart(pairs):
    cli("run", *(f"--report=r.{extension}" for extension in ("md", "xml", "csv", "xlsx")))
    assert "| small | 2/8 25% (7-59%) |" in read("r.md")
    assert "## c0 \\[small, Ken\\]: FAIL" in read("r.md")
    names = [(each.get("classname"), each.get("name")) for each in ElementTree.parse("r.xml").iter("testcase")]
    assert len(set(names)) == 16
    with open("r.csv", encoding="utf-8-sig", newline="") as file:
        assert {row["target"] for row in csv.DictReader(file) if row["status"] == "FAIL"} == {"small"}
    assert openpyxl.load_workbook("r.xlsx")["board"]["A1"].value == "大型 is the best, and its lead is beyond noise"


def test_columns_line_up_under_wide_characters(pairs):
    lines = cli("run", "-v", "--lang", "ja").out.partition("合格率（95% 信頼区間つき）\n")[2].splitlines()
    starts = {cell_len(line[: line.index(cell)]) for line, cell in zip(lines, ("ケース", "8/8", "2/8"), strict=False)}
    assert len(starts) == 1


def test_a_table_too_wide_for_the_screen_goes_on_below(pairs):
    lines = cli("run", "-v").out.partition("Passed, by character\n")[2].partition("\n\n")[0].splitlines()
    assert max(map(cell_len, lines)) <= 100
    assert [line.split()[:2] for line in lines[::5]] == [["target", "character"]] * 2


def test_many_pairs_take_one_row_for_each_character(pairs):
    for number in range(4):
        write(f"chars/more{number}.yaml", {"name": f"n{number}"})
    lines = cli("run", "-v").out.partition("Passed turns, by character\n")[2].partition("\n\n")[0].splitlines()
    assert (len(lines), lines[0].split()) == (7, ["character", "大型", "small"])
    assert lines[1].split()[:2] + lines[1].split()[4:5] == ["ミナ", "7/7", "4/7"]


def test_flags_choose_among_the_pairs(pairs):
    cases = report("--target", "small", "--character", "Ken")["cases"]
    assert {(each["target"], each["character"]) for each in cases} == {("small", "Ken")}


def test_a_known_failure_of_one_pair_is_news_in_another(pairs):
    cli("run", "--character", "Ken")
    cli("baseline", "last", "-o", "known.jsonl")
    assert cli("run", "--baseline", "known.jsonl", "--character", "Ken").code == 0
    assert cli("run", "--baseline", "known.jsonl").code == 1


def test_an_outage_is_shown_apart_and_makes_no_winner(serve):
    write("up.yaml", serve(lambda request: "はい").target())
    write("down.yaml", serve(lambda request: Response(status=404)).target())
    suite(*(case(f"c{number}", must_include="はい") for number in range(8)))
    board = report("--target", "up.yaml", "--target", "down.yaml")["board"]
    rows = [(row["target"], row["cases"]["rate"], row["cases"]["errors"]) for row in board["targets"]]
    assert (rows, board["lead"]) == ([("up", 1, 0), ("down", None, 8)], None)


def test_turns_that_fail_together_widen_the_interval(serve):
    bot = serve(lambda request: request.input)
    cases = [
        talk(f"c{number}", *["はい" if number % 2 else "いいえ"] * 10, must_include="はい") for number in range(10)
    ]
    suite(*cases, target=bot.target())
    (row,) = report()["board"]["targets"]
    assert (row["turns"]["passed"], row["turns"]["interval_95"]) == (50, row["cases"]["interval_95"])


@pytest.mark.parametrize(
    ("price", "total", "line"),
    [
        ({"price": PRICE}, {"JPY": 2 * COST_OF_A_CALL}, "cost: 0.0260 JPY (bot 0.0130 JPY, judge 0.0130 JPY)"),
        ({}, None, "cost: unknown (bot 0.0130 JPY, judge unknown)"),
    ],
)
def test_the_judge_s_usage_and_cost_stand_apart(serve, price, total, line):
    judge = serve(lambda request: judgement("pass", "はい")).target(**price)
    suite(case(judge="丁寧か"), target=serve(lambda request: "はい").target(price=PRICE), judge=judge)
    done = cli("run", "--format", "json")
    assert json.loads(done.out)["totals"]["cost"] == total
    assert done.err.splitlines()[:3] == ["tokens: 7 in, 3 out", "judge's tokens: 7 in, 3 out, over 1 call", line]


def test_max_cost_stops_a_run_that_can_be_resumed(serve):
    target = serve(lambda request: "はい").target(price=PRICE)
    suite(*(case(f"c{number}", must_include="はい") for number in range(10)), target=target)
    done = cli("run", "--max-cost", "0.03", "--concurrency", "1")
    assert (done.code, "--resume" in done.err) == (3, True)
    assert cli("run", "--resume", "last", "--max-cost", "1").code == 0


def test_compare_shows_an_edit_once_and_the_change_in_usage(pairs):
    cli("run", "--target", "大型")
    write(
        "scenarios.yaml",
        read("scenarios.yaml").replace('"short"', '"brief"').replace('"input": "q"', '"input": ["q", "r"]'),
    )
    cli("run", "--target", "大型")
    lines = cli("compare", "last~1", "last").out.splitlines()
    assert "  short [2 pairs]: PASS -> absent" in lines
    assert {"tokens in / out: 98 / 42 -> 112 / 48", "cost: 0.182 JPY -> 0.208 JPY"} <= set(lines)


def test_the_interval_of_turns_stops_short_of_100_percent_if_one_failed(serve):
    bot = serve(lambda request: "はい")
    suite(
        case("short", must_include="いいえ"), talk("long", "一", "二", "三", must_include="はい"), target=bot.target()
    )
    (row,) = report()["board"]["targets"]
    low, high = row["turns"]["interval_95"]
    assert low < row["turns"]["rate"] == 0.75 < high < 1
