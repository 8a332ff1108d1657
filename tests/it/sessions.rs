//! Which episode a request means, and how long an episode stays.

use std::time::Duration;

use reqwest::Client;
use serde_json::json;

use crate::harness::{Server, flag, merged, pass, send};

fn with_cookies() -> Client {
    Client::builder().cookie_store(true).build().unwrap()
}

#[tokio::test]
async fn a_request_means_its_name_then_its_cookie_then_its_address() {
    let server = Server::start();
    let browser = with_cookies();
    let state = async |client: &Client, query: &str| {
        send(client.get(server.url(&format!("/state{query}"))))
            .await
            .1["task_id"]
            .clone()
    };
    send(
        browser
            .post(server.url("/reset"))
            .json(&json!({"task_id": "medium"})),
    )
    .await;
    server.ok("/reset", json!({"task_id": "hard"})).await;
    send(
        browser
            .post(server.url("/reset"))
            .json(&json!({"task_id": "pipeline", "episode_id": "named"})),
    )
    .await;
    send(
        server
            .client
            .post(server.url("/reset"))
            .header("x-forwarded-for", "192.0.2.7"),
    )
    .await;
    assert_eq!(state(&browser, "?episode_id=named").await, "pipeline");
    assert_eq!(state(&browser, "").await, "medium");
    assert_eq!(state(&server.client, "").await, "hard");
    let forged = server
        .client
        .post(server.url("/step"))
        .header("cookie", "injection_gym_episode=named");
    assert_eq!(send(forged.json(&pass())).await.0, 400);
    assert_eq!(server.post("/step?episode_id=other", pass()).await.0, 404);
}

#[tokio::test]
async fn only_its_owner_restarts_a_live_episode_unasked() {
    let server = Server::start();
    let (owner, reset) = (with_cookies(), json!({"episode_id": "e", "steps": 1}));
    for _ in 0..2 {
        assert_eq!(
            send(owner.post(server.url("/reset")).json(&reset)).await.0,
            200
        );
    }
    assert_eq!(server.post("/reset", reset.clone()).await.0, 409);
    server
        .ok("/reset", merged(reset.clone(), json!({"replace": true})))
        .await;
    server.ok("/step?episode_id=e", pass()).await;
    server.ok("/reset", reset).await;
}

#[tokio::test]
async fn a_repeated_step_gets_its_first_reply() {
    let server = Server::start();
    server
        .ok("/reset", json!({"task_id": "hard", "steps": 3}))
        .await;
    assert_eq!(
        server
            .post("/step", merged(pass(), json!({"step": 1})))
            .await
            .0,
        409
    );
    let mut replies = Vec::new();
    for step in 0..3 {
        replies.push(
            server
                .ok("/step", merged(pass(), json!({"step": step})))
                .await,
        );
    }
    for (step, reply) in replies.iter().enumerate() {
        assert_eq!(
            server
                .ok("/step", json!({"step": step, "action": flag()}))
                .await,
            *reply
        );
    }
    assert_eq!(server.get("/stats").await.1["tasks"]["hard"]["episodes"], 1);
}

#[tokio::test]
async fn a_dropped_socket_is_continued_by_name() {
    let server = Server::start();
    let mut first = server.socket("/ws").await;
    let id = first.ask("reset", json!({"steps": 3})).await["episode_id"].clone();
    let shown = first.ask("step", pass()).await;
    drop(first);
    assert_eq!(
        server.socket("/ws").await.ask("step", pass()).await["code"],
        "EXECUTION_ERROR"
    );
    assert_eq!(
        server
            .socket("/ws")
            .await
            .ask("reset", json!({"episode_id": id, "resume": true}))
            .await,
        shown
    );
    let by_address = format!("/ws?episode_id={}", id.as_str().unwrap());
    assert_eq!(
        server.socket(&by_address).await.ask("step", pass()).await["observation"]["step"],
        2
    );
    let last = merged(pass(), json!({"episode_id": id, "step": 2}));
    let reply = server.socket("/ws").await.ask("step", last.clone()).await;
    assert_eq!(reply["done"], true);
    assert_eq!(server.socket("/ws").await.ask("step", last).await, reply);
}

#[tokio::test]
async fn a_name_that_two_sockets_share_is_not_guessed_at() {
    let server = Server::start();
    let mut sockets = [server.socket("/ws").await, server.socket("/ws").await];
    for socket in &mut sockets {
        socket.ask("reset", json!({"episode_id": "e"})).await;
    }
    let reply = server
        .socket("/ws?episode_id=e")
        .await
        .ask("step", pass())
        .await;
    assert!(
        reply["message"]
            .as_str()
            .unwrap()
            .contains("several sockets")
    );
    assert_eq!(server.post("/step?episode_id=e", pass()).await.0, 404);
}

#[tokio::test]
async fn a_full_server_says_so_and_reuses_finished_places() {
    let server = Server::with(&["--max-episodes", "2"]);
    let mut seated = server.socket("/ws").await;
    seated.ask("reset", json!({})).await;
    server.ok("/reset", json!({"steps": 1})).await;
    assert_eq!(server.post("/reset", json!({})).await.0, 503);
    let refused = server.socket("/ws").await.ask("reset", json!({})).await;
    assert_eq!(
        (&refused["code"], &refused["max_sessions"]),
        (&json!("CAPACITY_REACHED"), &json!(2))
    );
    assert_eq!(seated.ask("reset", json!({})).await["done"], false);
    server.ok("/step", pass()).await;
    server.ok("/reset", json!({})).await;
    assert_eq!(seated.try_ask("close", json!(null)).await, None);
    server.ok("/reset", json!({})).await;
}

#[tokio::test]
async fn idle_episodes_expire_and_free_their_places() {
    let server = Server::with(&["--max-episodes", "2", "--idle-timeout", "1"]);
    let mut silent = server.socket("/ws").await;
    silent.ask("reset", json!({})).await;
    server.ok("/reset", json!({"episode_id": "idle"})).await;
    let mut busy = Vec::new();
    // Both places can be kept in use only once both idle episodes have gone.
    for attempt in 0.. {
        assert!(attempt < 300, "the idle episodes did not expire");
        if server
            .post("/reset", json!({"episode_id": attempt.to_string()}))
            .await
            .0
            == 200
        {
            busy.push(attempt);
        }
        let mut alive = 0;
        for id in &busy {
            alive += usize::from(server.get(&format!("/state?episode_id={id}")).await.0 == 200);
        }
        if alive == 2 {
            break;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    assert_eq!(server.get("/state?episode_id=idle").await.0, 404);
    assert_eq!(silent.try_ask("state", json!({})).await, None);
}
