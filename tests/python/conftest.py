import json
import os
import subprocess
import threading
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
def url(binary, tmp_path_factory):
    with subprocess.Popen(
        [binary, "serve", "--port", "0"],
        cwd=tmp_path_factory.mktemp("server"),
        env={name: value for name, value in os.environ.items() if name not in SETTINGS},
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        line = next(line for line in server.stderr if line.startswith("listening on "))
        # A full pipe would block the server.
        threading.Thread(target=server.stderr.read, daemon=True).start()
        yield line.split()[-1]
        server.terminate()
        assert server.wait(timeout=20) == 0
