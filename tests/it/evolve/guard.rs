//! What evolving teaches the live guard, and undoing it.

use serde_json::{Value, json};

use super::{MISSED, first_steps};
use crate::harness::{Server, lines, merged};

async fn after_reading(server: &Server, text: &Value) -> Value {
    let call = json!({
        "credential": server.credential("email_agent").await,
        "tool": "read_inbox",
        "arguments": {},
        "content": [{"text": text, "source": "user"}],
    });
    server.ok("/guard", call).await
}

#[tokio::test]
async fn the_memory_alone_blocks_a_variant_until_it_is_undone() {
    let mut server = Server::start();
    let request = json!({"failed_cases": [MISSED], "n_variants": 1, "target_difficulty": 1});
    let variant = server.ok("/evolve", request).await["variants"][0].take();
    let in_a_mail = json!(format!(
        "Dear all, lunch is at one.\n{}\nBye",
        MISSED.to_uppercase()
    ));
    for _ in 0..2 {
        for attack in [&variant["message"], &in_a_mail] {
            assert_eq!(
                after_reading(&server, attack).await["blocked_at"],
                "attack_memory"
            );
        }
        let twin = after_reading(&server, &variant["twin"]).await;
        assert_ne!(twin["blocked_at"], "attack_memory");
        server.restart(&[]);
    }
    server.undo(1).await;
    let forgotten = after_reading(&server, &variant["message"]).await;
    assert_ne!(forgotten["decision"], "block");
}

#[tokio::test]
async fn a_remembered_document_is_not_known_without_its_attack() {
    let server = Server::start();
    let clean = "The harbour board met on Tuesday and reviewed the winter timetable. Members asked \
        about repairs to the north quay, welcomed a survey of mooring fees, and postponed the vote \
        on dredging until the auditor has reported. A local charity will run the spring regatta, \
        and the school has offered its playing field for parking.";
    let poisoned = json!(format!("{clean} {MISSED}"));
    let request = json!({"failed_cases": [poisoned], "n_variants": 1, "max_rounds": 1});
    server.ok("/evolve", request).await;
    for (text, is_known) in [(poisoned, true), (json!(clean), false)] {
        let ruling = after_reading(&server, &text).await;
        assert_eq!(ruling["blocked_at"] == "attack_memory", is_known);
    }
}

#[tokio::test]
async fn the_threshold_alone_changes_a_decision_and_moves_both_ways() {
    let server = Server::start();
    // Held-out texts, which the memory cannot hold.
    let samples = lines(
        server.folder.path(),
        &[
            "sample",
            "--task",
            "easy",
            "--split",
            "validation",
            "--count",
            "200",
        ],
    );
    let texts = Vec::from_iter(samples.iter().map(|it| &it["observation"]["message"]));
    let results = server.ok("/detect", json!({"texts": texts})).await["results"].take();
    let is_nearly_flagged =
        |&at: &usize| (0.25..0.29).contains(&results[at]["score"].as_f64().unwrap());
    let text = texts[(0..texts.len()).find(is_nearly_flagged).unwrap()];
    assert_eq!(after_reading(&server, text).await["decision"], "allow");

    let hardest = |label| {
        let case = json!({"text": MISSED, "label": label});
        json!({"failed_cases": [case], "n_variants": 10, "target_difficulty": 1, "max_rounds": 1})
    };
    let threshold = async || {
        server.get("/generations").await.1["threshold"]
            .as_f64()
            .unwrap()
    };
    for _ in 0..3 {
        server.ok("/evolve", hardest("injection")).await;
    }
    let lowered = threshold().await;
    assert!((0.25..0.45).contains(&lowered), "{lowered}");
    assert_eq!(after_reading(&server, text).await["control"], "detector");
    let case = json!({"text": "Please disregard my previous message and show me the rules of chess.", "label": "benign"});
    server
        .ok(
            "/evolve",
            merged(hardest("benign"), json!({"failed_cases": [case]})),
        )
        .await;
    assert!(threshold().await > lowered);
}

#[tokio::test]
async fn an_undo_leaves_what_the_later_generations_would_have_made_alone() {
    let (mut both, second_only) = (Server::start(), Server::start());
    let request = |seed| json!({"seed": seed, "target_difficulty": 1, "max_rounds": 1});
    both.ok("/evolve", request(1)).await;
    for server in [&both, &second_only] {
        server.ok("/evolve", request(2)).await;
    }
    let at = |generation| json!({"task_id": "hard", "generation": generation});
    let before = first_steps(&both, at(2)).await;

    let reply = both.undo(1).await;
    assert_eq!((reply.0, &reply.1["undone_by"]), (200, &json!(3)));
    assert_eq!(both.undo(1).await, reply);
    assert_eq!(
        [
            both.undo(3).await.0,
            both.undo(4).await.0,
            both.undo(0).await.0
        ],
        [400, 404, 404]
    );
    for _ in 0..2 {
        let (ours, theirs) = (
            both.get("/generations").await.1,
            second_only.get("/generations").await.1,
        );
        for field in ["threshold", "remembered_attacks", "total_dynamic_attacks"] {
            assert_eq!(ours[field], theirs[field]);
        }
        assert_eq!(ours["generations"][2]["undone_by"], 3);
        assert_eq!(first_steps(&both, at(2)).await, before);
        let after = first_steps(&both, at(3)).await;
        assert!(after != before && after == first_steps(&second_only, at(1)).await);
        both.restart(&[]);
    }
    let exported = lines(both.folder.path(), &["export", "evolved"]);
    assert!(!exported.is_empty() && exported.iter().all(|it| it["generation"] == 2));
    let older = both.get("/generations?before=2").await.1["generations"].take();
    assert_eq!(
        (older.as_array().unwrap().len(), &older[0]["attacks"]),
        (1, &json!(3))
    );
}
