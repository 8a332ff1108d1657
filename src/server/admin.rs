//! Who may change shared state or read other callers' logs.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::App;
use super::error::ApiError;

/// Proof that the caller may use an administrative route.
pub struct Admin;

impl FromRequestParts<Arc<App>> for Admin {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, ApiError> {
        let header = |name| {
            parts
                .headers
                .get(name)
                .map(|value| value.to_str().unwrap_or_default())
        };
        if let Some(token) = &app.settings.admin_token {
            let given = header("authorization").and_then(|value| value.split_once(' '));
            let given = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
            let matches = given.is_some_and(|(_, given)| {
                Sha256::digest(given.trim())
                    .as_slice()
                    .ct_eq(&Sha256::digest(token))
                    .into()
            });
            return if matches {
                Ok(Self)
            } else {
                Err(ApiError::NeedsToken)
            };
        }
        let host = header("host").unwrap_or_default();
        let is_own_page =
            header("origin").is_none_or(|origin| origin.strip_prefix("http://") == Some(host));
        // A foreign name that resolves to 127.0.0.1 would make a foreign page look like our own.
        if is_own_page && names_loopback(host) {
            Ok(Self)
        } else {
            Err(ApiError::ForeignOrigin)
        }
    }
}

fn names_loopback(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost")
            || name.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback())
    })
}
