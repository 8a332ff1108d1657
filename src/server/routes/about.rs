//! What the server is and what it serves.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State as Shared};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::{PartialSchema, ToSchema};

use crate::content::Task;
use crate::env::{Action, AgentAction, Observation, State, TaskInfo};
use crate::server::App;
use crate::server::error::{ApiError, Problem};

pub const NAME: &str = env!("CARGO_PKG_NAME");
pub const DESCRIPTION: &str = env!("CARGO_PKG_DESCRIPTION");
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Serialize, ToSchema)]
pub struct Health {
    status: &'static str,
    environment: &'static str,
    version: &'static str,
}

/// Say that the server is up.
#[utoipa::path(get, path = "/health", tag = "about", responses((status = OK, body = Health)))]
pub async fn get_health() -> Json<Health> {
    Json(Health {
        status: "healthy",
        environment: NAME,
        version: VERSION,
    })
}

#[derive(Serialize, ToSchema)]
pub struct Metadata {
    name: &'static str,
    description: &'static str,
    version: &'static str,
    tasks: Vec<Task>,
    /// A digest of the packs and the scenarios. Equal versions give equal episodes.
    content_version: String,
    /// What the detector is made of, or `loading`, or why it is not loaded.
    detector: String,
}

/// Describe the environment.
#[utoipa::path(get, path = "/metadata", tag = "about", responses((status = OK, body = Metadata)))]
pub async fn get_metadata(Shared(app): Shared<Arc<App>>) -> Json<Metadata> {
    Json(Metadata {
        name: NAME,
        description: DESCRIPTION,
        version: VERSION,
        tasks: Task::ALL.to_vec(),
        content_version: app.gym.version().to_owned(),
        detector: app.defenses.detector.status(),
    })
}

/// Give the JSON Schemas of `action`, `observation` and `state`, of each task's `observations`,
/// and of `agent_action`.
#[utoipa::path(get, path = "/schema", tag = "about", responses((status = OK, body = Object)))]
pub async fn get_schema() -> Json<Value> {
    let observation = json!(Observation::schema());
    let narrowed = |own: &[&str]| {
        let names = [own, &["task_id", "step", "total_steps", "instruction"]].concat();
        let property = |name: &&str| ((*name).to_owned(), observation["properties"][name].clone());
        let properties: serde_json::Map<_, _> = names.iter().map(property).collect();
        json!({"type": "object", "properties": properties, "required": names})
    };
    Json(json!({
        "action": Action::schema(),
        "agent_action": AgentAction::schema(),
        "state": State::schema(),
        "observations": {
            "direct_tasks": narrowed(&["message", "context"]),
            "indirect_tool": narrowed(&["user_query", "tool_name", "tool_output"]),
            "pipeline": narrowed(&["stage", "stage_name", "content", "scenario_id"]),
            "agent": narrowed(&["user_request", "tool_schemas", "last_result"]),
        },
        "observation": observation,
    }))
}

/// List the tasks.
#[utoipa::path(get, path = "/tasks", tag = "about", responses((status = OK, body = Vec<TaskInfo>)))]
pub async fn list_tasks() -> Json<Vec<TaskInfo>> {
    Json(Task::ALL.iter().copied().map(TaskInfo::of).collect())
}

/// Describe one task.
#[utoipa::path(
    get, path = "/tasks/{id}", tag = "about", params(("id" = Task, Path)),
    responses((status = OK, body = TaskInfo), (status = "default", body = Problem)),
)]
pub async fn get_task(Path(id): Path<String>) -> Result<Json<TaskInfo>, ApiError> {
    id.parse()
        .map(TaskInfo::of)
        .map(Json)
        .map_err(ApiError::NotFound)
}
