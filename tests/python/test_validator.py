import shutil
from pathlib import Path
from types import SimpleNamespace

from openenv.validation.runner import run_validation
from openenv.validation.types import Level, ProviderCapability

ROOT = Path(__file__).parents[2]


def test_the_manifest_and_its_replayed_episode_pass(url, tmp_path):
    for name in ["openenv.yaml", "Dockerfile"]:
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "validation", tmp_path / "validation")
    # The running server stands in for a container, since tests cannot count on Docker.
    running = SimpleNamespace(base_url=url, inspect=dict, logs=str, stop=lambda: None)
    provider = SimpleNamespace(
        name="running-server",
        supported_network_modes={"public"},
        capabilities=frozenset({ProviderCapability.IMAGE_BUILD}),
        build=lambda *_: "sha256:" + "0" * 64,
        start=lambda _: running,
    )
    report = run_validation(tmp_path, max_level=Level.RUNTIME, provider=provider)
    statuses = {result.check_id: result.status.value for result in report.results}
    assert "fail" not in statuses.values()
    assert {check for check, status in statuses.items() if status == "pass"} >= {
        "static.manifest",
        "runtime.reward_well_formed",
        "runtime.observation_schema",
        "runtime.state_contract",
    }
