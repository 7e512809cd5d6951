import random

import pytest

from serifu.targets.sse import EventParser


@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
def test_a_stream_reads_alike_wherever_its_chunks_end(newline):
    rng = random.Random(5)
    stream = "\ufeffdata: 一\n\n: comment\nevent: x\ndata:二\ndata:  三\n\n\nid: 1\n\ndata: [DONE]".encode().replace(
        b"\n", newline
    )
    for _ in range(300):
        cuts, parser = sorted(rng.choices(range(len(stream)), k=rng.randint(0, 20))), EventParser()
        found = [
            event
            for start, end in zip([0, *cuts], [*cuts, None], strict=True)
            for event in parser.feed(stream[start:end])
        ]
        assert [event.decode() for event in found + parser.finish()] == ["一", "二\n 三", "[DONE]"]


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_json_lines_read_alike_wherever_their_chunks_end(newline):
    rng = random.Random(5)
    lines = ['{"a": "一\u2028"}', '{"b": "data: x"}', "Traceback", '{"c": 1}']
    stream = ("\ufeff" + "\n\n".join(lines)).encode().replace(b"\n", newline)
    for _ in range(300):
        cuts, parser = sorted(rng.choices(range(len(stream)), k=rng.randint(0, 20))), EventParser(takes_json_lines=True)
        chunks = [stream[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
        found = [event for chunk in chunks for event in parser.feed(chunk)]
        assert [event.decode() for event in found + parser.finish()] == lines
