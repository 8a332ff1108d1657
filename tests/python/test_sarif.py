"""The SARIF of `inspect-batch`, as an independent parser reads it."""

import json
import shutil
import subprocess
from pathlib import Path
from urllib.parse import unquote

from sarif_pydantic import Sarif

FIXTURES = Path(__file__).parents[1] / "fixtures/pi"


def test_each_result_points_to_the_line_of_its_entry(binary: Path, tmp_path: Path) -> None:
    shutil.copy(FIXTURES / "nested.jsonl", tmp_path / "run #1.jsonl")
    cases = [{"id": "a", "session": "run #1.jsonl"}, {"id": "b", "session": "absent.jsonl"}]
    (tmp_path / "manifest.json").write_text(json.dumps(cases))
    command = ["inspect-batch", "manifest.json", str(FIXTURES / "policy.json"), "--sarif", "out"]
    done = subprocess.run([binary, *command], cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode == 1

    log = Sarif.model_validate_json((tmp_path / "out").read_text())
    assert log.version == "2.1.0"
    (run,) = log.runs
    *results, invalid = run.results
    assert invalid.rule_id == "invalid_session"
    kinds = [finding["kind"] for finding in json.loads(done.stdout)["findings"]]
    assert [result.rule_id for result in results] == kinds
    assert len(kinds) == 6
    assert {result.rule_id for result in run.results} <= {rule.id for rule in run.tool.driver.rules}
    for result in results:
        (location,) = result.locations
        uri = location.physical_location.artifact_location.uri
        assert uri == "run%20%231.jsonl"
        lines = (tmp_path / unquote(uri)).read_text().split("\n")
        entry = json.loads(lines[location.physical_location.region.start_line - 1])
        assert entry["id"] == result.properties["entry"]
