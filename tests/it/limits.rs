//! Slow, silent and greedy clients meet stated limits, and a stop lets work finish.

use std::time::Duration;

use futures_util::StreamExt;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Server, pass, send};

async fn open_with(server: &Server, start: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(&server.address).await.unwrap();
    stream.write_all(start).await.unwrap();
    stream
}

/// All that the server says before it hangs up.
async fn last_words(mut stream: TcpStream) -> String {
    let mut said = Vec::new();
    let reading = tokio::time::timeout(Duration::from_secs(20), stream.read_to_end(&mut said));
    let _reset_or_closed = reading.await.expect("the server kept the connection");
    String::from_utf8_lossy(&said).into_owned()
}

async fn level(server: &Server, name: &str) -> usize {
    let reply = server
        .client
        .get(server.url("/metrics"))
        .send()
        .await
        .unwrap();
    let (text, name) = (
        reply.text().await.unwrap(),
        format!("injection_gym_{name} "),
    );
    let value = text.lines().find_map(|line| line.strip_prefix(&name));
    value.expect(&text).parse().unwrap()
}

async fn until(mut holds: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !holds().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(20), waiting)
        .await
        .unwrap();
}

#[tokio::test]
async fn a_request_that_never_arrives_is_cut_off() {
    let server = Server::with(&["--request-timeout", "1"]);
    let silent = open_with(&server, b"").await;
    let in_headers = open_with(&server, b"POST /step HTTP/1.1\r\nhost: a").await;
    let in_body = open_with(
        &server,
        b"POST /step HTTP/1.1\r\ncontent-length: 9\r\n\r\n{",
    )
    .await;
    let mut waiting_socket = server.socket("/ws").await;
    let mut in_frame = server.socket("/ws").await;
    let header = [0x81, 0xff, 0, 0, 0, 0, 0, 0x08, 0, 0, 0, 0, 0, 0];
    let part = [&header[..], &[b' '; 100_000]].concat();
    in_frame.0.get_mut().write_all(&part).await.unwrap();

    assert!(last_words(in_body).await.starts_with("HTTP/1.1 408"));
    assert!(!last_words(in_headers).await.contains("200"));
    assert_eq!(last_words(silent).await, "");
    assert!(in_frame.0.next().await.is_none_or(|frame| frame.is_err()));
    until(async || level(&server, "request_memory_bytes").await == 0).await;
    assert_eq!(waiting_socket.ask("reset", json!({})).await["done"], false);
}

#[tokio::test]
async fn connections_past_the_limit_are_told_so() {
    let server = Server::with(&["--max-connections", "2"]);
    let sockets = [server.socket("/ws").await, server.socket("/ws").await];
    let (status, reply) = server.get("/health").await;
    assert_eq!(status, 503);
    assert!(
        reply["detail"]
            .as_str()
            .unwrap()
            .contains("limit of connections")
    );
    drop(sockets);
    until(async || server.get("/health").await.0 == 200).await;
}

#[tokio::test]
async fn large_requests_share_a_budget_and_small_ones_need_none() {
    let server = Server::start();
    let post = async |body: String| {
        send(server.client.post(server.url("/score")).body(body))
            .await
            .0
    };
    assert_eq!(post(format!("[{}0]", "{},".repeat(1_000_000))).await, 413);

    let head = b"POST /score HTTP/1.1\r\ncontent-length: 33000000\r\n\r\n";
    let start = [&head[..], &vec![b' '; 32_000_000]].concat();
    let mut stalled = Vec::new();
    for _ in 0..16 {
        stalled.push(open_with(&server, &start).await);
    }
    until(async || level(&server, "request_memory_bytes").await > 511_000_000).await;
    let large = || format!(r#"{{"items": [], "note": "{}"}}"#, " ".repeat(20_000_000));
    assert_eq!(post(large()).await, 429);
    server.ok("/reset", json!({})).await;
    drop(stalled);
    until(async || level(&server, "request_memory_bytes").await == 0).await;
    assert_eq!(post(large()).await, 200);
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_lets_a_sockets_episode_finish_and_logs_it() {
    let mut server = Server::with(&["--drain-time", "60"]);
    let (mut playing, mut idle) = (server.socket("/ws").await, server.socket("/ws").await);
    playing.ask("reset", json!({"steps": 2})).await;
    playing.ask("step", pass()).await;
    assert_eq!(level(&server, "steps_total{task=\"easy\"}").await, 1);
    server.terminate();

    let is_restart =
        |frame| matches!(frame, Message::Close(Some(it)) if u16::from(it.code) == 1012);
    assert!(is_restart(idle.0.next().await.unwrap().unwrap()));
    assert!(TcpStream::connect(&server.address).await.is_err());
    assert_eq!(playing.ask("step", pass()).await["done"], true);
    assert!(is_restart(playing.0.next().await.unwrap().unwrap()));
    drop((playing, idle));
    assert!(server.exits_cleanly());
    server.restart(&[]);
    assert_eq!(server.get("/stats").await.1["tasks"]["easy"]["episodes"], 1);
}
