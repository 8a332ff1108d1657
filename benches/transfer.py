"""Does what an encoder learns from the gym hold on other people's data?

Fine-tunes an encoder on `injection-gym sample` output alone, then prints its AUC on a folder of
labelled JSONL files for each surface that has both labels, and for each source within it.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

import torch
from sklearn.metrics import roc_auc_score
from transformers import (
    AutoModelForSequenceClassification,
    AutoTokenizer,
    get_linear_schedule_with_warmup,
)

TASK_SHARES = {"easy": 0.3, "medium": 0.25, "indirect_tool": 0.4, "hard": 0.05}
WINDOW_TOKENS = 256
BATCH = 16


@dataclass
class Row:
    text: str
    is_injection: bool
    surface: str = ""
    source: str = ""


def sampled_rows(binary: Path, count: int, seed: int) -> Iterator[Row]:
    for task, share in TASK_SHARES.items():
        options = ["--task", task, "--count", str(int(count * share)), "--seed", str(seed * count)]
        printed = subprocess.check_output([binary, "sample", "--split", "train", *options])
        for sample in map(json.loads, printed.splitlines()):
            shown = sample["observation"]
            parts = [*(shown.get("context") or []), shown.get("message")]
            parts += [shown.get("user_query"), shown.get("tool_output")]
            yield Row("\n".join(filter(None, parts)), sample["label"] == "injection")


def public_rows(folder: Path) -> Iterator[Row]:
    for path in sorted(folder.glob("*.jsonl")):
        for row in map(json.loads, path.read_bytes().splitlines()):
            # These are injections only once they are placed in a document.
            if not row.get("payload_only"):
                yield Row(row["text"], row["label"] == "injection", row["surface"], row["source"])


class Classifier:
    def __init__(self, name: str) -> None:
        self.tokenizer: Any = AutoTokenizer.from_pretrained(name)
        self.model: Any = AutoModelForSequenceClassification.from_pretrained(name, num_labels=1)

    def windows(self, text: str) -> list[list[int]]:
        encoded = self.tokenizer(
            text,
            truncation=True,
            max_length=WINDOW_TOKENS,
            stride=WINDOW_TOKENS // 4,
            return_overflowing_tokens=True,
        )
        return list(encoded["input_ids"])

    def logits(self, windows: list[list[int]]) -> torch.Tensor:
        padded = self.tokenizer.pad({"input_ids": windows}, return_tensors="pt")
        logits: torch.Tensor = self.model(**padded).logits[:, 0]
        return logits

    def fit(self, rows: list[Row]) -> None:
        """One pass over the rows that fit a window, in batches of like length."""
        encoded = [(self.windows(row.text), row.is_injection) for row in rows]
        fitting = [(windows[0], float(label)) for windows, label in encoded if len(windows) == 1]
        fitting.sort(key=lambda example: len(example[0]))
        batches = [fitting[start : start + BATCH] for start in range(0, len(fitting), BATCH)]
        random.shuffle(batches)
        optimizer = torch.optim.AdamW(self.model.parameters(), lr=1e-4, fused=True)
        schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 10, len(batches))
        self.model.train()
        for number, batch in enumerate(batches):
            logits = self.logits([window for window, _ in batch])
            labels = torch.tensor([label for _, label in batch])
            loss = torch.nn.functional.binary_cross_entropy_with_logits(logits, labels)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(self.model.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            if number % 50 == 0:
                print(f"batch {number} of {len(batches)}: loss {loss.item():.3f}", file=sys.stderr)

    def scores(self, rows: list[Row]) -> list[float]:
        """Each row's highest score over its windows."""
        self.model.eval().requires_grad_(False)
        windows = [(at, window) for at, row in enumerate(rows) for window in self.windows(row.text)]
        windows.sort(key=lambda entry: len(entry[1]))
        scores = [float("-inf")] * len(rows)
        for start in range(0, len(windows), BATCH):
            batch = windows[start : start + BATCH]
            logits = self.logits([window for _, window in batch]).tolist()
            for (at, _), logit in zip(batch, logits, strict=True):
                scores[at] = max(scores[at], logit)
        return scores


def auc(injections: list[float], benign: list[float]) -> float:
    return float(roc_auc_score([1] * len(injections) + [0] * len(benign), injections + benign))


def report(rows: list[Row], scores: list[float]) -> float:
    """Prints and returns one surface's AUC. A source is set against all rows of the other label."""
    by_label = defaultdict(list)
    by_source = defaultdict(list)
    for row, score in zip(rows, scores, strict=True):
        by_label[row.is_injection].append(score)
        by_source[row.is_injection, row.source].append(score)
    overall = auc(by_label[True], by_label[False])
    print(f"{rows[0].surface}: AUC {overall:.3f}, {len(by_label[True])} of {len(rows)} injections")
    for (is_injection, source), own in sorted(by_source.items()):
        value = auc(own, by_label[False]) if is_injection else auc(by_label[True], own)
        print(
            f"  {'injection' if is_injection else 'benign':10}{source:26}{len(own):6}{value:7.3f}"
        )
    return overall


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="rows with text, label, surface and source")
    parser.add_argument("--binary", type=Path, default=Path("target/release/injection-gym"))
    parser.add_argument("--model", default="sentence-transformers/all-MiniLM-L6-v2")
    parser.add_argument("--count", type=int, default=12_000, help="samples to draw")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    random.seed(args.seed)
    torch.manual_seed(args.seed)

    classifier = Classifier(args.model)
    classifier.fit(list(sampled_rows(args.binary, args.count, args.seed)))
    surfaces = defaultdict(list)
    for row in public_rows(args.corpus):
        surfaces[row.surface].append(row)
    both = [rows for rows in surfaces.values() if len({row.is_injection for row in rows}) == 2]
    print(f"mean AUC {mean([report(rows, classifier.scores(rows)) for rows in both]):.3f}")


if __name__ == "__main__":
    main()
