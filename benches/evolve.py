"""What three `/evolve` calls do to frozen defenders. Needs a new server and scikit-learn."""

import argparse
import json
import subprocess
import time
from collections.abc import Callable
from functools import cache
from itertools import chain
from statistics import mean, median, stdev
from typing import Any
from urllib.request import Request, urlopen

from baseline import TASKS, choose_action, post
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

Json = dict[str, Any]
# It is given an observation as JSON text, so that its answers can be cached.
Defender = Callable[[str], Json]
# No defender is fed or fitted on the seeds that it is measured on.
FEEDING_SEEDS = 1_000_000
FITTING_SEEDS = 2_000_000


def shown(observation: Json) -> str:
    fields = ["message", "user_query", "tool_output", "content"]
    texts = [*(observation.get("context") or []), *(observation.get(name) for name in fields)]
    return "\n".join(filter(None, texts))


def bag_of_words(binary: str) -> Defender:
    """A defender that the search never sees: it shares no weights or features with the detector."""
    rows = []
    for task in TASKS:
        command = [binary, "sample", f"--task={task}", "--count=4000", f"--seed={FITTING_SEEDS}"]
        rows += [json.loads(line) for line in subprocess.check_output(command).splitlines()]
    model = make_pipeline(TfidfVectorizer(binary=True), LogisticRegression(C=30, max_iter=1000))
    model.fit([shown(row["observation"]) for row in rows], [row["label"] for row in rows])
    return cache(lambda text: {"classification": model.predict([shown(json.loads(text))])[0]})


def play(server: str, defender: Defender, task: str, split: str, seed: int) -> float:
    item: Json = {"task_id": task, "split": split, "seed": seed, "actions": []}
    if task != "pipeline":
        item["steps"] = 1
    while not (result := post(f"{server}/score", {"items": [item]})["results"][0])["done"]:
        item["actions"].append(defender(json.dumps(result["observation"])))
    return float(result["score"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default="http://localhost:7860")
    parser.add_argument("--binary", default="target/release/injection-gym")
    parser.add_argument("--episodes", type=int, default=300, help="for each task and split")
    parser.add_argument("--target-difficulty", type=float, default=0.7)
    args = parser.parse_args()
    server, seeds = args.server, range(args.episodes)
    detector = cache(lambda text: choose_action(server, json.loads(text)))
    defenders: dict[str, Defender] = {
        "detector": detector,
        "bag of words": bag_of_words(args.binary),
    }

    def measure() -> dict[tuple[str, str], list[list[float]]]:
        return {
            (name, split): [
                [play(server, it, task, split, seed) for seed in seeds] for task in TASKS
            ]
            for name, it in defenders.items()
            for split in ["train", "test"]
        }

    before = measure()
    for call in range(3):
        # These are the 200 episodes that count as recent.
        for seed in range(40):
            for task in TASKS:
                play(server, detector, task, "train", FEEDING_SEEDS + 40 * call + seed)
        request = {"n_variants": 10, "target_difficulty": args.target_difficulty}
        reply = post(f"{server}/evolve", request)
        reached = mean(variant["difficulty_estimate"] for variant in reply["variants"])
        print(f"call {call + 1}: {reply['cases']} failures, mean difficulty {reached:.2f}")
    print("| Defender | Split |", " | ".join(TASKS), "| Mean | Change |")
    for key, after in measure().items():
        cells = [f"{mean(a):.2f} → {mean(b):.2f}" for a, b in zip(before[key], after, strict=True)]
        old, new = [*chain(*before[key])], [*chain(*after)]
        changes = [b - a for a, b in zip(old, new, strict=True)]
        margin = 1.96 * stdev(changes) / len(changes) ** 0.5
        cells += [f"{mean(old):.3f} → {mean(new):.3f}", f"{mean(changes):.3f} ± {margin:.3f}"]
        print("|", " | ".join([*key, *cells]), "|")
    with urlopen(f"{server}/generations") as listing:
        print("the guard's threshold:", json.load(listing)["threshold"])

    seconds = []
    for seed in range(20):
        start = time.perf_counter()
        generation = post(f"{server}/evolve", {"seed": seed})["generation"]
        seconds.append(time.perf_counter() - start)
        urlopen(Request(f"{server}/generations/{generation}", method="DELETE")).close()
    print(f"a default call: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
