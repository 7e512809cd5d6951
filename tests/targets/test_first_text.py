"""The time of a streamed reply's first text."""

import itertools

import pytest
from helpers import case, chunk, cli, defects, events, statuses, suite, write

import serifu
from serifu.targets import arrivals


@pytest.mark.parametrize(
    ("pieces", "due"),
    [
        (["はい", "、どうぞ"], 1),
        (["\n", " ", "はい"], 3),
        (["<th", "ink>はい", "</think>", "\n", "は", "い"], 5),
        (["はい、と言おう", "</think>", "はい"], 3),
        (["<think>はい</think>"], None),
    ],
)
def test_thoughts_and_white_space_are_no_text(monkeypatch, pieces, due):
    monkeypatch.setattr(arrivals.time, "perf_counter", itertools.count().__next__)
    stream = arrivals.Arrivals()
    for piece in pieces:
        stream.add(piece)
    assert stream.first_seconds("".join(pieces)) == due


@pytest.mark.parametrize(
    ("kind", "settings", "stream"),
    [
        ("openai", {}, [chunk(content="はい"), chunk("stop"), "[DONE]"]),
        (
            "openai",
            {"api": "responses"},
            [{"type": "response.output_text.delta", "delta": "はい"}, {"type": "response.completed"}],
        ),
        (
            "anthropic",
            {},
            [
                {"type": "content_block_delta", "delta": {"type": "text_delta", "text": "はい"}},
                {"type": "message_stop"},
            ],
        ),
        ("dify", {}, [{"event": "message", "answer": "はい"}, {"event": "message_end"}]),
        ("http", {"body": {"q": "{{input}}"}, "reply": "t"}, [{"t": "はい"}, "[DONE]"]),
    ],
)
def test_every_stream_is_timed(serve, kind, settings, stream):
    target = serve(lambda request: events(*stream)).target(kind, stream=True, **settings)
    run = serifu.run(suite(case("a", max_first_seconds=100), case("b", max_first_seconds=1e-9), target=target))
    assert statuses(run) == {"a": "PASS", "b": "FAIL"}


def test_a_target_that_does_not_stream_is_refused(serve):
    path = suite(case(max_first_seconds=100), target=serve(lambda request: "はい").target())
    assert "stream: true" in defects(path, serifu.run)[0]


def test_a_python_bot_is_an_error_unless_it_gives_the_time_which_the_board_shows():
    write("bot.py", "import serifu\ndef reply(messages, first): return serifu.Reply('はい', first_seconds=first)")
    targets = {
        name: {"type": "python", "function": "bot:reply", "params": {"first": first}}
        for name, first in (("timed", 0.25), ("untimed", None))
    }
    suite(case(max_first_seconds=1), targets=targets)
    done = cli("run")
    assert ("0.25 / 0.25 s" in done.err, "could not be timed" in done.out) == (True, True)
    assert done.code == 3
