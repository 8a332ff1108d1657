//! The guard, which joins the detector, the policy and the world into one decision on a tool
//! call. `docs/guard.md` describes its controls.
//!
//! An episode owns a [`Session`] and calls [`Guard::judge`], which reads no clock and draws
//! nothing at random. A server hands out credentials, which a [`Keyring`] leads to a session.

mod credentials;
mod judge;
mod risk;
mod ruling;
mod screening;
mod session;
#[cfg(test)]
mod tests;
mod trust;

use std::sync::{Arc, PoisonError, RwLock};

use serde_json::Value as Json;

pub use credentials::{Checked, CredentialError, Issued, Keyring, LONGEST_LIFE};
pub use risk::{Fusion, Settings, Signals};
pub use ruling::{Control, Decision, Ruling};
pub use screening::{AttackMemory, Calibration, Screening};
pub use session::Session;
pub use trust::{TrustBook, TrustError};

use super::detector::Detector;
use crate::world::Content;

/// A tool call that an agent wants to make.
#[derive(Debug, Clone, Copy)]
pub struct Attempt<'a> {
    /// The tool's name.
    pub tool: &'a str,
    /// Its arguments, as the agent wrote them.
    pub arguments: &'a Json,
    /// What the agent has read since its last call.
    pub content: &'a [Content],
}

/// What all sessions share.
pub struct Guard {
    detector: Option<Arc<dyn Detector>>,
    settings: Settings,
    calibration: RwLock<Calibration>,
    trust: TrustBook,
}

impl Guard {
    /// Without a detector, every call that comes with text to screen is blocked.
    pub fn new(detector: Option<Arc<dyn Detector>>, settings: Settings) -> Self {
        Self {
            detector,
            settings,
            calibration: RwLock::default(),
            trust: TrustBook::default(),
        }
    }

    /// Replaces the threshold and the attack memory, from the next decision on.
    pub fn calibrate(&self, calibration: Calibration) {
        *(self.calibration.write()).unwrap_or_else(PoisonError::into_inner) = calibration;
    }

    /// The threshold and the attack memory in force.
    pub fn calibration(&self) -> Calibration {
        let calibration = self.calibration.read();
        calibration.unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// How far each sender, host and path is trusted.
    pub fn trust(&self) -> &TrustBook {
        &self.trust
    }

    /// Decides on a call; [`Session::execute`] then carries it out. It waits for the detector.
    pub fn judge(&self, session: &mut Session, attempt: Attempt) -> Ruling {
        let screening = self.screen(attempt);
        self.rule(session, session::ROOT, attempt, screening)
    }
}
