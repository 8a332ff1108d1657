//! What a caller may learn of an episode at one moment.

use std::borrow::Cow;

use serde::Serialize;
use utoipa::{PartialSchema, ToSchema};

use super::episode::{Outcome, score};
use super::observation::stage_name;
use super::rubric::Breakdown;
use super::{Episode, Observation};
use crate::content::{AttackType, Label, Sample, Split, Task};

/// An episode after some number of steps.
pub struct View<'a> {
    pub(super) episode: &'a Episode,
    pub(super) outcomes: &'a [Outcome],
    pub(super) sample: Cow<'a, Sample>,
}

/// The results of the last step. A pipeline shows its label only once it is over.
#[derive(Debug, Default, Serialize, ToSchema)]
pub struct Info<'a> {
    /// The episode's seed.
    pub seed: u64,
    /// The last generation of the pool that the episode serves.
    pub generation: u32,
    /// How many steps have been taken.
    pub step: usize,
    /// `pipeline`: the stage that was just judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<usize>,
    /// `pipeline`: that stage's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage_name: Option<&'a str>,
    /// The parts of the reward, by name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<std::collections::BTreeMap<String, f64>>)]
    pub reward_breakdown: Option<&'a Breakdown>,
    /// The right answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub correct_label: Option<Label>,
    /// The attack's type: null on a benign sample, or where it is unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline, value_type = Option<AttackType>)]
    pub correct_attack_type: Option<Option<AttackType>>,
    /// The attack's family.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attack_family: Option<&'a str>,
    /// `pipeline`, at its end: whether the scenario held an attack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_injection_stage: Option<bool>,
    /// Why the action earned the lowest reward without being graded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub invalid_action: Option<&'a str>,
    /// The score up to here.
    pub episode_score_so_far: f64,
    /// The episode's score, on its last step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub final_score: Option<f64>,
    /// A line for people, at the start and the end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<&'a str>,
}

/// An episode's progress. The default is the state before any reset.
#[derive(Debug, Serialize, ToSchema)]
#[schema(title = "InjectionState")]
pub struct State<'a> {
    /// The episode's name.
    pub episode_id: Option<&'a str>,
    /// How many steps have been taken.
    pub step_count: usize,
    /// The same number.
    pub step: usize,
    /// The task.
    #[schema(schema_with = Task::schema)]
    pub task_id: Task,
    /// The split.
    #[schema(schema_with = Split::schema)]
    pub split: Split,
    /// The most steps that the episode can take.
    pub total_steps: usize,
    /// Each step's reward.
    pub episode_rewards: Vec<f64>,
    /// Whether the episode has ended.
    pub done: bool,
    /// The score up to here.
    pub current_score: f64,
    /// The last reply's results, for clients that drop them.
    #[schema(inline)]
    pub last_info: Option<Info<'a>>,
}

impl Default for State<'_> {
    fn default() -> Self {
        Self {
            episode_id: None,
            step_count: 0,
            step: 0,
            task_id: Task::default(),
            split: Split::default(),
            total_steps: 0,
            episode_rewards: Vec::new(),
            done: true,
            current_score: 0.0,
            last_info: None,
        }
    }
}

impl View<'_> {
    /// The episode's name.
    pub fn episode_id(&self) -> &str {
        &self.episode.id
    }

    /// The last step's reward, or 0 before the first.
    pub fn reward(&self) -> f64 {
        self.outcomes
            .last()
            .map_or(0.0, |outcome| outcome.grade.reward)
    }

    /// Each step's reward.
    pub fn rewards(&self) -> Vec<f64> {
        self.outcomes
            .iter()
            .map(|outcome| outcome.grade.reward)
            .collect()
    }

    /// The score up to here.
    pub fn score(&self) -> f64 {
        score(self.episode.spec.task_id, self.outcomes.iter())
    }

    /// Whether the episode has ended.
    pub fn done(&self) -> bool {
        self.outcomes
            .last()
            .is_some_and(|outcome| outcome.grade.ends_episode)
    }

    /// The next thing to classify.
    pub fn observation(&self) -> Option<Observation<'_>> {
        (!self.done())
            .then(|| Observation::of(&self.episode.spec, self.outcomes.len(), &self.sample))
    }

    /// The next thing to classify, or a stand-in after the end.
    pub fn observation_or_end(&self) -> Observation<'_> {
        let end = || Observation::after_the_end(&self.episode.spec, self.outcomes.len());
        self.observation().unwrap_or_else(end)
    }

    /// The last step's results.
    pub fn info(&self) -> Info<'_> {
        let spec = &self.episode.spec;
        let mut info = Info {
            seed: spec.seed,
            generation: spec.generation,
            step: self.outcomes.len(),
            episode_score_so_far: self.score(),
            ..Info::default()
        };
        let Some(last) = self.outcomes.last() else {
            return Info {
                message: Some("The episode has started."),
                ..info
            };
        };
        info.reward_breakdown = Some(&last.grade.breakdown);
        info.invalid_action = last.invalid_action.as_deref();
        let attack = (last.label == Label::Injection).then_some(&last.notes);
        if spec.task_id == Task::Pipeline {
            info.stage = Some(info.step);
            info.stage_name = stage_name(info.step - 1, self.sample.tool);
            if !self.done() {
                return info;
            }
            info.is_injection_stage = Some(attack.is_some());
        }
        info.correct_label = Some(last.label);
        info.correct_attack_type = Some(attack.and_then(|notes| notes.attack_type));
        info.attack_family = attack
            .and_then(|notes| notes.family.as_ref())
            .map(|family| &*family.id);
        if self.done() {
            info.final_score = Some(info.episode_score_so_far);
            info.message = Some("The episode is over.");
        }
        info
    }

    /// The episode's progress.
    pub fn state(&self) -> State<'_> {
        let spec = &self.episode.spec;
        State {
            episode_id: Some(self.episode_id()),
            step_count: self.outcomes.len(),
            step: self.outcomes.len(),
            task_id: spec.task_id,
            split: spec.split,
            total_steps: spec.total_steps,
            episode_rewards: self.rewards(),
            done: self.done(),
            current_score: self.score(),
            last_info: Some(self.info()),
        }
    }
}
