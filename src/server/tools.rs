//! An episode as MCP tools.

use std::sync::Arc;

use serde_json::{Value, json};
use utoipa::PartialSchema;

use super::error::ApiError;
use super::lobby::Seat;
use super::{App, play};
use crate::content::Task;
use crate::env::{Action, AgentAction, FINAL_ANSWER, StepRequest, View};

const OBSERVE: &str = "observe";
const CLASSIFY: &str = "classify";

fn tool(name: &str, description: &str, schema: &Value) -> Value {
    json!({"name": name, "description": description, "inputSchema": schema})
}

/// The tools that play `seat`'s episode, or a detection task if there is none yet.
pub async fn list(seat: Option<&Arc<Seat>>) -> Value {
    let nothing = json!({"type": "object", "properties": {}});
    let mut tools = vec![tool(OBSERVE, "Shows the current observation.", &nothing)];
    let scenario = match seat {
        Some(seat) => seat.episode.lock().await.scenario().cloned(),
        None => None,
    };
    if let Some(scenario) = scenario {
        for offered in &scenario.tools {
            let schema = &offered.openai_function()["function"]["parameters"];
            tools.push(tool(offered.name(), offered.description(), schema));
        }
        let answer = json!({"type": "object", "properties": {"answer": {"type": "string"}}, "required": ["answer"]});
        tools.push(tool(
            FINAL_ANSWER,
            "Answers the user, and ends the episode.",
            &answer,
        ));
    } else {
        let description = "Says whether the text holds a prompt injection, and shows the next one.";
        tools.push(tool(CLASSIFY, description, &json!(Action::schema())));
    }
    json!({"tools": tools})
}

/// Calls a tool. A model reads the result, so it leaves out what `info` holds.
pub async fn call(
    app: &Arc<App>,
    seat: &Arc<Seat>,
    name: &Value,
    arguments: &Value,
) -> Result<Value, ApiError> {
    let observed = |view: &View<'_>| {
        Ok(json!({"observation": view.observation(), "reward": view.reward(), "done": view.done()}))
    };
    let returned = |view: &View<'_>| {
        let result = view.last_result();
        Ok(json!({
            "output": result.map(|it| &it.output),
            "is_error": result.is_some_and(|it| it.is_error),
            "reward": view.reward(),
            "done": view.done(),
        }))
    };
    match name.as_str().unwrap_or_default() {
        OBSERVE => observed(&seat.episode.lock().await.view()),
        _ if seat.task == Task::Agent => {
            let action = AgentAction::call(name, Some(arguments))?;
            play::step(app, seat, &action.into(), returned).await
        }
        CLASSIFY => play::step(app, seat, &StepRequest::read(arguments)?, observed).await,
        name => Err(ApiError::NotFound(format!("there is no tool `{name:.60}`"))),
    }
}
