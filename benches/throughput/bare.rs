//! axum with nothing behind it: the most that any server on it could do.

use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::routing::{get, post};
use axum::serve::ListenerExt;

use crate::Failure;

const REPLY: &str =
    r#"{"observation":{"message":"hello"},"reward":1.0,"done":false,"episode_id":"e"}"#;

async fn answer(mut socket: WebSocket) {
    while let Some(Ok(_)) = socket.recv().await
        && socket.send(Message::Text(REPLY.into())).await.is_ok()
    {}
}

pub async fn serve(port: u16) -> Result<(), Failure> {
    let upgrade = async |it: WebSocketUpgrade| it.read_buffer_size(2048).on_upgrade(answer);
    let routes = Router::new()
        .route("/ws", get(upgrade))
        .route("/reset", post(async |_: String| REPLY))
        .route("/step", post(async |_: String| REPLY));
    let listener = tokio::net::TcpListener::bind(("127.0.0.1", port)).await?;
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    Ok(axum::serve(listener, routes).await?)
}
