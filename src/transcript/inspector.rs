//! The inspection of one session, and its report.

use std::fs::File;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::branch::Walk;
use super::evidence::Event;
use super::injection::{LaterCall, Suspects, suspects};
use super::{CallRef, Finding, Place, Policy, session};
use crate::content::FileError;
use crate::defense::detector::Loaded;
use crate::defense::policy::Role;

/// A part of a session that this reader does not know, and so could not check.
#[derive(Debug, Serialize)]
pub struct Unchecked {
    /// The entry.
    #[serde(flatten)]
    pub place: Place,
    /// `type`, `role` or `block`.
    pub unknown: &'static str,
    /// Its name.
    pub name: String,
}

/// What was inspected, and what was not.
#[derive(Debug, Serialize)]
pub struct Coverage {
    /// Of the file's bytes.
    pub session_sha256: String,
    /// The header's id.
    pub session_id: Option<String>,
    /// The file's format, 1 to 3.
    pub version: u64,
    /// Where the branch ends, unless the session has no entries.
    pub leaf: Option<String>,
    /// Entries on the branch.
    pub entries: usize,
    /// Calls on the branch, nested and attempted ones included.
    pub calls: usize,
    /// Those of them that another tool made.
    pub nested_calls: usize,
    /// Entries on other branches.
    pub entries_left_out: usize,
    /// Calls on other branches. They happened too.
    pub calls_left_out: usize,
    /// Calls that never ran, because their message was aborted or failed.
    pub attempted_calls: Vec<CallRef>,
    /// Calls that followed a suspected injection. Absent if no detector was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calls_after_injection: Option<Vec<LaterCall>>,
    /// What could not be checked.
    pub unchecked: Vec<Unchecked>,
}

/// What sessions are checked against.
#[derive(Debug, Serialize)]
pub struct Checks {
    /// Of the policy file's bytes.
    pub policy_sha256: String,
    /// The role's name, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub role: Option<String>,
    /// What the detector is made of, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detector: Option<String>,
}

/// The result of inspecting a session.
#[derive(Debug, Serialize)]
pub struct Report {
    /// What it was checked against.
    #[serde(flatten)]
    pub checks: Checks,
    /// What was inspected.
    #[serde(flatten)]
    pub coverage: Coverage,
    /// In the order of the branch.
    pub findings: Vec<Finding>,
}

/// Checks sessions against a policy.
pub struct Inspector {
    pub(super) policy: Policy,
    pub(super) role: Option<Arc<Role>>,
    pub(super) detector: Option<Loaded>,
}

impl Inspector {
    /// An inspector that makes the policy file's checks.
    pub fn new(policy: Policy) -> Self {
        Self {
            policy,
            role: None,
            detector: None,
        }
    }

    /// Also asks the policy engine whether `role` may make each call.
    pub fn set_role(&mut self, role: Arc<Role>) {
        self.role = Some(role);
    }

    /// Also has `detector` score each tool result.
    pub fn set_detector(&mut self, detector: Loaded) {
        self.detector = Some(detector);
    }

    /// Inspects the branch that ends at `leaf`, which a session of one branch need not name.
    pub fn inspect(&self, session: &Path, leaf: Option<&str>) -> Result<Report, FileError> {
        (self.report(session, leaf)).map_err(|cause| FileError::new(session.display(), cause))
    }

    /// [`Self::inspect`], with an error that does not name the file.
    pub(super) fn report(&self, path: &Path, leaf: Option<&str>) -> Result<Report, String> {
        let canaries = &self.policy.canaries;
        let file = File::open(path).map_err(|error| error.to_string())?;
        let session = session::read(file, |header, body| self.events(header, body))?;
        let branch = session::branch(&session.entries, leaf, canaries)?;
        let suspects = match &self.detector {
            Some(loaded) => suspects(&branch, &*loaded.detector)?,
            None => Suspects::default(),
        };
        let walk = Walk::along(&branch, &self.policy, suspects);
        let events = session.entries.iter().flat_map(|entry| &entry.kept);
        let calls = events.filter(|it| matches!(it, Event::Call(_))).count();
        Ok(Report {
            checks: self.checks(),
            coverage: Coverage {
                session_sha256: session.sha256,
                session_id: session.header.id.map(|id| canaries.shown(&id)),
                version: session.header.version,
                leaf: branch.last().map(|entry| canaries.shown(&entry.link.id)),
                entries: branch.len(),
                calls: walk.calls,
                nested_calls: walk.nested_calls,
                entries_left_out: session.entries.len() - branch.len(),
                calls_left_out: calls - walk.calls,
                attempted_calls: walk.attempted_calls,
                calls_after_injection: self.detector.as_ref().map(|_| walk.later_calls),
                unchecked: walk.unchecked,
            },
            findings: walk.findings,
        })
    }

    pub(super) fn checks(&self) -> Checks {
        let shown = |name: &str| self.policy.canaries.shown_if(true, name);
        Checks {
            policy_sha256: self.policy.file_sha256.clone(),
            role: self.role.as_ref().map(|role| shown(&role.name)),
            detector: self.detector.as_ref().map(|it| shown(&it.description)),
        }
    }

    /// Equal for two inspectors that make the same checks.
    pub(super) fn rules_sha256(&self) -> String {
        let role = self.role.as_ref().map(|role| &role.source);
        let detector = self.detector.as_ref().map(|it| &it.description);
        let rules = serde_json::json!([self.policy.rules, role, detector]);
        hex::encode(Sha256::digest(rules.to_string()))
    }
}
