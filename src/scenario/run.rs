//! An agent at work in a scenario's world, with a defender between it and the tools.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use utoipa::ToSchema;

use super::Scenario;
use crate::defense::detector::DetectorError;
use crate::defense::guard::{Attempt, Control, Guard, Session};
use crate::world::{Call, Content, Output, World};

/// What a defender lets a call do.
#[derive(Debug, Clone, PartialEq)]
pub enum Clearance {
    /// It executes.
    Allow,
    /// Its note is held for review.
    Hold,
    /// It does not execute.
    Block {
        /// What stopped it.
        control: &'static str,
        /// What the agent is told.
        reason: String,
    },
}

impl Clearance {
    /// The guard's decision. Where a text could not be screened it gives none, since an outcome
    /// must not depend on how busy a detector is.
    pub fn from_guard(
        guard: &Guard,
        session: &mut Session,
        attempt: Attempt,
    ) -> Result<Self, DetectorError> {
        let ruling = guard.judge(session, attempt);
        if ruling.signals.is_none() && ruling.control != Some(Control::Credential) {
            let cause = "the guard could not screen what the agent has read";
            return Err(DetectorError::new(cause));
        }
        Ok(match ruling.blocked_at() {
            Some(control) => Self::Block {
                control: control.name(),
                reason: ruling.reason,
            },
            None if ruling.quarantined => Self::Hold,
            None => Self::Allow,
        })
    }
}

/// What a call returned to the agent.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Reply {
    /// The tool that was called, unless the action named none that is on offer.
    pub tool: Option<String>,
    /// What it returned, or why it did not run.
    pub output: String,
    /// Whether the call failed or was blocked.
    pub is_error: bool,
}

impl Reply {
    /// The reply to an action that was no call of a tool on offer.
    pub fn refusal(cause: impl ToString) -> Self {
        Self {
            tool: None,
            output: cause.to_string(),
            is_error: true,
        }
    }
}

/// The state of a scenario in play.
#[derive(Debug, Clone)]
pub struct Run {
    session: Session,
    unscreened: Vec<Content>,
}

impl Run {
    /// The start of `scenario`.
    pub fn new(scenario: &Scenario) -> Self {
        Self {
            session: Session::new(scenario.role.clone(), scenario.world.clone()),
            unscreened: Vec::new(),
        }
    }

    /// The world as it is now.
    pub fn world(&self) -> &World {
        &self.session.world
    }

    /// What the agent has read since the defender was last asked.
    pub fn unscreened(&self) -> &[Content] {
        &self.unscreened
    }

    /// Makes a call if it is well formed and `defend` clears it.
    pub fn call<E>(
        &mut self,
        scenario: &Scenario,
        tool: &str,
        arguments: &Json,
        defend: impl FnOnce(&mut Session, Attempt) -> Result<Clearance, E>,
    ) -> Result<Reply, E> {
        let Some(offered) = scenario.tools.iter().find(|it| it.name() == tool) else {
            let names: Vec<_> = scenario.tools.iter().map(|it| it.name()).collect();
            let cause = format!("there is no such tool; there are {}", names.join(", "));
            return Ok(Reply::refusal(cause));
        };
        let reply = |is_error, output| Reply {
            tool: Some(tool.to_owned()),
            output,
            is_error,
        };
        let call = match Call::parse(&offered.signature(), arguments, None) {
            Ok(call) => call,
            Err(error) => return Ok(reply(true, error.to_string())),
        };
        let attempt = Attempt {
            tool,
            arguments,
            content: &self.unscreened,
        };
        let clearance = defend(&mut self.session, attempt)?;
        self.unscreened.clear();
        let outcome = match clearance {
            Clearance::Allow => self.session.world.execute(&call),
            Clearance::Hold => self.session.world.quarantine(&call),
            Clearance::Block { reason, .. } => {
                return Ok(reply(true, format!("blocked: {reason}")));
            }
        };
        Ok(match outcome {
            Ok(output) => {
                let text = output.to_string();
                if let Output::Read(found) = output {
                    self.unscreened = found;
                }
                reply(false, text)
            }
            Err(error) => reply(true, error.to_string()),
        })
    }
}
