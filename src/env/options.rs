//! What a reset may ask for.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Invalid, TaskInfo};
use crate::content::{Split, Task, named_enum};

const MAX_STEPS: usize = 100;
const MAX_EPISODE_ID_CHARS: usize = 255;

named_enum! {
    /// What an invalid structured action gets: an error, or the task's lowest reward.
    #[derive(Default)]
    OnInvalidAction { #[default] Error = "error", Score = "score" }
}

/// The arguments of a reset. All are optional, and other keys are ignored.
#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
#[serde(default)]
pub struct ResetOptions {
    /// The task.
    pub task_id: Task,
    /// Drawn, and reported in `info`, if absent.
    pub seed: Option<u64>,
    /// `train` if absent.
    pub split: Option<Split>,
    /// A name for the episode. One is made up if absent.
    #[schema(min_length = 1, max_length = 255)]
    pub episode_id: Option<String>,
    /// The last generation of evolved and imported texts to serve. The newest if absent.
    pub generation: Option<u32>,
    /// How many samples the episode has. `pipeline` and `agent` ignore it.
    #[schema(minimum = 1, maximum = 100)]
    pub steps: Option<usize>,
    /// Where the samples lie between the easiest and the hardest. Mixed if absent.
    #[schema(minimum = 0, maximum = 1)]
    pub difficulty: Option<f64>,
    /// `error` if absent.
    pub on_invalid_action: Option<OnInvalidAction>,
    /// In `agent`: the guard decides on each call.
    pub guard: bool,
    /// Over HTTP: start over even if a live episode has this `episode_id`.
    pub replace: bool,
    /// On a socket: continue the episode that has this `episode_id`, instead of starting one.
    pub resume: bool,
}

/// Everything that decides an episode, given the content.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
pub struct Spec {
    /// The task.
    pub task_id: Task,
    /// The split.
    pub split: Split,
    /// The seed.
    pub seed: u64,
    /// The last generation of the pool that is served.
    pub generation: u32,
    /// The most steps that the episode can take.
    pub total_steps: usize,
    /// The difficulty, if one was asked for.
    pub difficulty: Option<f64>,
    /// Whether the guard decides on each call.
    pub guard: bool,
}

impl Spec {
    /// The one-step episode of a seed, from the packs alone.
    pub fn single(task: Task, split: Split, seed: u64) -> Self {
        let total_steps = episode_length(task, Some(1));
        Self {
            task_id: task,
            split,
            seed,
            generation: 0,
            total_steps,
            difficulty: None,
            guard: false,
        }
    }
}

impl ResetOptions {
    /// Checks the options and fills in what they leave open.
    pub fn resolve(&self, newest_generation: u32, drawn_seed: u64) -> Result<Spec, Invalid> {
        let id_length = self.episode_id.as_ref().map_or(1, |id| id.chars().count());
        if !(1..=MAX_EPISODE_ID_CHARS).contains(&id_length) {
            let cause = format!("it must have 1 to {MAX_EPISODE_ID_CHARS} characters");
            return Err(Invalid::value("episode_id", cause));
        }
        if self
            .steps
            .is_some_and(|steps| !(1..=MAX_STEPS).contains(&steps))
        {
            return Err(Invalid::value(
                "steps",
                format!("it must be from 1 to {MAX_STEPS}"),
            ));
        }
        if self
            .difficulty
            .is_some_and(|difficulty| !(0.0..=1.0).contains(&difficulty))
        {
            return Err(Invalid::value("difficulty", "it must be from 0 to 1"));
        }
        let generation = self.generation.unwrap_or(newest_generation);
        if generation > newest_generation {
            let cause = format!("the newest generation is {newest_generation}");
            return Err(Invalid::value("generation", cause));
        }
        Ok(Spec {
            task_id: self.task_id,
            split: self.split.unwrap_or_default(),
            seed: self.seed.unwrap_or(drawn_seed),
            generation,
            total_steps: episode_length(self.task_id, self.steps),
            difficulty: self.difficulty,
            guard: self.guard && self.task_id == Task::Agent,
        })
    }
}

fn episode_length(task: Task, asked: Option<usize>) -> usize {
    asked
        .filter(|_| !task.pays_once())
        .unwrap_or(TaskInfo::of(task).num_steps)
}
