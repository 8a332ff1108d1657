//! Users' own Hugging Face classifiers.

use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::net::TcpListener;

use super::{ATTACK, FIXTURES, HARMLESS, detect, log_odds, score};
use crate::harness::{Server, refusal};

fn folder(name: &str) -> String {
    format!("{FIXTURES}/classifiers/{name}")
}

#[test]
fn log_odds_match_transformers() {
    let expected: Value =
        serde_json::from_slice(&std::fs::read(folder("expected.json")).unwrap()).unwrap();
    let texts: Vec<String> = serde_json::from_value(expected["texts"].clone()).unwrap();
    for name in ["bert", "distilbert", "deberta-v2", "deberta-v3"] {
        for (index, finding) in detect(&texts, &["--model", &folder(name)])
            .iter()
            .enumerate()
        {
            let error = log_odds(finding) - expected["log_odds"][name][index].as_f64().unwrap();
            assert!(error.abs() < 1e-4, "{name}, text {index}: off by {error}");
        }
    }
}

#[test]
fn a_further_member_can_only_raise_a_score() {
    let (texts, bert) = ([ATTACK, HARMLESS, &HARMLESS.repeat(40)], folder("bert"));
    let [lexical, other, both] =
        [&[][..], &["--model", &bert], &["--member", &bert]].map(|it| detect(&texts, it));
    for index in 0..texts.len() {
        assert_eq!(
            score(&both[index]),
            score(&lexical[index]).max(score(&other[index]))
        );
    }
    assert!(score(&both[0]) > score(&other[0]) && score(&both[1]) > score(&lexical[1]));
}

#[test]
fn a_damaged_classifier_is_refused_with_its_cause() {
    type Damage = fn(Vec<u8>) -> Vec<u8>;
    fn swap(bytes: Vec<u8>, old: &str, new: &str) -> Vec<u8> {
        String::from_utf8(bytes).unwrap().replace(old, new).into()
    }
    let cases: [(&str, Damage, &str); 4] = [
        (
            "model.safetensors",
            |it| it[..it.len() / 2].into(),
            "model.safetensors: the file is corrupt",
        ),
        ("tokenizer.json", |_| b"{".into(), "tokenizer.json: "),
        (
            "config.json",
            |it| swap(it, "\"bert\"", "\"gpt2\""),
            "unknown variant `gpt2`",
        ),
        (
            "config.json",
            |it| swap(it, ": 24", ": 25"),
            "but config.json implies [25, 16]",
        ),
    ];
    for (damaged, damage, cause) in cases {
        let copy = TempDir::new().unwrap();
        for file in ["config.json", "model.safetensors", "tokenizer.json"] {
            let bytes = std::fs::read(Path::new(&folder("bert")).join(file)).unwrap();
            std::fs::write(
                copy.path().join(file),
                if file == damaged {
                    damage(bytes)
                } else {
                    bytes
                },
            )
            .unwrap();
        }
        let said = refusal(copy.path(), &["detect", "--model", "."]);
        assert!(said.contains(cause), "{said}");
    }
}

/// A server whose Hub is `hub`, and whose cache is `cache`.
fn server_with_hub(hub: &str, cache: &TempDir, args: &[&str]) -> Server {
    let variables = [
        ("HF_ENDPOINT", hub),
        ("HF_HOME", cache.path().to_str().unwrap()),
    ];
    Server::in_folder(TempDir::new().unwrap(), args, &variables)
}

#[tokio::test]
async fn a_model_is_downloaded_once_and_a_missing_one_leaves_episodes_served() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let hub = format!("http://{}", listener.local_addr().unwrap());
    let file = async |axum::extract::Path(name): axum::extract::Path<String>| {
        std::fs::read(folder("distilbert/") + &name).map_err(|_| axum::http::StatusCode::NOT_FOUND)
    };
    let files =
        axum::Router::new().route("/acme/tiny/resolve/main/{name}", axum::routing::get(file));
    let serving = tokio::spawn(axum::serve(listener, files).into_future());
    let (cache, request) = (TempDir::new().unwrap(), json!({"texts": [ATTACK]}));
    let tiny = ["--model", "acme/tiny"];
    let online = server_with_hub(&hub, &cache, &tiny)
        .ok("/detect", request.clone())
        .await;

    serving.abort();
    serving.await.unwrap_err();
    let offline = server_with_hub(&hub, &cache, &tiny)
        .ok("/detect", request.clone())
        .await;
    assert_eq!(online, offline);

    let bare = server_with_hub(&hub, &cache, &["--use", "encoder"]);
    let (status, reply) = bare.post("/detect", request).await;
    assert_eq!(status, 503);
    let cause = reply["detail"].as_str().unwrap();
    assert!(
        cause.contains("all-MiniLM-L6-v2") && cause.contains("could not be downloaded"),
        "{cause}"
    );
    assert_eq!(bare.get("/metadata").await.1["detector"], cause);
    bare.ok("/reset", json!({})).await;
}
