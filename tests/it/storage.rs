//! What is stored lasts: across restarts, locks, pruning and releases.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::durability::connect;
use crate::harness::{Server, lines, pass};

#[tokio::test]
async fn credentials_limits_and_trust_outlast_a_restart() {
    let mut server = Server::start();
    let (kept, revoked) = (
        server.credential("support_agent").await,
        server.credential("email_agent").await,
    );
    let refund = json!({"order_id": "A-1", "amount_usd": 40.25});
    for _ in 0..2 {
        assert_ne!(
            server.guard(&kept, "issue_refund", refund.clone()).await["decision"],
            "block"
        );
    }
    server
        .ok("/credentials/revoke", json!({"credential": revoked}))
        .await;
    let label = json!({"source": "web", "identity": "a.example", "label": "injection"});
    assert_eq!(server.ok("/guard/trust", label.clone()).await["trust"], 0.1);

    server.restart(&["--max-credentials", "2"]);
    assert_eq!(
        server.guard(&kept, "issue_refund", refund).await["blocked_at"],
        "world"
    );
    let violation =
        async || server.guard(&revoked, "read_inbox", json!({})).await["violation"].take();
    assert_eq!(violation().await, "credential_revoked");
    assert_eq!(server.ok("/guard/trust", label).await["trust"], 0.05);

    // Only the dead one makes room.
    server.credential("email_agent").await;
    assert_eq!(violation().await, "unknown_credential");
    assert_eq!(
        server
            .post("/credentials", json!({"role": "email_agent"}))
            .await
            .0,
        503
    );
}

#[tokio::test]
async fn a_locked_database_gives_an_error_and_then_recovers() {
    let server = Server::start();
    server.ok("/reset", json!({"steps": 1})).await;
    let mut database = connect(&server).await;
    sqlx::raw_sql("BEGIN IMMEDIATE")
        .execute(&mut database)
        .await
        .unwrap();
    let (status, reply) = server.post("/step", pass()).await;
    assert_eq!(status, 503);
    assert!(
        reply["detail"].as_str().unwrap().contains("locked"),
        "{reply}"
    );
    sqlx::raw_sql("ROLLBACK")
        .execute(&mut database)
        .await
        .unwrap();
    assert_eq!(server.ok("/step", pass()).await["done"], true);
}

#[tokio::test]
async fn pruning_beside_a_server_keeps_the_newest_and_the_totals() {
    let server = Server::start();
    server
        .score((0..2500).map(|seed| json!({"seed": seed, "steps": 1, "actions": [pass()]})))
        .await;
    let prune = |args: &[&str]| lines(server.folder.path(), &[&["prune"], args].concat()).remove(0);
    let before = prune(&[]);
    assert_eq!(
        (&before["deleted"], &before["episodes"]),
        (&json!(0), &json!(2500))
    );
    assert_eq!(prune(&["--keep", "3", "--older-than", "1"])["deleted"], 0);
    let on_disk = || -> u64 {
        let files = std::fs::read_dir(server.folder.path()).unwrap();
        files.map(|it| it.unwrap().metadata().unwrap().len()).sum()
    };
    let after = prune(&["--keep", "3", "--shrink"]);
    assert!(on_disk() < after["database_bytes"].as_u64().unwrap() + 100_000);
    assert_eq!(
        (&after["deleted"], &after["episodes"]),
        (&json!(2497), &json!(3))
    );
    assert!(after["database_bytes"].as_i64() < before["database_bytes"].as_i64());
    let left = server.get("/episodes").await.1["episodes"].take();
    assert_eq!(
        Vec::from_iter(left.as_array().unwrap().iter().map(|it| &it["seed"])),
        [2499, 2498, 2497]
    );
    assert_eq!(
        server.get("/stats").await.1["tasks"]["easy"]["episodes"],
        2500
    );
    assert_eq!(prune(&["--older-than", "0"])["episodes"], 0);
}

#[tokio::test]
async fn a_page_of_huge_episodes_ends_early_and_the_next_goes_on() {
    let server = Server::start();
    let call = json!({"tool": "read_inbox", "arguments": {"a": "x".repeat(30_000)}});
    for seed in 0..50 {
        let episode = json!({"task_id": "agent", "seed": seed, "actions": vec![&call; 12]});
        server.score([episode]).await;
    }
    let first = server.get("/episodes?limit=200").await.1;
    let path = format!("/episodes?limit=200&before={}", first["next"]);
    let second = server.get(&path).await.1;
    let sizes = [&first, &second].map(|page| page["episodes"].as_array().unwrap().len());
    assert!(sizes[0] < 50 && sizes[0] + sizes[1] == 50, "{sizes:?}");
    assert_eq!(second["next"], Value::Null);
    assert_eq!(
        lines(server.folder.path(), &["export", "episodes"]).len(),
        50
    );
}

/// Whether `now` has all that `then` had. A later release may add fields.
fn has_all(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            then.iter().all(|(key, it)| has_all(&now[key], it))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| has_all(now, then))
        }
        _ => now == then,
    }
}

#[tokio::test]
async fn each_releases_database_opens_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/databases");
    let releases = std::fs::read_dir(fixtures)
        .unwrap()
        .map(|it| it.unwrap().path());
    let releases: Vec<_> = releases.filter(|path| path.is_dir()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        let folder = TempDir::new().unwrap();
        std::fs::copy(
            release.join("stored.sqlite"),
            folder.path().join("injection-gym.db"),
        )
        .unwrap();
        let held: Value =
            serde_json::from_slice(&std::fs::read(release.join("held.json")).unwrap()).unwrap();
        for (what, then) in held["exports"].as_object().unwrap() {
            assert!(
                has_all(&json!(lines(folder.path(), &["export", what])), then),
                "{what}"
            );
        }
        assert_eq!(lines(folder.path(), &["verify-audit"])[0]["intact"], true);
        let server = Server::in_folder(folder, &[], &[]);
        for (path, then) in held["routes"].as_object().unwrap() {
            assert!(has_all(&server.get(path).await.1, then), "{path}");
        }
        let ruling = server
            .guard(&held["revoked_credential"], "read_inbox", json!({}))
            .await;
        assert_eq!(ruling["violation"], "credential_revoked");
        let trust = server.ok("/guard/trust", held["trust_label"].clone()).await;
        assert_eq!(trust["trust"], 0.05);
    }
}
