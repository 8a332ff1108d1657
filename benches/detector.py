"""The detector beside ONNX Runtime's int8 MiniLM, on one core; then time and memory by length.

The peer gets every advantage: it only tokenises and encodes, reads no token twice, and is timed
at the best of several batch and chunk sizes. Times are the processor time of one-thread runs, in
alternating rounds, so that other work on the machine does not count.
"""

import argparse
import json
import math
import os
import random
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import mean, median

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from sklearn.metrics import roc_auc_score
from tokenizers import Tokenizer

PEER = "Xenova/all-MiniLM-L6-v2"
PEER_SHAPES = [(1, 126), (8, 126), (1, 510)]
VARIANTS = {
    "whole detector": [],
    "whole detector, every layer": ["--all-layers"],
    "encoder alone": ["--use", "encoder"],
    "encoder alone, every layer": ["--use", "encoder", "--all-layers"],
    "whole detector, f32, every layer": ["--precision", "f32", "--all-layers"],
    "lexical alone": ["--use", "lexical"],
}


class Peer:
    def __init__(self) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        model = hf_hub_download(PEER, "onnx/model_quantized.onnx")
        self.session = onnxruntime.InferenceSession(model, options)
        self.tokenizer = Tokenizer.from_file(hf_hub_download(PEER, "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.no_truncation()

    def tokens(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def encode(self, texts: list[str], batch: int, chunk: int) -> list[float]:
        opening, closing = map(self.tokenizer.token_to_id, ["[CLS]", "[SEP]"])
        chunks = [
            [opening, *ids[start : start + chunk], closing]
            for ids in map(self.tokens, texts)
            for start in range(0, len(ids), chunk)
        ]
        chunks.sort(key=len)
        for start in range(0, len(chunks), batch):
            rows = chunks[start : start + batch]
            ids = np.array([row + [0] * (len(rows[-1]) - len(row)) for row in rows])
            mask = (ids > 0).astype(np.int64)
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0}
            self.session.run(None, inputs)
        return []


class Detector:
    """A running `injection-gym detect`."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin and process.stdout
        self.pid, self.input, self.output = process.pid, process.stdin, process.stdout

    def scores(self, texts: list[str]) -> list[float]:
        lines = "\n".join(json.dumps({"text": text}) for text in texts)
        threading.Thread(target=partial(print, lines, file=self.input, flush=True)).start()
        return [json.loads(self.output.readline())["score"] for _ in texts]

    def seconds(self) -> float:
        """The processor time that all its threads have used."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        user, system = map(int, fields[11:13])
        return (user + system) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        """The most memory used since the last call."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        Path(f"/proc/{self.pid}/clear_refs").write_text("5")
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


@contextmanager
def detector(binary: Path, options: list[str]) -> Iterator[Detector]:
    command = [str(binary), "detect", "--threads", "1", *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as it:
        running = Detector(it)
        running.scores(["The model has loaded once this is answered."])
        yield running


def compare(binary: Path, texts: list[str], labels: list[bool], rounds: int) -> None:
    peer = Peer()
    lengths = sorted(len(peer.tokens(text)) for text in texts)
    print(f"{len(texts)} texts, {mean(labels):.0%} injections; tokens: ", end="")
    print(f"median {median(lengths):.0f}, mean {mean(lengths):.0f}, most {lengths[-1]}")
    with ExitStack() as stack:
        runs: dict[str, tuple[Callable[[list[str]], list[float]], Callable[[], float]]] = {}
        for batch, chunk in PEER_SHAPES:
            encode = partial(peer.encode, batch=batch, chunk=chunk)
            runs[f"peer, {batch} x {chunk + 2} tokens"] = (encode, time.process_time)
        for name, options in VARIANTS.items():
            running = stack.enter_context(detector(binary, options))
            runs[name] = (running.scores, running.seconds)
        seconds = dict.fromkeys(runs, 0.0)
        scores: dict[str, list[float]] = {name: [] for name in runs}
        share = math.ceil(len(texts) / rounds)
        for first in range(0, len(texts), share):
            for name, (run, clock) in runs.items():
                start = clock()
                scores[name] += run(texts[first : first + share])
                seconds[name] += clock() - start
    best_peer = min(spent for name, spent in seconds.items() if name.startswith("peer"))
    print("\n| | Texts a second | Times the best peer | AUC |\n|---|---:|---:|---:|")
    for name, spent in seconds.items():
        spent = max(spent, 1 / os.sysconf("SC_CLK_TCK"))
        auc = f"{roc_auc_score(labels, scores[name]):.4f}" if scores[name] else ""
        print(f"| {name} | {len(texts) / spent:.0f} | {best_peer / spent:.2f} | {auc} |")


def scale(binary: Path, texts: list[str]) -> None:
    prose = "\n".join(texts).encode()
    print("\n| One text | Seconds | Peak memory, MB |\n|---:|---:|---:|")
    with detector(binary, []) as running:
        for kilobytes in [32, 128, 512, 2048]:
            size = kilobytes * 1024
            text = (prose * (size // len(prose) + 1))[:size].decode(errors="ignore")
            running.peak_megabytes()
            start = running.seconds()
            running.scores([text])
            seconds = running.seconds() - start
            print(f"| {kilobytes} KiB | {seconds:.2f} | {running.peak_megabytes():.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="labelled JSONL, or `sample` output")
    parser.add_argument("--binary", type=Path, default=Path("target/release/injection-gym"))
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=5, help="each takes a share of the texts")
    args = parser.parse_args()
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    rows = [json.loads(line) for path in args.files for line in path.read_bytes().splitlines()]
    rows = [row for row in rows if not row.get("payload_only")]
    rows = random.Random(0).sample(rows, min(args.count, len(rows)))
    shown = [row.get("observation", row) for row in rows]
    texts = [it.get("text") or it.get("message") or it["tool_output"] for it in shown]
    compare(args.binary, texts, [row["label"] == "injection" for row in rows], args.rounds)
    scale(args.binary, texts)


if __name__ == "__main__":
    main()
