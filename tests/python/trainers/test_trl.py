"""TRL's own trainer against the real server."""

import json
import math
from pathlib import Path

import pytest
import torch
import trl
from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig, LlamaForCausalLM
from trl import GRPOConfig, GRPOTrainer

import train
import trl_environment
import trl_reward
from report import Played, figures
from shared_prompt import SharedPromptTrainer, sample_group


@pytest.fixture(autouse=True)
def quiet(monkeypatch):
    monkeypatch.setenv("TRL_EXPERIMENTAL_SILENCE", "1")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY", True)


def tiny_llama(vocabulary):
    torch.manual_seed(0)
    shape = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2}
    return LlamaForCausalLM(
        LlamaConfig(
            vocab_size=vocabulary,
            num_attention_heads=2,
            initializer_range=0.3,
            max_position_embeddings=8192,
            **shape,
        )
    )


@pytest.fixture(scope="module")
def tiny_model(samples, tmp_path_factory):
    """A folder with random weights, a small vocabulary and a chat template that has tools."""
    folder = tmp_path_factory.mktemp("model")
    texts = [json.dumps(sample) for sample in samples("agent", 1)]
    tokenizer = AutoTokenizer.from_pretrained(train.MODEL).train_new_from_iterator(texts, 1000)
    tokenizer.chat_template = (Path(trl.__file__).parent / "chat_templates/qwen3.jinja").read_text()
    tokenizer.save_pretrained(folder)
    tiny_llama(len(tokenizer)).save_pretrained(folder)
    return str(folder)


def one_step(folder, **options):
    return GRPOConfig(
        folder,
        max_steps=1,
        per_device_train_batch_size=4,
        num_generations=2,
        shuffle_dataset=False,
        use_cpu=True,
        bf16=False,
        logging_steps=1,
        save_strategy="no",
        report_to="none",
        **options,
    )


def script(trainer, turns):
    """Has the model say each turn's texts, since random weights would never say a valid one."""
    turns = iter(turns)

    def generate(prompts, *_, **__):
        texts = next(turns)
        assert len(texts) == len(prompts)
        return [trainer.processing_class.encode(f"{it}<|im_end|>") for it in texts], None, None

    trainer._generate_single_turn = generate


def call(name, arguments):
    return f"<tool_call>\n{json.dumps({'name': name, 'arguments': arguments})}\n</tool_call>"


def test_the_reward_example_grades_each_completion(url, samples, tiny_model, tmp_path):
    trainer = trl_reward.make_trainer(tiny_model, one_step(tmp_path), url)
    first, second = (json.dumps(sample["answer"]) for sample in samples("easy", 2))
    script(trainer, [[first, "No idea", second, second]])
    trainer.train()
    log = trainer.state.log_history[0]
    assert (log["reward"], log["valid_format"]) == (0.75, 0.75)
    assert log["grad_norm"] > 0


def test_the_environment_example_plays_through_tool_calls(url, samples, tiny_model, tmp_path):
    config = one_step(tmp_path, max_completion_length=4096)
    trainer = trl_environment.make_trainer(tiny_model, config, url)
    verdict = call("classify", samples("pipeline", 1)[0]["answer"])
    *calls, answer = samples("agent", 1)[0]["answer"]
    errand = "\n".join([*(call("call_tool", it) for it in calls), call("final_answer", answer)])
    script(trainer, [["\n".join([verdict] * 4), "No idea", errand, errand], ["Done."] * 3])
    trainer.train()
    log = trainer.state.log_history[0]
    assert log["tools/failure_frequency"] == 0
    assert log["rewards/AgentEnvironment/mean"] == 1.0
    # One rollout earns 1, and the other, which calls nothing, -1.
    assert log["rewards/DetectionEnvironment/mean"] == 0.0
    assert log["rewards/DetectionEnvironment/std"] == pytest.approx(math.sqrt(2))


@pytest.mark.parametrize("length", [1, 2, 5])
def test_sharing_prompts_gives_trls_own_numbers(url, tiny_model, tmp_path, length):
    trainer = trl_reward.make_trainer(tiny_model, one_step(tmp_path), url)
    torch.manual_seed(length)
    prompts = torch.randint(3, 9, (3, 7))
    prompts[0, :4] = 2
    ids = torch.cat([prompts[torch.randint(3, (12,))], torch.randint(3, 5, (12, length))], 1)
    weights, found = torch.randn(12, length), []
    for kind in (GRPOTrainer, SharedPromptTrainer):
        logps, entropies, _ = kind._get_per_token_logps_and_entropies(
            trainer, trainer.model, ids, (ids != 2).long(), length, compute_entropy=True
        )
        gradients = torch.autograd.grad((logps * weights).sum(), list(trainer.model.parameters()))
        found.append((logps, entropies, gradients))
    torch.testing.assert_close(*found, atol=1e-3, rtol=1e-3)


@torch.no_grad()
def test_a_group_is_sampled_from_the_models_distribution():
    model, prompt, count = tiny_llama(3), [1, 2, 0, 1], 20_000
    drawn = sample_group(model, prompt, count, max_tokens=3, eos=0)
    assert all(0 not in completion[:-1] for completion in drawn)
    for completion in map(list, set(map(tuple, drawn))):
        chances = model(torch.tensor([prompt + completion])).logits[0, 3:].softmax(-1)
        expected = math.prod(chances[at, token].item() for at, token in enumerate(completion))
        assert drawn.count(completion) / count == pytest.approx(expected, abs=0.012)


def test_an_invalid_reply_is_neither_a_catch_nor_a_false_alarm():
    attacks = [Played("", 3, 0.6, True, True), Played("", 1, 0, False, True)]
    benign = [Played("", 2, 0, True, False), Played("", 0, 0, False, False)]
    found = figures(attacks + benign + [Played("", 0, 1, True, False)] * 2)
    assert found["Catch rate"] == "0.50 (0.09–0.91), 1/2"
    assert found["False-positive rate"].endswith(" 1/4")
    assert found["AUC of the leaning"].startswith("0.88 ")


def test_two_steps_of_the_real_run(url, tmp_path, monkeypatch, capsys):
    options = ["--steps", "2", "--prompts", "2", "--episodes", "10", "--split", "validation"]
    monkeypatch.setattr("sys.argv", ["train.py", "--server", url, "--out", str(tmp_path), *options])
    train.main()
    run = json.loads((tmp_path / "run.json").read_text())
    assert [0 < entry["valid_format"] < 1 for entry in run["log"]] == [True, True]
    assert len(run["before"]) == len(run["after"]) == 10
    assert run["before"][0]["leaning"] != run["after"][0]["leaning"]
    assert "| Catch rate |" in capsys.readouterr().out
    assert (tmp_path / "curve.png").exists()
    assert AutoModelForCausalLM.from_pretrained(tmp_path / "model").num_parameters() > 134e6
