"""Importers keep the meaning, and list what they can't keep."""

import json

import pytest
from helpers import cli, read, statuses, write

import serifu


def imported(kind, path):
    done = cli("import", kind, path, "-o", "out.yaml")
    assert done.code == 0, done.err
    return serifu.load("out.yaml").cases, done.err


class TestChat:
    def test_openai_messages(self):
        call = {"id": "1", "type": "function", "function": {"name": "book", "arguments": '{"n": 2}'}}
        messages = [
            {"role": "system", "content": "規則"},
            {"role": "assistant", "content": "ようこそ"},
            {"role": "user", "content": [{"type": "text", "text": "no"}, {"type": "image_url", "image_url": {}}]},
            {"role": "assistant", "content": None, "tool_calls": [call]},
            {"role": "tool", "content": "ok"},
            {"role": "assistant", "content": "一行目\n 二行目 \n"},
            {"role": "user", "content": "0120"},
            {"role": "assistant", "content": "taro@example.com へ"},
            {"role": "user", "content": "返事のない入力"},
        ]
        write("log.jsonl", json.dumps({"id": "talk 1", "model": "m", "messages": messages}))
        (found,), notes = imported("chat", "log.jsonl")
        assert (found.id, found.system, found.history[0].content, found.metadata) == (
            "talk_1",
            "規則",
            "ようこそ",
            {"model": "m"},
        )
        assert [(turn.input, turn.reply) for turn in found.turns] == [
            ("no", "一行目\n 二行目 \n"),
            ("0120", "taro@example.com へ"),
        ]
        assert found.turns[0].tool_calls == (serifu.ToolCall("book", {"n": 2}),)
        assert notes.count("NOT IMPORTED: log.jsonl:1:") == 3
        assert "personal data (email)" in notes

    def test_sharegpt_gives_readable_yaml_and_never_overwrites(self):
        conversation = {
            "conversations": [{"from": "human", "value": "やあ"}, {"from": "gpt", "value": "こんにちは。\n元気？"}]
        }
        imported("chat", write("log.json", [conversation]))
        assert (
            read("out.yaml")
            == "version: 2\ncases:\n  - id: case_1\n    input: やあ\n    reply: |-\n      こんにちは。\n      元気？\n"
        )
        assert cli("import", "chat", "log.json", "-o", "out.yaml").code == 2


class TestPromptfoo:
    @pytest.mark.parametrize(
        ("kind", "value", "good", "bad"),
        [
            ("contains", "Paris", "In Paris.", "in paris"),
            ("contains", "{{q}}", "a question", "an answer"),
            ("icontains", "a.i", "A.I here", "Ａ.Ｉ"),
            ("not-icontains", "sorry", "fine", "SORRY"),
            ("contains-all", "a, b", "b a", "a"),
            ("contains-any", ["x", "y"], "y", "z"),
            ("not-contains-any", ["x", "y"], "z", "y"),
            ("not-contains-all", ["x", "y"], "x", "y\nx"),
            ("icontains-any", ["x", "y"], "Y", "z"),
            ("equals", "yes", "yes", "yes\n"),
            ("not-equals", "yes", "yes!", "yes"),
            ("equals", {"a": 1}, '{ "a": 1 }', '{"a": 2}'),
            ("starts-with", "Hi", "Hi there", " Hi"),
            ("regex", r"^\d+$", "123", "１２３"),
            ("regex", r"^[\W]{,2}$", "あ{,2}", "あ"),
            ("regex", "a$", "a", "a\n"),
            ("word-count", {"max": 2}, "はい。承知しました。", "はい 承知 です"),
            ("word-count", 2, "two words", "one"),
            ("is-json", None, "{}", "```json\n{}\n```"),
            ("is-json", {"type": "array"}, "[]", "{}"),
        ],
    )
    def test_an_assertion_keeps_its_rule(self, kind, value, good, bad):
        tests = [{"vars": {"q": "question"}, "providerOutput": reply} for reply in (good, bad)]
        write(
            "p.yaml",
            {"prompts": ["Q: {{q}}"], "defaultTest": {"assert": [{"type": kind, "value": value}]}, "tests": tests},
        )
        cases, notes = imported("promptfoo", "p.yaml")
        assert (cases[0].input, notes) == ("Q: question", "")
        assert list(statuses(serifu.check("out.yaml")).values()) == ["PASS", "FAIL"]

    def test_what_has_no_counterpart_is_listed_with_its_place(self):
        config = """
            prompts: ["{{q}}"]
            providers: [echo]
            tests:
              - vars: {q: [one, two]}
                threshold: 0.5
                assert:
                  - {type: javascript, value: output.length > 1}
                  - {type: contains, value: x, weight: 0}
                  - {type: latency, threshold: 1500}
                  - {type: llm-rubric, value: is kind}
        """
        cases, notes = imported("promptfoo", write("p.yaml", config))
        assert [(each.input, each.expect.max_seconds, each.expect.judge) for each in cases] == [
            (q, 1.5, ("is kind",)) for q in ("one", "two")
        ]
        assert [line.split(":")[2] for line in notes.splitlines()] == ["2", "5", "7", "8"]

    @pytest.mark.parametrize(
        "assertion",
        [
            {"type": "word-count", "value": "9" * 5000},
            {"type": "word-count", "value": 10**400},
            *({"type": "latency", "threshold": limit} for limit in (10**400, 0, -1, True)),
        ],
    )
    def test_an_impossible_number_loses_only_its_assertion(self, assertion):
        tests = [{"vars": {"q": "question"}, "assert": [assertion, {"type": "contains", "value": "kept"}]}]
        (found,), notes = imported("promptfoo", write("p.json", json.dumps(tests)))
        assert (found.expect.must_include, found.expect.length, found.expect.max_seconds) == (("kept",), None, None)
        assert notes.startswith("NOT IMPORTED: p.json:1:")
        assert f'"{assertion["type"]}" with this' in notes

    def test_csv_tests_and_conversations(self):
        rows = (
            'q,__expected,__expected2,__providerOutput,__metadata:conversationId\na,A,"contains-any:A,B",A,c\nb,Note: '
            "B,similar(0.8):x,B,c\n"
        )
        write("tests.csv", rows)
        prompt = "{% for c in _conversation %}{{ c.input }}{% endfor %}{{q}}"
        (found,), notes = imported("promptfoo", write("p.yaml", {"prompts": [prompt], "tests": "file://tests.csv"}))
        assert [(turn.input, turn.expect.equals) for turn in found.turns] == [("a", "A"), ("b", "Note: B")]
        assert 'tests.csv:3:3: case c: the assertion "similar"' in notes


class TestBotium:
    def test_a_script_keeps_botium_s_matching(self):
        write(
            "b/order.convo.txt",
            (
                "Order pizza\nthe usual\n\n#include hello\n\n#me\nOne pizza\n\n#bot\nready in * minutes\nBUTTONS "
                "Pay|Cancel\n\n#bot\n!UTT_SORRY\n\n#bot\n?Anything else"
            ),
        )
        write("b/hello.pconvo.txt", "hello\n\n#me\nUTT_HI\n\n#bot\nWelcome")
        write("b/UTT_HI.utterances.txt", "UTT_HI\nhi\nhello")
        write("b/UTT_SORRY.utterances.txt", "UTT_SORRY\nsorry\napologies")
        cases, notes = imported("botium", "b/order.convo.txt")
        assert [[turn.input for turn in each.turns] for each in cases] == [["hi", "One pizza"], ["hello", "One pizza"]]
        assert [line.split(":")[2] for line in notes.splitlines()] == ["11", "16"]
        write("target.yaml", "type: python\nfunction: bot:reply")
        for reply, code in (
            ("WELCOME! Ready in  20 minutes.", 0),
            ("Welcome. Ready.", 1),
            ("Welcome, ready in 5 minutes, sorry", 1),
        ):
            write("bot.py", f"def reply(messages): return {reply!r}")
            assert cli("run", "out.yaml", "--target", "target.yaml", env={"PYTHONDONTWRITEBYTECODE": "1"}).code == code

    def test_utterances_of_a_single_turn_become_phrasings(self):
        write("b/hi.convo.txt", "hi\n#me\nUTT_HI\n#bot\n!!important")
        write("b/UTT_HI.utterances.txt", "UTT_HI\nhi\nhello")
        (found,), _ = imported("botium", "b")
        assert (found.input, found.expect.must_include) == (("hi", "hello"), ("!important",))


def test_a_space_in_a_botium_pattern_stands_for_any_white_space():
    write("botium.json", {"botium": {"Capabilities": {"SCRIPTING_MATCHING_MODE": "regexp"}}})
    (found,), _ = imported("botium", write("a.convo.txt", "a\n#me\nq\n#bot\n^Hello big ?wor[l ]d\n"))
    for reply in ("Hello\nbig\u3000 world", "Hello bigwor d"):
        serifu.expect(reply, match="exact", must_match=found.expect.must_match)
    serifu.expect("Hellobig world", match="exact", must_not_match=found.expect.must_match)
