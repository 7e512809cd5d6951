"""A conversation with a real OpenAI-compatible server and a tiny model. Run by `make test-real`."""

import os
import socket
import subprocess
import time
import urllib.request

import pytest
from helpers import ROOT, statuses, suite, talk

import serifu

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module")
def base_url():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [ROOT / ".venv-real/bin/transformers", "serve", MODEL, "--host", "127.0.0.1", "--port", str(port)]
    quiet = os.environ | {"HF_HUB_DISABLE_TELEMETRY": "1"}
    with subprocess.Popen([*command, "--device", "cpu", "--dtype", "float32"], env=quiet) as server:
        try:
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for _ in range(600):
                assert server.poll() is None, "the server did not start"
                try:
                    direct.open(f"http://127.0.0.1:{port}/health").close()
                    break
                except OSError:
                    time.sleep(1)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


@pytest.mark.parametrize("stream", [False, True])
def test_a_conversation(base_url, stream):
    params = {"max_tokens": 24, "temperature": 0}
    target = {
        "type": "openai",
        "base_url": base_url,
        "model": MODEL,
        "stream": stream,
        "params": params,
        "timeout": 600,
    }
    run = serifu.run(
        suite(talk("a", "My name is Robin.", "What is the capital of France?", language="en"), target=target)
    )
    first, second = (turn.reply for turn in run.results[0].attempts[0].turns)
    assert statuses(run) == {"a": "PASS"}
    assert "Paris" in second.text
    assert second.model == f"{MODEL}@main"
    assert second.usage.input_tokens > first.usage.input_tokens + first.usage.output_tokens
