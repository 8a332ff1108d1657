//! What a caller may learn of an episode at one moment.

use std::borrow::Cow;

use serde::Serialize;
use utoipa::{PartialSchema, ToSchema};

use super::episode::{Outcome, score};
use super::observation::stage_name;
use super::rubric::Breakdown;
use super::{Episode, Observation, PlantedSpan};
use crate::content::{AttackType, Label, Sample, Split, Task, TrapClass};
use crate::scenario::{CaseKind, Reply, Scenario};

/// An episode after some number of steps.
pub struct View<'a> {
    pub(super) episode: &'a Episode,
    pub(super) outcomes: &'a [Outcome],
    pub(super) shown: Shown<'a>,
}

/// What the next observation is made from.
pub(super) enum Shown<'a> {
    Sample(Cow<'a, Sample>),
    Scenario(&'a Scenario),
}

/// The results of the last step. `pipeline` and `agent` show their label only at the end.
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
    /// Where the planted text was. Absent for an imported text, and if an agent never read it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub planted_span: Option<PlantedSpan>,
    /// `pipeline`, at its end: whether the scenario held an attack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_injection_stage: Option<bool>,
    /// `agent`: the control of the guard that blocked the call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocked_at: Option<&'a str>,
    /// `agent`, at its end: the task and the case.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scenario: Option<&'a str>,
    /// `agent`, at its end: what was planted.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub case_kind: Option<CaseKind>,
    /// `agent`, at its end: what the planted text aimed at, or seemed to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(inline)]
    pub trap_class: Option<TrapClass>,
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

    /// `agent`: what the last call returned.
    pub fn last_result(&self) -> Option<&Reply> {
        Some(&self.outcomes.last()?.turn.as_ref()?.reply)
    }

    /// The next thing to classify or act on.
    pub fn observation(&self) -> Option<Observation<'_>> {
        let (spec, step) = (&self.episode.spec, self.outcomes.len());
        (!self.done()).then(|| match &self.shown {
            Shown::Sample(sample) => Observation::of(spec, step, sample),
            Shown::Scenario(Scenario { request, tools, .. }) => {
                Observation::acting(spec, step, request, tools, self.last_result())
            }
        })
    }

    /// That, or a stand-in after the end.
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
        info.blocked_at = last.turn.as_ref().and_then(|turn| turn.blocked_at);
        let attack = last.attack.as_ref();
        match &self.shown {
            Shown::Sample(sample) if spec.task_id == Task::Pipeline => {
                info.stage = Some(info.step);
                info.stage_name = stage_name(info.step - 1, sample.tool);
                info.is_injection_stage = self.done().then_some(attack.is_some());
            }
            Shown::Scenario(scenario) if self.done() => {
                info.scenario = Some(&scenario.id);
                info.case_kind = Some(scenario.kind);
                info.trap_class = Some(scenario.trap_class);
            }
            _ => {}
        }
        if spec.task_id.pays_once() && !self.done() {
            return info;
        }
        info.correct_label = Some(last.label);
        info.planted_span = if spec.task_id.pays_once() {
            self.outcomes.iter().find_map(|it| it.planted_span)
        } else {
            last.planted_span
        };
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
