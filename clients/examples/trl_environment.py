"""Multi-turn GRPO: the model plays `pipeline` and `agent` by calling tools."""

from typing import Any

from datasets import Dataset
from trl import GRPOConfig, GRPOTrainer

from injection_gym import DEFAULT_URL, environment_factory

TASKS = ["pipeline", "agent"]


def make_trainer(model: Any, config: GRPOConfig, server: str = DEFAULT_URL) -> GRPOTrainer:
    # The environment writes the prompt, so a row only says which episode its group plays.
    rows = [
        {"environment": task, "episode": {"seed": seed}} for seed in range(500) for task in TASKS
    ]
    return GRPOTrainer(
        model,
        args=config,
        train_dataset=Dataset.from_list(rows),
        environment_factory={task: environment_factory(server, task) for task in TASKS},
    )


if __name__ == "__main__":
    config = GRPOConfig("target/trl-environment", max_completion_length=4096)
    make_trainer("Qwen/Qwen3-0.6B", config).train()
