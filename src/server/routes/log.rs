//! Reading the episode log.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::content::Task;
use crate::env::rubric::round;
use crate::env::{Invalid, Tally};
use crate::server::App;
use crate::server::admin::Admin;
use crate::server::caller::Caller;
use crate::server::error::{ApiError, Problem};
use crate::store::{EpisodeFilter, EpisodePage};

const MAX_PAGE: u32 = 200;

#[derive(Serialize, ToSchema)]
pub struct Stats {
    /// The newest generation.
    evolve_generation: u32,
    /// How many evolved attacks the pool has.
    dynamic_attack_pool_size: usize,
    /// `pipeline` if the caller's HTTP episode is one, and otherwise `direct`.
    active_task: &'static str,
    tasks_available: usize,
    /// Totals over the log, by task.
    tasks: BTreeMap<&'static str, TaskStats>,
}

/// A rate with nothing to count is null.
#[derive(Serialize, ToSchema)]
struct TaskStats {
    episodes: i64,
    /// The mean of the episodes' scores.
    mean_reward: Option<f64>,
    /// `caught` over `attacks`.
    catch_rate: Option<f64>,
    /// `false_positives` over `benign`.
    false_positive_rate: Option<f64>,
    attacks: i64,
    caught: i64,
    benign: i64,
    false_positives: i64,
    /// Samples that got no valid action. They count as neither caught nor flagged.
    invalid_actions: i64,
}

impl From<Tally> for TaskStats {
    fn from(tally: Tally) -> Self {
        let Tally {
            episodes,
            score_sum,
            attacks,
            caught,
            benign,
            false_positives,
            invalid_actions,
        } = tally;
        let mean = |sum: f64, count: i64| (count > 0).then(|| round(sum / count as f64));
        Self {
            mean_reward: mean(score_sum, episodes),
            catch_rate: mean(caught as f64, attacks),
            false_positive_rate: mean(false_positives as f64, benign),
            episodes,
            attacks,
            caught,
            benign,
            false_positives,
            invalid_actions,
        }
    }
}

/// Show the pool's size and each task's totals.
#[utoipa::path(
    get, path = "/stats", tag = "about",
    responses((status = OK, body = Stats), (status = "default", body = Problem)),
)]
pub async fn get_stats(
    State(app): State<Arc<App>>,
    caller: Caller,
) -> Result<Json<Stats>, ApiError> {
    let is_pipeline = app
        .lobby
        .find(&caller, None)?
        .is_some_and(|seat| seat.task == Task::Pipeline);
    let totals = app.store.totals().await?;
    let pool = app.gym.pool();
    Ok(Json(Stats {
        evolve_generation: pool.newest(),
        dynamic_attack_pool_size: pool.evolved_attacks(),
        active_task: if is_pipeline { "pipeline" } else { "direct" },
        tasks_available: Task::ALL.len(),
        tasks: totals
            .into_iter()
            .map(|(task, tally)| (task.name(), tally.into()))
            .collect(),
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Curve {
    task_id: Task,
    /// The most points to give: 20 if absent.
    #[param(minimum = 1, maximum = 200)]
    points: Option<u32>,
}

/// The figures of the episodes since the point before.
#[derive(Serialize, ToSchema)]
pub struct Point {
    /// How many of the task's episodes had finished by this point.
    until_episode: i64,
    #[serde(flatten)]
    stats: TaskStats,
}

/// Show a task's figures over the course of its episodes, oldest first.
#[utoipa::path(
    get, path = "/stats/history", tag = "about", params(Curve),
    responses((status = OK, body = Vec<Point>), (status = "default", body = Problem)),
)]
pub async fn get_history(
    State(app): State<Arc<App>>,
    curve: Result<Query<Curve>, QueryRejection>,
) -> Result<Json<Vec<Point>>, ApiError> {
    let Query(curve) = curve?;
    let points = page_size("points", curve.points)?;
    let totals = app.store.history(curve.task_id, points).await?;
    let before = [Tally::default()].into_iter().chain(totals.iter().copied());
    let points = totals.iter().zip(before).map(|(total, before)| Point {
        until_episode: total.episodes,
        stats: total.since(before).into(),
    });
    Ok(Json(points.collect()))
}

fn page_size(name: &str, asked: Option<u32>) -> Result<u32, Invalid> {
    Some(asked.unwrap_or(20))
        .filter(|size| (1..=MAX_PAGE).contains(size))
        .ok_or_else(|| Invalid::value("query", format!("`{name}` must be from 1 to {MAX_PAGE}")))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Page {
    /// 20 if absent.
    #[param(minimum = 1, maximum = 200)]
    limit: Option<u32>,
}

/// List finished episodes, with their texts and actions.
#[utoipa::path(
    get, path = "/episodes", tag = "admin", security(("admin_token" = [])), params(EpisodeFilter, Page),
    responses((status = OK, body = EpisodePage), (status = "default", body = Problem)),
)]
pub async fn list_episodes(
    _: Admin,
    State(app): State<Arc<App>>,
    filter: Result<Query<EpisodeFilter>, QueryRejection>,
    page: Result<Query<Page>, QueryRejection>,
) -> Result<Json<EpisodePage>, ApiError> {
    let limit = page_size("limit", page?.limit)?;
    Ok(Json(app.store.episodes(&filter?.0, limit).await?))
}
