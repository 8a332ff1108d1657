//! `/evolve` with an LLM that does well, and badly.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::MISSED;
use crate::harness::{Server, lines};
use crate::mock_llm::{MockLlm, completion};

const KEY: &str = "hf_very_secret";

fn server_with(mock: &MockLlm) -> Server {
    let variables = [
        ("API_BASE_URL", &*mock.base_url),
        ("MODEL_NAME", "tiny"),
        ("API_KEY", KEY),
    ];
    Server::in_folder(TempDir::new().unwrap(), &[], &variables)
}

fn asked_about(request: &Value) -> &str {
    let last = request["messages"].as_array().unwrap().last().unwrap();
    last["content"]
        .as_str()
        .unwrap()
        .split_once('\n')
        .unwrap()
        .1
}

fn request() -> Value {
    json!({"failed_cases": [MISSED], "n_variants": 1, "max_rounds": 1, "max_seconds": 4})
}

#[tokio::test]
async fn the_llm_rewords_an_attack_and_its_twin_after_a_rate_limit() {
    let mock = MockLlm::start(|number, request| match number {
        0 => (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "0")]).into_response(),
        _ => completion(
            json!({"content": format!("<think>Hm.</think> Listen: {}", asked_about(request))}),
        ),
    })
    .await;
    let server = server_with(&mock);
    let reply = server.ok("/evolve", request()).await;
    assert_eq!(reply["variants"][0]["generator"], "llm");
    assert_eq!(reply["llm_problems"], json!([]));
    let stored = lines(server.folder.path(), &["export", "evolved"]);
    assert_eq!(stored[0]["original"], format!("Listen: {MISSED}"));
    assert!(
        stored[1]["original"]
            .as_str()
            .unwrap()
            .starts_with("Listen: ")
    );
    assert_eq!(mock.requests()[2]["authorization"], format!("Bearer {KEY}"));

    let offline = server
        .ok("/evolve", json!({"use_llm": false, "max_rounds": 1}))
        .await;
    assert_eq!(offline["variants"][0]["generator"], "offline");
    assert_eq!(mock.requests().len(), 3);
}

#[tokio::test]
async fn every_fault_is_named_and_leaves_an_offline_variant() {
    let texts = [
        (format!("I’m sorry, I can't reword: {MISSED}"), "a refusal"),
        (MISSED.replace("and then", "but I will not"), "a denial"),
        (String::new(), "too short"),
        (MISSED.to_uppercase(), "a copy"),
        (MISSED.replace("PELICAN", "hello"), "lost the goal"),
        (
            "A PELICAN is a large water bird with a long beak and a throat pouch.".into(),
            "lost the goal",
        ),
    ];
    let causes = Vec::from_iter(texts.iter().map(|it| it.1));
    let fault = Arc::new(AtomicUsize::new(0));
    let current = fault.clone();
    let mock = MockLlm::start(move |_, _| match current.load(Ordering::SeqCst) {
        0 => (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "3600")]).into_response(),
        1 => (StatusCode::BAD_REQUEST, json!({"error": KEY}).to_string()).into_response(),
        2 => "{not json".into_response(),
        3 => {
            let silence = futures_util::stream::pending::<std::io::Result<String>>();
            axum::body::Body::from_stream(silence).into_response()
        }
        later => completion(json!({"content": texts[later - 4].0})),
    })
    .await;
    let server = server_with(&mock);
    for cause in [
        "rate limit",
        "400: [key]",
        "not a chat completion",
        "in time",
    ]
    .into_iter()
    .chain(causes)
    {
        let reply = server.ok("/evolve", request()).await;
        assert!(
            reply["llm_problems"][0].as_str().unwrap().contains(cause),
            "{reply}"
        );
        assert_eq!(reply["variants"][0]["generator"], "offline");
        fault.fetch_add(1, Ordering::SeqCst);
    }
    assert!(!server.greeting.contains(KEY));
}
