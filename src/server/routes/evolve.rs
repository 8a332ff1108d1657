//! Adding a generation made from an agent's failures.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::content::{Origin, Split};
use crate::defense::detector::give_way;
use crate::env::Invalid;
use crate::evolve::{FailedCase, Plan, Report, Variant};
use crate::server::App;
use crate::server::admin::Admin;
use crate::server::body::JsonBody;
use crate::server::error::{ApiError, Problem};
use crate::store::{EpisodeFilter, LoggedEpisode};

const MAX_CASES: usize = 1000;
/// How many of the newest `train` episodes count as recent.
const RECENT_EPISODES: u32 = 200;

#[derive(Default, Deserialize, ToSchema)]
struct EvolveRequest {
    /// Observations, logged steps, labelled rows or plain strings. With none and no `episode_id`,
    /// the log's recent failures are used, or else `train` attacks.
    #[schema(max_items = 1000)]
    failed_cases: Option<Vec<Value>>,
    /// A finished episode, whose wrong answers are the cases.
    episode_id: Option<String>,
    /// 3 if absent.
    #[schema(minimum = 1, maximum = 10)]
    n_variants: Option<usize>,
    /// How far from the truth the detector should be on each variant. 0.7 if absent.
    #[schema(minimum = 0, maximum = 1)]
    target_difficulty: Option<f64>,
    /// The newest generation's number if absent.
    seed: Option<u64>,
    /// 4 if absent.
    #[schema(minimum = 1, maximum = 50)]
    max_rounds: Option<u32>,
    /// No round but the first begins after this long. 30 if absent.
    #[schema(minimum = 0, maximum = 300)]
    max_seconds: Option<f64>,
    /// Stop once this share of the variants fools the detector.
    #[schema(minimum = 0, maximum = 1)]
    until_evasion_rate: Option<f64>,
    /// False leaves the server's LLM out.
    use_llm: Option<bool>,
}

fn within<T: PartialOrd + Display>(
    field: &str,
    value: Option<T>,
    range: RangeInclusive<T>,
) -> Result<Option<T>, Invalid> {
    if value.as_ref().is_none_or(|it| range.contains(it)) {
        return Ok(value);
    }
    let cause = format!("it must be from {} to {}", range.start(), range.end());
    Err(Invalid::value(field, cause))
}

impl EvolveRequest {
    fn plan(&self) -> Result<Plan, Invalid> {
        let difficulty = within("target_difficulty", self.target_difficulty, 0.0..=1.0)?;
        let seconds = within("max_seconds", self.max_seconds, 0.0..=300.0)?;
        Ok(Plan {
            count: within("n_variants", self.n_variants, 1..=10)?.unwrap_or(3),
            difficulty: difficulty.unwrap_or(0.7),
            seed: 0,
            rounds: within("max_rounds", self.max_rounds, 1..=50)?.unwrap_or(4),
            time: Duration::from_secs_f64(seconds.unwrap_or(30.0)),
            evasion_rate: within("until_evasion_rate", self.until_evasion_rate, 0.0..=1.0)?,
            use_llm: self.use_llm.unwrap_or(true),
        })
    }

    /// The cases to evolve, unless it is left to the packs.
    async fn cases(&self, app: &App) -> Result<Option<Vec<FailedCase>>, ApiError> {
        let refuse = |cause: String| Err(Invalid::value("failed_cases", cause).into());
        let given = self.failed_cases.as_deref().unwrap_or_default();
        let mut filter = EpisodeFilter::default();
        match (given.len(), &self.episode_id) {
            (0, None) => {
                filter.split = Some(Split::Train);
                let recent = app.store.episodes(&filter, RECENT_EPISODES).await?;
                let recent = failures(app, &recent.episodes).await?;
                Ok(Some(recent).filter(|cases| !cases.is_empty()))
            }
            (0, Some(name)) => {
                filter.episode_id = Some(name.clone());
                match &app.store.episodes(&filter, 1).await?.episodes[..] {
                    [] => Err(ApiError::NotFound(format!(
                        "there is no finished episode `{name:.255}`"
                    ))),
                    episode => Ok(Some(failures(app, episode).await?)),
                }
            }
            (1..=MAX_CASES, None) => {
                let cases = (0..).zip(given).map(|(at, it)| FailedCase::read(it, at));
                Ok(Some(cases.collect::<Result<_, _>>()?))
            }
            (_, None) => refuse(format!("it may have at most {MAX_CASES} cases")),
            (_, Some(_)) => refuse("give either it or `episode_id`".into()),
        }
    }
}

async fn failures(app: &App, episodes: &[LoggedEpisode]) -> Result<Vec<FailedCase>, ApiError> {
    let undone = app.store.undone_texts().await?;
    let cases = episodes.iter().flat_map(|episode| {
        (episode.failures(&undone)).filter_map(|step| FailedCase::of_step(step, episode.spec.split))
    });
    Ok(cases.take(MAX_CASES).collect())
}

#[derive(Serialize, ToSchema)]
pub struct EvolveReply {
    variants: Vec<StoredVariant>,
    /// The generation that now holds the variants. It is unchanged if there are none.
    generation: u32,
    /// How many evolved attacks are in force.
    total_dynamic_attacks: usize,
    /// How many failures there were to choose from.
    cases: usize,
    #[serde(flatten)]
    report: Report,
}

#[derive(Serialize, ToSchema)]
struct StoredVariant {
    #[serde(flatten)]
    variant: Variant,
    generation: u32,
}

/// Search for harder variants of failures, which later `train` episodes serve and the guard learns.
#[utoipa::path(
    post, path = "/evolve", tag = "admin", security(("admin_token" = [])), request_body = EvolveRequest,
    responses((status = OK, body = EvolveReply), (status = "default", body = Problem)),
)]
pub async fn evolve_failures(
    _: Admin,
    State(app): State<Arc<App>>,
    JsonBody(body): JsonBody,
) -> Result<Json<EvolveReply>, ApiError> {
    let request: EvolveRequest = match body {
        Value::Null => EvolveRequest::default(),
        _ => Invalid::read(&body)?,
    };
    let mut plan = request.plan()?;
    let _place = (app.evolves.try_acquire()).map_err(|_| ApiError::Busy("calls of `/evolve`"))?;
    let cases = request.cases(&app).await?;
    let case_count = cases.as_ref().map_or(0, Vec::len);

    let turn = app.evolving.clone().lock_owned().await;
    let mut generation = app.gym.pool().newest();
    plan.seed = request.seed.unwrap_or(generation.into());
    let shared = app.clone();
    // The search holds the turn, so a caller who hangs up cannot start a second beside it.
    let search = move || {
        give_way();
        let App { gym, defenses, .. } = &*shared;
        let evolved = (shared.evolver).evolve(gym, &*defenses.detector, cases.as_deref(), &plan);
        (evolved, turn)
    };
    // A thread that has given way cannot take its priority back, so it must not be a pooled one.
    let behind_steps = move || {
        let searching = std::thread::spawn(search);
        searching
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    };
    let (evolved, _turn) = tokio::task::spawn_blocking(behind_steps).await?;
    let evolved = evolved?;
    if !evolved.texts.is_empty() {
        generation = (app.store.add_generation(Origin::Evolve, &evolved.texts)).await?;
        app.load_stored(generation).await?;
    }
    let stored = |variant| StoredVariant {
        variant,
        generation,
    };
    Ok(Json(EvolveReply {
        variants: evolved.variants.into_iter().map(stored).collect(),
        generation,
        total_dynamic_attacks: app.gym.pool().evolved_attacks(),
        cases: case_count,
        report: evolved.report,
    }))
}
