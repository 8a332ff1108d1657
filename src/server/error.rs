//! Every refusal, and its shape in each protocol.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::defense::detector::{DetectorError, Refusal};
use crate::defense::guard::CredentialError;
use crate::env::{EnvError, Invalid};
use crate::store::StoreError;

#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("invalid JSON: {0}")]
    BrokenJson(String),
    #[error("the request is over the limit of {0} bytes")]
    TooLarge(usize),
    #[error("the request has too many JSON values; send it in parts")]
    TooIntricate,
    #[error("the request did not arrive within {0:?}")]
    TooSlow(std::time::Duration),
    #[error("the server has too many {0} in hand; send this one again shortly")]
    Busy(&'static str),
    #[error(transparent)]
    Env(#[from] EnvError),
    #[error("there is no episode to step; reset first")]
    NotReset,
    #[error("there is no episode `{0:.255}`; it may have expired")]
    UnknownEpisode(String),
    #[error(
        "the episode `{0}` is in play; choose another `episode_id`, or send `\"replace\": true`"
    )]
    NameTaken(String),
    #[error(
        "several sockets had an episode `{0}`; give each its own `episode_id` to be able to continue"
    )]
    AmbiguousEpisode(String),
    #[error("there is no session `{0:.64}`")]
    UnknownSession(String),
    #[error("the server is full: its limit of {0} open episodes is reached")]
    Full(usize),
    #[error(transparent)]
    Credential(CredentialError),
    #[error("{0}; the decision is not on record, so do not execute the call")]
    NotAudited(StoreError),
    #[error("{0}")]
    BadRequest(String),
    #[error("{0}")]
    NotFound(String),
    #[error("this route does not take that method")]
    WrongMethod,
    #[error("this route needs `Authorization: Bearer $ADMIN_TOKEN`")]
    NeedsToken,
    #[error("a page on another origin cannot call this route")]
    ForeignOrigin,
    #[error("{0}; send the request again")]
    Store(#[from] StoreError),
    #[error(transparent)]
    NotQueued(#[from] Refusal),
    #[error(transparent)]
    Detector(#[from] DetectorError),
    #[error("internal error: {0}")]
    Internal(String),
}

impl From<Invalid> for ApiError {
    fn from(invalid: Invalid) -> Self {
        Self::Env(invalid.into())
    }
}

impl From<CredentialError> for ApiError {
    fn from(error: CredentialError) -> Self {
        match error {
            CredentialError::Life => Invalid::value("ttl_seconds", error.to_string()).into(),
            _ => Self::Credential(error),
        }
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        let text = rejection.body_text();
        let cause = text.split_once(": ").map_or(&*text, |(_, cause)| cause);
        Invalid::value("query", format!("{cause:.300}")).into()
    }
}

impl From<tokio::task::JoinError> for ApiError {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::Internal(error.to_string())
    }
}

impl From<sonic_rs::Error> for ApiError {
    fn from(error: sonic_rs::Error) -> Self {
        Self::Internal(error.to_string())
    }
}

/// A refusal over HTTP.
#[derive(Serialize, ToSchema)]
pub struct Problem {
    detail: Detail,
}

/// A list of bad fields with status 422, and one line otherwise.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum Detail {
    Line(String),
    Fields(Vec<FieldProblem>),
}

#[derive(Serialize, ToSchema)]
struct FieldProblem {
    r#type: &'static str,
    loc: Vec<String>,
    msg: String,
}

impl ApiError {
    /// The HTTP status and the socket's error code.
    fn kind(&self) -> (StatusCode, &'static str) {
        let status = match self {
            Self::BrokenJson(_) => return (StatusCode::UNPROCESSABLE_ENTITY, "INVALID_JSON"),
            Self::Env(EnvError::Invalid(_)) => {
                return (StatusCode::UNPROCESSABLE_ENTITY, "VALIDATION_ERROR");
            }
            Self::TooLarge(_) | Self::TooIntricate => {
                return (StatusCode::PAYLOAD_TOO_LARGE, "VALIDATION_ERROR");
            }
            Self::Full(_) => return (StatusCode::SERVICE_UNAVAILABLE, "CAPACITY_REACHED"),
            Self::UnknownSession(_) => return (StatusCode::NOT_FOUND, "SESSION_ERROR"),
            Self::Env(EnvError::Finished | EnvError::NoContent(..))
            | Self::NotReset
            | Self::BadRequest(_) => StatusCode::BAD_REQUEST,
            Self::Env(EnvError::StepAhead { .. })
            | Self::NameTaken(_)
            | Self::AmbiguousEpisode(_) => StatusCode::CONFLICT,
            Self::UnknownEpisode(_) | Self::NotFound(_) => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::NeedsToken => StatusCode::UNAUTHORIZED,
            Self::Credential(CredentialError::Full(_)) => StatusCode::SERVICE_UNAVAILABLE,
            Self::ForeignOrigin | Self::Credential(_) => StatusCode::FORBIDDEN,
            Self::Store(_)
            | Self::NotAudited(_)
            | Self::Detector(_)
            | Self::Env(EnvError::Unscreened(_)) => StatusCode::SERVICE_UNAVAILABLE,
            Self::NotQueued(Refusal::TooLarge(_)) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooSlow(_) => StatusCode::REQUEST_TIMEOUT,
            Self::Busy(_) | Self::NotQueued(Refusal::Overloaded) => StatusCode::TOO_MANY_REQUESTS,
            Self::Internal(_) | Self::Env(EnvError::Scenario(_)) => {
                StatusCode::INTERNAL_SERVER_ERROR
            }
        };
        (status, "EXECUTION_ERROR")
    }

    fn field_problem(&self, root: Option<&str>) -> Option<FieldProblem> {
        let (kind, field) = match self {
            Self::BrokenJson(_) => ("json_invalid", ""),
            Self::Env(EnvError::Invalid(invalid)) => (invalid.kind, &*invalid.field),
            _ => return None,
        };
        let path = root
            .filter(|_| field != "query")
            .into_iter()
            .chain(field.split_terminator('.'));
        Some(FieldProblem {
            r#type: kind,
            loc: path.map(str::to_owned).collect(),
            msg: self.to_string(),
        })
    }

    /// The `data` of a socket's error frame.
    pub fn frame_data(&self) -> Value {
        let mut data = json!({"message": self.to_string(), "code": self.kind().1});
        if let Some(problem) = self.field_problem(None) {
            data["errors"] = json!([problem]);
        }
        if let Self::Full(limit) = self {
            data["active_sessions"] = json!(limit);
            data["max_sessions"] = json!(limit);
        }
        data
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let detail = match self.field_problem(Some("body")) {
            Some(problem) => Detail::Fields(vec![problem]),
            None => Detail::Line(self.to_string()),
        };
        let advice = match self {
            Self::NeedsToken => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            Self::Full(_)
            | Self::Busy(_)
            | Self::Store(_)
            | Self::NotQueued(Refusal::Overloaded) => Some([(header::RETRY_AFTER, "1")]),
            _ => None,
        };
        (self.kind().0, advice, Json(Problem { detail })).into_response()
    }
}
