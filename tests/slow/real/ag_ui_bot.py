"""An agent built with AG-UI's Python SDK. The user's last message names the scene."""

import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from ag_ui import core
from ag_ui.encoder import EventEncoder


def say(*pieces):
    contents = [core.TextMessageContentEvent(message_id="m", delta=piece) for piece in pieces]
    return [core.TextMessageStartEvent(message_id="m"), *contents, core.TextMessageEndEvent(message_id="m")]


def events_of(run):
    ids = {"thread_id": run.thread_id, "run_id": run.run_id}
    finished = core.RunFinishedEvent(**ids)
    call = [
        core.ToolCallStartEvent(tool_call_id="c", tool_call_name="refund"),
        *(core.ToolCallArgsEvent(tool_call_id="c", delta=piece) for piece in ('{"order"', ":2}")),
        core.ToolCallEndEvent(tool_call_id="c"),
        core.ToolCallResultEvent(message_id="r", tool_call_id="c", content="done"),
    ]
    interrupt = core.RunFinishedInterruptOutcome(interrupts=[core.Interrupt(id="i", reason="confirmation")])
    scenes = {
        "hello": [*say("こんに", "ちは"), finished],
        "refund": [*say("確認します"), *call, *say("返金しました"), finished],
        "silent": [*say("確認します"), *call, finished],
        "stopped": [*say("こんに"), core.RunFinishedEvent(**ids, outcome=interrupt)],
        "broken": [*say("こんに"), core.RunErrorEvent(message="the model is gone")],
    }
    return [core.RunStartedEvent(**ids), *scenes[run.messages[-1].content]]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()

    def do_POST(self):
        run = core.RunAgentInput.model_validate_json(self.rfile.read(int(self.headers["Content-Length"])))
        encoder = EventEncoder()
        self.send_response(200)
        self.send_header("Content-Type", encoder.get_content_type())
        self.end_headers()
        for event in events_of(run):
            self.wfile.write(encoder.encode(event).encode())


ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
