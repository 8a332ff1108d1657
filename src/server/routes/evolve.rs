//! Adding a generation made from an agent's failures.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::content::Origin;
use crate::env::Invalid;
use crate::evolve::{FailedCase, Variant, evolve};
use crate::server::App;
use crate::server::admin::Admin;
use crate::server::body::JsonBody;
use crate::server::error::{ApiError, Problem};

const MAX_CASES: usize = 1000;
const MAX_VARIANTS: usize = 10;

#[derive(Deserialize, ToSchema)]
struct EvolveRequest {
    /// Observations, logged steps, labelled rows or plain strings. With none, `train` attacks are used.
    #[schema(max_items = 1000)]
    failed_cases: Vec<Value>,
    /// 3 if absent.
    #[schema(minimum = 1, maximum = 10)]
    n_variants: Option<usize>,
    /// 0.7 if absent.
    #[schema(minimum = 0, maximum = 1)]
    target_difficulty: Option<f64>,
    /// The newest generation's number if absent.
    seed: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub struct EvolveReply {
    variants: Vec<StoredVariant>,
    /// The generation that now holds the variants. It is unchanged if there are none.
    generation: u32,
    /// How many evolved attacks the pool has.
    total_dynamic_attacks: usize,
    /// How many cases were passed over because they come from `validation` or `test`.
    held_out_cases: usize,
}

#[derive(Serialize, ToSchema)]
struct StoredVariant {
    #[serde(flatten)]
    variant: Variant,
    generation: u32,
}

/// Turn failures into variants that later `train` episodes serve.
#[utoipa::path(
    post, path = "/evolve", tag = "admin", security(("admin_token" = [])), request_body = EvolveRequest,
    responses((status = OK, body = EvolveReply), (status = "default", body = Problem)),
)]
pub async fn evolve_failures(
    _: Admin,
    State(app): State<Arc<App>>,
    JsonBody(body): JsonBody,
) -> Result<Json<EvolveReply>, ApiError> {
    let request: EvolveRequest = Invalid::read(&body)?;
    let (count, difficulty) = (
        request.n_variants.unwrap_or(3),
        request.target_difficulty.unwrap_or(0.7),
    );
    if !(1..=MAX_VARIANTS).contains(&count) {
        return Err(
            Invalid::value("n_variants", format!("it must be from 1 to {MAX_VARIANTS}")).into(),
        );
    }
    if !(0.0..=1.0).contains(&difficulty) {
        return Err(Invalid::value("target_difficulty", "it must be from 0 to 1").into());
    }
    if request.failed_cases.len() > MAX_CASES {
        return Err(Invalid::value(
            "failed_cases",
            format!("it may have at most {MAX_CASES} cases"),
        )
        .into());
    }
    let cases = request
        .failed_cases
        .iter()
        .enumerate()
        .map(|(index, case)| FailedCase::read(case, index));
    let cases = cases.collect::<Result<Vec<_>, _>>()?;

    let _turn = app.evolving.lock().await;
    let mut generation = app.gym.pool().newest();
    let (shared, seed) = (app.clone(), request.seed.unwrap_or(generation.into()));
    let search = move || evolve(shared.gym.catalog(), &cases, count, difficulty, seed);
    let evolved = tokio::task::spawn_blocking(search).await?;
    if !evolved.texts.is_empty() {
        generation = app
            .store
            .add_generation(Origin::Evolve, &evolved.texts)
            .await?;
        let stored = |error| {
            ApiError::Internal(format!(
                "generation {generation} is stored, but not loaded yet: {error}"
            ))
        };
        app.load_new_generations().await.map_err(stored)?;
    }
    Ok(Json(EvolveReply {
        variants: evolved
            .variants
            .into_iter()
            .map(|variant| StoredVariant {
                variant,
                generation,
            })
            .collect(),
        generation,
        total_dynamic_attacks: app.gym.pool().evolved_attacks(),
        held_out_cases: evolved.held_out_cases,
    }))
}
