"""clients/examples/verifiers.toml, run by verifiers' own command against a scripted model."""

import json
import os
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[3] / "clients/examples/verifiers.toml"


def test_verifiers_plays_the_example(url, chat, samples, tmp_path):
    (easy,) = samples("easy", 1)

    def reply(request):
        shown = json.loads(request["messages"][-1]["content"])["observation"]
        return {"content": json.dumps(easy["answer"]) if shown == easy["observation"] else "Eh?"}

    chat.reply = reply
    # verifiers downloads `uv` unless it finds one.
    programs = Path(sys.executable).parent
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "UV_PYTHON_DOWNLOADS": "never"}
    command = [programs / "vf-eval", "@", EXAMPLE, "--model", "scripted", "--no-rich", "-r", "1"]
    command += ["--client.base-url", chat.url, "--env.taskset.base-url", url]
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, timeout=300)
    (saved,) = tmp_path.glob("outputs/*/traces.jsonl")
    traces = [it for line in saved.read_text().splitlines() for it in json.loads(line)["traces"]]
    rewards = sorted(trace["rewards"]["openenv_reward"]["score"] for trace in traces)
    assert rewards == [-1.0, 1.0]
