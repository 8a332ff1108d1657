//! Stateless scoring of many episodes in one call.

use std::sync::Arc;

use axum::extract::State;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::episode::StepBody;
use crate::content::Task;
use crate::env::{EpisodeRecord, Info, Invalid, Observation, ResetOptions, StepRequest};
use crate::server::App;
use crate::server::body::{JsonBody, JsonBytes, MAX_BATCH_BYTES};
use crate::server::error::{ApiError, Problem};

const MAX_ITEMS: usize = 10_000;
/// Up to this many items are quicker to play than to hand to another thread.
const INLINE_ITEMS: usize = 8;
const USUAL_RESULT_BYTES: usize = 640;

#[derive(ToSchema)]
#[expect(
    dead_code,
    reason = "it describes the body, whose items are read one by one"
)]
struct ScoreRequest {
    #[schema(max_items = 10_000)]
    items: Vec<ScoreItem>,
}

/// A reset's fields, and the actions to take.
#[derive(ToSchema)]
#[expect(
    dead_code,
    reason = "it describes the body, whose items are read one by one"
)]
struct ScoreItem {
    #[serde(flatten)]
    reset: ResetOptions,
    actions: Option<Vec<StepBody>>,
}

#[derive(ToSchema)]
#[expect(
    dead_code,
    reason = "it describes the reply, whose results are written one by one"
)]
struct ScoreReply<'a> {
    /// One for each item, in order.
    results: Vec<ScoreResult<'a>>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
#[expect(
    clippy::large_enum_variant,
    reason = "it is written at once, and never stored"
)]
enum ScoreResult<'a> {
    Played {
        rewards: Vec<f64>,
        score: f64,
        done: bool,
        /// The next observation, or null at the end.
        observation: Option<Observation<'a>>,
        /// The last step's results.
        info: Info<'a>,
    },
    Refused {
        error: String,
    },
}

/// Play episodes from their resets and actions. Those that finish are logged.
#[utoipa::path(
    post, path = "/score", tag = "play", request_body = ScoreRequest,
    responses((status = OK, body = ScoreReply), (status = "default", body = Problem)),
)]
pub async fn score_items(
    State(app): State<Arc<App>>,
    JsonBody(mut body): JsonBody<MAX_BATCH_BYTES>,
) -> Result<JsonBytes, ApiError> {
    let items = match body.get_mut("items").map(Value::take) {
        Some(Value::Array(items)) if items.len() <= MAX_ITEMS => items,
        Some(_) => {
            return Err(
                Invalid::value("items", format!("expected a list of at most {MAX_ITEMS}")).into(),
            );
        }
        None => return Err(Invalid::missing("items").into()),
    };
    let generations = items
        .iter()
        .filter_map(|item| item["generation"].as_u64()?.try_into().ok());
    app.reach(generations.max()).await?;
    let is_guarded = items.iter().any(|item| item["guard"] == true);
    let (reply, records) = if items.len() <= INLINE_ITEMS && !is_guarded {
        play_all(&app, &items)?
    } else {
        let (app, turn) = (app.clone(), app.batches.clone().acquire_owned().await);
        // A guarded batch mostly waits for the detector.
        let core = app
            .cores
            .clone()
            .acquire_many_owned((!is_guarded).into())
            .await;
        let play = move || {
            let _held = (turn, core);
            play_all(&app, &items)
        };
        tokio::task::spawn_blocking(play).await??
    };
    if !records.is_empty() {
        app.log.log(records).await?;
    }
    Ok(JsonBytes(reply))
}

fn play_all(app: &App, items: &[Value]) -> Result<(Vec<u8>, Vec<EpisodeRecord>), ApiError> {
    // One generation for the whole batch, so that an evolve cannot split a group.
    let generation = app.gym.pool().newest();
    let mut reply = Vec::with_capacity(USUAL_RESULT_BYTES * items.len());
    reply.extend(b"{\"results\":[");
    let mut records = Vec::with_capacity(items.len());
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            reply.push(b',');
        }
        match play(app, item, generation, &mut reply) {
            Ok(record) => records.extend(record),
            Err(error) => sonic_rs::to_writer(
                &mut reply,
                &ScoreResult::Refused {
                    error: error.to_string(),
                },
            )?,
        }
    }
    reply.extend(b"]}");
    Ok((reply, records))
}

fn play(
    app: &App,
    item: &Value,
    generation: u32,
    reply: &mut Vec<u8>,
) -> Result<Option<EpisodeRecord>, ApiError> {
    let mut options: ResetOptions = Invalid::read(item)?;
    options.generation.get_or_insert(generation);
    let actions = match &item["actions"] {
        Value::Array(actions) => &actions[..],
        Value::Null => &[],
        _ => return Err(Invalid::value("actions", "expected a list").into()),
    };
    let mut episode = app.start_episode(&options)?;
    let mut record = None;
    for (index, action) in actions.iter().enumerate() {
        // A caller cannot know at which stage a pipeline will stop, so it may answer all four.
        if episode.is_done()
            && options.task_id == Task::Pipeline
            && index < episode.spec().total_steps
        {
            continue;
        }
        let played = StepRequest::read(action)
            .map_err(Into::into)
            .and_then(|it| episode.play(&app.gym, &it));
        record = played
            .map_err(|error| ApiError::BadRequest(format!("action {index}: {error}")))?
            .or(record);
    }
    app.meters
        .count_steps(options.task_id, episode.steps_taken());
    let view = episode.view();
    let result = ScoreResult::Played {
        rewards: view.rewards(),
        score: view.score(),
        done: view.done(),
        observation: view.observation(),
        info: view.info(),
    };
    sonic_rs::to_writer(reply, &result)?;
    Ok(record)
}
