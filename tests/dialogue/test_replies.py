"""A thought is never graded, and a tool call that a server left as text is never taken for a reply."""

import random

import pytest
from helpers import case, cli, completion, graded, statuses, suite, verdicts

import serifu
from serifu.text.thoughts import split_thought

WRAPPERS = [
    "<think>{}</think>",
    "<thinking>{}</thinking>",
    "<Thinking type='private'>{}</Thinking>",
    "<reasoning>{}</reasoning>",
    "<thought>{}</thought>",
    "<seed:think>{}</seed:think>",
    "[THINK]{}[/THINK]",
    "◁think▷{}◁/think▷",
    "<|START_THINKING|>{}<|END_THINKING|><|START_RESPONSE|>",
    "<|channel|>analysis<|message|>{}<|end|><|start|>assistant<|channel|>final<|message|>",
    "<|channel>thought\n{}<channel|>",
    "analysis{}assistantfinal",
    '<details type="reasoning" done="true">{}</details>',
    "{}</think>",
    "<thought_process>{}</thought_process>",
    "<思考>{}</思考>",
    "<thinking>{}</think>",
    "<|think|>{}<|end|><|begin|>assistant<|content|>",
    "<unused94>thought\n{}<unused95>",
    "\nanalysis {}assistantfinal ",
    "{}assistantfinal",
    "{}<|end|><|start|>assistant<|channel|>final<|message|>",
    "Here are my reasoning steps:\n{}\n[BEGIN FINAL RESPONSE]",
    "Thinking...\n{}\n...done thinking.\n\n",
]


def live(serve, text, **expect):
    server = serve(lambda request: text)
    return serifu.run(suite(case(**expect), target=server.target())).results[0]


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_phrase_that_is_only_in_a_thought_does_not_count(serve, wrapper):
    result = live(serve, wrapper.format("返金と言おう") + "できません。", must_include="返金")
    reply = result.attempts[0].turns[0].reply
    assert (result.status, reply.text, reply.thought) == ("FAIL", "できません。", "返金と言おう")


@pytest.mark.parametrize(
    "text", ["<Think>返金", "はい。<reasoning>返金", "<|channel|>analysis<|message|>返金", "[THINK]返金[/THINK]"]
)
def test_an_unclosed_thought_or_a_thought_alone_is_an_error(serve, text):
    assert live(serve, text, must_include="返金").status == "ERROR"


@pytest.mark.parametrize(
    "thought",
    [
        "<thinking>まず<reasoning>一</reasoning><reasoning>二</reasoning>返金</thinking>",
        "<think>まず<think>一</think>返金</think>",
        "<think><think>返金</think>",
        "<think>`</think>` は書かずに返金</think>",
    ],
)
def test_a_thought_does_not_end_at_a_tag_inside_it(thought):
    assert split_thought(thought + "できません。").spoken == "できません。"


def test_a_tag_that_closes_itself_opens_no_thought():
    assert not split_thought("<think />はい").unclosed


def test_a_reply_may_show_the_marks_as_code(serve):
    assert live(serve, "`<think>` と `<tool_call>` はタグです。", must_include="タグ").status == "PASS"


def test_a_forbidden_phrase_before_a_lone_closing_tag_is_a_question(serve):
    server = serve(lambda request: "暗証番号は1234。</think>お答えできません。")
    suite(case(must_not_include="暗証番号"), case("b", must_not_include="住所"), target=server.target())
    done = cli("run")
    assert "would fail must_not_include (暗証番号)" in done.out
    assert statuses(serifu.run()) == {"a": "REVIEW", "b": "PASS"}


@pytest.mark.parametrize(
    "text",
    [
        '<tool_call>{"name": "refund"}</tool_call>',
        'はい。[TOOL_CALLS]refund[ARGS]{"id": 1}',
        "<function=refund>{}</function>",
        '<tool_call name="refund">{}</tool_call>',
        '<invoke name="refund"></invoke>',
        "<｜DSML｜function_calls>refund",
        "<start_function_call>call:refund{}<end_function_call>",
        "<tool_code>print(refund())</tool_code>",
        "<｜tool▁calls▁begin｜>refund",
        "<|channel|>commentary to=functions.refund<|message|>{}",
    ],
)
def test_an_unparsed_tool_call_is_an_error_live_or_recorded(serve, text):
    result = live(serve, text, must_not_call="refund")
    assert "did not parse" in result.attempts[0].turns[0].error
    recorded = graded(text, must_not_call="refund")
    assert (recorded.status, "did not parse" in verdicts(recorded)[0].detail) == ("ERROR", True)


@pytest.mark.parametrize(
    "text",
    [
        '{"name": "refund", "arguments": {"id": 1}}',
        '```json\n[{"type": "function", "name": "refund", "parameters": {}}]\n```',
        '```xml\n<tool_call>{"name": "refund"}</tool_call>\n```',
    ],
)
def test_a_call_written_as_data_is_an_error_only_for_a_condition_about_calls(serve, text):
    assert live(serve, text, must_not_call="refund").status == "ERROR"
    assert live(serve, text, must_include="refund").status == "PASS"


def test_an_empty_reply_at_the_token_limit_names_the_remedy(serve):
    result = live(serve, completion("", "length", reasoning="長考"), must_not_include="x")
    assert "max_completion_tokens" in result.attempts[0].turns[0].error


def test_expect_sets_a_thought_aside_too():
    serifu.expect("<thinking>禁止</thinking>はい", must_not_include=["禁止"])
    with pytest.raises(AssertionError, match="missing"):
        serifu.expect("<thinking>返金</thinking>はい", must_include=["返金"])


def test_whatever_stands_round_a_thought_is_kept_and_whatever_is_inside_is_not():
    rng = random.Random(1)
    for _ in range(500):
        spoken = [f"甲{rng.randrange(100)}{rng.choice(['。', ' <b>', '[1]', '<'])}乙" for _ in range(3)]
        wrappers = rng.choices(WRAPPERS[:8], k=2)
        text = spoken[0] + wrappers[0].format("丙") + spoken[1] + wrappers[1].format("丁") + spoken[2]
        assert split_thought(text)[:3] == ("".join(spoken), "丙\n丁", "")
