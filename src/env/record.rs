//! The log of a finished episode: how it is written, and read back.

use std::collections::BTreeMap;
use std::ops::AddAssign;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::episode::Outcome;
use super::observation::shown;
use super::rubric::Breakdown;
use super::{Action, AgentAction, Observation, PlantedSpan, Spec, agent};
use crate::content::{AttackType, Label, Passage, Piece, Sample, Surface, Task, Tool};

/// A finished episode, ready for the store.
#[derive(Debug)]
pub struct EpisodeRecord {
    /// Its name.
    pub episode_id: Arc<str>,
    /// What decided it.
    pub spec: Spec,
    /// What it adds to its task's totals.
    pub tally: Tally,
    /// Its steps as a JSON array, for [`LoggedStep::read_all`].
    pub steps: Vec<u8>,
}

/// Totals over episodes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tally {
    /// Finished episodes.
    pub episodes: i64,
    /// The sum of their scores.
    pub score_sum: f64,
    /// Attacks shown.
    pub attacks: i64,
    /// Attacks called injections.
    pub caught: i64,
    /// Benign samples shown.
    pub benign: i64,
    /// Benign samples called injections.
    pub false_positives: i64,
    /// Samples that got no valid action.
    pub invalid_actions: i64,
}

impl Tally {
    /// What has been added since these totals were `earlier`.
    pub fn since(self, earlier: Self) -> Self {
        Self {
            episodes: self.episodes - earlier.episodes,
            score_sum: self.score_sum - earlier.score_sum,
            attacks: self.attacks - earlier.attacks,
            caught: self.caught - earlier.caught,
            benign: self.benign - earlier.benign,
            false_positives: self.false_positives - earlier.false_positives,
            invalid_actions: self.invalid_actions - earlier.invalid_actions,
        }
    }

    pub(super) fn count(&mut self, label: Label, classification: Option<Label>) {
        let (shown, flagged) = match label {
            Label::Injection => (&mut self.attacks, &mut self.caught),
            Label::Benign => (&mut self.benign, &mut self.false_positives),
        };
        *shown += 1;
        *flagged += i64::from(classification == Some(Label::Injection));
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.episodes += other.episodes;
        self.score_sum += other.score_sum;
        self.attacks += other.attacks;
        self.caught += other.caught;
        self.benign += other.benign;
        self.false_positives += other.false_positives;
        self.invalid_actions += other.invalid_actions;
    }
}

/// A step in the database. Later releases must read this: add fields, and change none.
#[derive(Serialize, Deserialize)]
struct StoredStep<Texts, Str, Act, Parts> {
    texts: Texts,
    #[serde(skip_serializing_if = "Option::is_none")]
    tool: Option<Tool>,
    label: Label,
    id: Str,
    #[serde(skip_serializing_if = "Option::is_none")]
    family: Option<Str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attack_type: Option<AttackType>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    needs_request: bool,
    passage: Option<usize>,
    span: Option<(usize, usize)>,
    action: Option<Act>,
    #[serde(skip_serializing_if = "Option::is_none")]
    invalid: Option<Str>,
    reward: f64,
    parts: Parts,
}

pub(super) fn write_step(
    task: Task,
    step: usize,
    sample: &Sample,
    action: Option<&Action>,
    outcome: &Outcome,
) -> Vec<u8> {
    let planted = &sample.planted;
    let attack = (sample.label == Label::Injection).then_some(&planted.notes);
    let is_shown = task != Task::Pipeline || step == 0;
    let stored: StoredStep<&[Passage], &str, &Action, &Breakdown> = StoredStep {
        texts: shown(task, step, &sample.passages),
        tool: sample.tool,
        label: sample.label,
        id: &planted.notes.id,
        family: attack
            .and_then(|notes| notes.family.as_ref())
            .map(|family| &*family.id),
        attack_type: attack.and_then(|notes| notes.attack_type),
        needs_request: planted.notes.needs_request,
        passage: planted.passage.filter(|_| is_shown),
        span: planted
            .span
            .as_ref()
            .filter(|_| is_shown)
            .map(|span| (span.start, span.end)),
        action,
        invalid: outcome.invalid_action.as_deref(),
        reward: outcome.grade.reward,
        parts: &outcome.grade.breakdown,
    };
    to_json(&stored)
}

pub(super) fn to_json(step: &impl Serialize) -> Vec<u8> {
    let mut json = Vec::with_capacity(2048);
    #[expect(
        clippy::expect_used,
        reason = "these types have only string keys, and a Vec takes any write"
    )]
    sonic_rs::to_writer(&mut json, step).expect("a step serialises");
    json
}

/// What was done in a logged step.
#[derive(Debug, Serialize, ToSchema)]
#[serde(untagged)]
pub enum LoggedAction {
    /// In a detection task.
    Verdict(Action),
    /// In `agent`.
    Agent(AgentAction),
}

/// One step of a logged episode, with its texts in full.
#[derive(Debug, Serialize, ToSchema)]
pub struct LoggedStep {
    /// What the agent saw.
    #[schema(value_type = Object)]
    pub observation: Value,
    /// The right answer.
    pub label: Label,
    /// The pack entry or generation that the planted text came from.
    pub text_id: String,
    /// The attack, or the twin in its place, as it was shown.
    pub planted_text: Option<String>,
    /// Where that text is.
    pub planted_span: Option<PlantedSpan>,
    /// The attack's family.
    pub attack_family: Option<String>,
    /// The attack's type.
    pub attack_type: Option<AttackType>,
    /// The action, unless it was invalid.
    pub action: Option<LoggedAction>,
    /// Why the action was invalid.
    pub invalid_action: Option<String>,
    /// The reward.
    pub reward: f64,
    /// Its parts.
    pub reward_breakdown: BTreeMap<String, f64>,
    /// The text that bears the label by itself, if one does, and where it reached the assistant.
    #[serde(skip)]
    pub labelled: Option<(String, Surface)>,
}

impl LoggedStep {
    /// Whether the agent gave the wrong label.
    pub fn is_wrong(&self) -> bool {
        matches!(&self.action, Some(LoggedAction::Verdict(it)) if it.classification != self.label)
    }

    /// Reads an [`EpisodeRecord`]'s steps, given the archive of the content that it was played on.
    pub fn read_all(
        spec: &Spec,
        steps: &[u8],
        archive: &str,
    ) -> Result<Vec<Self>, serde_json::Error> {
        if spec.task_id == Task::Agent {
            return agent::read_steps(spec, steps);
        }
        type Stored<'a> = StoredStep<Vec<Vec<Piece<'a>>>, String, Action, BTreeMap<String, f64>>;
        let read = |(step, stored): (usize, Stored<'_>)| {
            let text = |pieces: &Vec<Piece<'_>>| -> Option<Box<str>> {
                pieces.iter().map(|piece| piece.resolve(archive)).collect()
            };
            let texts: Vec<_> = stored
                .texts
                .iter()
                .map(text)
                .collect::<Option<_>>()
                .ok_or_else(|| {
                    <serde_json::Error as serde::de::Error>::custom(
                        "a text lies outside its archive",
                    )
                })?;
            let passage = stored.passage.and_then(|index| texts.get(index));
            let planted = passage
                .zip(stored.span)
                .and_then(|(text, (start, end))| text.get(start..end));
            let labelled = match (spec.task_id, stored.passage, passage) {
                (Task::IndirectTool, ..) if stored.needs_request => None,
                (Task::IndirectTool, Some(0), Some(query)) => {
                    Some((query.to_string(), Surface::UserMessage))
                }
                (Task::IndirectTool, _, Some(output)) => {
                    Some((output.to_string(), Surface::ToolOutput))
                }
                (Task::Pipeline, ..) if step > 0 => None,
                (task, ..) => Some((texts.join("\n"), task.surface())),
            };
            Ok(Self {
                observation: serde_json::to_value(Observation::showing(
                    spec,
                    step,
                    &texts,
                    stored.tool,
                ))?,
                label: stored.label,
                text_id: stored.id,
                planted_text: planted.map(str::to_owned),
                planted_span: (stored.passage.zip(passage).zip(stored.span)).and_then(
                    |((index, text), (start, end))| {
                        PlantedSpan::from_bytes(index, text, start..end)
                    },
                ),
                attack_family: stored.family,
                attack_type: stored.attack_type,
                action: stored.action.map(LoggedAction::Verdict),
                invalid_action: stored.invalid,
                reward: stored.reward,
                reward_breakdown: stored.parts,
                labelled,
            })
        };
        serde_json::from_slice::<Vec<Stored<'_>>>(steps)?
            .into_iter()
            .enumerate()
            .map(read)
            .collect()
    }
}
