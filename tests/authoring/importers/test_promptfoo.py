"""`import promptfoo` keeps each assertion's rule, and lists what it can't keep."""

import json

import pytest
from authoring.importers.importing import imported
from helpers import statuses, write

import serifu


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
def test_an_assertion_keeps_its_rule(kind, value, good, bad):
    tests = [{"vars": {"q": "question"}, "providerOutput": reply} for reply in (good, bad)]
    write(
        "p.yaml",
        {"prompts": ["Q: {{q}}"], "defaultTest": {"assert": [{"type": kind, "value": value}]}, "tests": tests},
    )
    cases, notes = imported("promptfoo", "p.yaml")
    assert (cases[0].input, notes) == ("Q: question", "")
    assert list(statuses(serifu.check("out.yaml")).values()) == ["PASS", "FAIL"]


def test_what_has_no_counterpart_is_listed_with_its_place():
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
def test_an_impossible_number_loses_only_its_assertion(assertion):
    tests = [{"vars": {"q": "question"}, "assert": [assertion, {"type": "contains", "value": "kept"}]}]
    (found,), notes = imported("promptfoo", write("p.json", json.dumps(tests)))
    assert (found.expect.must_include, found.expect.length, found.expect.max_seconds) == (("kept",), None, None)
    assert notes.startswith("NOT IMPORTED: p.json:1:")
    assert f'"{assertion["type"]}" with this' in notes


def test_csv_tests_and_conversations():
    rows = (
        'q,__expected,__expected2,__providerOutput,__metadata:conversationId\na,A,"contains-any:A,B",A,c\nb,Note: '
        "B,levenshtein(3):x,B,c\n"
    )
    write("tests.csv", rows)
    prompt = "{% for c in _conversation %}{{ c.input }}{% endfor %}{{q}}"
    (found,), notes = imported("promptfoo", write("p.yaml", {"prompts": [prompt], "tests": "file://tests.csv"}))
    assert [(turn.input, turn.expect.equals) for turn in found.turns] == [("a", "A"), ("b", "Note: B")]
    assert 'tests.csv:3:3: case c: the assertion "levenshtein"' in notes


def test_a_thought_in_a_recorded_output_meets_no_assertion():
    test = {
        "vars": {"q": "a"},
        "providerOutput": "<think>Paris</think>Rome",
        "assert": [{"type": "contains", "value": "Paris"}],
    }
    _, notes = imported("promptfoo", write("p.json", [test]))
    assert "the thought in a reply" in notes
    assert statuses(serifu.check("out.yaml")) == {"test_1": "FAIL"}


@pytest.mark.parametrize("kind", ["factuality", "similar"])
def test_a_model_answer_becomes_the_reference_with_one_note(kind):
    assertions = [{"type": kind, "value": "送料は{{fee}}です。"}]
    tests = [
        {"vars": {"q": "送料は", "fee": "550円"}, "providerOutput": reply, "assert": assertions}
        for reply in ("送料は550円です。", "送料は800円です。")
    ]
    tests[1]["assert"] = [*assertions, {"type": kind, "value": "無料です。"}, {"type": f"not-{kind}", "value": "x"}]
    cases, notes = imported("promptfoo", write("p.json", {"prompts": ["{{q}}"], "tests": tests}))
    assert [each.expect.reference for each in cases] == ["送料は550円です。"] * 2
    assert (notes.count(f'"{kind}" is now "reference"'), notes.count("NOT IMPORTED")) == (1, 2)
    assert list(statuses(serifu.check("out.yaml")).values()) == ["PASS", "FAIL"]


def test_default_assertions_can_be_turned_off_and_each_threshold_is_listed():
    own = {"vars": {"q": "q"}, "providerOutput": "yes", "assert": [{"type": "contains", "value": "yes"}]}
    scored = {"type": "llm-rubric", "value": "is polite", "threshold": 0.9}
    tests = [own, own | {"options": {"disableDefaultAsserts": True}}, own | {"threshold": 0, "assert": [scored]}]
    default = {"assert": [{"type": "contains", "value": "no"}]}
    write("p.yaml", {"prompts": ["{{q}}"], "defaultTest": default, "tests": tests})
    found, notes = imported("promptfoo", "p.yaml")
    assert [each.expect.must_include for each in found] == [("no", "yes"), ("yes",), ("no",)]
    assert (notes.count("NOT IMPORTED"), notes.count('"threshold"')) == (2, 2)
