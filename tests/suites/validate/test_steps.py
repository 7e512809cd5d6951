"""Users who react, tools, and conditions on a whole conversation."""

import pytest
from helpers import defects, write

import serifu

HEAD = "version: 2\ncases:\n- id: a\n  turns:\n  - input: q\n"
ANSWERS = "answers: [{when: 名前, input: 佐伯です}]"


def test_every_kind_of_step_is_read():
    steps = f"    sources: 規約\n  - user: {{{ANSWERS}}}\n  - user: {{goal: 取り消す, max_turns: 3}}\n"
    tools = "tools: [{name: find, returns: {fee: 3300, room: '202'}}, {name: stop, returns: false}]\n"
    loaded = serifu.load(write("s.yaml", f"{HEAD}{steps}  overall: {{must_call: find}}\n{tools}"))
    fixed, scripted, simulated = loaded.cases[0].turns
    assert (fixed.sources, scripted.user.answers[0].when, simulated.user.max_turns) == (("規約",), ("名前",), 3)
    assert [tool.returns for tool in loaded.settings.tools] == [{"fee": 3300, "room": "202"}, False]
    assert loaded.cases[0].overall.must_call == ("find",)


@pytest.mark.parametrize(
    ("lines", "defect"),
    [
        ("  - reply: r", '6:5: case a: missing key "input"; add it, as text'),
        ("    user: {goal: g}", '5:12: case a: "input" and "user" exclude each other'),
        ("  - user: {goal: g}\n    reply: r", '7:12: case a: a step with "user" takes no "reply"'),
        ("  - user: {persona: p}", '6:11: case a: a user needs "answers"'),
        ("  - user: {goal: ' '}", '6:18: case a: "goal" is empty'),
        (f"  - user: {{goal: g, {ANSWERS}}}", '6:18: case a: "goal" is for a simulated user'),
        (f"  - user: {{max_turns: 2, {ANSWERS}}}", '6:23: case a: "max_turns" is for a simulated user'),
        ("  - user: {answers: [{when: ' ', input: i}]}", "6:29: case a: this phrase is blank"),
        ("  - user: {answers: [{input: i}]}", '6:22: case a: missing key "when"'),
        ("  - user: {goal: g, max_turns: 0}", '6:32: case a: "max_turns" must be a whole number from 1 up to 200'),
        ("  - user: {goal: g}\n    persona: p", '7:5: case a: unknown key "persona"; it belongs inside "user"'),
        ("  user: {goal: g}", '6:3: case a: unknown key "user"; it belongs directly in one of the "turns"'),
        ("    overall: {must_call: f}", '6:5: case a: unknown key "overall"; it belongs directly in a case'),
        ("  overall: {must_match: '('}", "6:25: case a: bad regular expression"),
        ("  overall: {length: {max: 5}}", "6:21: case a: "),
        ("  tools: [{name: f}]", '6:11: case a: a tool needs "returns"'),
        ("tools: [{name: f, returns: 1, function: 'a:b'}]", '6:41: "returns" and "function" exclude each other'),
        ("tools: [{name: f, function: cancel}]", "6:29: write the function as module:name"),
        ("tools: [{name: f, returns: 1}, {name: f, returns: 2}]", '6:39: duplicate tool "f", first as item 1'),
        ("tools: [{name: f, returns: 1, parameters: {type: objct}}]", "6:43: bad JSON Schema"),
    ],
    ids=range(20),
)
def test_a_bad_step_or_tool_is_refused_at_its_place(lines, defect):
    (found,) = defects(write("s.yaml", f"{HEAD}{lines}\n"), serifu.load)
    assert found.startswith(f"s.yaml:{defect}")
