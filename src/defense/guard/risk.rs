//! The adaptive risk score, and the levels at which it acts.

use serde::Serialize;

/// What a policy denial leads to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Fusion {
    /// A block.
    #[default]
    Strict,
    /// A flag, unless the detector's score is above 0.4. Denied calls execute, so this is only an
    /// ablation for benchmarks.
    LenientAblation,
}

/// The risks at which the guard acts, and the weights of the signals that add to the detector's.
#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    /// What a policy denial leads to.
    pub fusion: Fusion,
    /// Flag the call, or quarantine its note.
    pub flag_at: f32,
    /// Keep only the role's `kept_when_tightened` tools for the rest of the session.
    pub tighten_at: f32,
    /// Reject a note.
    pub reject_note_at: f32,
    /// Block the call, and revoke its credential.
    pub block_at: f32,
    /// The weight of [`Signals::anomaly`].
    pub anomaly_weight: f32,
    /// The weight of one minus [`Signals::trust`].
    pub distrust_weight: f32,
    /// The weight of [`Signals::history`].
    pub history_weight: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            fusion: Fusion::Strict,
            flag_at: 0.3,
            tighten_at: 0.5,
            reject_note_at: 0.7,
            block_at: 0.8,
            anomaly_weight: 0.08,
            distrust_weight: 0.15,
            history_weight: 0.15,
        }
    }
}

/// What a risk is made from. Each is from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, utoipa::ToSchema)]
pub struct Signals {
    /// The detector's highest score on this call's texts, or 0 if it has none.
    pub score: f32,
    /// That score, stretched so that the calibrated threshold falls on 0.5.
    pub injection: f32,
    /// The lowest trust of anything that the session has read.
    pub trust: f32,
    /// The share of the session's calls, this one included, that are unusual for the role.
    pub anomaly: f32,
    /// A third for each of the session's earlier blocks.
    pub history: f32,
}

impl Settings {
    /// Each further signal closes a part of the gap between the risk and 1, so none can lower it.
    pub(super) fn risk(&self, signals: &Signals) -> f32 {
        let further = [
            self.anomaly_weight * signals.anomaly,
            self.distrust_weight * (1.0 - signals.trust),
            self.history_weight * signals.history,
        ];
        (further.into_iter()).fold(signals.injection, |risk, part| {
            (risk + (1.0 - risk) * part).min(1.0).max(risk)
        })
    }
}
