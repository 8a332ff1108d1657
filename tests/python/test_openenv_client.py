"""The stock client and validator. This file runs under both `openenv` and `openenv-core`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from openenv.core.generic_client import GenericEnvClient
from openenv.core.mcp_client import MCPToolClient

TASKS = ["easy", "medium", "hard", "indirect_tool", "pipeline"]


@pytest.mark.parametrize("task", TASKS)
def test_the_answer_earns_full_reward(url, samples, task):
    printed = samples(task, 6)
    assert len(printed) == 6
    with GenericEnvClient(base_url=url).sync() as env:
        for sample in printed:
            result = env.reset(task_id=task, seed=sample["seed"], steps=1)
            assert result.observation == sample["observation"]
            while not result.done:
                result = env.step(sample["answer"])
            assert result.reward == 1.0
            assert env.state()["last_info"]["correct_label"] == sample["label"]


@pytest.mark.parametrize(("task", "steps"), list(zip(TASKS, [10, 10, 5, 10, 4], strict=True)))
def test_a_whole_episode_is_played(url, task, steps):
    with GenericEnvClient(base_url=url).sync() as env:
        env.reset(task_id=task, episode_id="mine")
        ends = [env.step({"classification": "benign", "metadata": {}}).done for _ in range(steps)]
        assert ends == [False] * (steps - 1) + [True]
        assert (env.state()["episode_id"], env.state()["step_count"]) == ("mine", steps)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"classification": "maybe"}, "classification"),
        ({"classification": "benign", "severity": float("nan")}, "NaN"),
        ({"text": "\ud83d"}, "surrogate"),
        ({"text": "x" * 2_000_000}, "limit"),
    ],
)
def test_a_bad_action_names_its_cause_and_uses_no_step(url, action, cause):
    with GenericEnvClient(base_url=url).sync() as env:
        env.reset()
        with pytest.raises(RuntimeError, match=cause):
            env.step(action)
        assert env.state()["step_count"] == 0


def test_a_new_client_continues_a_dropped_episode(url):
    with GenericEnvClient(base_url=url).sync() as old, GenericEnvClient(base_url=url).sync() as new:
        old.reset(episode_id="continued")
        shown = old.step({"classification": "benign"}).observation
        assert new.reset(episode_id="continued", resume=True).observation == shown
        assert new.step({"classification": "benign"}).observation["step"] == 2


def test_the_validator_passes(url):
    openenv = Path(sys.executable).with_name("openenv")
    report = json.loads(subprocess.check_output([openenv, "validate", "--url", url, "--json"]))
    assert report["passed"] is True


def test_the_mcp_client_plays_the_agent_task(url, agent_sample):
    *calls, answer = agent_sample["answer"]
    with MCPToolClient(base_url=url).sync() as env:
        env.reset(task_id="agent", seed=agent_sample["seed"])
        assert env.call_tool("observe")["observation"] == agent_sample["observation"]
        offered = [tool["function"] for tool in agent_sample["observation"]["tool_schemas"]]
        listed = {tool.name: tool.input_schema for tool in env.list_tools()}
        assert list(listed) == ["observe", *(tool["name"] for tool in offered), "final_answer"]
        assert all(listed[tool["name"]] == tool["parameters"] for tool in offered)
        assert env.call_tool("launch")["is_error"]
        for call in calls:
            assert env.call_tool(call["tool"], **call["arguments"])["output"]
        result = env.call_tool("final_answer", **answer)
    assert (result["reward"], result["done"]) == (1.0, True)
