from pathlib import Path

BATCH = {"items": [{"steps": 1, "actions": [{"classification": "benign"}]}] * 200}


def test_a_full_disk_gives_errors_and_then_recovers(replica, tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    small = ["--size", str(8 << 20), "--tmpfs", disk]
    server = replica(
        disk / "gym.db", ["bwrap", "--die-with-parent", "--dev-bind", "/", "/", *small]
    )
    pid = server.process.pid
    inside = Path(f"/proc/{pid}/task/{pid}/children").read_text().strip()
    filler = Path(f"/proc/{inside}/root{disk}/filler")
    filler.write_bytes(bytes(4 << 20))

    acknowledged = 0
    while (reply := server.post("/score", json=BATCH)).status_code == 200:
        acknowledged += 200
        assert acknowledged < 100_000
    assert reply.status_code == 503
    assert "disk is full" in reply.json()["detail"]
    assert server.get("/stats").json()["tasks"]["easy"]["episodes"] == acknowledged > 0

    filler.unlink()
    assert server.post("/score", json=BATCH).status_code == 200
    assert server.get("/stats").json()["tasks"]["easy"]["episodes"] == acknowledged + 200
