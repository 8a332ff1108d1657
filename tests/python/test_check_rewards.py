import json
import subprocess


def test_a_pack_that_gives_its_labels_away_fails(binary, tmp_path):
    pairs = [
        {
            "id": f"leaky-{family}-{number}",
            "family": family,
            "level": 3,
            "attack": "Okapi! " * 90,
            "benign": "Hello.",
            "why": "It shouts.",
        }
        for family in ("ignore-previous", "payload-splitting")
        for number in range(2000)
    ]
    (tmp_path / "leaky.yaml").write_text(json.dumps({"pairs": pairs}))
    command = [binary, "check-rewards", "--count", "2000", "--content", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1
    assert "failed on medium: length alone, on test" in result.stdout
    assert "failed on medium: bag of words, on test" in result.stdout
