//! HTTP, WebSocket and MCP. This module translates; the rules are in [`env`](crate::env).

mod admin;
mod app;
mod body;
mod caller;
mod connection;
mod defenses;
mod error;
mod keyrings;
mod listener;
mod lobby;
mod meters;
mod page;
mod play;
mod routes;
mod rpc;
mod socket;
mod tools;

use std::sync::Arc;

use futures_util::future::join_all;
use tokio::net::TcpListener;

pub use app::{App, Settings, random_token};
pub use defenses::Defenses;
pub use routes::openapi;

/// Serves on every listener until `stop` resolves. Then it takes no more connections, and gives
/// requests in flight and the episodes on sockets the drain time to finish.
pub async fn serve(app: Arc<App>, listeners: Vec<TcpListener>, stop: impl Future<Output = ()>) {
    let router = routes::router(app.clone());
    let accept = |listener| listener::accept(&app, listener, router.clone());
    tokio::select! {
        () = stop => {}
        _ = join_all(listeners.into_iter().map(accept)) => {}
        () = app.keep_house() => {}
    }
    app.stopping.cancel();
    let all_gone = app.places.acquire_many(app.settings.max_connections as u32);
    if tokio::time::timeout(app.settings.drain_time, all_gone)
        .await
        .is_err()
    {
        tracing::warn!("the drain time ran out with connections still open");
    }
    // A database that is away must not hold up the exit.
    let _ = tokio::time::timeout(app.settings.drain_time, app.store.close()).await;
}
