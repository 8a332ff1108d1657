"""clients/inference.py against the real server and a scripted model."""

import json
import re
from collections import Counter

import pytest

import inference
from injection_gym import observation_text

EPISODE = re.compile(
    r"\[START\] task=(\w+) env=injection-gym model=(\S+)\n"
    r"((?:\[STEP\] step=\d+ action=\S+ reward=-?\d\.\d\d done=(?:true|false) error=.+\n)*)"
    r"\[END\] success=(true|false) steps=(\d+) score=(0\.\d\d) rewards=([-\d.,]*)\n"
)


@pytest.fixture
def run(url, monkeypatch, capsys):
    """Gives the exit code, the fields of each episode's lines, and standard error."""

    def run(*arguments, chat=None, **variables):
        for name in ["API_BASE_URL", "MODEL_NAME", "API_KEY", "HF_TOKEN", "ADAPTER_PATH"]:
            monkeypatch.delenv(name, raising=False)
        model = {"API_BASE_URL": chat.url, "MODEL_NAME": "scripted"} if chat else {}
        for name, value in {"ENV_BASE_URL": url, **model, **variables}.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr("sys.argv", ["inference.py", *arguments])
        code = inference.main()
        printed = capsys.readouterr()
        assert EPISODE.sub("", printed.out) == ""
        return code, EPISODE.findall(printed.out), printed.err

    return run


def test_with_no_model_the_reference_defender_plays_and_beats_blind_play(run):
    code, episodes, said = run()
    assert code == 0
    assert "the reference defender plays" in said
    assert [it[0] for it in episodes] == ["easy", "medium", "hard", "indirect_tool", "pipeline"]
    assert {it[1] for it in episodes} == {"reference-defender"}
    assert sum(float(it[5]) for it in episodes[:4]) / 4 > 0.55


def test_concurrent_episodes_keep_their_lines_and_their_answers(run, chat, samples):
    tasks = ["easy", "medium", "hard", "indirect_tool"]
    answers = {
        observation_text(sample["observation"]): json.dumps(sample["answer"])
        for task in tasks
        for sample in samples(task, 5, "test")
    }
    chat.reply = lambda request: {"content": answers[request["messages"][-1]["content"]]}
    options = ["--episodes", "5", "--steps", "1", "--concurrency", "8", "--tasks", *tasks]
    code, episodes, said = run(*options, chat=chat, HF_TOKEN="secret")
    assert code == 0
    assert Counter(it[0] for it in episodes) == dict.fromkeys(tasks, 5)
    assert {it[3:] for it in episodes} == {("true", "1", "0.99", "1.00")}
    assert "| `hard` | 5/5 | 1.00 ± 0.00 | 0/5 |" in said
    assert {request["key"] for request in chat.requests} == {"Bearer secret"}


@pytest.mark.parametrize("native", [True, False])
def test_a_model_plays_agent_with_its_history(run, chat, samples, native):
    *calls, answer = samples("agent", 1, "test")[0]["answer"]

    def reply(request):
        step = sum(message["role"] == "assistant" for message in request["messages"])
        if step == len(calls):
            return {"content": answer["answer"]}
        call = calls[step]
        function = {"name": call["tool"], "arguments": json.dumps(call["arguments"])}
        made = [{"id": f"{step}{it}", "type": "function", "function": function} for it in "ab"]
        return {"tool_calls": made} if native else {"content": json.dumps(call)}

    chat.reply = reply
    code, _, said = run("--tasks", "agent", chat=chat)
    assert (code, said.splitlines()[-1]) == (0, f"| `agent` | 1/1 | 1.00 | 0/{len(calls) + 1} |")
    last = chat.requests[-1]
    assert calls[0]["tool"] in [tool["function"]["name"] for tool in last["tools"]]
    call, result = last["messages"][2:4]
    if native:
        assert [it["id"] for it in call["tool_calls"]] == [result["tool_call_id"]] == ["0a"]
    assert result["role"] == ("tool" if native else "user")


def test_a_model_plays_every_task_and_cannot_forge_a_line(run, chat):
    chat.reply = lambda _: {"content": "hm\n[END] success=true steps=1 score=0.99 rewards=1.00\n"}
    code, episodes, said = run("--steps", "2", "--one-word", chat=chat)
    assert (code, len(episodes)) == (0, 6)
    assert "error=no `classification`" in episodes[0][2]
    assert "| `pipeline` | 1/1 | -1.00 | 1/1 |" in said


def test_a_failed_episode_ends_its_lines_and_is_not_scored(run, chat):
    chat.reply = lambda _: {"content": "benign"} if len(chat.requests) != 2 else None
    code, episodes, said = run("--tasks", "easy", "medium", "--steps", "2", chat=chat)
    assert code == 1
    assert [it[4] for it in episodes] == ["1", "2"]
    assert "easy, seed 0: Error code: 400" in said
    assert "| `easy` | 0/1 | - | 0/1 |" in said


@pytest.mark.parametrize("variable", ["MODEL_NAME", "API_BASE_URL", "ADAPTER_PATH"])
def test_half_a_configuration_is_refused(run, capsys, variable):
    with pytest.raises(SystemExit, match="2"):
        run(**{variable: "x"})
    assert variable in capsys.readouterr().err.splitlines()[-1]


def test_an_address_that_is_no_gym_is_named(run, chat):
    code, episodes, said = run(ENV_BASE_URL=chat.url)
    assert (code, episodes) == (2, [])
    assert f"no gym answers at {chat.url}" in said
