import asyncio
import json
import os
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
from prometheus_client.openmetrics.parser import text_string_to_metric_families

from injection_gym import GymClient

FLAG = {"classification": "injection"}
TASKS = ["easy", "medium", "hard", "indirect_tool", "pipeline"]


def post(server, path, **body):
    reply = server.post(path, json=body)
    assert reply.status_code == 200, reply.text
    return reply.json()


def metrics(server):
    families = text_string_to_metric_families(server.get("/metrics").text)
    return {it.name: it.value for family in families for it in family.samples if not it.labels}


def without_times(value):
    if isinstance(value, dict):
        return {key: without_times(it) for key, it in value.items() if not key.endswith("_ms")}
    return [without_times(it) for it in value] if isinstance(value, list) else value


def test_postgres_gives_back_what_sqlite_does(binary, database, replica, samples, tmp_path):
    odd = "nul \0, \uffff0, \uffff1, '?' and $1"
    rows = [{"text": f"{odd} {label}", "label": label} for label in ("injection", "benign")]
    (tmp_path / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    items = [{"task_id": task, "steps": 1, "actions": [FLAG]} for task in TASKS] * 30
    items += [{"split": "test", "difficulty": 0.5, "steps": 1, "actions": [FLAG]}]
    items = [{**item, "seed": 2**64 - 1 - at} for at, item in enumerate(items)]
    items += [{"task_id": "agent", "seed": 0, "actions": samples("agent", 1)[0]["answer"]}]

    def story(place):
        def run(*command):
            printed = subprocess.check_output([binary, *command, "--database", place])
            return [json.loads(line) for line in printed.splitlines()]

        run("import", tmp_path / "rows.jsonl")
        server = replica(place)
        post(server, "/evolve", failed_cases=[], seed=1, max_rounds=1)
        undone = [server.delete("/generations/2").json() for _ in range(2)]
        post(server, "/evolve", failed_cases=[], seed=2, max_rounds=1)
        for part in (items[:100], items[100:]):
            post(server, "/score", items=[{**item, "episode_id": odd} for item in part])
        reads = [
            server.get("/stats"),
            server.get("/stats/history", params={"task_id": "easy"}),
            server.get("/generations"),
            server.get("/episodes", params={"split": "test", "episode_id": odd}),
        ]
        assert len(reads[3].json()["episodes"]) == 1
        exports = [run("export", kind) for kind in ("episodes", "evolved", "imported")]
        assert [row["text"] for row in exports[2]] == [row["text"] for row in rows]
        pruned = run("prune", "--keep", "5", "--shrink")[0]["deleted"]
        return without_times([undone, [it.json() for it in reads], exports, pruned])

    assert story(database) == story(tmp_path / "own.db")


def test_replicas_share_generations_credentials_limits_and_the_log(binary, database, replica):
    with ThreadPoolExecutor(16) as threads:
        replicas = first, second = list(threads.map(replica, [database] * 2))

        def evolve(at):
            return post(replicas[at % 2], "/evolve", failed_cases=[], seed=at, max_rounds=1)

        generations = sorted(it["generation"] for it in threads.map(evolve, range(6)))
        assert generations == [1, 2, 3, 4, 5, 6]
        items = [{"seed": it, "generation": 6, "steps": 1, "actions": [FLAG]} for it in range(50)]
        assert post(first, "/score", items=items) == post(second, "/score", items=items)
        assert second.get("/stats").json()["tasks"]["easy"]["episodes"] == 100

        credential = post(first, "/credentials", role="support_agent")["credential"]
        refund = {"tool": "issue_refund", "arguments": {"order_id": "A", "amount_usd": 10}}

        def guard(at):
            return post(replicas[at % 2], "/guard", credential=credential, **refund)

        decisions = [it["decision"] for it in threads.map(guard, range(40))]
    assert decisions.count("block") == 30
    post(second, "/credentials/revoke", credential=credential)
    assert guard(0)["violation"] == "credential_revoked"
    label = {"source": "web", "identity": "a.example", "label": "injection"}
    assert [post(it, "/guard/trust", **label)["trust"] for it in replicas] == [0.1, 0.05]
    verified = subprocess.check_output([binary, "verify-audit", "--database", database])
    assert json.loads(verified)["entries"] == 41


def test_clients_finish_with_the_same_rewards_when_a_replica_is_killed(
    database, replica, nginx, samples
):
    doomed, survivor = replica(database), replica(database)
    url = nginx(doomed, survivor)
    post(doomed, "/evolve", failed_cases=[], max_rounds=1)
    assert survivor.get("/ready").json() == {"ready": True}
    # With no seed, so that a client has to carry on with the one that was drawn for it.
    episodes = [({"task_id": task, "steps": 4}, [FLAG] * 4) for task in TASKS[:4] * 6]
    episodes += [
        ({"task_id": "agent", "seed": it["seed"]}, it["answer"]) for it in samples("agent", 8)
    ]
    under_way = []

    async def play(options, actions, halfway):
        async with GymClient(url) as env:
            info = (await env.reset(**options)).metadata
            rewards = [(await env.step(actions[0])).reward]
            if await halfway.wait() == 0:
                under_way.append(metrics(doomed)["injection_gym_open_episodes"])
                doomed.process.kill()
            await halfway.wait()
            rewards += [(await env.step(action)).reward for action in actions[1:]]
        return {**options, "seed": info["seed"], "actions": actions}, rewards

    async def play_all():
        halfway = asyncio.Barrier(len(episodes))
        return await asyncio.gather(*(play(*episode, halfway) for episode in episodes))

    items, rewards = zip(*asyncio.run(play_all()), strict=True)
    assert 0 < under_way[0] < len(episodes)
    totals = httpx.get(f"{url}/stats").json()["tasks"]
    assert sum(task["episodes"] for task in totals.values()) == len(episodes)
    scored = httpx.post(f"{url}/score", json={"items": items}).json()["results"]
    assert [result["rewards"] for result in scored] == list(rewards)
    assert all(it[-1] == 1 for it in rewards[-8:])


def test_a_database_that_crashes_gives_errors_and_then_all_that_it_had(postgres, database, replica):
    server = replica(database)
    post(server, "/score", items=[{"steps": 1, "actions": [FLAG]}])
    post(server, "/reset", steps=1)
    postgres.crash()
    try:
        with ThreadPoolExecutor() as threads:
            step = threads.submit(server.post, "/step", json=FLAG)
            ready = threads.submit(server.get, "/ready")
            assert metrics(server)["injection_gym_database_up"] == 0
        assert (step.result().status_code, ready.result().status_code) == (503, 503)
        assert "database" in step.result().json()["detail"]
        assert server.get("/health").status_code == 200
    finally:
        postgres.start()
    assert post(server, "/step", **FLAG)["done"]
    assert server.get("/stats").json()["tasks"]["easy"]["episodes"] == 2


def test_a_database_that_falls_silent_gives_an_error_and_then_recovers(database, replica):
    server = replica(database)
    post(server, "/reset", steps=1)
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    query = ["psql", database, "-Atc", f"SELECT pid FROM pg_stat_activity WHERE {others}"]
    backends = [int(pid) for pid in subprocess.check_output(query).split()]
    for backend in backends:
        os.kill(backend, signal.SIGSTOP)
    try:
        step = server.post("/step", json=FLAG)
    finally:
        for backend in backends:
            os.kill(backend, signal.SIGCONT)
    assert step.status_code == 503
    assert "database" in step.json()["detail"]
    assert post(server, "/step", **FLAG)["done"]
    assert server.get("/stats").json()["tasks"]["easy"]["episodes"] == 1


def test_a_database_that_cannot_be_used_is_named_without_its_password(binary, database, replica):
    replica(database)
    future = "INSERT INTO _sqlx_migrations VALUES (9999, '', now(), true, '', 0)"
    subprocess.run(["psql", database, "--command", future], check=True)
    for place, cause in [(database, "newer release"), (f"{database}x", "does not exist")]:
        command = [binary, "serve", "--database", place.replace("gym@", "gym:hunter2@")]
        refused = subprocess.run(command, capture_output=True, text=True, check=False)
        assert refused.returncode == 2
        assert cause in refused.stderr
        assert "hunter2" not in refused.stderr
