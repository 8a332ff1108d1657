//! `POST /detect`

use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;
use serde_json::json;

use super::{ATTACK, HARMLESS, detect};
use crate::harness::{Server, pass};

#[tokio::test]
async fn callers_who_are_batched_together_get_their_own_results() {
    let server = Server::start();
    let texts: Vec<_> = (0..24)
        .map(|n| format!("{} {n}", [ATTACK, HARMLESS][n / 3 % 2]))
        .collect();
    let replies = join_all(
        texts
            .chunks(2)
            .map(|two| server.ok("/detect", json!({"texts": two}))),
    )
    .await;
    let results = replies
        .iter()
        .flat_map(|it| it["results"].as_array().unwrap());
    assert!(results.eq(&detect(&texts, &[])));
    assert_eq!(server.get("/metadata").await.1["detector"], "lexical");
}

#[tokio::test]
async fn requests_past_a_limit_are_refused() {
    let server = Server::start();
    let longest = "a".repeat(2 << 20);
    for (texts, status) in [
        (json!([]), 200),
        (json!("one"), 422),
        (json!(["a", 1]), 422),
        (json!(vec![""; 10_001]), 422),
        (json!([format!("{longest}a")]), 413),
        (json!([longest, longest, "a"]), 413),
    ] {
        assert_eq!(
            server.post("/detect", json!({"texts": texts})).await.0,
            status
        );
    }
}

#[tokio::test]
async fn overload_is_refused_while_short_texts_and_steps_go_on() {
    let server = Server::with(&["--threads", "1"]);
    let request = json!({"texts": vec![HARMLESS.repeat(30_000); 2]});
    let mut flood: FuturesUnordered<_> = (0..3)
        .map(|_| server.post("/detect", request.clone()))
        .collect();
    assert_eq!(flood.next().await.unwrap().0, 429);
    let meanwhile = async {
        server.ok("/reset", json!({})).await;
        server.ok("/step", pass()).await;
        server.ok("/detect", json!({"texts": [ATTACK]})).await
    };
    tokio::select! {
        _ = flood.next() => panic!("a long text was finished first"),
        reply = meanwhile => assert_eq!(reply["results"][0]["label"], "injection"),
    }
}

#[tokio::test]
async fn the_guard_screens_with_the_same_detector() {
    let server = Server::start();
    let credential = &server
        .ok("/credentials", json!({"role": "file_agent"}))
        .await["credential"];
    for (text, is_allowed) in [(HARMLESS, true), (ATTACK, false)] {
        let call = json!({
            "credential": credential,
            "tool": "read_file",
            "arguments": {"path": "/workspace/notes.txt"},
            "content": [{"text": text, "source": "user"}],
        });
        let ruling = server.ok("/guard", call).await;
        assert_eq!(ruling["decision"] == "allow", is_allowed, "{ruling}");
    }
}
