//! What a load balancer and a monitor ask.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use crate::server::App;
use crate::server::connection::REQUEST_MEMORY;
use crate::server::error::{ApiError, Problem};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

#[derive(Serialize, ToSchema)]
pub struct Ready {
    ready: bool,
}

/// Say that the database answers, and that this server has all that others have stored in it.
#[utoipa::path(
    get, path = "/ready", tag = "about",
    responses((status = OK, body = Ready), (status = "default", body = Problem)),
)]
pub async fn get_ready(State(app): State<Arc<App>>) -> Result<Json<Ready>, ApiError> {
    app.catch_up().await?;
    Ok(Json(Ready { ready: true }))
}

/// Give this process's counters and levels, for Prometheus.
#[utoipa::path(
    get, path = "/metrics", tag = "about",
    responses(
        (status = OK, body = String, content_type = "application/openmetrics-text"),
        (status = "default", body = Problem),
    ),
)]
pub async fn get_metrics(State(app): State<Arc<App>>) -> Result<impl IntoResponse, ApiError> {
    // The rest matters most when the database is away.
    let bytes = app.store.bytes().await.ok();
    let connections = app.settings.max_connections - app.places.available_permits();
    let request_memory = REQUEST_MEMORY - app.request_memory.available_permits();
    let levels = [
        (
            "open_connections",
            "Connections, sockets too",
            connections as i64,
        ),
        (
            "open_episodes",
            "Episodes in memory",
            app.lobby.open_episodes() as i64,
        ),
        (
            "request_memory_bytes",
            "What large requests hold",
            request_memory as i64,
        ),
        (
            "generation",
            "The newest generation loaded",
            app.gym.pool().newest().into(),
        ),
        (
            "database_up",
            "Whether the database answers",
            bytes.is_some().into(),
        ),
    ];
    let size = bytes.map(|bytes| ("database_bytes", "The database's size", bytes));
    let text = app.meters.text(levels.into_iter().chain(size));
    let text = text.map_err(|error| ApiError::Internal(error.to_string()))?;
    Ok(([(CONTENT_TYPE, OPEN_METRICS)], text))
}
