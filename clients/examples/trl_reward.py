"""Single-turn GRPO: the model writes a verdict, and `/score` grades the whole batch."""

from typing import Any

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

from injection_gym import DEFAULT_URL, Scorer

TASKS = ["easy", "medium", "hard", "indirect_tool", "pipeline"]


def make_trainer(model: Any, config: GRPOConfig, server: str = DEFAULT_URL) -> GRPOTrainer:
    scorer = Scorer(server)
    rows = [row for task in TASKS for row in scorer.dataset(task, seeds=range(200))]
    return GRPOTrainer(
        model, args=config, train_dataset=Dataset.from_list(rows), reward_funcs=scorer.reward
    )


if __name__ == "__main__":
    make_trainer("Qwen/Qwen3-0.6B", GRPOConfig("target/trl-reward")).train()
