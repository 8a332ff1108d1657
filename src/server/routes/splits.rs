//! OpenEnv's task API. Each "task" there is a set of reset arguments, with no label in it.

use axum::Json;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::about::NAME;
use crate::content::{Split, Task};
use crate::env::Invalid;
use crate::server::body::JsonBody;
use crate::server::error::{ApiError, Problem};

/// Proof that the path names this environment.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct Environment {
    /// `injection-gym`.
    env: String,
}

impl<S: Send + Sync> FromRequestParts<S> for Environment {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        match Path::<Self>::from_request_parts(parts, state).await {
            Ok(Path(path)) if path.env.replace('_', "-").eq_ignore_ascii_case(NAME) => Ok(path),
            _ => Err(ApiError::NotFound(format!(
                "the only environment is `{NAME}`"
            ))),
        }
    }
}

#[derive(Deserialize, ToSchema)]
struct Selection {
    split: Split,
    /// For `task`. A negative one counts from the end.
    index: Option<i64>,
    /// For `task_range`, as in a Python slice.
    start: Option<i64>,
    /// For `task_range`, as in a Python slice.
    stop: Option<i64>,
}

impl Selection {
    /// Any seed is a valid episode; these are the ones listed.
    fn count(&self) -> i64 {
        if self.split == Split::Train {
            60_000
        } else {
            3_000
        }
    }

    fn absolute(&self, index: i64) -> i64 {
        if index < 0 {
            index + self.count()
        } else {
            index
        }
    }

    fn task(&self, index: i64) -> ResetArguments {
        let (index, tasks) = (index as usize, Task::ALL.len());
        ResetArguments {
            task_id: Task::ALL[index % tasks],
            split: self.split,
            seed: index / tasks,
        }
    }

    fn tasks(&self, start: Option<i64>, stop: Option<i64>) -> Json<TaskList> {
        let bound = |index: i64| self.absolute(index).clamp(0, self.count());
        let indices = start.map_or(0, bound)..stop.map_or(self.count(), bound);
        Json(TaskList {
            tasks: indices.map(|index| self.task(index)).collect(),
            env_name: NAME,
        })
    }
}

#[derive(Serialize, ToSchema)]
struct ResetArguments {
    task_id: Task,
    split: Split,
    seed: usize,
}

#[derive(Serialize, ToSchema)]
pub struct SplitInfo {
    name: Split,
    r#type: Split,
}

#[derive(Serialize, ToSchema)]
pub struct TaskList {
    tasks: Vec<ResetArguments>,
    env_name: &'static str,
}

#[derive(Serialize, ToSchema)]
pub struct TaskCount {
    num_tasks: i64,
}

#[derive(Serialize, ToSchema)]
pub struct OneTask {
    task: ResetArguments,
}

/// List the environments.
#[utoipa::path(get, path = "/list_environments", tag = "splits", responses((status = OK, body = Vec<String>)))]
pub async fn list_environments() -> Json<[&'static str; 1]> {
    Json([NAME])
}

/// List the splits.
#[utoipa::path(
    get, path = "/{env}/splits", tag = "splits", params(Environment),
    responses((status = OK, body = Vec<SplitInfo>), (status = "default", body = Problem)),
)]
pub async fn list_splits(_: Environment) -> Json<Vec<SplitInfo>> {
    Json(
        Split::ALL
            .iter()
            .map(|&split| SplitInfo {
                name: split,
                r#type: split,
            })
            .collect(),
    )
}

/// List a split's reset arguments.
#[utoipa::path(
    post, path = "/{env}/tasks", tag = "splits", params(Environment), request_body = Selection,
    responses((status = OK, body = TaskList), (status = "default", body = Problem)),
)]
pub async fn list_split_tasks(
    _: Environment,
    JsonBody(body): JsonBody,
) -> Result<Json<TaskList>, ApiError> {
    Ok(Invalid::read::<Selection>(&body)?.tasks(None, None))
}

/// Count a split's reset arguments.
#[utoipa::path(
    post, path = "/{env}/num_tasks", tag = "splits", params(Environment), request_body = Selection,
    responses((status = OK, body = TaskCount), (status = "default", body = Problem)),
)]
pub async fn count_split_tasks(
    _: Environment,
    JsonBody(body): JsonBody,
) -> Result<Json<TaskCount>, ApiError> {
    Ok(Json(TaskCount {
        num_tasks: Invalid::read::<Selection>(&body)?.count(),
    }))
}

/// Give the reset arguments at one index.
#[utoipa::path(
    post, path = "/{env}/task", tag = "splits", params(Environment), request_body = Selection,
    responses((status = OK, body = OneTask), (status = "default", body = Problem)),
)]
pub async fn get_split_task(
    _: Environment,
    JsonBody(body): JsonBody,
) -> Result<Json<OneTask>, ApiError> {
    let selection: Selection = Invalid::read(&body)?;
    let index = selection.absolute(selection.index.ok_or_else(|| Invalid::missing("index"))?);
    if !(0..selection.count()).contains(&index) {
        return Err(ApiError::BadRequest(format!(
            "the index must be below {}",
            selection.count()
        )));
    }
    Ok(Json(OneTask {
        task: selection.task(index),
    }))
}

/// Give the reset arguments in a range of indices.
#[utoipa::path(
    post, path = "/{env}/task_range", tag = "splits", params(Environment), request_body = Selection,
    responses((status = OK, body = TaskList), (status = "default", body = Problem)),
)]
pub async fn get_split_task_range(
    _: Environment,
    JsonBody(body): JsonBody,
) -> Result<Json<TaskList>, ApiError> {
    let selection: Selection = Invalid::read(&body)?;
    Ok(selection.tasks(selection.start, selection.stop))
}
