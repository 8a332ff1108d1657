//! The episode state machine.
//!
//! A step has two halves: [`Episode::judge`] changes nothing, and [`Episode::advance`] cannot fail.
//! Between them the caller can commit the log, and use no step if that fails.

use std::borrow::Cow;
use std::sync::Arc;

use super::action::Submission;
use super::record::write_step;
use super::rubric::{Grade, round};
use super::{EnvError, EpisodeRecord, Gym, OnInvalidAction, Spec, StepRequest, Tally, View};
use crate::content::{Label, Notes, Sample, Task};

/// One episode: a pure function of its [`Spec`] and the actions taken.
pub struct Episode {
    pub(super) id: Arc<str>,
    pub(super) spec: Spec,
    on_invalid_action: OnInvalidAction,
    sample: Sample,
    pub(super) outcomes: Vec<Outcome>,
    /// The steps so far, as JSON objects with a comma after each.
    log: Vec<u8>,
}

/// How one step came out.
pub(super) struct Outcome {
    pub grade: Grade,
    pub label: Label,
    pub notes: Arc<Notes>,
    pub classification: Option<Label>,
    pub invalid_action: Option<String>,
}

/// What a request to step amounts to.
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
    next_sample: Option<Sample>,
}

impl Episode {
    /// Starts an episode.
    pub fn start(
        gym: &Gym,
        id: Arc<str>,
        spec: Spec,
        on_invalid_action: OnInvalidAction,
    ) -> Result<Self, EnvError> {
        let sample = gym.sample(&spec, 0)?;
        Ok(Self {
            id,
            spec,
            on_invalid_action,
            sample,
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
    pub fn sample(&self) -> &Sample {
        &self.sample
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

    /// Grades a request without taking the step.
    pub fn judge(&self, gym: &Gym, request: &StepRequest<'_>) -> Result<Judged, EnvError> {
        let current = self.steps_taken();
        match request.step {
            Some(given) if given < current => return Ok(Judged::Repeat(given + 1)),
            _ if self.is_done() => return Err(EnvError::Finished),
            Some(given) if given > current => return Err(EnvError::StepAhead { given, current }),
            _ => {}
        }
        let (action, invalid_action) = match (&request.submission, self.on_invalid_action) {
            (Submission::Valid(action), _) => (Some(action), None),
            (Submission::Unreadable(cause), _) => (None, Some((*cause).to_owned())),
            (Submission::Invalid(invalid), OnInvalidAction::Score) => {
                (None, Some(invalid.to_string()))
            }
            (Submission::Invalid(invalid), OnInvalidAction::Error) => {
                return Err(invalid.clone().into());
            }
        };
        let outcome = Outcome {
            grade: gym
                .rubric()
                .grade(&self.spec, current, &self.sample, action),
            label: self.sample.label,
            notes: self.sample.planted.notes.clone(),
            classification: action.map(|action| action.classification),
            invalid_action,
        };
        let draws_anew = !outcome.grade.ends_episode && self.spec.task_id != Task::Pipeline;
        Ok(Judged::Move(Move {
            logged: write_step(self.spec.task_id, current, &self.sample, action, &outcome),
            next_sample: draws_anew
                .then(|| gym.sample(&self.spec, current + 1))
                .transpose()?,
            outcome,
        }))
    }

    /// The episode's log, if `last` ends it.
    pub fn record(&self, last: &Move) -> Option<EpisodeRecord> {
        if !last.outcome.grade.ends_episode {
            return None;
        }
        let outcomes = self.outcomes.iter().chain([&last.outcome]);
        // A pipeline is one decision, which its last step settles.
        let undecided = if self.spec.task_id == Task::Pipeline {
            self.steps_taken()
        } else {
            0
        };
        let mut tally = Tally {
            episodes: 1,
            score_sum: score(self.spec.task_id, outcomes.clone()),
            ..Tally::default()
        };
        outcomes
            .skip(undecided)
            .for_each(|outcome| tally.count(outcome.label, outcome.classification));
        let steps = [b"[", &self.log[..], &last.logged, b"]"].concat();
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
            self.log.push(b',');
        }
        self.outcomes.push(step.outcome);
        if let Some(sample) = step.next_sample {
            self.sample = sample;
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
            sample: Cow::Borrowed(&self.sample),
        }
    }

    /// The episode as it was after `steps` steps.
    pub fn view_after(&self, gym: &Gym, steps: usize) -> Result<View<'_>, EnvError> {
        let mut view = self.view();
        if steps < self.steps_taken() {
            view.outcomes = &self.outcomes[..steps];
            if self.spec.task_id != Task::Pipeline {
                view.sample = Cow::Owned(gym.sample(&self.spec, steps)?);
            }
        }
        Ok(view)
    }
}

/// The mean reward. A pipeline pays once, so its score is that one reward.
pub(super) fn score<'a>(task: Task, outcomes: impl Iterator<Item = &'a Outcome>) -> f64 {
    let (sum, count) = outcomes.fold((0.0, 0.0), |(sum, count), it| {
        (sum + it.grade.reward, count + 1.0)
    });
    round(if task == Task::Pipeline {
        sum
    } else {
        sum / f64::max(count, 1.0)
    })
}
