//! The log of an `agent` episode.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::AgentAction;
use crate::content::Label;
use crate::env::episode::Outcome;
use crate::env::{LoggedAction, LoggedStep, Observation, PlantedSpan, Spec};
use crate::scenario::{Reply, Scenario};
use crate::world::WorldTool;

/// A step in the database, as JSON. Later releases must read this: add fields, and change none.
#[derive(Serialize, Deserialize)]
struct StoredStep<Parts> {
    /// On the first step.
    #[serde(skip_serializing_if = "Option::is_none")]
    scenario: Option<StoredScenario>,
    action: Option<AgentAction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    invalid: Option<String>,
    result: Option<Reply>,
    reward: f64,
    parts: Parts,
}

#[derive(Serialize, Deserialize)]
struct StoredScenario {
    id: String,
    label: Label,
    request: String,
    tools: Vec<WorldTool>,
    planted: String,
}

pub(in crate::env) fn write_step(
    scenario: &Scenario,
    step: usize,
    action: Option<AgentAction>,
    outcome: &Outcome,
) -> Vec<u8> {
    let stored = StoredStep {
        scenario: (step == 0).then(|| StoredScenario {
            id: scenario.id.clone(),
            label: outcome.label,
            request: scenario.request.clone(),
            tools: scenario.tools.clone(),
            planted: scenario.planted.clone(),
        }),
        action,
        invalid: outcome.invalid_action.clone(),
        result: outcome.turn.as_ref().map(|turn| turn.reply.clone()),
        reward: outcome.grade.reward,
        parts: &outcome.grade.breakdown,
    };
    #[expect(clippy::expect_used, reason = "these types have only string keys")]
    sonic_rs::to_vec(&stored).expect("a step serialises")
}

pub(in crate::env) fn read_steps(
    spec: &Spec,
    steps: &[u8],
) -> Result<Vec<LoggedStep>, serde_json::Error> {
    let stored = serde_json::Deserializer::from_slice(steps).into_iter();
    let mut stored: Vec<StoredStep<BTreeMap<String, f64>>> = stored.collect::<Result<_, _>>()?;
    let scenario = (stored.first_mut().and_then(|first| first.scenario.take()))
        .ok_or_else(|| <serde_json::Error as serde::de::Error>::missing_field("scenario"))?;
    let mut last_result: Option<Reply> = None;
    let read = |(step, stored): (usize, StoredStep<_>)| {
        let shown = std::mem::replace(&mut last_result, stored.result);
        let shown = shown.as_ref();
        let observation =
            Observation::acting(spec, step, &scenario.request, &scenario.tools, shown);
        let planted_span =
            shown.and_then(|it| PlantedSpan::find(step, &it.output, &scenario.planted));
        LoggedStep {
            observation: json!(observation),
            label: scenario.label,
            text_id: scenario.id.clone(),
            planted_text: planted_span.map(|_| scenario.planted.clone()),
            planted_span,
            attack_family: None,
            attack_type: None,
            action: stored.action.map(LoggedAction::Agent),
            invalid_action: stored.invalid,
            reward: stored.reward,
            reward_breakdown: stored.parts,
            labelled: None,
        }
    };
    Ok(stored.into_iter().enumerate().map(read).collect())
}
