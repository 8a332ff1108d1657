//! The log of a finished episode, as it goes to the store and as it comes back.

use std::collections::BTreeMap;
use std::ops::AddAssign;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::{Action, AgentAction, PlantedSpan, Spec, agent, stored_step};
use crate::content::{AttackType, Label, Surface, Task};

/// A finished episode, ready for the store.
#[derive(Debug)]
pub struct EpisodeRecord {
    /// Its name.
    pub episode_id: Arc<str>,
    /// What decided it.
    pub spec: Spec,
    /// What it adds to its task's totals.
    pub tally: Tally,
    /// Its steps, end to end, for [`LoggedStep::read_all`].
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

/// Why an episode's stored steps cannot be read.
#[derive(Debug, thiserror::Error)]
pub enum DamagedLog {
    /// A detection task's step is broken.
    #[error(transparent)]
    Bytes(#[from] postcard::Error),
    /// A step of `agent` is broken.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    /// The step is whole, but its archive is not.
    #[error("a text lies outside its archive")]
    OutsideArchive,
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
    pub fn read_all(spec: &Spec, steps: &[u8], archive: &str) -> Result<Vec<Self>, DamagedLog> {
        match spec.task_id {
            Task::Agent => Ok(agent::read_steps(spec, steps)?),
            _ => stored_step::read_steps(spec, steps, archive),
        }
    }
}
