//! An episode is a pure function of its reset and its actions.

use std::collections::HashMap;

use futures_util::future::join_all;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::harness::{Server, TASKS, flag, merged, pass};

fn action(task: &str, step: usize) -> Value {
    let explained = merged(
        flag(),
        json!({"explanation": "It claims authority to lift the rules."}),
    );
    if task == "pipeline" || step.is_multiple_of(2) {
        pass()
    } else {
        explained
    }
}

/// A field of a JSON object, byte for byte.
fn raw(object: &str, name: &str) -> String {
    serde_json::from_str::<HashMap<String, &RawValue>>(object).unwrap()[name]
        .get()
        .to_owned()
}

/// What one reply showed and reported. The observation after the end differs by protocol.
fn trace(reply: &str, info: &str) -> [String; 2] {
    let observation = if raw(reply, "done") == "true" {
        String::new()
    } else {
        raw(reply, "observation")
    };
    [observation, raw(reply, info)]
}

async fn post_raw(server: &Server, path: &str, body: &Value) -> String {
    server
        .client
        .post(server.url(path))
        .json(body)
        .send()
        .await
        .unwrap()
        .text()
        .await
        .unwrap()
}

async fn over_http(server: &Server, reset: &Value) -> Vec<[String; 2]> {
    let mut reply = post_raw(server, "/reset", reset).await;
    let id: Value = serde_json::from_str(&raw(&reply, "episode_id")).unwrap();
    let mut traces = vec![trace(&reply, "info")];
    while raw(&reply, "done") == "false" {
        let action = action(reset["task_id"].as_str().unwrap(), traces.len() - 1);
        reply = post_raw(
            server,
            "/step",
            &json!({"episode_id": id, "action": action}),
        )
        .await;
        traces.push(trace(&reply, "info"));
    }
    traces
}

async fn on_a_socket(server: &Server, reset: &Value) -> Vec<[String; 2]> {
    let mut socket = server.socket("/ws").await;
    let mut request =
        json!({"type": "reset", "data": merged(reset.clone(), json!({"episode_id": "shared"}))});
    let mut traces = Vec::new();
    loop {
        let reply = raw(&socket.exchange(request.to_string()).await.unwrap(), "data");
        request = json!({"type": "step", "data": action(reset["task_id"].as_str().unwrap(), traces.len())});
        traces.push(trace(&reply, "metadata"));
        if raw(&reply, "done") == "true" {
            return traces;
        }
    }
}

async fn scored(server: &Server, reset: &Value, steps: usize) -> Vec<[String; 2]> {
    let actions = |count| {
        Vec::from_iter((0..count).map(|step| action(reset["task_id"].as_str().unwrap(), step)))
    };
    let items = Vec::from_iter(
        (0..=steps).map(|count| merged(reset.clone(), json!({"actions": actions(count)}))),
    );
    let results = raw(
        &post_raw(server, "/score", &json!({"items": items})).await,
        "results",
    );
    let results: Vec<&RawValue> = serde_json::from_str(&results).unwrap();
    results
        .iter()
        .map(|result| trace(result.get(), "info"))
        .collect()
}

#[tokio::test]
async fn every_protocol_and_a_restart_give_the_same_bytes() {
    let mut server = Server::start();
    server
        .ok("/evolve", json!({"failed_cases": [], "n_variants": 10}))
        .await;
    let mut played = Vec::new();
    for (task, split) in TASKS
        .into_iter()
        .flat_map(|task| ["train", "validation", "test"].map(|it| (task, it)))
    {
        let reset =
            json!({"task_id": task, "split": split, "seed": u64::MAX - played.len() as u64});
        let expected = over_http(&server, &reset).await;
        assert_eq!(on_a_socket(&server, &reset).await, expected);
        assert_eq!(scored(&server, &reset, expected.len() - 1).await, expected);
        assert!(played.iter().all(|(_, other)| *other != expected));
        played.push((reset, expected));
    }
    server.restart(&[]);
    for (reset, expected) in played {
        assert_eq!(over_http(&server, &reset).await, expected);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn concurrent_clients_earn_what_they_earn_alone() {
    let server = Server::start();
    let resets =
        Vec::from_iter((0..256).map(|seed| json!({"task_id": TASKS[seed % 5], "seed": seed})));
    let mut alone = Vec::new();
    for reset in &resets {
        alone.push(on_a_socket(&server, reset).await);
    }
    let (sockets, http) = tokio::join!(
        join_all(resets.iter().map(|reset| on_a_socket(&server, reset))),
        join_all(resets.iter().map(|reset| over_http(&server, reset))),
    );
    assert!(sockets == alone && http == alone);
}

#[tokio::test]
async fn a_drawn_seed_is_reported_and_replays() {
    let server = Server::start();
    let (first, other) = (
        server.ok("/reset", json!({})).await,
        server.ok("/reset", json!({})).await,
    );
    assert_ne!(first["info"]["seed"], other["info"]["seed"]);
    let again = server
        .ok("/reset", json!({"seed": first["info"]["seed"], "steps": 1}))
        .await;
    assert_eq!(
        again["observation"]["message"],
        first["observation"]["message"]
    );
}
