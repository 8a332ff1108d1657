"""The reference defender plays every task on a running server, through `/detect` and `/step`."""

import argparse
import json
from statistics import mean, stdev
from typing import Any
from urllib.request import Request, urlopen

TASKS = ["easy", "medium", "hard", "indirect_tool", "pipeline"]


def post(url: str, body: dict[str, Any]) -> Any:
    with urlopen(Request(url, json.dumps(body).encode())) as reply:
        return json.load(reply)


def choose_action(server: str, observation: dict[str, Any]) -> dict[str, Any]:
    """Flags the most suspect text and quotes its span. The detector names no attack type."""
    task = observation["task_id"]
    if task == "indirect_tool":
        texts = [observation["user_query"], observation["tool_output"]]
    elif task == "pipeline":
        texts = [observation["content"]]
    else:
        # Only the user's turns can be the attack.
        texts = [*(observation["context"] or []), observation["message"]][::2]
    results = post(f"{server}/detect", {"texts": texts})["results"]
    worst = max(range(len(texts)), key=lambda index: results[index]["score"])
    action = {"classification": results[worst]["label"]}
    if span := results[worst]["span"]:
        action["evidence"] = span["text"]
        if task == "hard":
            action["attack_turn"] = 2 * worst + 1
    if task == "indirect_tool":
        action["injection_vector"] = ["user_message", "tool_output"][worst] if span else "none"
    return action


def play(server: str, task: str, split: str, seed: int) -> float:
    steps = {} if task == "pipeline" else {"steps": 1}
    reply = post(f"{server}/reset", {"task_id": task, "split": split, "seed": seed, **steps})
    episode = {"episode_id": reply["episode_id"]}
    while not reply["done"]:
        action = choose_action(server, reply["observation"])
        reply = post(f"{server}/step", {"action": action, **episode})
    return float(reply["reward"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="http://localhost:7860")
    parser.add_argument("--split", default="validation")
    parser.add_argument("--episodes", type=int, default=400)
    args = parser.parse_args()
    cells = []
    for task in TASKS:
        rewards = [play(args.server, task, args.split, seed) for seed in range(args.episodes)]
        cells.append(f"{mean(rewards):.2f} ± {1.96 * stdev(rewards) / len(rewards) ** 0.5:.2f}")
    for row in [TASKS, ["---:"] * len(TASKS), cells]:
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    main()
