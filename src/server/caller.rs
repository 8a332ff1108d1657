//! What an HTTP request says about who sent it and which episode it means.

use std::net::IpAddr;

use axum::extract::{FromRequestParts, Query};
use axum::http::header::COOKIE;
use axum::http::request::Parts;
use serde::Deserialize;
use utoipa::IntoParams;

use super::body::connection;
use super::error::ApiError;

/// Holds the made-up name of the caller's last unnamed episode.
pub const EPISODE_COOKIE: &str = "injection_gym_episode";
/// Holds a token that lets a caller start its own named episodes over.
pub const OWNER_COOKIE: &str = "injection_gym_owner";

/// The peer, and the client that it says it forwards for, so that a proxy's callers stay apart.
pub type Address = (IpAddr, Option<IpAddr>);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct EpisodeQuery {
    /// The episode, if the body does not name it.
    pub episode_id: Option<String>,
}

pub struct Caller {
    pub address: Address,
    pub queried_episode: Option<String>,
    pub cookie_episode: Option<String>,
    pub owner: Option<String>,
}

impl<S: Sync> FromRequestParts<S> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let forwarded = parts
            .headers
            .get("x-forwarded-for")
            .and_then(|value| value.to_str().ok());
        let forwarded = forwarded.and_then(|list| list.split(',').next()?.trim().parse().ok());
        let cookie = |name: &str| {
            let headers = parts
                .headers
                .get_all(COOKIE)
                .iter()
                .filter_map(|value| value.to_str().ok());
            let mut pairs = headers.flat_map(|header| header.split(';'));
            let value = pairs.find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='));
            value
                .filter(|value| (1..=64).contains(&value.len()))
                .map(str::to_owned)
        };
        Ok(Self {
            address: (connection(&parts.extensions)?.peer.ip(), forwarded),
            queried_episode: Query::<EpisodeQuery>::try_from_uri(&parts.uri)?
                .0
                .episode_id,
            cookie_episode: cookie(EPISODE_COOKIE),
            owner: cookie(OWNER_COOKIE),
        })
    }
}
