"""Starts real servers on loopback, and ends them."""

import json
import os
import shutil
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager

from slow.real import installs
from slow.real.installs import HERE, OFFLINE

KEY = "sk-key-of-the-real-servers"
SECONDS_TO_START = 600


@contextmanager
def llama_cpp(folder, template=None):
    port = _free_port()
    command = [installs.llama_server(), "--model", installs.model_file(), "--alias", "smol", "--api-key", KEY]
    command += ["--host", "127.0.0.1", "--port", port, "--offline", "--no-ui", "--ctx-size", "4096", "--parallel", "1"]
    command += ["--threads", "1"]  # Its threads spin while they wait for each other, which is slow on a busy machine.
    if template:
        command += ["--jinja", "--chat-template-file", HERE / template]
    with _running(command, folder, port, "/health") as url:
        yield url


@contextmanager
def litellm(folder, backends):
    """A proxy that gives each llama.cpp server in `backends` as a model of that name."""
    models = [
        {"model_name": name, "litellm_params": {"model": "openai/smol", "api_base": f"{url}/v1", "api_key": KEY}}
        for name, url in backends.items()
    ]
    settings = {"model_list": models, "general_settings": {"master_key": KEY}, "litellm_settings": {"telemetry": False}}
    (folder / "litellm.yaml").write_text(json.dumps(settings))
    port = _free_port()
    command = [installs.litellm(), "--config", "litellm.yaml", "--host", "127.0.0.1", "--port", port]
    with _running(command, folder, port, "/health/liveliness") as url:
        yield url


@contextmanager
def rasa(folder):
    program = installs.rasa()
    shutil.copytree(HERE / "rasa_bot", folder, dirs_exist_ok=True)
    training = subprocess.run([program, "train"], cwd=folder, env=os.environ | OFFLINE, capture_output=True, text=True)
    assert training.returncode == 0, training.stdout + training.stderr
    port = _free_port()
    command = [program, "run", "--interface", "127.0.0.1", "--port", port, "--credentials", "credentials.yml"]
    with _running(command, folder, port, "/") as url:
        yield url


@contextmanager
def vercel(folder):
    port = _free_port()
    program = shutil.copy(HERE / "vercel_bot.mjs", installs.vercel_sdk())
    with _running(["node", program, port], folder, port, "/") as url:
        yield url


@contextmanager
def ag_ui(folder):
    port = _free_port()
    with _running([installs.python_with_ag_ui(), HERE / "ag_ui_bot.py", port], folder, port, "/") as url:
        yield url


def _free_port():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return str(free.getsockname()[1])


@contextmanager
def _running(command, folder, port, health_path):
    url, log = f"http://127.0.0.1:{port}", folder / "server.log"
    environment = os.environ | OFFLINE | {"no_proxy": "127.0.0.1"}
    with log.open("wb") as output:
        server = subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + SECONDS_TO_START
        while not _answers(url + health_path):
            assert server.poll() is None, log.read_text(errors="replace")
            assert time.monotonic() < deadline, log.read_text(errors="replace")
            time.sleep(0.5)
        yield url
    finally:
        server.kill()
        server.wait()


def _answers(url):
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        without_proxy.open(url, timeout=10).close()
    except OSError:
        return False
    return True
