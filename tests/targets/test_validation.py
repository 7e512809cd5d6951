"""What a target's settings are refused for, and what it is taken to be able to do."""

import pytest
from helpers import (
    case,
    defects,
    suite,
)

import serifu


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"body": {"q": "{{inptu}}"}}, 'did you mean "input"'),
        ({"system": "丁寧に"}, '"system" would never be sent'),
        ({"body": {"q": "fixed"}}, "never carry the input"),
        ({"reply": "a..b"}, "bad JMESPath"),
        ({"url": "localhost:80"}, "whole address"),
        ({"url": "http://u:hunter2@127.0.0.1/"}, "password"),
        ({"api_key_env": "sk-hunter2"}, "not the key itself"),
        ({"api_key": "hunter2"}, "api_key_env"),
        ({"headers": {"X": "hunter2\r\nY: 1"}}, "on one line"),
        ({"done": "last"}, 'set "stream: true"'),
        ({"cumulative": True}, 'set "stream: true"'),
        ({"method": "GET"}, 'under "query"'),
        ({"form": {"q": "{{input}}"}}, 'either "body" or "form"'),
        ({"body": None}, "say what to send"),
        ({"body": None, "form": {"q": "hunter2"}}, "the form would never carry"),
        ({"body": None, "query": {"q": "{{inptu}}"}}, 'did you mean "input"'),
        ({"reply": None}, '"plain: true"'),
        ({"plain": True}, '"reply" is for a response in JSON'),
        ({"tool_calls": "a..b"}, "bad JMESPath"),
        ({"usage": {"input_tokens": "a", "output_tokens": "["}}, "bad JMESPath"),
        ({"price": {"input": 1, "output": 2, "currency": "yen"}}, "three capital letters"),
        ({"price": {"input": -1, "output": 2}}, "from 0"),
        ({"price": {"input": 1}}, 'missing key "output"'),
    ],
)
def test_bad_settings_are_defects_that_repeat_no_secret(settings, message):
    target = {"type": "http", "url": "http://127.0.0.1/", "body": {"q": "{{input}}"}, "reply": "a"} | settings
    target = {key: value for key, value in target.items() if value is not None}
    (found,) = defects(suite(case(reply="x"), target=target), serifu.load)
    assert message in found
    assert "hunter2" not in found


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"base_url": "http://127.0.0.1/v1/responses"}, 'set "api: responses"'),
        ({"api": "responses", "params": {"input": "x"}}, 'serifu sets "input" itself'),
        ({"params": {"tools": {"type": "web_search"}}}, "must be a list"),
    ],
)
def test_bad_settings_of_a_model_api(settings, message):
    target = {"type": "openai", "base_url": "http://127.0.0.1/v1", "model": "m"} | settings
    (found,) = defects(suite(case(reply="x"), target=target), serifu.load)
    assert message in found


@pytest.mark.parametrize(
    ("kind", "settings", "ending"),
    [
        ("rasa", {}, "reports none"),
        ("dify", {}, 'set "stream: true"'),
        ("http", {"body": {"q": "{{input}}"}, "reply": "a"}, 'say under "tool_calls" where its response has them'),
    ],
)
def test_calls_that_a_target_does_not_report_cannot_be_checked(serve, kind, settings, ending):
    (found,) = defects(suite(case(must_not_call="refund"), target=serve(None).target(kind, **settings)), serifu.run)
    assert found.endswith(ending)


def test_a_new_kind_of_target_is_taken_to_do_nothing_but_remember():
    from msgspec.structs import asdict

    from serifu.model.targets import Network

    class New(Network, frozen=True, kw_only=True, tag="new"):
        pass

    assert [name for name, value in asdict(New().capabilities()).items() if value] == ["keeps_state"]
