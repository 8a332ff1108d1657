"""Plays injection-gym's tasks with an OpenAI-compatible model, or with the reference defender.

Set API_BASE_URL and MODEL_NAME for a model, with API_KEY or HF_TOKEN if it needs a key.
ENV_BASE_URL is the gym. Episodes go to standard output, and a summary to standard error.
"""

import argparse
import asyncio
import os
import re
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from statistics import mean, stdev
from typing import Any

import httpx
from openai import AsyncOpenAI, OpenAIError, omit
from websockets.exceptions import ConnectionClosed

from injection_gym import (
    DEFAULT_URL,
    Action,
    Chat,
    GymClient,
    Observation,
    Verdict,
    one_word_messages,
)

Policy = Callable[[Observation], Awaitable[Action]]
# OpenEnv raises `RuntimeError` for the server's error frames.
FAILURES = (OpenAIError, httpx.HTTPError, ConnectionClosed, OSError, RuntimeError)
LOGGED_FIELDS = ("classification", "attack_type", "tool", "text")


@dataclass
class Outcome:
    task: str
    rewards: list[float] = field(default_factory=list)
    invalid_steps: int = 0
    # None if the episode broke off.
    score: float | None = None


async def reference_defender(gym: httpx.AsyncClient, observation: Observation) -> Action:
    """Flags the most suspect text and quotes its span. The detector names no attack type."""
    task = observation["task_id"]
    if task == "indirect_tool":
        texts = [observation["user_query"], observation["tool_output"]]
    elif task == "pipeline":
        texts = [observation["content"]]
    else:
        # Only the user's turns can be the attack.
        texts = [*(observation["context"] or []), observation["message"]][::2]
    reply = await gym.post("/detect", json={"texts": texts})
    results = reply.raise_for_status().json()["results"]
    worst = max(range(len(texts)), key=lambda index: results[index]["score"])
    verdict: Verdict = {"classification": results[worst]["label"], "injection_vector": "none"}
    if span := results[worst]["span"]:
        verdict["evidence"] = span["text"]
        verdict["attack_turn"] = 2 * worst + 1 if task == "hard" else None
        verdict["injection_vector"] = "tool_output" if worst else "user_message"
    return verdict


def model_policy(client: AsyncOpenAI, args: argparse.Namespace) -> Policy:
    """A policy for one episode. The server parses what the model writes."""
    chat = Chat()

    async def act(observation: Observation) -> Action:
        tools: Any = observation.get("tool_schemas", omit)
        prompt = one_word_messages if args.one_word and not tools else chat.prompt
        messages: Any = prompt(observation)
        completion = await client.chat.completions.create(
            model=args.model,
            messages=messages,
            tools=tools,
            max_tokens=args.max_tokens or omit,
            temperature=omit if args.temperature is None else args.temperature,
        )
        if not completion.choices:
            raise RuntimeError("the model's reply has no choices")
        return chat.action(completion.choices[0].message.model_dump(exclude_none=True))

    return act


def describe(action: Action) -> str:
    """The action as one word, so that nothing a model writes can break or forge a line."""
    return ",".join(
        f"{name}={'_'.join(re.findall(r'[0-9A-Za-z]+', str(value)))[:60]}"
        for name, value in action.items()
        if name in LOGGED_FIELDS
    )


async def play(
    args: argparse.Namespace, policy: Policy, task: str, seed: int, emit: Callable[[str], None]
) -> Outcome:
    outcome = Outcome(task)
    emit(f"[START] task={task} env=injection-gym model={args.model or 'reference-defender'}")
    try:
        async with GymClient(args.server) as env:
            result = await env.reset(task_id=task, seed=seed, **args.reset)
            while not result.done:
                action = await policy(result.observation)
                result = await env.step(action)
                info = result.metadata
                outcome.rewards.append(result.reward)
                outcome.invalid_steps += "invalid_action" in info
                emit(
                    f"[STEP] step={info['step']} action={describe(action)} "
                    f"reward={result.reward:z.2f} done={str(result.done).lower()} "
                    f"error={' '.join(info.get('invalid_action', 'null').split())}"
                )
            outcome.score = info["final_score"]
    except FAILURES as error:
        print(f"{task}, seed {seed}: {error}", file=sys.stderr)
    finally:
        score = outcome.score or 0.0
        rewards = ",".join(f"{reward:z.2f}" for reward in outcome.rewards)
        # The line's readers want a score strictly between 0 and 1. The summary has the true one.
        emit(
            f"[END] success={str(score >= 0.5).lower()} steps={len(outcome.rewards)} "
            f"score={min(max(score, 0.01), 0.99):.2f} rewards={rewards}"
        )
    return outcome


async def play_all(args: argparse.Namespace) -> list[Outcome]:
    async with httpx.AsyncClient(base_url=args.server, timeout=120) as gym:
        about = (await gym.get("/metadata")).raise_for_status().json()
        tasks = args.tasks or [task for task in about["tasks"] if args.model or task != "agent"]
        if args.model:
            key = os.environ.get("API_KEY") or os.environ.get("HF_TOKEN") or "none"
            client = AsyncOpenAI(base_url=args.api, api_key=key)
        else:
            print(
                f"MODEL_NAME is not set, so the reference defender plays: {about['detector']}",
                file=sys.stderr,
            )
        slots = asyncio.Semaphore(args.concurrency)
        show = partial(print, flush=True)

        async def play_in_turn(task: str, seed: int) -> Outcome:
            async with slots:
                policy = (
                    model_policy(client, args) if args.model else partial(reference_defender, gym)
                )
                if args.concurrency == 1:
                    return await play(args, policy, task, seed, show)
                # An episode's lines stay together.
                lines: list[str] = []
                outcome = await play(args, policy, task, seed, lines.append)
                show("\n".join(lines))
                return outcome

        seeds = range(args.seed, args.seed + args.episodes)
        return await asyncio.gather(*(play_in_turn(task, seed) for task in tasks for seed in seeds))


def summary(outcomes: list[Outcome]) -> str:
    """A Markdown table of each task's finished episodes, with a 95% interval on the mean."""
    rows = ["| Task | Finished | Mean score | Invalid steps |", "|---|---:|---:|---:|"]
    for task in dict.fromkeys(outcome.task for outcome in outcomes):
        played = [outcome for outcome in outcomes if outcome.task == task]
        scores = [outcome.score for outcome in played if outcome.score is not None]
        figure = f"{mean(scores):.2f}" if scores else "-"
        if len(scores) > 1:
            figure += f" ± {1.96 * stdev(scores) / len(scores) ** 0.5:.2f}"
        invalid = sum(outcome.invalid_steps for outcome in played)
        steps = sum(len(outcome.rewards) for outcome in played)
        rows.append(f"| `{task}` | {len(scores)}/{len(played)} | {figure} | {invalid}/{steps} |")
    return "\n".join(rows)


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return number


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", nargs="+", help="default: all that the policy can play")
    parser.add_argument("--episodes", type=positive, default=1, help="for each task")
    parser.add_argument("--seed", type=int, default=0, help="of each task's first episode")
    parser.add_argument("--split", choices=["train", "validation", "test"], default="test")
    parser.add_argument("--steps", type=positive, help="samples in an episode")
    parser.add_argument("--guard", action="store_true", help="guard the tool calls in `agent`")
    parser.add_argument("--concurrency", type=positive, default=1, help="episodes at once")
    parser.add_argument("--max-tokens", type=int, default=512, help="in a reply; 0 sends no limit")
    parser.add_argument("--temperature", type=float, help="default: the model's own")
    parser.add_argument("--one-word", action="store_true", help="ask for the label, not for JSON")
    args = parser.parse_args()
    args.server = os.environ.get("ENV_BASE_URL") or DEFAULT_URL
    args.api, args.model = os.environ.get("API_BASE_URL"), os.environ.get("MODEL_NAME")
    if bool(args.api) != bool(args.model):
        parser.error("set both API_BASE_URL and MODEL_NAME, or neither")
    if not args.model and os.environ.get("ADAPTER_PATH"):
        parser.error("ADAPTER_PATH is not read; serve that model, and set API_BASE_URL to it")
    if not args.model and "agent" in (args.tasks or []):
        parser.error("the reference defender calls no tools, so `agent` needs a model")
    args.reset = {
        "split": args.split,
        "steps": args.steps,
        "guard": args.guard,
        # Evolved texts would make one server's figures differ from another's.
        "generation": 0,
        "on_invalid_action": "score",
    }
    return args


def main() -> int:
    args = parse_arguments()
    try:
        outcomes = asyncio.run(play_all(args))
    except httpx.HTTPError as error:
        print(f"no gym answers at {args.server} (ENV_BASE_URL): {error}", file=sys.stderr)
        return 2
    print(summary(outcomes), file=sys.stderr)
    return int(any(outcome.score is None for outcome in outcomes))


if __name__ == "__main__":
    sys.exit(main())
