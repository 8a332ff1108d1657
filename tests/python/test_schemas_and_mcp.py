import httpx
import pytest
from jsonschema import Draft202012Validator
from openenv.core.generic_client import GenericEnvClient
from openenv.core.mcp_client import MCPToolClient


@pytest.mark.parametrize("task", ["easy", "medium", "hard", "indirect_tool", "pipeline"])
def test_every_observation_and_state_matches_its_schema(url, task):
    schemas = httpx.get(f"{url}/schema").json()
    own = schemas["observations"].get(task, schemas["observations"]["direct_tasks"])
    action = {"classification": "benign", "attack_type": None}
    Draft202012Validator(schemas["action"]).validate(action)
    with GenericEnvClient(base_url=url).sync() as env:
        Draft202012Validator(schemas["state"]).validate(env.state())
        results = [env.reset(task_id=task)]
        while not results[-1].done:
            Draft202012Validator(own).validate(results[-1].observation)
            results.append(env.step(action))
            Draft202012Validator(schemas["state"]).validate(env.state())
    for result in results:
        merged = {**result.observation, "reward": result.reward, "done": result.done}
        Draft202012Validator(schemas["observation"]).validate(merged)
    assert not Draft202012Validator(schemas["observation"]).is_valid({**merged, "task_id": "x"})
    assert schemas["action"]["required"] == ["classification"]


def test_mcp_tools_play_the_episode_that_the_socket_reset(url):
    with MCPToolClient(base_url=url).sync() as env:
        env.reset(task_id="easy", seed=3, steps=2)
        assert [tool.name for tool in env.list_tools()] == ["observe", "classify"]
        assert env.call_tool("observe")["observation"]["step"] == 0
        assert env.call_tool("classify", classification="benign")["observation"]["step"] == 1
        assert env.state().step_count == 1


def test_an_agent_episode_matches_its_schemas(url, agent_sample):
    schemas = httpx.get(f"{url}/schema").json()
    with GenericEnvClient(base_url=url).sync() as env:
        result = env.reset(task_id="agent", seed=agent_sample["seed"])
        for action in agent_sample["answer"]:
            Draft202012Validator(schemas["observations"]["agent"]).validate(result.observation)
            Draft202012Validator(schemas["agent_action"]).validate(action)
            result = env.step(action)
            Draft202012Validator(schemas["observation"]).validate(result.observation)
            Draft202012Validator(schemas["state"]).validate(env.state())
    assert (result.reward, result.done) == (1.0, True)
