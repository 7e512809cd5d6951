"""A number in a tool's arguments is known by its key."""

import pytest
from helpers import cli, read, write


@pytest.mark.parametrize("number", ["9087654321", '"9087654321"'])
def test_redact_finds_a_phone_number_that_has_lost_its_zero(number):
    calls = f"[{{name: book, arguments: {{tel: {number}, order: 8012345678}}}}]"
    case = f"{{id: a, input: 豆腐2丁3個, reply: はい, tool_calls: {calls}, expect: {{must_call: [book]}}}}"
    write("scenarios.yaml", f"version: 2\ncases: [{case}]\n")
    assert cli("redact", "scenarios.yaml", "-o", "copy.yaml").code == 0
    copy = read("copy.yaml")
    assert "9087654321" not in copy
    assert all(kept in copy for kept in ("<PHONE_1>", "8012345678", "豆腐2丁3個"))
