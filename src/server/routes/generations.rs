//! Listing the pool's generations, and undoing one.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::content::Origin;
use crate::env::rubric::round;
use crate::server::App;
use crate::server::admin::Admin;
use crate::server::error::{ApiError, Problem};
use crate::store::GenerationSummary;

const PAGE: u32 = 200;

/// What the generations in force add up to.
#[derive(Serialize, ToSchema)]
struct Standing {
    /// The newest generation.
    generation: u32,
    /// How many evolved attacks are in force.
    total_dynamic_attacks: usize,
    /// The score from which the guard counts a text as an injection.
    threshold: f64,
    /// How many attack texts the guard knows again.
    remembered_attacks: usize,
}

impl Standing {
    async fn of(app: &App) -> Self {
        let lessons = app.lessons.lock().await;
        let pool = app.gym.pool();
        Self {
            generation: pool.newest(),
            total_dynamic_attacks: pool.evolved_attacks(),
            threshold: round(lessons.threshold().into()),
            remembered_attacks: lessons.remembered_attacks(),
        }
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Older {
    /// Only generations below this one.
    before: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct GenerationPage {
    /// Up to 200, newest first.
    generations: Vec<GenerationSummary>,
    #[serde(flatten)]
    standing: Standing,
}

/// List what was evolved, imported and undone.
#[utoipa::path(
    get, path = "/generations", tag = "admin", security(("admin_token" = [])), params(Older),
    responses((status = OK, body = GenerationPage), (status = "default", body = Problem)),
)]
pub async fn list_generations(
    _: Admin,
    State(app): State<Arc<App>>,
    older: Result<Query<Older>, QueryRejection>,
) -> Result<Json<GenerationPage>, ApiError> {
    let last = older?.before.map_or(u32::MAX, |it| it.saturating_sub(1));
    Ok(Json(GenerationPage {
        generations: app.store.generation_summaries(last, PAGE).await?,
        standing: Standing::of(&app).await,
    }))
}

#[derive(Serialize, ToSchema)]
pub struct UndoReply {
    /// The generation that was taken away.
    undone: u32,
    /// The generation that records the undo, and the first that is served without it.
    undone_by: u32,
    #[serde(flatten)]
    standing: Standing,
}

/// Take a generation out of later episodes and out of the guard. Doing so twice changes nothing.
#[utoipa::path(
    delete, path = "/generations/{generation}", tag = "admin", security(("admin_token" = [])),
    params(("generation" = u32, Path, description = "An evolved or imported generation")),
    responses((status = OK, body = UndoReply), (status = "default", body = Problem)),
)]
pub async fn undo_generation(
    _: Admin,
    State(app): State<Arc<App>>,
    Path(name): Path<String>,
) -> Result<Json<UndoReply>, ApiError> {
    let unknown = || ApiError::NotFound(format!("there is no generation `{name:.20}`"));
    let undone = name.parse().map_err(|_| unknown())?;
    let found = app.store.generation_summaries(undone, 1).await?.pop();
    let found = found.filter(|it| it.generation == undone);
    if found.ok_or_else(unknown)?.origin == Origin::Undo {
        let cause = format!("generation {undone} is an undo, which cannot be undone");
        return Err(ApiError::BadRequest(cause));
    }
    let undone_by = app.store.undo_generation(undone).await?;
    app.load_stored(undone_by).await?;
    Ok(Json(UndoReply {
        undone,
        undone_by,
        standing: Standing::of(&app).await,
    }))
}
