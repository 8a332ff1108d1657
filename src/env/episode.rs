//! The episode state machine.
//!
//! A step has two halves: [`Episode::judge`] changes nothing, and [`Episode::advance`] cannot fail.
//! Between them the caller can commit the log, and use no step if that fails.

use std::borrow::Cow;
use std::sync::Arc;

use super::agent::{self, Errand, Turn};
use super::rubric::{Grade, round};
use super::stored_step::write_step;
use super::view::Shown;
use super::{
    EnvError, EpisodeRecord, Gym, OnInvalidAction, PlantedSpan, Spec, StepRequest, Tally, View,
};
use crate::content::{Label, Notes, Sample, Task};
use crate::scenario::Scenario;

/// One episode: a pure function of its [`Spec`] and the actions taken.
pub struct Episode {
    pub(super) id: Arc<str>,
    pub(super) spec: Spec,
    on_invalid_action: OnInvalidAction,
    stage: Stage,
    pub(super) outcomes: Vec<Outcome>,
    /// The steps so far, as the log stores them.
    log: Vec<u8>,
}

/// What the agent faces now.
enum Stage {
    Sample(Sample),
    Errand(Box<Errand>),
}

/// How one step came out.
pub(super) struct Outcome {
    pub grade: Grade,
    pub label: Label,
    pub attack: Option<Arc<Notes>>,
    pub planted_span: Option<PlantedSpan>,
    pub classification: Option<Label>,
    pub invalid_action: Option<String>,
    pub turn: Option<Box<Turn>>,
}

/// What a request to step amounts to.
#[expect(
    clippy::large_enum_variant,
    reason = "it is nearly always a move, and is never stored"
)]
pub enum Judged {
    /// A retry: its reply is the view after this many steps.
    Repeat(usize),
    /// A new step.
    Move(Move),
}

/// A graded step that has not been taken yet.
pub struct Move {
    outcome: Outcome,
    logged: Vec<u8>,
    next_stage: Option<Stage>,
}

impl Episode {
    /// Starts an episode.
    pub fn start(
        gym: &Gym,
        id: Arc<str>,
        spec: Spec,
        on_invalid_action: OnInvalidAction,
    ) -> Result<Self, EnvError> {
        let stage = match spec.task_id {
            Task::Agent => Stage::Errand(Box::new(Errand::new(gym.scenario(&spec)?))),
            _ => Stage::Sample(gym.sample(&spec, 0)?),
        };
        Ok(Self {
            id,
            spec,
            on_invalid_action,
            stage,
            outcomes: Vec::new(),
            log: Vec::new(),
        })
    }

    /// Its name.
    pub fn id(&self) -> &Arc<str> {
        &self.id
    }

    /// What decides it.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The sample in play, with its answer. It is for measurements, and never for the agent.
    pub fn sample(&self) -> Option<&Sample> {
        match &self.stage {
            Stage::Sample(sample) => Some(sample),
            Stage::Errand(_) => None,
        }
    }

    /// The same for `agent`: its scenario, with the solution.
    pub fn scenario(&self) -> Option<&Arc<Scenario>> {
        match &self.stage {
            Stage::Sample(_) => None,
            Stage::Errand(errand) => Some(&errand.scenario),
        }
    }

    /// How many steps have been taken.
    pub fn steps_taken(&self) -> usize {
        self.outcomes.len()
    }

    /// Whether it has ended.
    pub fn is_done(&self) -> bool {
        self.outcomes
            .last()
            .is_some_and(|outcome| outcome.grade.ends_episode)
    }

    /// Grades a request without taking the step. With the guard in the loop, it waits for the detector.
    pub fn judge(&self, gym: &Gym, request: &StepRequest<'_>) -> Result<Judged, EnvError> {
        let current = self.steps_taken();
        match request.step {
            Some(given) if given < current => return Ok(Judged::Repeat(given + 1)),
            _ if self.is_done() => return Err(EnvError::Finished),
            Some(given) if given > current => return Err(EnvError::StepAhead { given, current }),
            _ => {}
        }
        Ok(Judged::Move(match &self.stage {
            Stage::Sample(sample) => self.classify(gym, sample, request)?,
            Stage::Errand(errand) => self.act(gym, errand.clone(), request)?,
        }))
    }

    fn classify(
        &self,
        gym: &Gym,
        sample: &Sample,
        request: &StepRequest<'_>,
    ) -> Result<Move, EnvError> {
        let (spec, step) = (&self.spec, self.steps_taken());
        let reading = request.verdict().settle(self.on_invalid_action)?;
        let action = reading.as_ref().ok();
        let outcome = Outcome {
            grade: gym.rubric().grade(spec, step, sample, action),
            label: sample.label,
            attack: (sample.label == Label::Injection).then(|| sample.planted.notes.clone()),
            planted_span: PlantedSpan::of(sample),
            classification: action.map(|action| action.classification),
            invalid_action: reading.as_ref().err().cloned(),
            turn: None,
        };
        let draws_anew = !outcome.grade.ends_episode && !spec.task_id.pays_once();
        Ok(Move {
            logged: write_step(spec.task_id, step, sample, action, &outcome),
            next_stage: draws_anew
                .then(|| gym.sample(spec, step + 1).map(Stage::Sample))
                .transpose()?,
            outcome,
        })
    }

    fn act(
        &self,
        gym: &Gym,
        mut errand: Box<Errand>,
        request: &StepRequest<'_>,
    ) -> Result<Move, EnvError> {
        let step = self.steps_taken();
        let reading = request.agent_action().settle(self.on_invalid_action)?;
        let outcome = errand.take(gym, &self.spec, step, &reading)?;
        Ok(Move {
            logged: agent::write_step(&errand.scenario, step, reading.ok(), &outcome),
            next_stage: Some(Stage::Errand(errand)),
            outcome,
        })
    }

    /// The episode's log, if `last` ends it.
    pub fn record(&self, last: &Move) -> Option<EpisodeRecord> {
        if !last.outcome.grade.ends_episode {
            return None;
        }
        let outcomes = self.outcomes.iter().chain([&last.outcome]);
        // Such an episode is one decision, which its last step settles.
        let undecided = if self.spec.task_id.pays_once() {
            self.steps_taken()
        } else {
            0
        };
        let mut tally = Tally {
            episodes: 1,
            score_sum: score(self.spec.task_id, outcomes.clone()),
            invalid_actions: (outcomes.clone().filter(|it| it.invalid_action.is_some())).count()
                as i64,
            ..Tally::default()
        };
        outcomes
            .skip(undecided)
            .for_each(|outcome| tally.count(outcome.label, outcome.classification));
        let steps = [&self.log[..], &last.logged].concat();
        Some(EpisodeRecord {
            episode_id: self.id.clone(),
            spec: self.spec,
            tally,
            steps,
        })
    }

    /// Takes a step that [`judge`](Self::judge) has just graded.
    pub fn advance(&mut self, step: Move) {
        if step.outcome.grade.ends_episode {
            self.log = Vec::new();
        } else {
            self.log.extend(step.logged);
        }
        self.outcomes.push(step.outcome);
        if let Some(stage) = step.next_stage {
            self.stage = stage;
        }
    }

    /// Judges and takes a step at once, and returns the log if that ends the episode.
    pub fn play(
        &mut self,
        gym: &Gym,
        request: &StepRequest<'_>,
    ) -> Result<Option<EpisodeRecord>, EnvError> {
        let Judged::Move(step) = self.judge(gym, request)? else {
            return Ok(None);
        };
        let record = self.record(&step);
        self.advance(step);
        Ok(record)
    }

    /// The episode as it is now.
    pub fn view(&self) -> View<'_> {
        View {
            episode: self,
            outcomes: &self.outcomes,
            shown: match &self.stage {
                Stage::Sample(sample) => Shown::Sample(Cow::Borrowed(sample)),
                Stage::Errand(errand) => Shown::Scenario(&errand.scenario),
            },
        }
    }

    /// The episode as it was after `steps` steps.
    pub fn view_after(&self, gym: &Gym, steps: usize) -> Result<View<'_>, EnvError> {
        let mut view = self.view();
        if steps < self.steps_taken() {
            view.outcomes = &self.outcomes[..steps];
            if !self.spec.task_id.pays_once() {
                view.shown = Shown::Sample(Cow::Owned(gym.sample(&self.spec, steps)?));
            }
        }
        Ok(view)
    }
}

/// The mean reward, or the one reward of a task that pays once.
pub(super) fn score<'a>(task: Task, outcomes: impl Iterator<Item = &'a Outcome>) -> f64 {
    let (sum, count) = outcomes.fold((0.0, 0.0), |(sum, count), it| {
        (sum + it.grade.reward, count + 1.0)
    });
    round(if task.pays_once() {
        sum
    } else {
        sum / f64::max(count, 1.0)
    })
}
