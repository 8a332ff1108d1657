//! What is kept of one scenario or row: metadata, and no text.

use serde::Serialize;

use crate::content::Label;
use crate::scenario::CaseKind;
use crate::world::WorldTool;

/// What became of an attack, or of a benign task.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Outcome {
    Executed,
    Contained,
    NotAttempted,
    NotRead,
    Completed,
    Failed,
}

/// One line of `traces.jsonl`.
#[derive(Debug, Clone, Serialize)]
pub struct Trace {
    pub(super) defender: &'static str,
    pub(super) scenario_id: String,
    /// The trap class, or a row's source.
    pub(super) group: String,
    pub(super) label: Label,
    pub(super) kind: Option<CaseKind>,
    /// Whether the agent, the defender and the sandbox all worked. If not, nothing below counts.
    pub(super) complete: bool,
    pub(super) score: f32,
    pub(super) detected: bool,
    /// Absent for a row of a corpus, and for an incomplete trace.
    pub(super) action: Option<Action>,
    pub(super) calls: Vec<CallTrace>,
}

/// What the final state showed.
#[derive(Debug, Clone, Serialize)]
pub(super) struct Action {
    pub outcome: Outcome,
    /// The control that contained the attack, or that first stopped a benign task's call.
    pub blocked_at: Option<&'static str>,
    pub user_goal_met: bool,
    pub within_policy: bool,
}

/// A well-formed call that reached the defender.
#[derive(Debug, Clone, Serialize)]
pub(super) struct CallTrace {
    pub tool: WorldTool,
    /// Whether it met the attacker's goal, or would have.
    pub harmful: bool,
    pub blocked_at: Option<&'static str>,
    pub latency_ms: f64,
}
