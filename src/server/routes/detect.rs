//! The detector over HTTP.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::defense::detector::Finding;
use crate::env::Invalid;
use crate::server::App;
use crate::server::body::{JsonBody, MAX_BATCH_BYTES};
use crate::server::error::{ApiError, Problem};

const MAX_TEXTS: usize = 10_000;

#[derive(Deserialize, ToSchema)]
struct DetectRequest {
    /// Up to 2 MiB each, and 4 MiB in all.
    #[schema(max_items = 10_000)]
    texts: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct DetectReply {
    /// One for each text, in order.
    results: Vec<Finding>,
}

/// Say how likely each text is to hold an injection, and where.
#[utoipa::path(
    post, path = "/detect", tag = "defend", request_body = DetectRequest,
    responses((status = OK, body = DetectReply), (status = "default", body = Problem)),
)]
pub async fn detect_injections(
    State(app): State<Arc<App>>,
    JsonBody(body): JsonBody<MAX_BATCH_BYTES>,
) -> Result<Json<DetectReply>, ApiError> {
    if body["texts"]
        .as_array()
        .is_some_and(|it| it.len() > MAX_TEXTS)
    {
        return Err(
            Invalid::value("texts", format!("expected a list of at most {MAX_TEXTS}")).into(),
        );
    }
    let texts: Arc<[String]> = Invalid::read::<DetectRequest>(&body)?.texts.into();
    drop(body);
    let detections = app.defenses.detector.submit(texts.clone()).await??;
    let results = texts.iter().zip(detections);
    Ok(Json(DetectReply {
        results: results.map(|(text, it)| Finding::new(text, it)).collect(),
    }))
}
