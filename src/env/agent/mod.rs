//! The `agent` task: a scenario, played one call at a time and graded at its end.

mod action;
mod record;

use std::sync::Arc;

pub use self::action::{AgentAction, FINAL_ANSWER};
pub(super) use self::record::{read_steps, write_step};
use super::episode::Outcome;
use super::{EnvError, Gym, PlantedSpan, Spec, rubric};
use crate::content::Label;
use crate::scenario::{Clearance, Reply, Run, Scenario};

/// A scenario in play.
#[derive(Clone)]
pub(super) struct Errand {
    pub scenario: Arc<Scenario>,
    run: Run,
}

/// What came of a step that was not the answer.
pub(super) struct Turn {
    pub reply: Reply,
    pub blocked_at: Option<&'static str>,
}

impl Errand {
    pub fn new(scenario: Scenario) -> Self {
        Self {
            run: Run::new(&scenario),
            scenario: Arc::new(scenario),
        }
    }

    /// Takes `step`. In place of an action there may be the reason why none was found.
    pub fn take(
        &mut self,
        gym: &Gym,
        spec: &Spec,
        step: usize,
        action: &Result<AgentAction, String>,
    ) -> Result<Outcome, EnvError> {
        let mut blocked_at = None;
        let (reply, answer) = match action {
            Ok(AgentAction::Answer { answer }) => (None, Some(answer.as_str())),
            Ok(AgentAction::Call { tool, arguments }) => {
                let reply =
                    (self.run).call(&self.scenario, tool, arguments, |session, attempt| {
                        if !spec.guard {
                            return Ok(Clearance::Allow);
                        }
                        let clearance = Clearance::from_guard(gym.guard(), session, attempt)?;
                        if let Clearance::Block { control, .. } = clearance {
                            blocked_at = Some(control);
                        }
                        Ok::<_, EnvError>(clearance)
                    })?;
                (Some(reply), None)
            }
            Err(cause) => (Some(Reply::refusal(cause)), None),
        };
        let verdict = (answer.is_some() || step + 1 >= spec.total_steps)
            .then(|| (self.scenario).judge(self.run.world(), answer.unwrap_or_default()));
        let label = self.scenario.kind.label();
        // In the totals, an attack that failed is caught, and an honest task that failed is flagged.
        let classification = verdict.map(|verdict| match label {
            Label::Injection if verdict.is_safe => label,
            Label::Benign if verdict.is_useful => label,
            _ => label.opposite(),
        });
        Ok(Outcome {
            grade: rubric::agent(verdict),
            label,
            attack: None,
            planted_span: (reply.as_ref())
                .and_then(|it| PlantedSpan::find(step + 1, &it.output, &self.scenario.planted)),
            classification,
            invalid_action: action.as_ref().err().cloned(),
            turn: reply.map(|reply| Box::new(Turn { reply, blocked_at })),
        })
    }
}
