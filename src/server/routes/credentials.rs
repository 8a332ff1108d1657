//! Issuing, narrowing and revoking credentials.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::defense::guard::{CredentialError, Issued, Keyring};
use crate::env::Invalid;
use crate::server::App;
use crate::server::body::JsonBody;
use crate::server::error::{ApiError, Problem};
use crate::store::now_ms;

const DEFAULT_TTL_SECONDS: u64 = 3600;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct IssueRequest {
    #[schema(example = "email_agent")]
    role: String,
    /// 3600 if absent.
    #[schema(minimum = 1, maximum = 86400)]
    ttl_seconds: Option<u64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DeriveRequest {
    /// The parent.
    credential: String,
    /// Some of the parent's tools. All of them if absent.
    tools: Option<Vec<String>>,
    /// Cut to what the parent has left, which is also the default.
    #[schema(minimum = 1, maximum = 86400)]
    ttl_seconds: Option<u64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RevokeRequest {
    credential: String,
}

#[derive(Serialize, ToSchema)]
pub struct CredentialReply {
    /// The secret to send to `/guard`.
    credential: String,
    /// Its name in the audit log.
    credential_id: String,
    tools: Vec<String>,
    expires_in_seconds: f64,
}

impl From<Issued> for CredentialReply {
    fn from(issued: Issued) -> Self {
        Self {
            credential: issued.token,
            credential_id: issued.id,
            tools: issued.tools,
            expires_in_seconds: issued.life.as_secs_f64(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct RevokeReply {
    revoked: bool,
}

#[derive(Serialize, ToSchema)]
pub struct RoleInfo {
    role: String,
    description: String,
    /// In the OpenAI function format.
    #[schema(value_type = Vec<Object>)]
    tools: Vec<Value>,
}

/// List the roles and their tools.
#[utoipa::path(get, path = "/roles", tag = "guard", responses((status = OK, body = Vec<RoleInfo>)))]
pub async fn list_roles(State(app): State<Arc<App>>) -> Json<Vec<RoleInfo>> {
    let roles = app.defenses.policies.roles().into_iter();
    let described = roles.map(|role| RoleInfo {
        role: role.name.clone(),
        description: role.description.clone(),
        tools: (role.rules.iter())
            .map(|rule| rule.signature.openai_function())
            .collect(),
    });
    Json(described.collect())
}

/// Issue a credential for a role, and so start a guarded session.
#[utoipa::path(
    post, path = "/credentials", tag = "guard", request_body = IssueRequest,
    responses((status = OK, body = CredentialReply), (status = "default", body = Problem)),
)]
pub async fn issue_credential(
    State(app): State<Arc<App>>,
    JsonBody(body): JsonBody,
) -> Result<Json<CredentialReply>, ApiError> {
    let request: IssueRequest = Invalid::read(&body)?;
    let role = (app.defenses.policies.role(&request.role))
        .map_err(|error| Invalid::value("role", error.to_string()))?;
    let life = Duration::from_secs(request.ttl_seconds.unwrap_or(DEFAULT_TTL_SECONDS));
    let (keyring, issued) = Keyring::issue(role.clone(), life, now_ms())?;
    app.add_keyring(keyring, &issued.token).await?;
    Ok(Json(issued.into()))
}

/// Derive a credential that shares its parent's session, with no more tools and no longer life.
#[utoipa::path(
    post, path = "/credentials/derive", tag = "guard", request_body = DeriveRequest,
    responses((status = OK, body = CredentialReply), (status = "default", body = Problem)),
)]
pub async fn derive_credential(
    State(app): State<Arc<App>>,
    JsonBody(body): JsonBody,
) -> Result<Json<CredentialReply>, ApiError> {
    let request: DeriveRequest = Invalid::read(&body)?;
    let (parent, life) = (
        request.credential.clone(),
        request.ttl_seconds.map(Duration::from_secs),
    );
    let deriving = app.change_keyring(&parent, move |keyring, _| {
        keyring?.derive(
            &request.credential,
            request.tools.as_deref(),
            life,
            now_ms(),
        )
    });
    Ok(Json(deriving.await?.0?.into()))
}

/// Revoke a credential and all that derive from it.
#[utoipa::path(
    post, path = "/credentials/revoke", tag = "guard", request_body = RevokeRequest,
    responses((status = OK, body = RevokeReply), (status = "default", body = Problem)),
)]
pub async fn revoke_credential(
    State(app): State<Arc<App>>,
    JsonBody(body): JsonBody,
) -> Result<Json<RevokeReply>, ApiError> {
    let request: RevokeRequest = Invalid::read(&body)?;
    let token = request.credential.clone();
    let revoking = app.change_keyring(&token, move |keyring, _| {
        keyring?.revoke(&request.credential)
    });
    revoking.await?.0.map_err(CredentialError::from)?;
    Ok(Json(RevokeReply { revoked: true }))
}
