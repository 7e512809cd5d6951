import json

from helpers import cli, read, suite, talk, write

FRESH = ["海はとても青いね。", "山に登りましょう。", "川で長く遊んだよ。"]
STALE = ["ねえ、次は何をして遊びますか？", "ねえ、次は何をして遊びますか？", "ねえ、次は何をして遊びますか？" * 2]


def bots():
    write(
        "bot.py",
        "".join(
            f"def {name}(messages): return {lines}[len(messages) // 2]\n"
            for name, lines in (("fresh", FRESH), ("stale", STALE))
        ),
    )
    return {name: {"type": "python", "function": f"bot:{name}"} for name in ("fresh", "stale")}


def chat(name="a"):
    return talk(name, "一", "二", "三", must_not_include="禁止")


def test_the_board_gives_style_although_no_condition_asks():
    suite(chat(), targets=bots())
    assert cli("run", "--report", "r.json", "--report", "r.md", "--report", "r.html").code == 0
    styles = {row["target"]: row["style"] for row in json.loads(read("r.json"))["board"]["targets"]}
    assert styles["fresh"] == {"recycled": 0, "same_opening": 1, "questions": 0, "growth": 1, "length": 9}
    assert styles["stale"] == {"recycled": 0.5806, "same_opening": 3, "questions": 1, "growth": 2, "length": 20}
    assert "58.1%" in read("r.md")
    assert "58.1%" in read("r.html")


def test_single_replies_give_no_figure_of_a_conversation():
    suite(talk("a", "一", must_not_include="禁止"), target=bots()["stale"])
    (row,) = json.loads(cli("run", "--format", "json").out)["board"]["targets"]
    assert row["style"] == {"recycled": None, "same_opening": None, "questions": 1, "growth": None, "length": 15}


def test_compare_tells_how_style_moved_over_the_cases_of_both_runs():
    targets = bots()
    suite(chat(), target=targets["fresh"])
    cli("run", "--record", "before.jsonl")
    suite(chat(), talk("added", "一", must_not_include="禁止"), target=targets["stale"])
    cli("run", "--record", "after.jsonl")
    done = cli("compare", "before.jsonl", "after.jsonl", "--report", "c.json", "--report", "c.md")
    assert done.code == 0
    assert "style: recycled 0.0% -> 58.1%, same opening 1.0 -> 3.0, questions 0% -> 100%" in done.out
    assert "58.1%" in read("c.md")
    assert [(each["base"]["length"], each["new"]["length"]) for each in json.loads(read("c.json"))["style"]] == [
        (9, 20)
    ]
    assert "style" not in cli("compare", "before.jsonl", "before.jsonl").out
