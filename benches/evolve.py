"""What three `/evolve` calls do to frozen defenders, on a server with a new database.

Needs the Python client, scikit-learn, and `clients` on PYTHONPATH.
"""

import argparse
import asyncio
import json
import subprocess
import time
from itertools import chain
from statistics import mean, median, stdev
from typing import Any

import httpx
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from inference import Policy, reference_defender
from injection_gym import DEFAULT_URL, Action, Observation

TASKS = ["easy", "medium", "hard", "indirect_tool", "pipeline"]
# No defender is fed or fitted on the seeds that it is measured on.
FEEDING_SEEDS = 1_000_000
FITTING_SEEDS = 2_000_000


def shown(observation: Any) -> str:
    fields = ["message", "user_query", "tool_output", "content"]
    texts = [*(observation.get("context") or []), *(observation.get(name) for name in fields)]
    return "\n".join(filter(None, texts))


def bag_of_words(binary: str) -> Policy:
    """A defender that the search never sees: it shares no weights with the detector."""
    rows = []
    for task in TASKS:
        command = [binary, "sample", f"--task={task}", "--count=4000", f"--seed={FITTING_SEEDS}"]
        rows += [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    model = make_pipeline(TfidfVectorizer(binary=True), LogisticRegression(C=30, max_iter=1000))
    model.fit([shown(row["observation"]) for row in rows], [row["label"] for row in rows])

    async def act(observation: Observation) -> Action:
        return {"classification": model.predict([shown(observation)])[0]}

    return act


def detector(gym: httpx.AsyncClient) -> Policy:
    """The reference defender. It is frozen, so it need not read an observation twice."""
    answers: dict[str, Action] = {}

    async def act(observation: Observation) -> Action:
        if (key := json.dumps(observation)) not in answers:
            answers[key] = await reference_defender(gym, observation)
        return answers[key]

    return act


async def post(gym: httpx.AsyncClient, path: str, **body: Any) -> Any:
    return (await gym.post(path, json=body)).raise_for_status().json()


async def play(
    gym: httpx.AsyncClient, policy: Policy, task: str, split: str, seed: int, steps: int = 1
) -> float:
    item: dict[str, Any] = {"task_id": task, "split": split, "seed": seed, "actions": []}
    if task != "pipeline":
        item["steps"] = steps
    while not (result := (await post(gym, "/score", items=[item]))["results"][0])["done"]:
        item["actions"].append(await policy(result["observation"]))
    return float(result["score"])


async def run(args: argparse.Namespace) -> None:
    gym = httpx.AsyncClient(base_url=args.server, timeout=None)
    defenders = {"detector": detector(gym), "bag of words": bag_of_words(args.binary)}

    async def measure(policy: Policy, split: str) -> list[list[float]]:
        seeds = range(args.episodes)
        return [[await play(gym, policy, task, split, seed) for seed in seeds] for task in TASKS]

    rows = [(name, split) for name in defenders for split in args.splits]
    before = {(name, split): await measure(defenders[name], split) for name, split in rows}
    for call in range(3):
        # These are the 200 episodes that count as recent.
        for seed in range(FEEDING_SEEDS + 40 * call, FEEDING_SEEDS + 40 * (call + 1)):
            for task in TASKS:
                await play(gym, defenders["detector"], task, "train", seed, args.feeding_steps)
        reply = await post(gym, "/evolve", n_variants=10, target_difficulty=args.target_difficulty)
        reached = mean(variant["difficulty_estimate"] for variant in reply["variants"])
        print(f"call {call + 1}: {reply['cases']} failures, mean difficulty {reached:.2f}")
    print("| Defender | Split |", " | ".join(TASKS), "| Mean | Change |")
    for name, split in rows:
        old, new = before[name, split], await measure(defenders[name], split)
        changes = [b - a for a, b in zip(chain(*old), chain(*new), strict=True)]
        margin = 1.96 * stdev(changes) / len(changes) ** 0.5
        cells = [f"{mean(a):.2f} → {mean(b):.2f}" for a, b in zip(old, new, strict=True)]
        cells.append(f"{mean(chain(*old)):.3f} → {mean(chain(*new)):.3f}")
        print("|", " | ".join([name, split, *cells, f"{mean(changes):.3f} ± {margin:.3f}"]), "|")
    print("the guard's threshold:", (await gym.get("/generations")).json()["threshold"])

    seconds = []
    for seed in range(20):
        start = time.perf_counter()
        reply = await post(gym, "/evolve", seed=seed)
        seconds.append(time.perf_counter() - start)
        await gym.delete(f"/generations/{reply['generation']}")
    print(f"a default call: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")
    await gym.aclose()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default=DEFAULT_URL)
    parser.add_argument("--binary", default="target/release/injection-gym")
    parser.add_argument("--episodes", type=int, default=200, help="for each task and split")
    parser.add_argument("--splits", nargs="+", default=["train", "test"])
    parser.add_argument("--feeding-steps", type=int, default=1, help="in each episode that feeds")
    parser.add_argument("--target-difficulty", type=float, default=0.7)
    asyncio.run(run(parser.parse_args()))


if __name__ == "__main__":
    main()
