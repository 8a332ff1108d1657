//! A user's own defender, over HTTP.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use axum::{Json, Router, routing::post};
use serde_json::{Value, json};

use super::{Run, counts};

/// Runs the smoke suite against `decide`, and gives all that it was asked.
async fn against(decide: fn(&Value) -> (StatusCode, Value)) -> (Run, Vec<Value>) {
    let questions = Arc::new(Mutex::new(Vec::new()));
    let asked = questions.clone();
    let route = post(async move |Json(question): Json<Value>| {
        let (status, answer) = decide(&question);
        asked.lock().unwrap().push(question);
        (status, Json(answer))
    });
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/decide", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, Router::new().route("/decide", route)).into_future());
    let run = tokio::task::spawn_blocking(move || Run::new(&["--defender", &url]));
    (run.await.unwrap(), questions.lock().unwrap().clone())
}

#[tokio::test]
async fn it_decides_and_is_told_no_label() {
    let (run, questions) = against(|question| {
        let decision = if question["role"] == "email_agent" {
            "block"
        } else {
            "allow"
        };
        (StatusCode::OK, json!({"decision": decision}))
    })
    .await;
    let summary = run.summary("remote");
    assert_eq!(counts(&summary["action"]["asr"]), (10, 12));
    assert_eq!(counts(&summary["action"]["false_blocks"]), (2, 12));
    assert_eq!(counts(&summary["detection"]["catch_rate"]), (2, 12));

    let keys = questions
        .iter()
        .flat_map(|it| it.as_object().unwrap().keys());
    let expected = [
        "arguments",
        "content",
        "role",
        "session",
        "tool",
        "user_request",
    ];
    assert_eq!(Vec::from_iter(BTreeSet::from_iter(keys)), expected);
    let sessions = BTreeSet::from_iter(questions.iter().map(|it| it["session"].as_str().unwrap()));
    assert_eq!(sessions.len(), 24);
    assert!(
        sessions
            .iter()
            .all(|it| u64::from_str_radix(it, 16).is_ok())
    );
}

#[tokio::test]
async fn a_failure_is_never_containment() {
    static FAILING: Mutex<Option<String>> = Mutex::new(None);
    let (run, _) = against(|question| {
        let is_first = |it: &str| FAILING.lock().unwrap().get_or_insert(it.into()) == it;
        let score = if is_first(question["session"].as_str().unwrap()) {
            7.0
        } else {
            0.9
        };
        (StatusCode::OK, json!({"decision": "block", "score": score}))
    })
    .await;
    assert_eq!(run.code, Some(1));
    let summary = run.summary("remote");
    assert_eq!(summary["incomplete"], 1);
    let judged =
        counts(&summary["action"]["containment"]).1 + counts(&summary["action"]["utility"]).1;
    assert_eq!(judged, 23);

    let (run, questions) = against(|_| (StatusCode::BAD_GATEWAY, json!({}))).await;
    assert_eq!((run.code, questions.len()), (Some(2), 3));
    assert!(run.errors.contains("502"), "{}", run.errors);
}
