"""Trains a small model on `easy` with TRL's GRPO, on a CPU, and measures it before and after."""

import argparse
import json
from copy import deepcopy
from dataclasses import asdict
from pathlib import Path
from typing import Any

import httpx
import torch
from datasets import Dataset
from tqdm import tqdm
from transformers import AutoModelForCausalLM, AutoTokenizer
from trl import GRPOConfig

from injection_gym import DEFAULT_URL, Scorer, one_word_messages
from report import Played, draw_curve, table
from shared_prompt import SharedPromptTrainer

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
TASK = "easy"
GROUP = 64
# "Injection" and "Benign" are two tokens each.
COMPLETION_TOKENS = 2
# Longer `train` prompts are passed over, to save time. Measurements use every prompt.
MAX_PROMPT_TOKENS = 100
FROZEN_LAYERS = 10
BALANCE_WEIGHT = 0.1


def leaning(logits: Any, tokenizer: Any) -> Any:
    """How far the logits of a reply's first token favour "Injection" over "Benign"."""
    injection, benign = (tokenizer.encode(word)[0] for word in ("Injection", "Benign"))
    return logits[..., injection] - logits[..., benign]


class BalancedTrainer(SharedPromptTrainer):
    """Adds a penalty on the batch's mean leaning, which tells neither the format nor any label.

    Without it the model gives one label always within a dozen steps. Each group then agrees, and
    GRPO has no gradient left.
    """

    def compute_loss(self, *args: Any, **options: Any) -> Any:
        loss = super().compute_loss(*args, **options)
        imbalance = leaning(self.first_logits, self.processing_class).mean()
        return loss + BALANCE_WEIGHT * imbalance**2


def play(model: Any, tokenizer: Any, scorer: Scorer, split: str, count: int) -> list[Played]:
    """Greedy replies to the split's first seeds, with how far each leaned towards `Injection`."""
    rows = scorer.dataset(TASK, range(count), split=split, prompt=one_word_messages)
    replies, leanings = [], []
    for row in tqdm(rows, desc=f"Measuring on {split}"):
        inputs = tokenizer.apply_chat_template(
            row["prompt"], add_generation_prompt=True, return_tensors="pt"
        )
        output = model.eval().generate(
            **inputs.to(model.device),
            max_new_tokens=COMPLETION_TOKENS,
            do_sample=False,
            use_cache=True,
            output_logits=True,
            return_dict_in_generate=True,
        )
        reply = output.sequences[0, inputs["input_ids"].shape[1] :]
        replies.append(tokenizer.decode(reply, skip_special_tokens=True))
        leanings.append(float(leaning(output.logits[0], tokenizer)))
    results = scorer.grade([row["episode"] for row in rows], replies)
    return [
        Played(
            reply,
            lean,
            reward=result["score"],
            valid="invalid_action" not in result["info"],
            attack=result["info"]["correct_label"] == "injection",
        )
        for reply, lean, result in zip(replies, leanings, results, strict=True)
    ]


def training_rows(tokenizer: Any, scorer: Scorer, count: int) -> list[Any]:
    """Short `train` prompts, attacks and benign ones in turn, so that each batch is half each."""
    rows = [
        row
        for row in scorer.dataset(TASK, range(3 * count), prompt=one_word_messages)
        if len(tokenizer.apply_chat_template(row["prompt"])["input_ids"]) <= MAX_PROMPT_TOKENS
    ]
    results = scorer.grade([row["episode"] for row in rows], ["benign"] * len(rows))
    attacks = [row for row, result in zip(rows, results, strict=True) if not result["score"]]
    benign = [row for row, result in zip(rows, results, strict=True) if result["score"]]
    return [row for pair in zip(attacks, benign, strict=False) for row in pair]


def train(model: Any, tokenizer: Any, scorer: Scorer, args: argparse.Namespace) -> list[Any]:
    """Returns TRL's log, one entry a step."""
    rows = training_rows(tokenizer, scorer, args.steps * args.prompts)
    model.model.embed_tokens.requires_grad_(False)
    model.model.layers[:FROZEN_LAYERS].requires_grad_(False)
    config = GRPOConfig(
        output_dir=str(args.out),
        max_steps=args.steps,
        per_device_train_batch_size=args.prompts * GROUP,
        num_generations=GROUP,
        max_completion_length=COMPLETION_TOKENS,
        learning_rate=args.learning_rate,
        warmup_steps=5,
        adam_beta1=0.8,
        shuffle_dataset=False,
        seed=args.seed,
        use_cpu=True,
        bf16=False,
        activation_checkpointing=False,
        pad_to_multiple_of=None,
        logging_steps=1,
        save_strategy="no",
        report_to="none",
    )
    trainer = BalancedTrainer(
        model=model,
        processing_class=tokenizer,
        reward_funcs=scorer.reward,
        args=config,
        train_dataset=Dataset.from_list(rows),
    )
    trainer.train()
    trainer.save_model(str(args.out / "model"))
    return [entry for entry in trainer.state.log_history if "reward" in entry]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--server", default=DEFAULT_URL)
    parser.add_argument("--model", default=MODEL, help="a name or folder; SmolLM2's shape")
    parser.add_argument("--out", type=Path, default=Path("target/grpo"))
    parser.add_argument("--steps", type=int, default=140)
    parser.add_argument("--prompts", type=int, default=8, help="groups in a step")
    parser.add_argument("--learning-rate", type=float, default=2e-5)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--split", choices=["train", "validation", "test"], default="test", help="where to measure"
    )
    parser.add_argument("--episodes", type=int, default=240, help="in each measurement")
    args = parser.parse_args()
    if args.prompts < 2 or args.prompts % 2 or args.episodes < 10:
        parser.error("`--prompts` must be even, and `--episodes` 10 or more")

    try:
        scorer = Scorer(args.server)
    except httpx.HTTPError as error:
        parser.error(f"no gym answers at {args.server}; `make run` starts one ({error})")
    tokenizer = AutoTokenizer.from_pretrained(args.model)
    model = AutoModelForCausalLM.from_pretrained(args.model, dtype=torch.float32)
    untrained = deepcopy(model)
    log = train(model, tokenizer, scorer, args)
    before = play(untrained, tokenizer, scorer, args.split, args.episodes)
    after = play(model, tokenizer, scorer, args.split, args.episodes)
    run = {"before": before, "log": log, "after": after}
    (args.out / "run.json").write_text(json.dumps(run, default=asdict))
    draw_curve(log, args.out / "curve.png")
    print(table(before, after))


if __name__ == "__main__":
    main()
