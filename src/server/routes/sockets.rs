//! The doors to the WebSocket protocol and to MCP.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Query, State};
use axum::response::Response;
use axum::{Extension, Json};
use serde_json::Value;

use crate::server::body::JsonBody;
use crate::server::connection::Connection;
use crate::server::error::{ApiError, Problem};
use crate::server::socket::{self, Dialect, SocketQuery};
use crate::server::{App, rpc};

type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;
type Parameters = Result<Query<SocketQuery>, QueryRejection>;

fn open(
    app: Arc<App>,
    connection: Arc<Connection>,
    query: Parameters,
    upgrade: Upgrade,
    dialect: Dialect,
) -> Result<Response, ApiError> {
    let upgrade = upgrade
        .map_err(|error| ApiError::BadRequest(format!("this is a WebSocket route: {error}")))?;
    Ok(socket::accept(upgrade, app, connection, query?.0, dialect))
}

/// Open an OpenEnv socket, for `reset`, `step`, `state`, `mcp` and `close` frames.
#[utoipa::path(
    get, path = "/ws", tag = "play", params(SocketQuery),
    responses((status = SWITCHING_PROTOCOLS), (status = "default", body = Problem)),
)]
pub async fn open_socket(
    State(app): State<Arc<App>>,
    Extension(connection): Extension<Arc<Connection>>,
    query: Parameters,
    upgrade: Upgrade,
) -> Result<Response, ApiError> {
    open(app, connection, query, upgrade, Dialect::OpenEnv)
}

/// Open a socket for JSON-RPC frames.
#[utoipa::path(
    get, path = "/mcp", tag = "play", params(SocketQuery),
    responses((status = SWITCHING_PROTOCOLS), (status = "default", body = Problem)),
)]
pub async fn open_mcp_socket(
    State(app): State<Arc<App>>,
    Extension(connection): Extension<Arc<Connection>>,
    query: Parameters,
    upgrade: Upgrade,
) -> Result<Response, ApiError> {
    open(app, connection, query, upgrade, Dialect::JsonRpc)
}

/// Make a JSON-RPC 2.0 call. Errors come with status 200 too.
#[utoipa::path(post, path = "/mcp", tag = "play", request_body = Object, responses((status = OK, body = Object)))]
pub async fn call_mcp(
    State(app): State<Arc<App>>,
    body: Result<JsonBody, ApiError>,
) -> Json<Value> {
    Json(rpc::answer(&app, body.map(|body| body.0), None).await)
}
