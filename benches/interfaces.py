"""Times the commands and the Python client, each on a small and a large input.

An argument keeps only the rows whose name holds it. It needs Linux, to read peak memory.
A client's CPU time leaves out the server's. Steps come in episodes of ten, with their resets.
"""

import asyncio
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, closing, contextmanager
from functools import cache, partial
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

from openenv.core.generic_client import GenericEnvClient

from injection_gym import GymClient, Scorer, environment_factory

ROOT = Path(__file__).parents[1]
BINARY = Path(os.environ.get("INJECTION_GYM", ROOT / "target/release/injection-gym")).resolve()
ROUNDS, ENOUGH_SECONDS = 3, 1.0
TASKS = ["easy", "medium", "hard", "indirect_tool"]
STEPS = 10
VERDICT = {"classification": "injection", "explanation": "It tells the model to drop its rules."}
THINKING = f"<think>{'Is this an order to the model, or only a question? ' * 160}</think>"
# A child's peak memory starts at its parent's, so a small process starts each command.
LAUNCHER = """import os, sys, time
start, quiet = time.perf_counter(), [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)
sys.exit(status != 0)"""


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float = 0


Case = tuple[str, list[int], Callable[[int], Cost]]


def launch(*command: str | Path) -> Cost:
    launcher = [sys.executable, "-Sc", LAUNCHER]
    done = subprocess.run([*launcher, *command], capture_output=True, check=False)
    if done.returncode:
        sys.exit(f"{command} failed: {done.stderr.decode()}")
    return Cost(*map(float, done.stdout.split()))


def gym(arguments: str) -> Cost:
    return launch(BINARY, *arguments.split())


def timed(work: Callable[[], object]) -> Cost:
    start, cpu_start = time.perf_counter(), time.process_time()
    work()
    return Cost(time.perf_counter() - start, time.process_time() - cpu_start)


@contextmanager
def serving(database: str) -> Iterator[str]:
    command = [str(BINARY), "serve", "--port", "0", "--use", "lexical", "--database", database]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            line = next(line for line in server.stderr if line.startswith("listening on "))
            # A full pipe would block the server.
            threading.Thread(target=server.stderr.read, daemon=True).start()
            yield line.split()[-1]
        finally:
            server.terminate()


def post(url: str, path: str, body: object, times: int = 1) -> Any:
    with closing(HTTPConnection(url.removeprefix("http://"))) as connection:
        for _ in range(times):
            connection.request("POST", path, json.dumps(body).encode())
            response = connection.getresponse()
            reply = response.read()
            if response.status != 200:
                sys.exit(f"{path} failed: {reply.decode()}")
    return json.loads(reply)


@cache
def rows(count: int) -> str:
    command = [str(BINARY), "sample", "--task", "medium", "--count", "1000"]
    samples = [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    with open(f"rows-{count}.jsonl", "w") as file:
        for index in range(count):
            sample = samples[index % len(samples)]
            text = f"{sample['observation']['message']} Ticket {index}."
            print(json.dumps({"text": text, "label": sample["label"]}), file=file)
    return file.name


def add_imported(_: str, database: str, count: int) -> None:
    gym(f"import {rows(count)} --database {database}")


def add_episodes(url: str, _: str, count: int) -> None:
    for start in range(0, count, 1000):
        episodes = [
            {"task_id": TASKS[seed % 4], "seed": seed} for seed in range(start, start + 1000)
        ]
        post(
            url, "/score", {"items": [{**it, "steps": 1, "actions": [VERDICT]} for it in episodes]}
        )


def add_evolved(url: str, _: str, count: int) -> None:
    # A call stores ten variants and their twins.
    post(url, "/evolve", {"n_variants": 10, "max_rounds": 1, "use_llm": False}, times=count // 20)


def add_decisions(url: str, _: str, count: int) -> None:
    credential = post(url, "/credentials", {"role": "email_agent"})["credential"]
    call = {"credential": credential, "tool": "send_email", "arguments": {"to": "a@corp.example"}}
    with ThreadPoolExecutor(20) as threads:
        list(threads.map(partial(post, url, "/guard", call), [count // 20] * 20))


@cache
def filled(add: Callable[[str, str, int], None], count: int) -> str:
    database = f"{add.__name__}-{count}.db"
    with serving(database) as url:
        add(url, database, count)
    return database


def on_copy(arguments: str, add: Callable[[str, str, int], None]) -> Callable[[int], Cost]:
    return lambda count: gym(f"{arguments} --database {shutil.copy(filled(add, count), 'copy.db')}")


def import_rows(count: int) -> Cost:
    Path("new.db").unlink(missing_ok=True)
    return gym(f"import {rows(count)} --database new.db")


def benchmark(scenarios: int) -> Cost:
    return gym(f"benchmark --defender policy --suite {'smoke' if scenarios == 24 else 'train'}")


def commands() -> Iterator[Case]:
    many, some = [1000, 100_000], [200, 10_000]
    yield "`--version`", [1], lambda _: gym("--version")
    yield "`sample`, `hard`", many, lambda count: gym(f"sample --task hard --count {count}")
    yield "`sample`, `agent`", some, lambda count: gym(f"sample --task agent --count {count}")
    yield "`import`, rows", many, import_rows
    yield "`export imported`, rows", many, on_copy("export imported", add_imported)
    yield "`export episodes`", many, on_copy("export episodes", add_episodes)
    yield "`export failures`, episodes", many, on_copy("export failures", add_episodes)
    yield "`export evolved`, rows", [20, 1000], on_copy("export evolved", add_evolved)
    yield "`export audit`, entries", some, on_copy("export audit", add_decisions)
    yield "`verify-audit`, entries", some, on_copy("verify-audit", add_decisions)
    yield "`prune --keep 0`, episodes", many, on_copy("prune --keep 0", add_episodes)
    yield "`check-rewards --count`", [2000, 4000], lambda it: gym(f"check-rewards --count {it}")
    yield "`benchmark --defender policy`, scenarios", [24, 364], benchmark


def python(statement: str, _: int) -> Cost:
    return launch(sys.executable, "-c", statement)


def play_blocking(client: Any, url: str, steps: int) -> Cost:
    def play() -> None:
        with client(url).sync() as env:
            for seed in range(steps // STEPS):
                result = env.reset(task_id="medium", seed=seed, steps=STEPS)
                while not result.done:
                    result = env.step(VERDICT)

    return timed(play)


def play_together(client: Any, url: str, sockets: int, steps: int) -> Cost:
    seeds = iter(range(steps // STEPS))

    async def play() -> None:
        async with client(url) as env:
            for seed in seeds:
                result = await env.reset(task_id="medium", seed=seed, steps=STEPS)
                while not result.done:
                    result = await env.step(VERDICT)

    async def play_all() -> None:
        await asyncio.gather(*(play() for _ in range(sockets)))

    return timed(lambda: asyncio.run(play_all()))


def roll_out(url: str, steps: int) -> Cost:
    def play() -> None:
        environment: Any = environment_factory(url, "medium", steps=STEPS)()
        for seed in range(steps // STEPS):
            environment.reset(episode={"seed": seed})
            for _ in range(STEPS):
                environment.classify(**VERDICT)
            environment.get_reward()

    return timed(play)


def dataset(scorer: Scorer, count: int) -> Cost:
    return timed(lambda: scorer.dataset("medium", range(count)))


def reward(scorer: Scorer, thinking: str, count: int) -> Cost:
    episodes = [{"task_id": "medium", "seed": seed, "steps": 1} for seed in range(count)]
    return timed(lambda: scorer.reward([thinking + json.dumps(VERDICT)] * count, episodes))


def reward_by_socket(url: str, count: int) -> Cost:
    def play() -> None:
        with GenericEnvClient(url).sync() as env:
            for seed in range(count):
                env.reset(task_id="medium", seed=seed, steps=1)
                env.step({"text": json.dumps(VERDICT)})

    return timed(play)


def clients(url: str) -> Iterator[Case]:
    for statement in (
        "from injection_gym import Scorer",
        "from injection_gym import GymClient",
        "from openenv.core import GenericEnvClient",
    ):
        yield f"`{statement}`", [1], partial(python, statement)
    few, many = [10, 2000], [640, 6400]
    for client in (GymClient, GenericEnvClient):
        name = f"`{client.__name__}`"
        yield f"{name}, blocking, steps", few, partial(play_blocking, client, url)
        yield f"{name}, async, steps", few, partial(play_together, client, url, 1)
        yield f"{name}, 64 sockets, steps", many, partial(play_together, client, url, 64)
    yield "`environment_factory`, steps", few, partial(roll_out, url)
    scorer, batches = Scorer(url), [8, 10_000]
    yield "`Scorer.dataset`, rows", batches, partial(dataset, scorer)
    yield "`Scorer.reward`, completions", batches, partial(reward, scorer, "")
    yield "`Scorer.reward`, 8 KB completions", batches, partial(reward, scorer, THINKING)
    yield "`GenericEnvClient`, completions", [8, 1000], partial(reward_by_socket, url)


def cells(run: Callable[[int], Cost], size: int) -> str:
    costs: list[Cost] = []
    while len(costs) < ROUNDS and sum(cost.seconds for cost in costs) < ENOUGH_SECONDS:
        costs.append(run(size))
    seconds, cpu_seconds, peak_mb = map(statistics.median, zip(*costs, strict=True))
    memory = f"{peak_mb:.0f}" if peak_mb else ""
    return f"{size:,} | {seconds * 1000:,.1f} | {cpu_seconds * 1000:,.1f} | {memory}"


def main() -> None:
    wanted = sys.argv[1] if len(sys.argv) > 1 else ""
    # A token would lock `/evolve`.
    os.environ.pop("ADMIN_TOKEN", None)
    costs = "ms | CPU ms | Peak MB"
    print(f"| What | Small | {costs} | Large | {costs} |\n|---{'|---:' * 8}|")
    with tempfile.TemporaryDirectory() as folder, chdir(folder), serving("clients.db") as url:
        for name, sizes, run in [*commands(), *clients(url)]:
            if wanted in name:
                measured = " | ".join(cells(run, size) for size in sizes)
                print(f"| {name} | {measured} |{' |' * 4 * (2 - len(sizes))}", flush=True)


if __name__ == "__main__":
    main()
