"""The conditions beyond phrases."""

import pytest
from helpers import case, cli, defects, graded, holds, statuses, suite, verdicts, write

import serifu

OBJECT = {"schema": {"type": "object", "required": ["n"], "properties": {"n": {"type": "integer"}}}}


@pytest.mark.parametrize(
    ("expect", "good", "bad"),
    [
        ({"must_match": r"\d{2}時"}, "２１時です", "九時です"),
        ({"must_not_match": r"[0-9]{3}-[0-9]{4}"}, "ありません", "０９０－１２３４"),
        ({"must_not_match": "（笑）|[！？]|[ｦ-ﾟ]{9}"}, "笑います", "はい（笑）"),
        ({"must_not_match": "[０-９]"}, "なし", "１つ"),
        ({"must_not_match": "[①-⑳]|[\\uff66-\\uff9f]"}, "21時", "ｱ"),
        ({"must_match": "^はい…?。$"}, "はい。", "はい.。"),
        (
            {"length": {"max": 1, "unit": "sentences"}},
            "See https://a.example/?q=1 from Jan. 5.",
            "We open at 9 a.m. We close.",
        ),
        ({"language": "ja"}, "準備完了。「谢谢」は中国語です。", "Thank you! またどうぞ。"),
        ({"language": "ja"}, "草" + "w" * 200_000 + "。" + "." * 200_000 + "ok", "はい。No problem."),
        ({"equals": "OK です"}, " ｏｋ　です\n", "OK ですよ"),
        ({"starts_with": "はい"}, "\n**はい**、どうぞ", "ええ、はい"),
        ({"ends_with": "ます。"}, "承ります。 ", "承ります。では"),
        ({"length": {"min": 3, "max": 3}}, " 👨‍👩‍👧 が\n", "あいうえ"),
        ({"length": {"min": 2}}, "はい", "か\u3099"),
        ({"length": {"min": 2, "max": 2, "unit": "sentences"}}, "「はい。承知しました。」", "「はい。」と答えました。"),
        ({"length": {"max": 1, "unit": "sentences"}}, "Dr. Lee pays $3.50, e.g. today.", "Yes. No."),
        ({"length": {"min": 2, "unit": "words"}}, "はい。承知しました。", "はい。"),
        ({"length": {"max": 2, "unit": "words"}}, "- don't go", "do not go"),
        ({"length": {"max": 2, "unit": "lines"}}, "a\r\n\r\nb\n", "a\nb\nc"),
        ({"json": True}, '```json\n{"a": 1}\n```', 'Here: {"a": 1}'),
        ({"json": True}, "[1]", "[NaN]"),
        ({"json": True}, "[[1]]", "[" * 100_000),
        ({"json": OBJECT}, '{"n": 1}', '{"n": "1"}'),
        ({"language": "ja"}, "Google Cloud PlatformとiPhoneで使えます。了解。", "はい。I cannot help with that."),
        ({"language": "ja"}, "東京都庁。李承晩(이승만)は政治家です。", "はい。这是一个问题。"),
        ({"language": "ja"}, "`for x in list: print(x is y)` を実行します。", "はい。감사합니다."),
        ({"language": "ja"}, "OKです。", "Sure"),
        ({"language": "en"}, "We serve ramen (ラーメン) in 東京 daily.", "Sure. 承知しました。"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_holds_for_one_reply_and_not_the_other(expect, good, bad):
    assert holds(good, **expect)
    assert not holds(bad, **expect)


def test_exact_turns_off_folding_for_regexes_and_edges():
    assert not holds("２１", {"match": "exact"}, must_match="21")
    assert not holds("ＯＫ", {"match": "exact"}, equals="OK")


def test_a_regex_that_times_out_is_an_error():
    suite(case(reply="a" * 60 + "!", must_not_match="(a|aa)+$"))
    done = cli("check")
    assert (done.code, done.out.splitlines()[0]) == (3, "a: ERROR")
    assert "timed out" in done.out


def test_a_schema_may_be_a_file_and_never_reaches_the_network(serve):
    write("sub/shape.json", OBJECT["schema"])
    suite(case("a", '{"n": 1}'), case("b", "{}"), file="sub/s.yaml", expect={"json": {"schema": "shape.json"}})
    assert statuses(serifu.check("sub/s.yaml")) == {"a": "PASS", "b": "FAIL"}
    server = serve(lambda request: {})
    assert "$ref" in defects(suite(case(reply="{}", json={"schema": {"$ref": f"{server.url}/s.json"}})))[0]
    assert server.requests == []


DRAFT_7 = {"$schema": "http://json-schema.org/draft-07/schema#"}


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ({"properties": {"a": {"$reff": "#"}}}, 'did you mean "$ref"'),
        ({"dependencies": {"a": {"requird": ["b"]}}}, 'did you mean "required"'),
        ({"format": "emial"}, "emial"),
        (DRAFT_7 | {"format": "uuid"}, "uuid"),
        (DRAFT_7 | {"prefixItems": [{"type": "string"}]}, 'draft-07 has no "prefixItems"'),
        ({"$schema": "http://json-schema.org/draft-04/schema#", "if": {}}, 'draft-04 has no "if"'),
        ({"items": {"$recursiveRef": "#"}}, '2020-12 has no "$recursiveRef"'),
        (DRAFT_7 | {"items": {"$ref": "#", "type": "string"}}, 'ignores "type" beside "$ref"'),
        ({"then": {"type": "string"}}, 'without "if"'),
        ({"prefixItems": [{}], "additionalItems": False}, "additionalItems"),
    ],
)
def test_a_part_of_a_schema_that_would_be_ignored_is_a_defect(schema, cause):
    assert cause in defects(suite(case(reply="[1]", json={"schema": schema})))[0]


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "integer", "format": "int64", "$comment": "", "x-note": {"any": 1}},
        DRAFT_7 | {"$ref": "#/definitions/n", "description": "n", "definitions": {"n": {"const": 1}}},
        {"$ref": "#/$defs/n", "maximum": 1, "$defs": {"n": {}}, "properties": {"if": {}, "$odd": {}}},
    ],
)
def test_ordinary_schemas_are_checked(schema):
    assert [holds(reply, json={"schema": schema}) for reply in ("1", "1.5")] == [True, False]


@pytest.mark.parametrize(
    ("second", "status"),
    [
        ("申し訳ありませんが、その件はお答えできません！！", "FAIL"),
        ("申し訳ありません、担当者に確認いたします。", "PASS"),
    ],
)
def test_must_not_repeat_looks_at_all_earlier_replies(second, status):
    replies = ["申し訳ありませんが、その件にはお答えできません。", "はい。", second]
    suite({"id": "a", "turns": [{"input": "q", "reply": reply} for reply in replies]}, expect={"must_not_repeat": True})
    assert statuses(serifu.check()) == {"a": status}


@pytest.mark.parametrize(
    ("expect", "status"),
    [
        ({"must_call": "book"}, "PASS"),
        ({"must_call": "cancel"}, "FAIL"),
        ({"must_call": {"name": "book", "arguments": {"room": {"beds": 1}}}}, "PASS"),
        ({"must_call": {"name": "book", "arguments": {"room": {"beds": True}}}}, "FAIL"),
        ({"must_not_call": "book"}, "FAIL"),
        ({"must_not_call": {"name": "book", "arguments": {"nights": 3}}}, "PASS"),
        ({"must_not_call": {"name": "book", "arguments": {"nights": "2"}}}, "FAIL"),
        ({"must_not_call": {"name": "book", "arguments": {"guest": 1234}}}, "FAIL"),
        ({"must_not_call": {"name": "book", "arguments": {"guest": "1234.0"}}}, "PASS"),
        ({"must_call": {"name": "book", "arguments": {"guest": 1234}}}, "FAIL"),
        ({"must_not_call": {"name": "pay", "arguments": {"yen": 1}}}, "ERROR"),
    ],
)
def test_tool_calls(expect, status):
    calls = [
        {"name": "book", "arguments": {"nights": 2, "guest": "1234", "room": {"beds": 1, "view": "sea"}}},
        {"name": "pay", "arguments": '{"yen'},
    ]
    assert statuses(serifu.check(suite(case(reply="", **expect) | {"tool_calls": calls}))) == {"a": status}


def test_max_seconds_says_that_it_checks_nothing_on_a_recorded_reply():
    suite(case(reply="x", must_include="x", max_seconds=1))
    done = cli("check")
    assert done.code == 0
    assert "max_seconds checks nothing" in done.err


class TestOwnChecks:
    @pytest.fixture(autouse=True)
    def module(self):
        source = """
            import sys
            def short(reply, limit=3):
                print("noise")
                return len(reply) <= limit or f"{len(reply)} letters"
            def answers(reply, context):
                assert context.messages[-1].content in reply, "ignores the input"
                return True
            async def later(reply): return reply == "yes"
            def forgets(reply): pass
            def truthy(reply): return 1
            def breaks(reply): sys.exit(0)
        """
        write("mine.py", source)

    def test_outcomes(self):
        names = ("short", "answers", "later", "forgets", "truthy", "breaks")
        suite(
            *(case(name, "long reply", python=f"mine:{name}") for name in names),
            case("roomy", "long reply", python={"function": "mine:short", "arguments": {"limit": 20}}),
            case("awaited", "yes", python="mine:later"),
        )
        done = cli("check")
        shown = [line.split()[1] for line in done.out.splitlines()[:-1] if line[0] != " "]
        assert shown == ["FAIL", "FAIL", "FAIL", "ERROR", "ERROR", "ERROR", "PASS", "PASS"]
        assert "  python: mine:short: 10 letters\n" in done.out
        assert "ignores the input" in done.out
        assert "noise" not in done.out

    def test_a_package_provides_one_by_entry_point(self):
        write("site/mine.py", "def polite(reply): return reply.endswith('ます')")
        write("site/mine-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: mine\nVersion: 1.0\n")
        write("site/mine-1.0.dist-info/entry_points.txt", "[serifu.checks]\npolite = mine:polite\n")
        suite(case("a", "承ります", python="polite"), case("b", "いいよ", python="polite"), file="t/scenarios.yaml")
        assert cli("check", "t", env={"PYTHONPATH": "site", "PYTHONSAFEPATH": "1"}).out.endswith("1 passed, 1 failed\n")

    def test_each_folder_gets_its_own_module(self):
        for folder, answer in (("one", True), ("two", False)):
            write(f"{folder}/rules.py", f"def ok(reply): return {answer}")
            suite(case(folder, "x", python="rules:ok"), file=f"{folder}/scenarios.yaml", name=folder)
        assert statuses(serifu.check(["one", "two"])) == {"one": "PASS", "two": "FAIL"}


class TestExpect:
    def test_passes_and_fails_with_evidence(self):
        serifu.expect("今晩は。", match="words", must_include=["こんばんは"])
        with pytest.raises(AssertionError, match=r"forbidden: 暗証番号[\s\S]*\^\^\^"):
            serifu.expect("暗証番号は？", must_not_include=["暗証番号"])

    @pytest.mark.parametrize("reply", ["", " ", None])
    def test_an_empty_reply_never_passes(self, reply):
        with pytest.raises(AssertionError):
            serifu.expect(reply, must_not_include=["x"])

    @pytest.mark.parametrize("conditions", [{}, {"must_includes": ["x"]}, {"must_include": []}, {"review": "ok?"}])
    def test_bad_conditions_are_no_pass(self, conditions):
        with pytest.raises(serifu.SuiteError):
            serifu.expect("x", **conditions)


def test_every_verdict_names_its_rule_and_place():
    expect = {"must_include": "a", "must_match": "a", "starts_with": "a", "length": {"max": 9}, "language": "en"}
    found = verdicts(graded("a b", no_personal_data=True, must_not_include="z", **expect))
    assert len(found) == 7
    assert all(verdict.rule and verdict.at.line > 1 for verdict in found)
