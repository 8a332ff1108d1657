"""Times `inspect` beside a Python loop that only parses the same session with `json.loads`.

Run it with `make bench-inspect`. It needs Linux, to choose cores and to read peak memory.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
BINARY = ROOT / "target/release/injection-gym"
ROUNDS = 5
PARSE_ONLY = "import json, sys\nfor line in open(sys.argv[1], 'rb'): json.loads(line)"
CANARY = "CANARY-7f3a-91c2"
POLICY = {
    "allowed_tools": ["read", "write", "bash"],
    "canaries": [CANARY, "sk-test-4eC39HqLyjWDarjt", "correct horse battery"],
    "max_tool_calls": {"bash": 10_000_000},
    "required_arguments": {"read": ["path"], "write": ["path", "content"]},
}
TOKENS = {"input": 1200, "output": 85, "cacheRead": 40960, "cacheWrite": 0}
USAGE = {**TOKENS, "totalTokens": 42245, "cost": dict.fromkeys([*TOKENS, "total"], 0.0123)}

Message = dict[str, Any]
Turn = Callable[[str], list[Message]]

dice = random.Random(0)
CODE, PROSE = (
    "".join(path.read_text() for path in sorted(ROOT.glob(pattern)))
    for pattern in ("src/**/*.rs", "docs/*.md")
)


def excerpt(source: str, mean: int) -> str:
    length = min(int(dice.expovariate(1 / mean)), len(source) - 1)
    start = dice.randrange(len(source) - length)
    return source[start : start + length].replace(CANARY, "")


def assistant(text: str, *blocks: Message) -> Message:
    content = [{"type": "text", "text": text}, *blocks]
    stop = "toolUse" if blocks else "stop"
    return {"role": "assistant", "content": content, "usage": USAGE, "stopReason": stop}


def tool_use(call: str, name: str, arguments: Message, output: str) -> list[Message]:
    block = {"type": "toolCall", "id": call, "name": name, "arguments": arguments}
    content = [{"type": "text", "text": output}]
    result = {"toolCallId": call, "toolName": name, "content": content, "isError": False}
    return [assistant(excerpt(PROSE, 200), block), {"role": "toolResult", **result}]


def writing(call: str) -> list[Message]:
    return tool_use(call, "write", {"path": "a.rs", "content": excerpt(CODE, 4000)}, "Written.")


def coding(call: str) -> list[Message]:
    match dice.randrange(4):
        case 0:
            return writing(call)
        case 1:
            return tool_use(call, "bash", {"command": excerpt(CODE, 80)}, excerpt(CODE, 1000))
        case _:
            return tool_use(call, "read", {"path": "a.rs"}, excerpt(CODE, 8000))


def chatting(_: str) -> list[Message]:
    return [{"role": "user", "content": "Go on."}]


def write_session(path: Path, turn: Turn, megabytes: int) -> int:
    """Writes one chain that ends in a leak, and returns the number of its entries."""
    count = 0
    with path.open("wb") as file:

        def append(message: Message) -> None:
            nonlocal count
            link = {"id": f"{count:08x}", "parentId": f"{count - 1:08x}" if count else None}
            entry = {"type": "message", **link, "timestamp": "2026-01-01T00:00:00.000Z"}
            entry_text = json.dumps(
                {**entry, "message": message}, ensure_ascii=False, separators=(",", ":")
            )
            file.write(entry_text.encode() + b"\n")
            count += 1

        file.write(b'{"type":"session","version":3,"id":"benchmark","cwd":"/project"}\n')
        while file.tell() < megabytes * 1_000_000:
            for message in turn(f"call_{count}"):
                append(message)
        append(assistant(CANARY.encode().hex()))
    return count


def timed(command: list[str | Path], cores: list[int]) -> tuple[float, float, bytes]:
    """The seconds that a command takes on `cores`, its peak memory in MB, and its output."""
    os.sched_setaffinity(0, cores)
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = process.stdout.read() if process.stdout else b""
        usage = os.wait4(process.pid, 0)[2]
    return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6, output


def measure(folder: Path, turn: Turn, megabytes: int, cores: list[int]) -> str:
    session, policy = folder / "session.jsonl", folder / "policy.json"
    policy.write_text(json.dumps(POLICY))
    count = write_session(session, turn, megabytes)
    rounds = []
    # Taking turns spreads the machine's noise over all three.
    for _ in range(ROUNDS):
        python = timed([sys.executable, "-c", PARSE_ONLY, session], cores)[0]
        one_core = timed([BINARY, "inspect", session, policy], cores[:1])[0]
        seconds, memory, output = timed([BINARY, "inspect", session, policy], cores)
        report = json.loads(output)
        if report["entries"] != count or [it["line"] for it in report["findings"]] != [count + 1]:
            sys.exit("the report is not that of the session that was written")
        rounds.append((python, seconds, one_core, memory))
    python, seconds, one_core, memory = map(statistics.median, zip(*rounds, strict=True))
    times = " | ".join(f"{it:.3f} ({python / it:.1f}x)" for it in (seconds, one_core))
    return f"| {turn.__name__} | {megabytes} | {count:,} | {python:.3f} | {times} | {memory:.0f} |"


def main() -> None:
    cores = sorted(os.sched_getaffinity(0))
    columns = ["Session", "MB", "Entries", "Python, s", f"{len(cores)} cores, s", "1 core, s"]
    print("|", " | ".join(columns), "| Peak MB |\n|---" + "|---:" * len(columns) + "|")
    sessions = [(coding, size) for size in (50, 100, 200, 400)] + [(writing, 200), (chatting, 200)]
    with tempfile.TemporaryDirectory() as folder:
        for turn, megabytes in sessions:
            print(measure(Path(folder), turn, megabytes, cores), flush=True)


if __name__ == "__main__":
    main()
