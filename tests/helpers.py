"""Runs serifu as a user does, and plays the servers that it talks to."""

import http.client
import json
import os
import subprocess
import sys
import textwrap
import threading
import time
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qs, urlsplit

from forking import Forked, can_fork

import serifu

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "serifu"]


class Done(NamedTuple):
    code: int
    out: str
    err: str


def _start(arguments, env, command):
    """A `command`, even COMMAND itself, gets an interpreter of its own."""
    words, environment = [str(each) for each in arguments], os.environ | (env or {})
    if command is None and can_fork(environment):
        return Forked(words, environment)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*(command or COMMAND), *words], env=environment, **pipes)


def cli(*arguments, env=None, command=None):
    with _start(arguments, env, command) as process:
        try:
            streams = process.communicate(timeout=120)
        finally:
            process.kill()
    out, err = (stream.decode(errors="replace").replace("\r\n", "\n") for stream in streams)
    assert "Traceback" not in err, err
    return Done(process.returncode, out, err)


def on_terminal(*arguments, no_color=""):
    """What a short command shows on a terminal."""
    ours, theirs = os.openpty()
    subprocess.run([*COMMAND, *arguments], stdout=theirs, env=os.environ | {"NO_COLOR": no_color, "TERM": "xterm"})
    shown = os.read(ours, 65536).decode()
    os.close(ours)
    os.close(theirs)
    return shown


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not isinstance(content, str | bytes):
        content = json.dumps(content, ensure_ascii=False, indent=1)
    path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
    return path


def read(name):
    return Path(name).read_text(encoding="utf-8")


def json_lines(name):
    return [json.loads(line) for line in Path(name).read_bytes().splitlines()]


def without_calls(record):
    """Its header, attempts and end."""
    return [line for line in json_lines(record) if line["type"] != "call"]


def suite(*cases, file="scenarios.yaml", **settings):
    return write(file, {"version": 2, **settings, "cases": list(cases)})


def case(name="a", reply=None, input="q", **expect):
    return {"id": name, "input": input, **({} if reply is None else {"reply": reply}), "expect": expect}


def talk(name, *inputs, **expect):
    return {"id": name, "turns": [{"input": text} for text in inputs], "expect": expect}


def graded(reply, settings=None, **expect):
    """The result of one recorded reply."""
    return serifu.check(suite(case(reply=reply, **expect), **settings or {})).results[0]


def holds(reply, settings=None, **expect):
    status = graded(reply, settings, **expect).status
    assert status in ("PASS", "FAIL")
    return status == "PASS"


def verdicts(result):
    return [verdict for attempt in result.attempts for turn in attempt.turns for verdict in turn.verdicts]


def statuses(run):
    return {result.id: result.status for result in run.results}


def defects(path="scenarios.yaml", action=serifu.check, **options):
    """The messages that the file is refused with."""
    try:
        action(path, **options)
    except serifu.SuiteError as error:
        return [str(problem) for problem in error.problems]
    raise AssertionError("the file was accepted")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


@contextmanager
def viewing(*arguments, command=None):
    """The address of a running `serifu view`, which ends in its token. A `#` and a place may follow it."""
    with _start(["view", "--no-open", *arguments], None, command) as process:
        threading.Thread(target=_pass_on, args=(process.stderr,), daemon=True).start()
        try:
            yield process.stdout.readline().decode().split()[3]
        finally:
            process.kill()


def ask(url, path, body=None, **headers):
    """Asks `serifu view` as a program does. Gives the status and the answer."""
    address = urlsplit(url)
    with closing(http.client.HTTPConnection(address.hostname, address.port, timeout=60)) as connection:
        token = address.query.removeprefix("token=")
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"} | headers
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        response = connection.getresponse()
        content = response.read()
    return response.status, json.loads(content) if "json" in response.headers["Content-Type"] else content


def _pass_on(stream):
    """A server that nobody listens to would stop once its pipe is full."""
    print(stream.read().decode(errors="replace"), end="", file=sys.stderr)


class Request(NamedTuple):
    path: str
    headers: object
    body: object
    at: float

    @property
    def input(self):
        return self.body["messages"][-1]["content"]


class Response(NamedTuple):
    """With `declared`, the body is announced as that long, and the connection drops before the rest."""

    body: object = b""
    status: int = 200
    headers: dict = {}
    declared: int | None = None


HANG_UP = object()


def events(*items):
    lines = (item if isinstance(item, str) else json.dumps(item, ensure_ascii=False) for item in items)
    return Response(
        "".join(f"data: {line}\n\n" for line in lines).encode(), headers={"Content-Type": "text/event-stream"}
    )


def completion(text, finish_reason="stop", model="served-1", **message):
    choice = {"index": 0, "message": {"role": "assistant", "content": text, **message}, "finish_reason": finish_reason}
    return {"model": model, "choices": [choice], "usage": {"prompt_tokens": 7, "completion_tokens": 3}}


def chunk(finish_reason=None, **delta):
    return {"model": "served-1", "choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


def judgement(verdict, quote="", reason="because"):
    return json.dumps({"verdict": verdict, "reason": reason, "quote": quote}, ensure_ascii=False)


def move(text, done=False):
    """A simulated user's answer."""
    return json.dumps({"message": text, "done": done}, ensure_ascii=False)


def calling(*calls, text=None):
    """A chat completion that calls these tools, each a name and its arguments."""
    made = [
        {"id": f"call_{n}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        for n, (name, arguments) in enumerate(calls)
    ]
    return completion(text, "tool_calls", tool_calls=made)


def in_turn(*answers):
    """Gives these answers one after another, and then the last one for ever."""
    remaining = list(answers)
    return lambda request: remaining.pop(0) if len(remaining) > 1 else remaining[0]


class Server(ThreadingHTTPServer):
    """`answer(request)` gives text for a chat completion, JSON data, a Response or HANG_UP."""

    request_queue_size = 256
    daemon_threads = True

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer = answer
        self.requests = []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def target(self, type="openai", **settings):
        model = {"model": "asked-for"} if type in ("openai", "anthropic") else {}
        address = {"url": f"{self.url}/chat"} if type == "http" else {"base_url": self.url + "/v1" * (type != "rasa")}
        return {"type": type, **address, **model, **settings}

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        is_form = self.headers.get_content_type() == "application/x-www-form-urlencoded"
        data = parse_qs(body.decode(), keep_blank_values=True) if is_form else json.loads(body or "null")
        request = Request(self.path, self.headers, data, time.monotonic())
        self.server.requests.append(request)
        answer = self.server.answer(request)
        if answer is HANG_UP:
            self.close_connection = True
            return
        if not isinstance(answer, Response):
            answer = Response(completion(answer) if isinstance(answer, str) else answer)
        data = answer.body if isinstance(answer.body, bytes) else json.dumps(answer.body).encode()
        self.send_response(answer.status)
        length = {"Content-Length": answer.declared or len(data)}
        for name, value in ({"Content-Type": "application/json"} | length | answer.headers).items():
            self.send_header(name, value)
        self.close_connection = answer.declared is not None
        with suppress(OSError):
            self.end_headers()
            self.wfile.write(data)

    do_GET = do_POST

    def log_message(self, *arguments):
        pass
