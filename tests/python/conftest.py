import json
import os
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SETTINGS = ("PORT", "DATABASE_URL", "ADMIN_TOKEN")


@pytest.fixture(scope="session")
def binary():
    return Path(os.environ.get("INJECTION_GYM", ROOT / "target/release/injection-gym")).resolve()


@pytest.fixture(scope="session")
def agent_sample(binary):
    printed = subprocess.check_output([binary, "sample", "--task", "agent", "--count", "1"])
    return json.loads(printed)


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
