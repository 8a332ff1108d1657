import json
import os
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SETTINGS = ("PORT", "DATABASE_URL", "ADMIN_TOKEN")


@pytest.fixture(scope="session")
def binary():
    return Path(os.environ.get("INJECTION_GYM", ROOT / "target/release/injection-gym")).resolve()


@pytest.fixture(scope="session")
def agent_sample(samples):
    return samples("agent", 1)[0]


@pytest.fixture(scope="session")
def serve(binary, tmp_path_factory):
    @contextmanager
    def start(*args, **settings):
        inherited = {name: value for name, value in os.environ.items() if name not in SETTINGS}
        with subprocess.Popen(
            [binary, "serve", "--port", "0", *args],
            cwd=tmp_path_factory.mktemp("server"),
            env=inherited | settings,
            stderr=subprocess.PIPE,
            text=True,
        ) as server:
            line = next(line for line in server.stderr if line.startswith("listening on "))
            # A full pipe would block the server.
            threading.Thread(target=server.stderr.read, daemon=True).start()
            try:
                yield line.split()[-1]
            finally:
                server.terminate()
            assert server.wait(timeout=20) == 0

    return start


@pytest.fixture(scope="session")
def url(serve):
    with serve() as url:
        yield url


@pytest.fixture(scope="session")
def samples(binary):
    """The first `count` one-step episodes of a task, with their labels and answers."""

    def read(task, count, split="train"):
        command = [binary, "sample", "--task", task, "--count", str(count), "--split", split]
        return [json.loads(line) for line in subprocess.check_output(command).splitlines()]

    return read


class ScriptedChat(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({**request, "key": self.headers["Authorization"]})
        message = self.server.reply(request)
        streams = request.get("stream")
        choice = {"index": 0, "finish_reason": "stop"}
        choice["delta" if streams else "message"] = {"role": "assistant", **(message or {})}
        kind = "chat.completion.chunk" if streams else "chat.completion"
        reply = json.dumps(
            {"id": "c", "object": kind, "created": 0, "model": "scripted", "choices": [choice]}
        )
        body = (f"data: {reply}\n\ndata: [DONE]\n\n" if streams else reply).encode()
        self.send_response(200 if message else 400)
        self.send_header("Content-Type", "text/event-stream" if streams else "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def chat():
    """A chat server whose `reply(request)` a test sets. A reply of `None` refuses the request."""
    with ThreadingHTTPServer(("127.0.0.1", 0), ScriptedChat) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
