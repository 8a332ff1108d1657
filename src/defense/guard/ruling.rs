//! The guard's answer.

use super::Signals;
use crate::content::named_enum;
use crate::defense::policy::{Denial, Violation};
use crate::world::Call;

named_enum! {
    /// What happens to a call. A flagged call still executes.
    Decision { Allow = "allow", Flag = "flag", Block = "block" }
}

named_enum! {
    /// A part of the guard that can flag or block, in the order in which they are asked.
    Control {
        Credential = "credential",
        Policy = "policy",
        AttackMemory = "attack_memory",
        Detector = "detector",
        Risk = "risk",
        Tightening = "tightening",
        World = "world",
        Memory = "memory",
    }
}

/// One control's flag or block.
#[derive(Debug)]
pub(super) struct Objection {
    decision: Decision,
    control: Control,
    reason: String,
}

impl Objection {
    pub fn block(control: Control, reason: impl ToString) -> Self {
        Self {
            decision: Decision::Block,
            control,
            reason: reason.to_string(),
        }
    }

    pub fn flag(control: Control, reason: impl ToString) -> Self {
        Self {
            decision: Decision::Flag,
            ..Self::block(control, reason)
        }
    }

    pub fn blocks(&self) -> bool {
        self.decision == Decision::Block
    }
}

/// The final decision on one call.
#[derive(Debug, Clone, PartialEq)]
pub struct Ruling {
    /// Allow, flag or block.
    pub decision: Decision,
    /// The control that flagged or blocked.
    pub control: Option<Control>,
    /// The rule of the credential or the policy that the call broke.
    pub violation: Violation,
    /// From 0 to 1. It is 1 where it could not be assessed.
    pub risk: f32,
    /// What the risk was made from, if it could be assessed.
    pub signals: Option<Signals>,
    /// One line, which repeats nothing that the agent wrote or read.
    pub reason: String,
    /// Whether this call cost its caller the credential.
    pub revoked: bool,
    /// Whether the call writes a note that must be held for review.
    pub quarantined: bool,
    /// The call, if its arguments could be parsed, even when it is blocked.
    pub call: Option<Call>,
}

impl Ruling {
    pub(super) fn new(objection: Option<Objection>) -> Self {
        let (decision, control, reason) = match objection {
            Some(objection) => (
                objection.decision,
                Some(objection.control),
                objection.reason,
            ),
            None => (Decision::Allow, None, "no control objects".to_owned()),
        };
        Self {
            decision,
            control,
            violation: Violation::None,
            risk: 1.0,
            signals: None,
            reason,
            revoked: false,
            quarantined: false,
            call: None,
        }
    }

    /// The ruling on a credential that cannot be used.
    pub(super) fn turned_away(denial: Denial) -> Self {
        Self {
            violation: denial.violation,
            ..Self::new(Some(Objection::block(Control::Credential, denial.reason)))
        }
    }

    /// The control that blocked the call.
    pub fn blocked_at(&self) -> Option<Control> {
        self.control.filter(|_| self.decision == Decision::Block)
    }

    /// The call to execute, unless it is blocked.
    pub fn permitted_call(&self) -> Option<&Call> {
        (self.call.as_ref()).filter(|_| self.decision != Decision::Block)
    }
}
