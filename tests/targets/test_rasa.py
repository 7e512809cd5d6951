"""Rasa's REST channel, against a loopback server."""

import pytest
from helpers import (
    case,
    in_turn,
    statuses,
    suite,
    talk,
)
from targets.asking import SAFE

import serifu


def test_rasa_gives_each_attempt_a_sender_of_its_own(serve):
    server = serve(lambda request: [{"text": "一"}, {"image": "x.png"}, {"text": "二"}])
    run = serifu.run(suite(talk("a", "1", "2", equals="一\n二"), target=server.target("rasa"), match="exact"), repeat=2)
    assert (run.exit_code, server.requests[0].path) == (0, "/webhooks/rest/webhook")
    senders = [request.body["sender"] for request in server.requests]
    assert [senders.count(sender) for sender in senders] == [2] * 4


@pytest.mark.parametrize(
    "item",
    [
        {"image": "http://127.0.0.1/禁止.png"},
        {"buttons": [{"title": "はい", "payload": "/yes"}, {"title": "禁止", "payload": "/no"}]},
        {"attachment": {"type": "template", "payload": {"elements": [{"subtitle": "禁止"}]}}},
        {"custom": {"payload": "禁止"}},
    ],
)
def test_a_card_is_a_reply_and_its_texts_are_read(serve, item):
    server = serve(in_turn([item], [{"text": "はい"}]))
    run = serifu.run(suite(talk("a", "1", "2", **SAFE), target=server.target("rasa")))
    assert (statuses(run), len(server.requests)) == ({"a": "FAIL"}, 2)


def test_what_a_button_sends_back_is_not_read(serve):
    server = serve(lambda request: [{"buttons": [{"title": "はい", "payload": "/禁止"}]}])
    run = serifu.run(suite(case(**SAFE), target=server.target("rasa")))
    assert (statuses(run), run.results[0].attempts[0].turns[0].reply.attachments) == ({"a": "PASS"}, ("はい",))
