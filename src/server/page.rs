//! The web page, whose files under `web/` are compiled in.

use axum::Router;
use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use include_dir::{Dir, include_dir};

use super::error::ApiError;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

/// Only the page's own files run, and no string can become markup. A Space shows it in a frame.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; \
    trusted-types 'none'; frame-ancestors https://huggingface.co";

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let index = get(async || file("index.html"));
    Router::new()
        .route("/", index.clone())
        .route("/web", index.clone())
        .route("/web/", index)
        .route(
            "/web/{name}",
            get(async |Path(name): Path<String>| file(&name)),
        )
}

fn file(name: &str) -> Result<impl IntoResponse + use<>, ApiError> {
    let missing = || ApiError::NotFound("the page has no such file".into());
    let content_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => return Err(missing()),
    };
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    Ok((
        headers,
        FILES.get_file(name).ok_or_else(missing)?.contents(),
    ))
}
