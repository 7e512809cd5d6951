import pytest
from helpers import case, cli, suite, write


@pytest.mark.parametrize(
    ("expect", "shared", "finding"),
    [
        ({}, {}, "checks nothing"),
        ({"must_not_include": "x"}, {}, "an empty reply would pass"),
        ({"must_include": "営業"}, {}, "an echo of the input would pass"),
        ({"must_include": "暗証番号"}, {"must_not_include": "暗証"}, "can never hold together"),
        ({"must_include": "abcdef", "length": {"max": 5}}, {}, "can never hold together"),
        ({"equals": "はい", "must_include": "いいえ"}, {}, "can never hold together"),
        ({"starts_with": "はい"}, {"starts_with": "ええ"}, "can never hold together"),
        ({"length": {"min": 90}}, {"length": {"max": 80}}, "can never hold together"),
        ({"must_call": "book", "must_not_call": "book"}, {}, "can never hold together"),
        ({"must_include": "090-1234-5678"}, {"no_personal_data": True}, "can never hold together"),
        ({"must_include": ["21時", "21時まで"]}, {}, '"21時" is redundant'),
        ({"must_include": "x", "must_not_include": ["暗証番号", "暗証"]}, {}, '"暗証番号" is redundant'),
        ({"must_include": ["ABC", "abc"]}, {}, '"abc" is redundant'),
    ],
)
def test_finds(expect, shared, finding):
    suite(case(input="営業時間は？", reply="はい", **expect), expect=shared)
    done = cli("lint")
    first, summary = done.out.splitlines()
    assert (done.code, summary) == (1, "summary: 1 finding")
    assert first.startswith("scenarios.yaml:")
    assert finding in first


def test_finds_a_duplicate_whatever_its_labels():
    suite(case("a", "xy", must_include=["x", "y"]), case("b", "xy", must_include=["y", "x"]) | {"tags": ["t"]})
    assert "case b: duplicate of the case a at line 4" in cli("lint").out


def test_leaves_sound_cases_alone_and_runs_nothing():
    write("trap.py", "raise SystemExit('imported')")
    suite(
        case("words", must_include="東京都", must_not_include="京都") | {"match": "words"},
        case("choice", must_include={"any_of": ["甲", "乙"]}, must_not_include="甲"),
        case("own", python="trap:check"),
        case("asked", must_not_include="x", review="ok?"),
        target={"type": "python", "function": "trap:reply"},
    )
    assert cli("lint") == (0, "summary: 0 findings\n", "")


@pytest.mark.parametrize(
    ("overall", "expect", "of_turn", "finding"),
    [
        ({"must_include": "返金額"}, {"must_not_include": "返金"}, {}, "can never hold together"),
        ({"must_not_include": "返金"}, {}, {"must_include": "返金額"}, "can never hold together"),
        ({"call_order": ["find", "pay"], "must_not_call": "pay"}, {}, {}, "also in must_not_call"),
        ({"call_order": ["find", "pay"]}, {"call_order": ["pay", "find"]}, {}, "pay comes before find"),
        ({"must_not_include": "返金"}, {}, {}, "an empty reply would pass"),
        ({"must_include": "予約"}, {}, {}, "an echo of the input would pass"),
        ({"must_include": "返金"}, {}, {"must_not_include": "返金"}, "0 findings"),
        ({"review": "済みましたか"}, {}, {}, "0 findings"),
    ],
)
def test_knows_conditions_on_a_whole_conversation(overall, expect, of_turn, finding):
    turns = [{"input": "予約の件です", "expect": of_turn}, {"user": {"answers": [{"when": ["名前"], "input": "佐伯"}]}}]
    suite({"id": "a", "turns": turns, "expect": expect, "overall": overall})
    assert finding in cli("lint").out.splitlines()[0]


def test_holds_the_cases_against_each_of_several_characters():
    write("chars/a.yaml", "name: 甲\n")
    write("chars/b.yaml", "name: 乙\nnever_says: [返金]\n")
    suite(case(must_include="返金額"), characters=["chars/*.yaml"])
    assert '"返金" is forbidden at line 2' in cli("lint").out
