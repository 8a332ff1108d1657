//! Playing one episode over HTTP.

use std::sync::Arc;

use axum::extract::State as Shared;
use axum::http::header::SET_COOKIE;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;

use crate::env::{
    Action, AgentAction, Info, Invalid, Observation, ResetOptions, State, StepRequest, View,
};
use crate::server::body::{JsonBody, JsonBytes, to_json};
use crate::server::caller::{Caller, EPISODE_COOKIE, EpisodeQuery, OWNER_COOKIE};
use crate::server::error::{ApiError, Problem};
use crate::server::{App, play, random_token};

/// The reply to a reset or a step.
#[derive(Serialize, ToSchema)]
struct StepResult<'a> {
    /// The next thing to classify or act on, or null after the last step.
    observation: Option<Observation<'a>>,
    reward: f64,
    done: bool,
    episode_id: &'a str,
    info: Info<'a>,
}

/// A bare action, a wrapped one, or raw model output. Each may also have `episode_id`, and `step`:
/// the observation's step, which makes a retry safe.
#[derive(ToSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it describes the body that `StepRequest` reads")]
pub enum StepBody {
    Bare(Action),
    Wrapped { action: Action },
    BareMove(AgentAction),
    WrappedMove { action: AgentAction },
    Raw { text: String },
}

fn result(view: &View<'_>) -> Result<JsonBytes, ApiError> {
    let result = StepResult {
        observation: view.observation(),
        reward: view.reward(),
        done: view.done(),
        episode_id: view.episode_id(),
        info: view.info(),
    };
    to_json(&result).map(JsonBytes)
}

/// Start an episode.
#[utoipa::path(
    post, path = "/reset", tag = "play", params(EpisodeQuery), request_body = Option<ResetOptions>,
    responses((status = OK, body = StepResult), (status = "default", body = Problem)),
)]
pub async fn reset_episode(
    Shared(app): Shared<Arc<App>>,
    caller: Caller,
    JsonBody(body): JsonBody,
) -> Result<impl IntoResponse, ApiError> {
    let mut options: ResetOptions = Invalid::read(&body)?;
    if options.resume {
        return Err(Invalid::value("resume", "it is for sockets; over HTTP, just step").into());
    }
    options.episode_id = options.episode_id.or(caller.queried_episode);
    app.reach(options.generation).await?;
    let episode = app.start_episode(&options)?;
    let reply = result(&episode.view())?;
    let (name, value) = if options.episode_id.is_some() {
        let owner = caller.owner.unwrap_or_else(random_token);
        app.lobby
            .open_named(episode, owner.clone(), options.replace)?;
        (OWNER_COOKIE, owner)
    } else {
        let id = episode.id().to_string();
        app.lobby.open_unnamed(episode, caller.address)?;
        (EPISODE_COOKIE, id)
    };
    Ok((
        [(
            SET_COOKIE,
            format!("{name}={value}; Path=/; HttpOnly; SameSite=Lax"),
        )],
        reply,
    ))
}

/// Answer the current observation.
#[utoipa::path(
    post, path = "/step", tag = "play", params(EpisodeQuery), request_body = StepBody,
    responses((status = OK, body = StepResult), (status = "default", body = Problem)),
)]
pub async fn step_episode(
    Shared(app): Shared<Arc<App>>,
    caller: Caller,
    JsonBody(body): JsonBody,
) -> Result<JsonBytes, ApiError> {
    let request = StepRequest::read(&body)?;
    let seat = app
        .lobby
        .find(&caller, request.episode_id)?
        .ok_or(ApiError::NotReset)?;
    play::step(&app, &seat, &request, result).await
}

/// Show an episode's progress.
#[utoipa::path(
    get, path = "/state", tag = "play", params(EpisodeQuery),
    responses((status = OK, body = State), (status = "default", body = Problem)),
)]
pub async fn get_state(
    Shared(app): Shared<Arc<App>>,
    caller: Caller,
) -> Result<JsonBytes, ApiError> {
    match app.lobby.find(&caller, None)? {
        Some(seat) => to_json(&seat.episode.lock().await.view().state()),
        None => to_json(&State::default()),
    }
    .map(JsonBytes)
}
