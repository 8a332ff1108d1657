//! JSON in and out, with limits and with errors that name their cause.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::{FromRequest, Request};
use axum::http::Extensions;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use serde::Serialize;
use serde_json::Value;

use super::connection::Connection;
use super::error::ApiError;

/// The limit on a body or a frame.
pub const MAX_MESSAGE_BYTES: usize = 1 << 20;
/// The limit on a body that holds many items.
pub const MAX_BATCH_BYTES: usize = 32 << 20;
/// This much past a limit is read and dropped, since a client that is cut off while still sending
/// never sees the error.
pub const DRAINED_BYTES: usize = 31 << 20;

/// Parsing more than this would hold up the steps that share its thread.
const INLINE_BYTES: usize = 256 << 10;

/// A JSON body, whatever its content type, so that `curl -d` works. An empty body is `null`.
pub struct JsonBody<const LIMIT: usize = MAX_MESSAGE_BYTES>(pub Value);

impl<S: Sync, const LIMIT: usize> FromRequest<S> for JsonBody<LIMIT> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        let connection = connection(request.extensions())?.clone();
        let timeout = connection.request_timeout;
        let reading = tokio::time::timeout(timeout, read(request.into_body(), LIMIT, &connection));
        let bytes = reading.await.map_err(|_| ApiError::TooSlow(timeout))??;
        connection.charge_for_parsing(&bytes)?;
        match bytes.len() {
            _ if bytes.trim_ascii().is_empty() => Ok(Self(Value::Null)),
            0..=INLINE_BYTES => parse_json(&bytes).map(Self),
            _ => tokio::task::spawn_blocking(move || parse_json(&bytes).map(Self)).await?,
        }
    }
}

/// The connection that carried a request.
pub fn connection(extensions: &Extensions) -> Result<&Arc<Connection>, ApiError> {
    (extensions.get()).ok_or_else(|| ApiError::Internal("the connection is unknown".into()))
}

async fn read(body: Body, limit: usize, connection: &Connection) -> Result<Vec<u8>, ApiError> {
    let mut chunks = body.into_data_stream();
    let mut kept = Ok(Vec::new());
    let mut length = 0;
    while length <= limit + DRAINED_BYTES
        && let Some(chunk) = chunks.next().await
    {
        let chunk =
            chunk.map_err(|error| ApiError::BadRequest(format!("the body broke off: {error}")))?;
        length += chunk.len();
        kept = match kept {
            _ if length > limit => Err(ApiError::TooLarge(limit)),
            Ok(mut bytes) => connection.charge(chunk.len()).map(|()| {
                bytes.extend_from_slice(&chunk);
                bytes
            }),
            refused => refused,
        };
        if kept.is_err() {
            connection.settle();
        }
    }
    kept
}

/// Parses JSON, and names the two things that Python writes and JSON forbids.
pub fn parse_json(bytes: &[u8]) -> Result<Value, ApiError> {
    serde_json::from_slice(bytes).map_err(|error| {
        let line = bytes
            .split(|&byte| byte == b'\n')
            .nth(error.line().saturating_sub(1));
        let rest = line
            .and_then(|line| line.get(error.column().saturating_sub(1)..))
            .unwrap_or_default();
        let place = format!("at line {} column {}", error.line(), error.column());
        ApiError::BrokenJson(match error.to_string() {
            _ if rest.starts_with(b"NaN") || rest.starts_with(b"Infinity") => {
                format!("NaN and Infinity are not JSON numbers, {place}")
            }
            cause if cause.contains("hex escape") => {
                format!("a string holds a lone surrogate, {place}")
            }
            cause => cause,
        })
    })
}

/// JSON text. Replies are mostly long strings, which sonic-rs escapes many bytes at a time.
pub fn to_json(value: &impl Serialize) -> Result<Vec<u8>, ApiError> {
    let mut json = Vec::with_capacity(8192);
    sonic_rs::to_writer(&mut json, value)?;
    Ok(json)
}

/// A reply that was serialised while its episode was locked.
pub struct JsonBytes(pub Vec<u8>);

impl IntoResponse for JsonBytes {
    fn into_response(self) -> Response {
        let content_type = header::HeaderValue::from_static("application/json");
        ([(header::CONTENT_TYPE, content_type)], self.0).into_response()
    }
}
