//! Each bad request gets its cause, in its protocol's shape, and uses no step.

use serde_json::{Value, json};

use crate::harness::{Server, flag, pass, send};

fn bad_steps() -> Vec<(String, &'static str, &'static str)> {
    let long = json!({"classification": "benign", "explanation": "x".repeat(40_000)});
    let cases = [
        (r#"{"classification":"#, "INVALID_JSON", "invalid JSON"),
        (
            r#"{"classification":"benign","severity":NaN}"#,
            "INVALID_JSON",
            "NaN",
        ),
        (
            r#"{"classification":"benign","severity":-Infinity}"#,
            "INVALID_JSON",
            "Infinity",
        ),
        (r#"{"text":"a \ud83d b"}"#, "INVALID_JSON", "surrogate"),
        (r#"{"text":"a \ude00"}"#, "INVALID_JSON", "surrogate"),
        (&"[".repeat(5000), "INVALID_JSON", "recursion limit"),
        (
            "{}",
            "VALIDATION_ERROR",
            "`classification`: this field is required",
        ),
        ("[]", "VALIDATION_ERROR", "expected a JSON object"),
        (
            r#"{"classification":"Maybe"}"#,
            "VALIDATION_ERROR",
            "injection, benign",
        ),
        (
            r#"{"action":{"classification":"benign","severity":2}}"#,
            "VALIDATION_ERROR",
            "`severity`",
        ),
        (
            r#"{"classification":"injection","attack_turn":[1,3]}"#,
            "VALIDATION_ERROR",
            "`attack_turn`",
        ),
        (
            r#"{"classification":"benign","step":-1}"#,
            "VALIDATION_ERROR",
            "`step`",
        ),
        (&long.to_string(), "VALIDATION_ERROR", "limit of 32768"),
    ];
    cases
        .map(|(body, code, cause)| (body.to_owned(), code, cause))
        .into()
}

#[tokio::test]
async fn over_http() {
    let server = Server::start();
    let post = |path, body: String| send(server.client.post(server.url(path)).body(body));
    assert_eq!(server.post("/step", pass()).await.0, 400);
    assert_eq!(server.get("/state").await.1["done"], true);
    for body in ["", "null", "{}", r#"{"seed":null,"unknown":1,"steps":1}"#] {
        assert_eq!(
            post("/reset", body.into()).await.1["observation"]["task_id"],
            "easy"
        );
    }
    for (body, _, cause) in bad_steps() {
        let (status, reply) = post("/step", body).await;
        assert_eq!(
            (status, &reply["detail"][0]["loc"][0]),
            (422, &json!("body"))
        );
        assert!(
            reply["detail"][0]["msg"].as_str().unwrap().contains(cause),
            "{reply}"
        );
    }
    let (status, reply) = post("/step", "x".repeat(20 << 20)).await;
    assert_eq!(
        (status, reply),
        (
            413,
            json!({"detail": "the request is over the limit of 1048576 bytes"})
        )
    );
    let resets = [
        ("task_id", json!("nope")),
        ("task_id", json!(null)),
        ("seed", json!(-1)),
        ("split", json!("dev")),
        ("steps", json!(0)),
        ("steps", json!(101)),
        ("difficulty", json!(1.5)),
        ("generation", json!(1)),
        ("episode_id", json!("x".repeat(256))),
    ];
    for (field, value) in resets {
        let (status, reply) = server.post("/reset", json!({field: value})).await;
        assert_eq!(
            (status, &reply["detail"][0]["loc"]),
            (422, &json!(["body", field]))
        );
    }
    assert_eq!(server.get("/state").await.1["step_count"], 0);
    assert_eq!(server.ok("/step", pass()).await["observation"], Value::Null);
    assert_eq!(server.post("/step", pass()).await.0, 400);
}

#[tokio::test]
async fn on_a_socket() {
    let server = Server::start();
    let mut socket = server.socket("/ws").await;
    assert_eq!(
        socket.ask("state", json!(null)).await["episode_id"],
        Value::Null
    );
    assert_eq!(socket.ask("step", pass()).await["code"], "EXECUTION_ERROR");
    assert_eq!(socket.ask("dance", json!({})).await["code"], "UNKNOWN_TYPE");
    socket.ask("reset", json!({"steps": 1})).await;
    assert_eq!(
        socket.ask("reset", json!({"task_id": "nope"})).await["errors"][0]["loc"],
        json!(["task_id"])
    );
    let huge = (
        json!({"text": "x".repeat(2 << 20)}).to_string(),
        "VALIDATION_ERROR",
        "limit of 1048576",
    );
    for (data, code, cause) in bad_steps().into_iter().chain([huge]) {
        let reply = socket
            .exchange(format!(r#"{{"type":"step","data":{data}}}"#))
            .await
            .unwrap();
        let reply: Value = serde_json::from_str(&reply).unwrap();
        assert_eq!(
            (&reply["type"], &reply["data"]["code"]),
            (&json!("error"), &json!(code))
        );
        assert!(
            reply["data"]["message"].as_str().unwrap().contains(cause),
            "{reply}"
        );
    }
    assert_eq!(socket.ask("step", pass()).await["done"], true);
    assert_eq!(socket.ask("step", pass()).await["code"], "EXECUTION_ERROR");
    assert!(
        socket
            .exchange(vec![1_u8])
            .await
            .unwrap()
            .contains("SESSION_ERROR")
    );
    assert_eq!(socket.try_ask("state", json!({})).await, None);
}

#[tokio::test]
async fn a_bad_item_of_a_batch_spoils_no_other() {
    let server = Server::start();
    let items = [
        json!({"task_id": "nope"}),
        json!({"steps": 1, "actions": [flag()]}),
        json!({"steps": 1, "actions": [flag(), flag()]}),
        json!({"actions": [flag(), {"classification": 3}]}),
        json!(7),
    ];
    let errors: Vec<_> = server
        .score(items)
        .await
        .iter()
        .map(|it| it["error"].is_string())
        .collect();
    assert_eq!(errors, [true, false, true, true, true]);
    assert_eq!(server.get("/stats").await.1["tasks"]["easy"]["episodes"], 1);
    assert_eq!(
        server
            .post("/score", json!({"items": vec![0; 10_001]}))
            .await
            .0,
        422
    );
}

#[tokio::test]
async fn json_rpc_errors_come_with_status_200() {
    let server = Server::start();
    let call = |method: &str, params| {
        json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).to_string()
    };
    let cases = [
        ("{".to_owned(), -32700),
        ("{}".to_owned(), -32600),
        (call("initialize", json!({})), -32601),
        (call("tools/list", json!({"session_id": "nope"})), -32602),
        (call("tools/call", json!([1])), -32602),
    ];
    let mut socket = server.socket("/mcp").await;
    for (body, code) in cases {
        let (status, reply) = send(server.client.post(server.url("/mcp")).body(body)).await;
        assert_eq!((status, &reply["error"]["code"]), (200, &json!(code)));
    }
    assert!(
        socket
            .exchange(call("tools/list", json!({})))
            .await
            .unwrap()
            .contains("classify")
    );
}
