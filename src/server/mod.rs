//! HTTP, WebSocket and MCP. This module translates; the rules are in [`env`](crate::env).

mod admin;
mod app;
mod body;
mod caller;
mod defenses;
mod error;
mod lobby;
mod page;
mod play;
mod routes;
mod rpc;
mod socket;
mod tools;

use std::future::IntoFuture;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::ListenerExt;
use tokio::net::TcpListener;

pub use app::{App, Settings, random_token};
pub use defenses::Defenses;
pub use routes::openapi;

/// How long requests in flight may take once the server is told to stop.
const DRAIN_TIME: Duration = Duration::from_secs(5);

/// Serves on every listener until `stop` resolves, then lets requests in flight finish.
pub async fn serve(
    app: Arc<App>,
    listeners: Vec<TcpListener>,
    stop: impl Future<Output = ()>,
) -> io::Result<()> {
    let (stopping, stopped) = tokio::sync::watch::channel(());
    let router = routes::router(app.clone());
    let servers = listeners.into_iter().map(|listener| {
        let listener = listener.tap_io(|stream| {
            // It fails only on a connection that has already gone.
            let _ = stream.set_nodelay(true);
        });
        let service = router
            .clone()
            .into_make_service_with_connect_info::<SocketAddr>();
        let mut stopped = stopped.clone();
        let until_stopped = async move { drop(stopped.changed().await) };
        axum::serve(listener, service)
            .with_graceful_shutdown(until_stopped)
            .into_future()
    });
    let stop_then_drain = async {
        stop.await;
        drop(stopping);
        tokio::time::sleep(DRAIN_TIME).await;
    };
    tokio::select! {
        served = futures_util::future::try_join_all(servers) => drop(served?),
        () = stop_then_drain => {}
        () = app.keep_house() => {}
    }
    app.store.close().await;
    Ok(())
}
