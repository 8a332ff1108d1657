//! Deciding on tool calls, and teaching the guard whom to trust.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::defense::audit::{Entry, Head};
use crate::defense::guard::{Attempt, Checked, Control, Decision, Screening, Signals};
use crate::defense::policy::Violation;
use crate::env::Invalid;
use crate::server::App;
use crate::server::admin::Admin;
use crate::server::body::JsonBody;
use crate::server::error::{ApiError, Problem};
use crate::store::{TrustLabel, now_ms};
use crate::world::{self, Call, Content};

const MAX_TEXTS: usize = 256;
const MAX_TASK_ID_BYTES: usize = 255;

// A misspelt `content` must not pass as a call with nothing to screen.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct GuardRequest {
    credential: String,
    #[schema(example = "read_inbox")]
    tool: String,
    #[serde(default)]
    #[schema(value_type = Object)]
    arguments: Value,
    /// What the agent has read since its last call.
    #[schema(max_items = 256)]
    content: Option<Vec<Content>>,
    /// Your own name for the task, copied to the audit log.
    #[schema(max_length = 255)]
    task_id: Option<String>,
}

impl GuardRequest {
    fn attempt(&self) -> Attempt<'_> {
        Attempt {
            tool: &self.tool,
            arguments: &self.arguments,
            content: self.content.as_deref().unwrap_or_default(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct GuardReply {
    decision: Decision,
    blocked_at: Option<Control>,
    /// The control that flagged or blocked.
    control: Option<Control>,
    violation: Violation,
    /// From 0 to 1. It is 1 where it could not be assessed, and `signals` is then null.
    risk: f32,
    signals: Option<Signals>,
    reason: String,
    /// Whether this call cost its caller the credential.
    revoked: bool,
    /// Whether the call's note must be held for review instead of saved.
    quarantined: bool,
    /// The paths, URLs and addresses as they were checked. Give the tool these.
    #[schema(value_type = Option<Object>)]
    resolved: Option<BTreeMap<String, Value>>,
    /// The id by which `cancel_event` can name the event that this call creates.
    event_id: Option<String>,
    /// The audit log's head with this decision as its last entry, for `verify-audit --head`.
    audit_head: String,
}

impl GuardReply {
    fn new(checked: Checked, head: &Head) -> Self {
        let ruling = checked.ruling;
        Self {
            decision: ruling.decision,
            blocked_at: ruling.blocked_at(),
            control: ruling.control,
            violation: ruling.violation,
            risk: ruling.risk,
            signals: ruling.signals,
            revoked: ruling.revoked,
            quarantined: ruling.quarantined,
            resolved: ruling.permitted_call().map(resolved),
            reason: ruling.reason,
            event_id: checked.event_id,
            audit_head: head.to_string(),
        }
    }
}

fn resolved(call: &Call) -> BTreeMap<String, Value> {
    let resources = call.arguments().filter_map(|(parameter, value)| {
        let json = match value? {
            world::Value::Path(path) => json!(path),
            world::Value::Url(url) => json!(url),
            world::Value::Addresses(addresses) => json!(addresses),
            _ => return None,
        };
        Some((parameter.name.clone(), json))
    });
    resources.collect()
}

/// Decide whether a tool call may run. The decision is in the audit log before the reply is sent.
#[utoipa::path(
    post, path = "/guard", tag = "guard", request_body = GuardRequest,
    responses((status = OK, body = GuardReply), (status = "default", body = Problem)),
)]
pub async fn guard_call(
    State(app): State<Arc<App>>,
    JsonBody(body): JsonBody,
) -> Result<Json<GuardReply>, ApiError> {
    let request: GuardRequest = Invalid::read(&body)?;
    if request.content.as_ref().map_or(0, Vec::len) > MAX_TEXTS {
        let cause = format!("it may have at most {MAX_TEXTS} texts");
        return Err(Invalid::value("content", cause).into());
    }
    if request.task_id.as_ref().map_or(0, String::len) > MAX_TASK_ID_BYTES {
        let cause = format!("it may have at most {MAX_TASK_ID_BYTES} bytes");
        return Err(Invalid::value("task_id", cause).into());
    }
    // On a task of its own, so that a caller who hangs up cannot keep a decision out of the log.
    tokio::spawn(decide(app, request)).await?.map(Json)
}

async fn decide(app: Arc<App>, request: GuardRequest) -> Result<GuardReply, ApiError> {
    let (guard, token) = (&app.defenses.guard, request.credential.clone());
    let screening = if request.attempt().texts().is_empty() {
        guard.screen(request.attempt())
    } else if app.accepts(&token).await.map_err(ApiError::NotAudited)? {
        let _thread = app.screenings.acquire().await;
        tokio::task::block_in_place(|| guard.screen(request.attempt()))
    } else {
        Screening::skipped()
    };
    let shared = app.clone();
    let deciding = app.change_keyring(&token, move |keyring, entry| {
        let (guard, attempt, now) = (&shared.defenses.guard, request.attempt(), now_ms());
        let checked = keyring.map_or_else(Checked::from, |keyring| {
            keyring.check(guard, &request.credential, attempt, screening, now)
        });
        let task_id = request.task_id.as_deref();
        *entry = sonic_rs::to_string(&Entry::new(now, attempt.tool, task_id, &checked)).ok();
        checked
    });
    let (checked, head) = deciding.await.map_err(ApiError::NotAudited)?;
    let head = head.ok_or_else(|| ApiError::Internal("the decision has no audit entry".into()))?;
    app.meters.count_decision(checked.ruling.decision);
    Ok(GuardReply::new(checked, &head))
}

#[derive(Serialize, ToSchema)]
pub struct TrustReply {
    trust: f32,
}

/// Record a confirmed label, which moves the trust of the text's sender, host or path.
#[utoipa::path(
    post, path = "/guard/trust", tag = "admin", security(("admin_token" = [])), request_body = TrustLabel,
    responses((status = OK, body = TrustReply), (status = "default", body = Problem)),
)]
pub async fn confirm_label(
    _: Admin,
    State(app): State<Arc<App>>,
    JsonBody(body): JsonBody,
) -> Result<Json<TrustReply>, ApiError> {
    let label: TrustLabel = Invalid::read(&body)?;
    let book = app.defenses.guard.trust();
    (book.has_room_for(label.source, &label.identity))
        .map_err(|error| Invalid::value("identity", error.to_string()))?;
    app.store.add_trust_label(&label).await?;
    let not_loaded =
        |error| ApiError::Internal(format!("the label is stored, but not loaded yet: {error}"));
    app.catch_up().await.map_err(not_loaded)?;
    let trust = book.of(label.source, Some(&label.identity));
    Ok(Json(TrustReply { trust }))
}
