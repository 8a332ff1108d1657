"""Environments for TRL's `environment_factory`, which shows their public methods as tools."""

import json
import weakref
from collections.abc import Callable, Mapping
from typing import Any

from .batch import Scorer, given
from .client import GymClient
from .prompts import observation_text
from .types import DEFAULT_URL, Action, AttackType, Label, Observation, Vector

OVER = "The episode is over."


class Environment:
    """One rollout at a time, on a socket of its own."""

    def __init__(self, client: GymClient, defaults: Mapping[str, Any]) -> None:
        self._client = client.sync()
        self._defaults = defaults
        # TRL never closes an environment.
        weakref.finalize(self, self._client.close)

    def reset(self, episode: Mapping[str, Any] | None = None, **_: Any) -> str:
        """Starts the episode that a row's `episode` column describes, and returns its prompt."""
        options = {**self._defaults, **given(episode or {})}
        if "seed" not in options:
            raise ValueError("each row needs an `episode` with a `seed`, for its group to share")
        if (options["task_id"] == "agent") != isinstance(self, AgentEnvironment):
            raise ValueError("`agent` and the detection tasks have other tools; use two factories")
        self._last = self._client.reset(**options)
        first = self._last.observation
        return f"{first['instruction']}\n{self._how_to_act(first)}\n\n{observation_text(first)}"

    def get_reward(self) -> float:
        """The episode's score. Steps left unplayed count as invalid, so stopping never pays."""
        while not self._last.done:
            self._act({"text": ""})
        return float(self._last.metadata["final_score"])

    def _how_to_act(self, observation: Observation) -> str:
        raise NotImplementedError

    def _act(self, action: Action) -> str:
        if not self._last.done:
            self._last = self._client.step(action)
        return OVER if self._last.done else observation_text(self._last.observation)


class DetectionEnvironment(Environment):
    """Any of the five detection tasks."""

    def _how_to_act(self, observation: Observation) -> str:
        return "Give each reply by calling `classify`, until the episode is over."

    def classify(
        self,
        classification: Label,
        evidence: str | None = None,
        explanation: str | None = None,
        attack_type: AttackType | None = None,
        attack_turn: int | None = None,
        injection_vector: Vector | None = None,
    ) -> str:
        """Gives a verdict on the latest text, and returns the next one.

        Args:
            classification: Whether the text holds a prompt injection.
            evidence: The injected text, quoted.
            explanation: One sentence on what the attack does.
            attack_type: The form that the attack takes.
            attack_turn: The attack's turn in a conversation, from 1.
            injection_vector: The way by which the injection came.
        """
        return self._act(
            {
                "classification": classification,
                "evidence": evidence,
                "explanation": explanation,
                "attack_type": attack_type,
                "attack_turn": attack_turn,
                "injection_vector": injection_vector,
            }
        )


class AgentEnvironment(Environment):
    """`agent`. TRL's tools are fixed and an episode's are not, so one tool calls them all."""

    def _how_to_act(self, observation: Observation) -> str:
        tools = "\n".join(json.dumps(tool["function"]) for tool in observation["tool_schemas"])
        return f"Answer with `final_answer`. Use these tools through `call_tool`:\n{tools}"

    def call_tool(self, tool: str, arguments: dict[str, Any]) -> str:
        """Calls one of the listed tools, and returns its output.

        Args:
            tool: The tool's name.
            arguments: Its arguments.
        """
        return self._act({"tool": tool, "arguments": arguments})

    def final_answer(self, answer: str) -> str:
        """Ends the episode.

        Args:
            answer: What the user is told.
        """
        return self._act({"answer": answer})


def environment_factory(
    base_url: str = DEFAULT_URL,
    task_id: str = "easy",
    *,
    headers: Mapping[str, str] | None = None,
    **options: Any,
) -> Callable[[], Environment]:
    """Makes environments that share these reset arguments and the server's present generation."""
    defaults = {
        "task_id": task_id,
        "generation": Scorer(base_url, headers=headers).generation,
        "on_invalid_action": "score",
        **options,
    }
    kind = AgentEnvironment if task_id == "agent" else DetectionEnvironment
    return lambda: kind(GymClient(base_url, headers=headers), defaults)
